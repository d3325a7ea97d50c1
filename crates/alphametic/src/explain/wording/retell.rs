//! A deduction as the reader would make it. The proof keeps only the premises that it cannot do
//! without, but a reader who sees a known fact passed over thinks that they have erred.

use super::board::Board;
use crate::explain::model::{Model, Var};
use crate::explain::proof::{Conclusion, Deduction, Fact};
use crate::explain::rules::ways::Ways;
use crate::explain::rules::{Excess, Reason, bounds};
use crate::explain::values::Values;

struct Retelling<'a> {
    model: &'a Model<'a>,
    board: &'a Board<'a>,
    told: Deduction,
    /// What the premises of `told` allow each variable.
    values: Vec<Values>,
}

/// The deduction with what the reader knows put in, and without concluding that again.
pub(super) fn retell(model: &Model, board: &Board, deduction: &Deduction) -> Deduction {
    let (mut told, reason) = (deduction.clone(), &deduction.reason);
    if reason.equation().or(reason.statement()).is_none() {
        return told;
    }
    let is_news = |fact: &Fact| {
        board.known(fact.var).is_none()
            && (!fact.values.is_open() || !board.values[fact.var].is_within(fact.values))
    };
    if let Conclusion::Facts(facts) = &mut told.conclusion
        && facts.iter().any(is_news)
    {
        facts.retain(|fact| is_news(fact));
    }
    if matches!(reason, Reason::LeadingCarry { .. }) {
        return told;
    }
    let mut values = model.full_values();
    told.premises.iter().for_each(|premise| values[premise.var] = premise.values);
    let mut retelling = Retelling { model, board, told, values };
    let reads = reason.reads(model);
    let takes_every_digit = reason.equation().is_some() || matches!(reason, Reason::Size { .. });
    for &var in reads {
        if reason.tries(var) || takes_every_digit && board.known(var).is_some() {
            retelling.tighten(var, board.values[var]);
        }
    }
    match *reason {
        Reason::Ways(Ways { solved: Some(var), .. }) => retelling.reject_ruled_out(var),
        Reason::Bounds { equation, excess } => retelling.column_bounds(equation, excess),
        Reason::Size { statement, excess } => retelling.size(statement, excess),
        _ => {}
    }
    let mut told = retelling.told;
    tiny_sort::stable::sort_by_key(&mut told.premises, |premise| {
        reads.iter().position(|&var| var == premise.var)
    });
    told
}

impl Retelling<'_> {
    /// Adds the premise that `var` is one of `values`, if the rule then proves as much as before.
    fn tighten(&mut self, var: Var, values: Values) {
        let (before, values) = (self.values[var], self.values[var] & values);
        let has_been_told = values.is_open() || !values.is_empty() && self.board.known(var).is_some();
        if values == before || !has_been_told {
            return;
        }
        self.values[var] = values;
        let found = self.told.reason.conclude(self.model, &self.values);
        let Some(found) = found.filter(|found| found.proves(&self.told.conclusion)) else {
            self.values[var] = before;
            return;
        };
        self.told.premises.retain(|premise| premise.var != var);
        self.told.premises.push(Fact { var, values });
        if let Conclusion::Facts(facts) = &mut self.told.conclusion {
            for fact in facts {
                *fact = found.facts().iter().copied().find(|own| own.var == fact.var).unwrap_or(*fact);
            }
        }
    }

    /// A case that reaches a value which is ruled out already says so.
    fn reject_ruled_out(&mut self, var: Var) {
        let found = self.told.reason.conclude(self.model, &self.values);
        if let Some(reached) = found.iter().flat_map(Conclusion::facts).find(|fact| fact.var == var) {
            self.tighten(var, Values::ALL - (reached.values - self.board.values[var]));
        }
    }

    /// Takes `var` at the least or the most of `values`. If the premise has to list values, it lists only those.
    fn bound(&mut self, var: Var, values: Values, excess: Excess, is_small: bool) {
        if excess.supposed.is_some_and(|fact| fact.var == var) {
            return;
        }
        self.tighten(
            var,
            if is_small { Values::at_least(values.low()) } else { Values::at_most(values.high()) },
        );
        let recalled = self.board.as_shown(Fact { var, values: self.values[var] }).values;
        if recalled != Values::between(recalled.low(), recalled.high()) {
            self.tighten(var, values);
        }
    }

    fn column_bounds(&mut self, equation: usize, excess: Excess) {
        let (terms, known) = (self.model.form(equation, &self.values).terms, &self.board.values);
        for term in &terms {
            let is_small = (term.weight > 0) == (excess.side == 0);
            term.vars().for_each(|var| self.bound(var, known[var], excess, is_small));
        }
        // Of letters with the same extreme, one takes the next digit, which may be ruled out as well.
        let extremes = bounds::extremes(self.model, &terms, excess, &self.values);
        let mut tied = extremes.tied;
        let free = tied.iter().fold(Values::NONE, |free, &var| free | excess.values(known, var));
        let mut factors = terms.iter().zip(&extremes.factors);
        if factors.any(|(term, factors)| tied.contains(&term.var) && !free.contains(factors[0])) {
            tied.retain(|var| excess.supposed.is_none_or(|fact| fact.var != *var));
            tied.into_iter().for_each(|var| self.tighten(var, known[var]));
        }
    }

    /// Recalling a bound for every digit would bury the argument, so the later ones keep to the rules alone.
    fn size(&mut self, statement: usize, excess: Excess) {
        let (model, board) = (self.model, self.board);
        let allowed = Values::from(model.puzzle.rules().digits);
        let needed: Vec<_> = self.told.premises.iter().map(|premise| premise.var).collect();
        for (side, products) in model.statements[statement].sides.iter().flatten().enumerate() {
            for number in products.iter().flatten() {
                let is_open = |var: &&Var| board.values[**var].is_open();
                for (at, &var) in number.vars.iter().filter(is_open).enumerate() {
                    let values = if at == 0 || needed.contains(&var) { board.values[var] } else { allowed };
                    self.bound(var, values, excess, side == excess.side);
                }
            }
        }
    }
}
