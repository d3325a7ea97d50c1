//! One level of the search for a sum, on vectors.

use fearless_simd::prelude::*;

use super::bounds::{AnyDigits, FreeDigits};
use super::later::Later;
use super::window::Window;
use super::{Stage, SumKernel, tail};
use crate::DigitSet;
use crate::solve::kernel::frontier::{Frontier, REST};
use crate::solve::kernel::{Kernel, Level, Variable, step};

impl Kernel for SumKernel {
    fn variables(&self) -> &[Variable] {
        &self.variables
    }

    fn free(&self) -> DigitSet {
        self.free
    }

    fn start(&self) -> Option<i32> {
        Some(self.stages.first()?.target)
    }

    fn remembered_levels(&self) -> usize {
        self.stages.last().map_or(0, |stage| stage.level)
    }

    #[inline(always)]
    fn expand<S: Simd, const WIDE: bool>(
        &self,
        simd: S,
        level: Level,
        from: &Frontier,
        to: &mut Frontier,
    ) -> usize {
        let (begun, coming) =
            self.stages.split_at(self.stages.partition_point(|stage| stage.level <= level.index));
        let stage = &begun[begun.len() - 1];
        let (weight, mut later) = (stage.weights[level.index], Later::NOTHING);
        later.add(stage, &self.variables, level);
        let cursor = match Window::new(weight, &later, self.free, level) {
            Some(mut window) => step::fill::<S, WIDE>(simd, level, from, to, &mut window),
            None if level.variable.distinct => {
                step::fill::<S, WIDE>(simd, level, from, to, &mut FreeDigits::new(weight, &later))
            }
            None => step::fill::<S, WIDE>(simd, level, from, to, &mut AnyDigits { weight, later: &later }),
        };
        if let &[w, x, y, z] = later.weights()
            && later.least == 0
            && later.most == 0
            && level.index + 3 < self.variables.len()
        {
            tail::keep_solvable::<S, WIDE>(simd, [w, x, y, z], to);
        }
        for stage in coming.iter().take_while(|stage| stage.level == level.index + 1) {
            rescale(simd, stage, to);
        }
        cursor
    }
}

/// Works out each state's rest again at a finer scale, and drops those now seen to be out of reach.
///
/// The products wrap, but the result is right: the stage before has shown that it fits a lane.
#[inline(always)]
fn rescale<S: Simd>(simd: S, stage: &Stage, states: &mut Frontier) {
    states.retain(
        simd,
        #[inline(always)]
        |states, at| {
            let mut rest = S::i32s::splat(simd, stage.target);
            for (level, &weight) in stage.weights[..stage.level].iter().enumerate() {
                rest -= states.chosen(simd, level, at) * weight;
            }
            states.store::<S>(REST, at, rest);
            rest.abs().simd_le(stage.reach + stage.margin)
        },
    );
}
