//! What the variables after one level of a sum can add up to.
//!
//! They add up to least when the heaviest positive weight takes the smallest free digit, and so on
//! up to the heaviest negative weight, which takes the largest. They add up to most the other way round.

use super::Stage;
use crate::puzzle::{DigitSet, MAX_BASE};
use crate::solve::kernel::{Level, Variable};

pub(super) struct Later {
    weights: [i32; MAX_BASE as usize],
    free: usize,
    /// What rounding and the variables that use up no digit can add, at least and at most.
    pub least: i32,
    pub most: i32,
}

impl Later {
    pub const NOTHING: Self = Self { weights: [0; MAX_BASE as usize], free: 0, least: 0, most: 0 };

    #[inline(always)]
    pub fn add(&mut self, stage: &Stage, variables: &[Variable], level: Level) {
        (self.free, self.least, self.most) = (level.free_after(), -stage.margin, stage.margin);
        let (mut front, mut back) = (0, self.free);
        for (variable, &weight) in variables[level.index + 1..].iter().zip(&stage.weights[level.index + 1..])
        {
            if variable.distinct {
                // Signs are as good as random, so this must not branch on them.
                let negative = usize::from(weight < 0);
                back -= negative;
                self.weights[std::hint::select_unpredictable(weight < 0, back, front)] = weight;
                front += 1 - negative;
            } else {
                let ends = [variable.allowed.lowest(), variable.allowed.highest()];
                let [a, b] = ends.map(|digit| weight * i32::from(digit.unwrap_or(0)));
                self.least += a.min(b);
                self.most += a.max(b);
            }
        }
    }

    /// The weight that takes each of a child's free digits, ascending, for the least sum.
    #[inline(always)]
    pub fn weights(&self) -> &[i32] {
        &self.weights[..self.free]
    }

    /// The least and the most for any state at all, whichever of the `digits` it has left.
    #[inline(always)]
    pub fn loose_bounds(&self, digits: DigitSet) -> (i32, i32) {
        let [lowest, highest] = [digits.lowest(), digits.highest()].map(|digit| digit.unwrap_or(0));
        let (mut small, mut large) = (i32::from(lowest), i32::from(highest) + 1 - self.free as i32);
        let (mut least, mut most) = (self.least, self.most);
        let ends = i32::from(lowest) + i32::from(highest);
        for &weight in self.weights() {
            let digit = std::hint::select_unpredictable(weight < 0, large, small);
            least += weight * digit;
            most += weight * (ends - digit);
            (small, large) = (small + 1, large + 1);
        }
        (least, most)
    }
}
