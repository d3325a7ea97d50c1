//! One level of the search for a product, on vectors.

use fearless_simd::prelude::*;

use super::sieve::Sieve;
use super::{PATH_ROOM, ProductKernel, tail};
use crate::puzzle::DigitSet;
use crate::solve::kernel::frontier::Frontier;
use crate::solve::kernel::{Kernel, Level, Variable, in_memory, step};

impl Kernel for ProductKernel {
    fn variables(&self) -> &[Variable] {
        &self.variables
    }

    fn free(&self) -> DigitSet {
        self.free
    }

    fn start(&self) -> Option<i32> {
        Some(0)
    }

    fn remembered_levels(&self) -> usize {
        self.variables.len()
    }

    #[inline(always)]
    fn expand<S: Simd, const WIDE: bool>(
        &self,
        simd: S,
        level: Level,
        from: &Frontier,
        to: &mut Frontier,
    ) -> usize {
        let chosen = [S::i32s::splat(simd, 0); PATH_ROOM];
        let mut sieve = Sieve::<S> { checks: &self.checks[level.index], level, chosen };
        let cursor = step::fill::<S, WIDE>(simd, level, from, to, in_memory(&mut sieve));
        let later = &self.variables[level.index + 1..];
        if level.free_after() == tail::DIGITS
            && later.len() > 1
            && later.iter().all(|variable| variable.distinct)
            && let Some(whole) =
                self.checks[self.variables.len() - 1].last().filter(|check| check.low_bits == -1)
        {
            tail::keep_solvable::<S, WIDE>(simd, whole, level.index + 1, to);
        }
        cursor
    }
}
