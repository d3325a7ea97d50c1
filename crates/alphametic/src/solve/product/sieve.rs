//! Finding the digits that pass the checks of a level.
//!
//! Given the earlier digits, a check is a polynomial in the new one. Its coefficients are worked out
//! once for all children, and only the few children that pass are written.

use fearless_simd::prelude::*;

use super::{Check, Chosen};
use crate::solve::kernel::Level;
use crate::solve::kernel::digits::Digits;
use crate::solve::kernel::step::{Branching, Step};
use crate::solve::polynomial;

const MAX_COEFFICIENTS: usize = polynomial::MAX_FACTORS + 1;

pub(super) struct Sieve<'k, S: Simd> {
    pub checks: &'k [Check],
    pub level: Level,
    /// Room for the parents' digits.
    pub chosen: Chosen<S>,
}

impl<S: Simd, const WIDE: bool> Branching<S, WIDE> for Sieve<'_, S> {
    #[inline(always)]
    fn push_children(&mut self, step: &mut Step<S, WIDE>) {
        let mut digits = step.usable;
        if !self.checks.is_empty() {
            step.all_chosen(&mut self.chosen);
        }
        for check in self.checks {
            match check.degree {
                0..2 => self.sift::<WIDE, 2>(step.simd, check, &mut digits),
                2..4 => self.sift::<WIDE, 4>(step.simd, check, &mut digits),
                _ => self.sift::<WIDE, MAX_COEFFICIENTS>(step.simd, check, &mut digits),
            }
        }
        while let keep = digits.any()
            && keep.any_true()
        {
            step.push(digits.take(), None, keep);
        }
    }
}

impl<S: Simd> Sieve<'_, S> {
    /// Keeps the `digits` that pass `check`, which has at most `N` coefficients.
    #[inline(always)]
    fn sift<const WIDE: bool, const N: usize>(&self, simd: S, check: &Check, digits: &mut Digits<S, WIDE>) {
        let (zero, level) = (S::i32s::splat(simd, 0), self.level.index);
        let (mut sum, mut term) = ([zero; N], [zero; N]);
        term[0] = zero + check.offset;
        for factor in &check.factors {
            let (word, slope) = (factor.known(simd, &self.chosen, level), factor.places[level]);
            if factor.starts_term {
                for power in 0..N {
                    sum[power] += std::mem::replace(&mut term[power], zero);
                }
                (term[0], term[1]) = (word, zero + slope);
            } else {
                for power in (1..N).rev() {
                    term[power] = term[power] * word + term[power - 1] * slope;
                }
                term[0] *= word;
            }
        }
        for power in 0..N {
            sum[power] = (sum[power] + term[power]) * check.inverse as i32;
        }
        let (largest, high_bits) =
            ((zero + check.largest_quotient as i32).cast_unsigned(), !check.low_bits as u32);
        digits.retain(
            self.level.choices(),
            #[inline(always)]
            |digit| {
                let mut value = sum[N - 1];
                for power in (0..N - 1).rev() {
                    value = value * digit + sum[power];
                }
                (value.cast_unsigned().min(largest) & high_bits).cast_signed().simd_eq(value)
            },
        );
    }
}
