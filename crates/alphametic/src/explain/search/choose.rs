//! Choosing the variable to take cases on, by trying each a little way.

use super::{Search, State};
use crate::explain::ExplainError;
use crate::explain::model::{Kind, Var};
use crate::explain::rules::order::Reach;

/// The most variables that are weighed for one split.
const MAX_CANDIDATES: usize = 16;

// What a case is expected to cost. The weights are fitted to sums of two words.
const COST_OF_A_CASE: f64 = 1.0;
const COST_OF_A_DEDUCTION: f64 = 0.3;
const COST_OF_FREEDOM: f64 = 0.25;

impl Search<'_> {
    /// The open variables, those with few values and many uses first.
    fn candidates(&self, state: &State) -> Vec<Var> {
        let model = self.model;
        let carries = (0..model.variables.len()).filter(|&var| model.is_carry(var));
        let mut candidates: Vec<_> = model.unknowns.iter().copied().chain(carries).collect();
        candidates.retain(|&var| state.values[var].is_open());
        tiny_sort::stable::sort_by_key(&mut candidates, |&var| {
            let variable = &model.variables[var];
            let uses = variable.equations.len() + variable.statements.len();
            // In a skeleton, the digits of the rows follow from those of the operands.
            let is_in_a_row = variable.kind != Kind::Letter && uses <= 4 && model.statements.len() > 1;
            (is_in_a_row, 60 * state.values[var].len() / (1 + uses))
        });
        candidates.truncate(MAX_CANDIDATES);
        candidates
    }

    /// A variable that a table settles: all its values fail within a line, or all but one.
    pub(super) fn choose_for_table(&mut self, state: &State) -> Result<Option<Var>, ExplainError> {
        let mut best = None;
        for var in self.candidates(state) {
            // A digit says more than a carry does.
            let would_be_best =
                best.is_none_or(|best| self.model.is_carry(best) && !self.model.is_carry(var));
            let mut survivors = 0;
            for value in state.values[var].iter() {
                survivors += usize::from(self.line(state.supposing(self.model, var, value))?.is_none());
                if survivors > usize::from(would_be_best) {
                    break;
                }
            }
            match survivors {
                0 => return Ok(Some(var)),
                1 if would_be_best => best = Some(var),
                _ => {}
            }
        }
        Ok(best)
    }

    /// The variable whose cases promise to be the shortest in all. Some variable must be open.
    pub(super) fn choose(&mut self, state: &State) -> Result<Var, ExplainError> {
        let candidates = self.candidates(state);
        let mut best = (f64::INFINITY, candidates[0]);
        for var in candidates {
            let mut cost = 0.0;
            for value in state.values[var].iter() {
                cost += self.estimate(state.supposing(self.model, var, value))?;
                if cost >= best.0 {
                    break;
                }
            }
            if cost < best.0 {
                best = (cost, var);
            }
        }
        Ok(best.1)
    }

    fn estimate(&mut self, mut state: State) -> Result<f64, ExplainError> {
        let mut deductions = 0;
        let fails =
            self.deduce(&mut state, Reach::All, |reason, _, _| deductions += u32::from(reason.is_a_step()))?;
        let cost = COST_OF_A_CASE + COST_OF_A_DEDUCTION * f64::from(deductions.min(12));
        if fails || state.is_solved(self.model) {
            return Ok(cost);
        }
        // Square roots, unlike powers, round alike on every platform, so grades do not vary.
        let freedom = state.values.iter().enumerate().map(|(var, values)| {
            let fourth_root = (values.len() as f64).sqrt().sqrt();
            if self.model.is_carry(var) { fourth_root.sqrt() } else { fourth_root * fourth_root.sqrt() }
        });
        Ok(cost + COST_OF_FREEDOM * freedom.product::<f64>())
    }
}
