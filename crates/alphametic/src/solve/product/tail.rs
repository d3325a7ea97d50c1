//! Trying all orders of a state's last four digits at once, which is cheaper than the widest levels
//! that it all but empties.
//!
//! The equation is checked modulo 2^16, so that each half of a lane can try an order of its own.

use fearless_simd::prelude::*;

use super::{Check, PATH_ROOM};
use crate::solve::kernel::digits::Digits;
use crate::solve::kernel::frontier::Frontier;

pub(super) const DIGITS: usize = 4;
const ORDERS: usize = 12;
/// For each variable, its digit in the orders that have digit 0 before digit 1.
/// The other half of a lane has those two exchanged.
const DIGIT_IN_ORDER: [[usize; ORDERS]; DIGITS] = [
    [0, 0, 0, 0, 0, 0, 2, 3, 2, 3, 2, 3],
    [1, 1, 2, 3, 2, 3, 0, 0, 0, 0, 3, 2],
    [2, 3, 1, 1, 3, 2, 1, 1, 3, 2, 0, 0],
    [3, 2, 3, 2, 1, 1, 3, 2, 1, 1, 1, 1],
];

type ByOrder<S> = [<S as Simd>::u16s; ORDERS];

/// Keeps the states, of so many `levels`, for which some order passes `whole`, the check of `last_level`.
///
/// As a function of its own, it has all the registers to itself.
#[inline(never)]
pub(super) fn keep_solvable<S: Simd, const WIDE: bool>(
    simd: S,
    whole: &Check,
    levels: usize,
    last_level: usize,
    states: &mut Frontier,
) {
    simd.vectorize(
        #[inline(always)]
        || {
            let mut chosen = [S::i32s::splat(simd, 0); PATH_ROOM];
            let mut totals = [[S::u16s::splat(simd, 0); ORDERS]; 2];
            // Pinned to memory: with only 16 registers, compilers would shuffle these about for each factor.
            let totals = std::hint::black_box(&mut totals);
            states.retain(
                simd,
                #[inline(always)]
                |states, at| {
                    states.all_chosen(simd, at, &mut chosen);
                    let free = Digits::<S, WIDE>::free(simd, states, at);
                    is_solvable(simd, whole, &chosen[..levels], last_level, free, totals)
                },
            );
        },
    );
}

#[inline(always)]
fn is_solvable<S: Simd, const WIDE: bool>(
    simd: S,
    whole: &Check,
    chosen: &[S::i32s],
    last_level: usize,
    mut free: Digits<S, WIDE>,
    [sums, terms]: &mut [ByOrder<S>; 2],
) -> S::mask32s {
    let zero = S::u16s::splat(simd, 0);
    let [a, b, c, d] = [free.take().digit, free.take().digit, free.take().digit, free.take().digit];
    let digits = [halves::<S>(a, b), halves::<S>(b, a), halves::<S>(c, c), halves::<S>(d, d)];
    *sums = [zero; ORDERS];
    for (index, factor) in whole.factors.iter().enumerate() {
        let (mut known, mut places) = (S::i32s::splat(simd, factor.constant), &factor.places[..]);
        while let [(level, place), later @ ..] = places
            && let Some(&digit) = chosen.get(*level)
        {
            known += digit * *place;
            places = later;
        }
        let mut values = [halves::<S>(known & 0xffff, known); ORDERS];
        for &(level, place) in places {
            add::<S>(&mut values, &digits, level - chosen.len(), place as u16);
        }
        if factor.slope != 0 {
            add::<S>(&mut values, &digits, last_level - chosen.len(), factor.slope as u16);
        }
        if !factor.starts_term {
            for order in 0..ORDERS {
                terms[order] *= values[order];
            }
            continue;
        }
        if index > 0 {
            for order in 0..ORDERS {
                sums[order] += terms[order];
            }
        }
        *terms = values;
    }
    let mut nearest = !zero;
    for order in 0..ORDERS {
        nearest = nearest.min(sums[order] + terms[order]);
    }
    let nearest = nearest.bitcast::<S::i32s>();
    (nearest << 16).simd_eq(0) | (nearest >> 16).simd_eq(0)
}

#[inline(always)]
fn halves<S: Simd>(low: S::i32s, high: S::i32s) -> S::u16s {
    (low | (high << 16)).bitcast()
}

/// Adds `place` times the digit that each order gives to `variable`.
#[inline(always)]
fn add<S: Simd>(values: &mut ByOrder<S>, digits: &[S::u16s; DIGITS], variable: usize, place: u16) {
    // With the variable a constant, so is every index, and the values stay in registers.
    macro_rules! add {
        ($variable:literal) => {
            for order in 0..ORDERS {
                values[order] += digits[DIGIT_IN_ORDER[$variable][order]] * place;
            }
        };
    }
    match variable {
        0 => add!(0),
        1 => add!(1),
        2 => add!(2),
        _ => add!(3),
    }
}
