//! Exact bounds: a child lives if its rest lies between the least and the most that the later
//! variables can add up to with the digits that it has left.

use fearless_simd::prelude::*;

use super::later::Later;
use crate::puzzle::MAX_BASE;
use crate::solve::kernel::digits::Digits;
use crate::solve::kernel::step::{Branching, Step};

/// For a variable that uses up its digit. From one child to the next, two neighbouring digits
/// change places, so the bounds cost O(1).
pub(super) struct FreeDigits<'l> {
    weight: i32,
    later: &'l Later,
    /// What each change of places adds to the two [`misses`], for each unit between the digits.
    swaps: [[i32; 2]; MAX_BASE as usize],
}

impl<'l> FreeDigits<'l> {
    #[inline(always)]
    pub fn new(weight: i32, later: &'l Later) -> Self {
        let (mut swaps, weights) = ([[0; 2]; MAX_BASE as usize], later.weights());
        for rank in 0..weights.len() {
            swaps[rank] = [weight - weights[rank], weights[weights.len() - 1 - rank] - weight];
        }
        Self { weight, later, swaps }
    }
}

impl<S: Simd, const WIDE: bool> Branching<S, WIDE> for FreeDigits<'_> {
    #[inline(always)]
    fn push_children(&mut self, step: &mut Step<S, WIDE>) {
        let mut digits = step.free;
        let mut choice = digits.take();
        let mut rest = step.rest() - choice.digit * self.weight;
        let (mut short, mut past) = misses(rest, self.later, digits);
        let mut swaps = self.swaps[..self.later.weights().len()].iter();
        loop {
            step.push(choice, Some(rest), (short & past).simd_lt(0) & step.usable.contain(choice));
            let Some(&[to_short, to_past]) = swaps.next() else { break };
            let next = digits.take();
            let gap = next.digit - choice.digit;
            rest -= gap * self.weight;
            short += gap * to_short;
            past += gap * to_past;
            choice = next;
        }
    }
}

/// For a variable that uses up no digit, so that all children have the same bounds.
pub(super) struct AnyDigits<'l> {
    pub weight: i32,
    pub later: &'l Later,
}

impl<S: Simd, const WIDE: bool> Branching<S, WIDE> for AnyDigits<'_> {
    #[inline(always)]
    fn push_children(&mut self, step: &mut Step<S, WIDE>) {
        let (rest, mut digits) = (step.rest(), step.usable);
        let (short, past) = misses(rest, self.later, step.free);
        while let live = digits.any()
            && live.any_true()
        {
            let choice = digits.take();
            let added = choice.digit * self.weight;
            step.push(choice, Some(rest - added), ((short + added) & (past - added)).simd_lt(0) & live);
        }
    }
}

/// How far `rest` falls short of the least, and how far it is past the most, that the later
/// variables can add up to with the free `digits`. Each is one less, so that negative means in reach.
#[inline(always)]
fn misses<S: Simd, const WIDE: bool>(
    rest: S::i32s,
    later: &Later,
    mut digits: Digits<S, WIDE>,
) -> (S::i32s, S::i32s) {
    let (mut short, mut past) = (!rest + later.least, rest - (later.most + 1));
    for (&for_least, &for_most) in later.weights().iter().zip(later.weights().iter().rev()) {
        let digit = digits.take().digit;
        short += digit * for_least;
        past -= digit * for_most;
    }
    (short, past)
}
