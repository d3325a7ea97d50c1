//! A letter that outweighs all later ones can take only the few digits near its state's rest over
//! its weight. Trying just those is cheaper than working out exact bounds for every free digit.

use std::ops::RangeInclusive;

use fearless_simd::prelude::*;

use super::later::Later;
use crate::DigitSet;
use crate::solve::kernel::Level;
use crate::solve::kernel::digits::Choice;
use crate::solve::kernel::step::{Branching, Step};

/// The first levels have too few states to repay the planning of a window.
const FIRST_LEVEL: usize = 3;
/// A window reaches this much too far at each end, to cover rounding. No later weight is heavier, so
/// the quotients that matter are below 2^13, and each of eight roundings is off by at most 2^-11.
const FLOAT_ERROR: f32 = 0.01;

pub(super) struct Window {
    weight: i32,
    /// A state's first digit is its rest × `inverse` + `offset`, rounded down.
    inverse: f32,
    offset: f32,
    width: usize,
    digits: RangeInclusive<i32>,
    /// The rests that a child may have.
    rests: RangeInclusive<i32>,
}

impl Window {
    /// `None` where exact bounds, which leave fewer children, are the better way.
    #[inline(always)]
    pub fn new(weight: i32, later: &Later, free: DigitSet, level: Level) -> Option<Self> {
        if level.index < FIRST_LEVEL || weight == 0 {
            return None;
        }
        let ((least, most), inverse) = (later.loose_bounds(free), 1.0 / weight as f32);
        let width = ((most - least) as f32 * inverse.abs() + 1.0 + 2.0 * FLOAT_ERROR) as usize;
        if width > level.choices() * 2 / 3 {
            return None;
        }
        let offset = 1.0 - FLOAT_ERROR - (if weight > 0 { most } else { least }) as f32 * inverse;
        let digits = level.variable.allowed.lowest()?.into()..=level.variable.allowed.highest()?.into();
        Some(Self { weight, inverse, offset, width, digits, rests: least..=most })
    }
}

impl<S: Simd, const WIDE: bool> Branching<S, WIDE> for Window {
    #[inline(always)]
    fn push_children(&mut self, step: &mut Step<S, WIDE>) {
        let first: S::i32s = (step.rest().to_float::<S::f32s>() * self.inverse + self.offset).to_int();
        let mut choice = Choice::new(step.simd, first.max(*self.digits.start()).min(*self.digits.end()));
        let mut rest = step.rest() - choice.digit * self.weight;
        // An unsigned comparison checks both bounds. Not all vectors have one, so flip the sign bits.
        let (least, most) = (self.rests.start(), self.rests.end());
        let (floor, ceiling) = (least ^ i32::MIN, (most - least + 1) ^ i32::MIN);
        for _ in 0..self.width {
            step.push(choice, Some(rest), (rest - floor).simd_lt(ceiling) & step.usable.contain(choice));
            (choice, rest) = (choice.next(), rest - self.weight);
        }
    }
}
