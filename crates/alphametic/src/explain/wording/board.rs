//! What the reader knows after each step, and which step or rule told them.

use crate::explain::model::{Model, Var};
use crate::explain::proof::Fact;
use crate::explain::values::Values;

#[derive(Clone)]
pub(super) struct Board<'a> {
    model: &'a Model<'a>,
    pub values: Vec<Values>,
    /// For each variable, what steps have said of it, with their numbers.
    shown: Vec<Vec<(Values, usize)>>,
    /// For each variable whose value has been stated, the number of that step; 0 if it was given.
    known_since: Vec<Option<usize>>,
    /// What the last deduction concluded.
    pub latest: Vec<Fact>,
}

/// What rules some values out.
#[derive(Default)]
pub(super) struct Grounds {
    /// The values that the rules of the puzzle forbid.
    pub forbidden: Values,
    /// The variables that have taken others.
    pub takers: Vec<Var>,
    /// The steps that rule out the rest, each with what it left.
    pub shown: Vec<(Values, usize)>,
}

impl<'a> Board<'a> {
    pub fn new(model: &'a Model<'a>) -> Self {
        let count = model.variables.len();
        let mut board = Self {
            model,
            values: model.start_values(),
            shown: vec![Vec::new(); count],
            known_since: vec![None; count],
            latest: Vec::new(),
        };
        for &var in &model.unknowns {
            if let Some(value) = model.variables[var].start.single() {
                board.learn(Fact::is(var, value), 0);
            }
        }
        board
    }

    /// Notes what step `number` says. A digit that is found is crossed off for the other letters.
    pub fn learn(&mut self, Fact { var, values }: Fact, number: usize) {
        self.values[var] = self.values[var] & values;
        self.shown[var].push((values, number));
        if values.single().is_some() && self.known_since[var].is_none() && !self.values[var].is_empty() {
            self.known_since[var] = Some(number);
            self.model.rivals(var).for_each(|rival| self.values[rival] = self.values[rival] - values);
        }
    }

    /// The value of `var` if it has been stated, and the number of the step that did.
    pub fn known(&self, var: Var) -> Option<(i32, usize)> {
        let number = self.known_since[var]?;
        self.shown[var].iter().find_map(|(values, _)| values.single()).map(|value| (value, number))
    }

    /// Why `var` has none of the values `ruled_out`, in as few steps as possible.
    pub fn grounds(&self, var: Var, mut ruled_out: Values) -> Grounds {
        let mut grounds = Grounds::default();
        if let Some(&shown) =
            self.shown[var].iter().find(|(left, number)| *number > 0 && !left.meets(ruled_out))
        {
            grounds.shown.extend(Some(shown).filter(|_| !ruled_out.is_empty()));
            return grounds;
        }
        let forbidden = ruled_out - self.model.variables[var].start;
        let taken = |rival| self.known(rival).map(|(digit, _)| (rival, digit));
        let taken: Vec<_> = self.model.rivals(var).filter_map(taken).collect();
        let evident = forbidden | taken.iter().map(|&(_, digit)| digit).collect();
        while let Some(&shown) = self.shown[var]
            .iter()
            .filter(|(left, _)| !(ruled_out - evident).is_within(*left))
            .max_by_key(|(left, _)| (ruled_out - *left).len())
        {
            ruled_out = ruled_out & shown.0;
            grounds.shown.push(shown);
        }
        tiny_sort::stable::sort_by_key(&mut grounds.shown, |&(_, number)| number);
        grounds.forbidden = forbidden & ruled_out;
        let digits = (ruled_out - forbidden).iter();
        grounds.takers = digits
            .filter_map(|digit| taken.iter().find(|taken| taken.1 == digit))
            .map(|taken| taken.0)
            .collect();
        grounds
    }

    /// `fact`, saying no less than the steps that it rests on.
    pub fn as_shown(&self, Fact { var, values }: Fact) -> Fact {
        let grounds = self.grounds(var, self.model.variables[var].full - values);
        Fact { var, values: grounds.shown.iter().fold(values, |values, &(shown, _)| values & shown) }
    }

    /// The numbers of the steps that `fact` rests on.
    pub fn steps_behind(&self, Fact { var, values }: Fact) -> Vec<usize> {
        if let Some((_, number)) = self.known(var).filter(|_| !values.is_empty()) {
            return vec![number];
        }
        let grounds = self.grounds(var, self.model.variables[var].full - values);
        let takers = grounds.takers.iter().filter_map(|&taker| self.known_since[taker]);
        takers.chain(grounds.shown.iter().map(|&(_, number)| number)).collect()
    }
}
