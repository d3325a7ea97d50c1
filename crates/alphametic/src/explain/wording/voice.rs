//! Phrases for what is known: stating a fact, recalling why it holds, and drawing a conclusion.

use super::board::Board;
use super::english::{self, and, aside, number, one_of, plural};
use super::names::Names;
use crate::explain::model::{Kind, Model, Var};
use crate::explain::proof::{Conclusion, Fact};
use crate::explain::rules::ways::Obstacle;
use crate::explain::values::Values;

/// What is needed to word one deduction.
pub(super) struct Voice<'a> {
    pub model: &'a Model<'a>,
    pub names: &'a Names<'a>,
    pub board: &'a Board<'a>,
    pub premises: &'a [Fact],
    /// What the premises alone allow each variable.
    pub values: Vec<Values>,
    /// The number of the step being written.
    pub number: usize,
    /// Whether it is a line of a table, whose heading has recalled the known values already.
    pub brief: bool,
}

impl Voice<'_> {
    pub fn name(&self, var: Var) -> &str {
        self.names.of(var)
    }

    pub fn equals(&self, var: Var, value: i32) -> String {
        format!("{} = {}", self.name(var), number(value))
    }

    /// `E = 5`, `E is 2 or 3`, `E is at least 4` or `E is not 0`.
    pub fn state(&self, Fact { var, values }: Fact) -> String {
        let full = self.model.variables[var].full;
        let (values, others) = (values & full, full - values);
        let (low, high) = (values.low(), values.high());
        let is_run = values == Values::between(low, high);
        let predicate = match (values.len(), others.len()) {
            (1, _) => return self.equals(var, low),
            (..=3, _) => one_of(values),
            (_, 1) if others.low() == 0 => "not 0".to_owned(),
            _ if is_run && low == full.low() => format!("at most {}", number(high)),
            _ if is_run && high == full.high() => format!("at least {}", number(low)),
            _ if is_run => format!("from {} to {}", number(low), number(high)),
            _ if values == full.filter(|value| value % 2 == 0) => "even".to_owned(),
            _ if values == full.filter(|value| value % 2 != 0) => "odd".to_owned(),
            (left, gone) if gone < left && gone <= 3 => format!("not {}", one_of(others)),
            _ => one_of(values),
        };
        format!("{} is {predicate}", self.name(var))
    }

    /// `E were 4 or more`.
    pub fn were(&self, Fact { var, values }: Fact) -> String {
        let range = match values.len() {
            ..=2 => one_of(values),
            _ if values.low() == self.model.variables[var].full.low() => {
                format!("{} or less", number(values.high()))
            }
            _ => format!("{} or more", number(values.low())),
        };
        format!("{} were {range}", self.name(var))
    }

    pub fn cite(&self, numbers: impl IntoIterator<Item = usize>) -> Option<String> {
        let mut numbers: Vec<_> =
            numbers.into_iter().filter(|number| (1..self.number).contains(number)).collect();
        tiny_sort::unstable::sort(&mut numbers);
        numbers.dedup();
        english::steps(&numbers)
    }

    /// What step `number` said, with a pointer to it.
    pub fn quote(&self, fact: Fact, number: usize) -> String {
        let above = (number == self.number).then(|| "see above".to_owned());
        self.state(fact) + &aside(self.cite([number]).or(above).as_slice())
    }

    fn allowed(&self) -> Values {
        self.model.puzzle.rules().digits.into()
    }

    fn only_allowed(&self) -> String {
        let allowed = self.allowed();
        format!(
            "the only {} {}",
            plural(allowed.len(), "digit allowed is", "digits allowed are"),
            and(allowed.iter())
        )
    }

    /// The rules of the puzzle that forbid `var` some values: in full, or as notes beside its name.
    fn rules_against(&self, var: Var, forbidden: Values, as_notes: bool) -> Vec<String> {
        let given = self.model.puzzle.unknowns()[var].given().map(i32::from);
        if let Some(digit) = given.filter(|&digit| !forbidden.contains(digit)) {
            return vec![format!("{} is given", self.equals(var, digit))];
        }
        let (name, barred) = (self.name(var), forbidden - self.allowed());
        let leads = forbidden.meets(self.allowed()).then(|| match as_notes {
            true => "it starts a number".to_owned(),
            false => format!("{name} cannot be 0 at the start of a number"),
        });
        let barred = (!barred.is_empty()).then(|| match barred.single() {
            _ if as_notes => "the allowed digits".to_owned(),
            Some(digit) => format!("{name} cannot be {digit} (not an allowed digit)"),
            None => self.only_allowed(),
        });
        leads.into_iter().chain(barred).collect()
    }

    pub fn rule_against(&self, var: Var, forbidden: Values) -> String {
        and(self.rules_against(var, forbidden, false))
    }

    /// ` (step 3; 0 and 1 are taken)`: why `fact` holds.
    pub fn why(&self, Fact { var, values }: Fact) -> String {
        let grounds = self.board.grounds(var, self.model.variables[var].full - values);
        let taken: Vec<_> =
            grounds.takers.iter().filter_map(|&taker| Some(self.board.known(taker)?.0)).collect();
        let notes = [
            self.cite(grounds.shown.iter().map(|&(_, number)| number)),
            grounds.shown.iter().any(|&(_, number)| number == self.number).then(|| "see above".to_owned()),
            (!grounds.forbidden.is_empty())
                .then(|| self.rules_against(var, grounds.forbidden, true).join("; ")),
            (!taken.is_empty())
                .then(|| format!("{} {} taken", and(&taken), plural(taken.len(), "is", "are"))),
        ];
        aside(&notes.into_iter().flatten().collect::<Vec<_>>())
    }

    /// `E can be 2, 3 or 4 (step 5)`.
    pub fn choices(&self, fact: Fact) -> String {
        let is_any = fact.values == self.model.variables[fact.var].full && !self.model.is_carry(fact.var);
        let values = if is_any { "any digit".to_owned() } else { one_of(fact.values) };
        format!("{} can be {values}{}", self.name(fact.var), self.why(fact))
    }

    /// A fact, and why it holds.
    pub fn recall(&self, fact: Fact) -> String {
        self.known(&[fact]).unwrap_or_else(|| self.state(self.board.as_shown(fact)) + &self.why(fact))
    }

    /// `M = 1 and O = 0 (steps 1 and 2)`, for those of `facts` whose value has been stated.
    pub fn known(&self, facts: &[Fact]) -> Option<String> {
        let known: Vec<_> =
            facts.iter().filter_map(|fact| Some((fact.var, self.board.known(fact.var)?))).collect();
        let values = and(known.iter().map(|&(var, (value, _))| self.equals(var, value)));
        let steps = self.cite(known.iter().map(|&(_, (_, number))| number));
        (!known.is_empty()).then(|| values + &aside(steps.as_slice()))
    }

    /// The known values among the premises, unless the heading of a table has given them.
    pub fn known_premises(&self) -> Option<String> {
        let known: Vec<_> = self.premises.iter().copied().filter(|fact| !fact.values.is_open()).collect();
        self.known(&known).filter(|_| !self.brief)
    }

    /// ` We know that …`, for the premises that leave several values, unless `is_told` elsewhere.
    pub fn ranges(&self, is_told: impl Fn(Var) -> bool) -> String {
        let open = self.premises.iter().filter(|fact| fact.values.is_open() && !is_told(fact.var));
        let (by_rule, open): (Vec<&Fact>, _) =
            open.partition(|fact| !self.model.is_carry(fact.var) && self.allowed().is_within(fact.values));
        let rule = (!by_rule.is_empty()).then(|| self.only_allowed());
        let open: Vec<_> = open.into_iter().map(|&fact| self.recall(fact)).chain(rule).collect();
        if open.is_empty() { String::new() } else { format!(" We know that {}.", and(open)) }
    }

    /// Why `var` cannot be `value`.
    pub fn why_not(&self, var: Var, value: i32) -> String {
        if self.model.kind(var) == Kind::Written {
            return format!("the puzzle has {} where that has {value}", self.name(var));
        }
        let grounds = self.board.grounds(var, Values::only(value));
        let taker = self
            .model
            .rivals(var)
            .find(|&rival| self.board.known(rival).is_some_and(|known| known.0 == value));
        match (self.known(&[Fact::is(var, value)]), taker, grounds.shown.first()) {
            (Some(known), ..) => known,
            (_, Some(taker), _) => format!("{value} is taken by {}", self.name(taker)),
            (.., Some(&(values, step))) if self.model.variables[var].start.contains(value) => {
                self.quote(Fact { var, values }, step)
            }
            _ => self.rule_against(var, Values::only(value)),
        }
    }

    pub fn obstacle(&self, obstacle: &Obstacle) -> String {
        match *obstacle {
            Obstacle::RuledOut(var, value) => self.why_not(var, value),
            Obstacle::SameDigit(one, other) => {
                format!("{} and {} must differ", self.name(one), self.name(other))
            }
        }
    }

    /// `Y = 2 and c₁ = 1`.
    pub fn facts(&self, conclusion: &Conclusion) -> String {
        and(conclusion.facts().iter().map(|&fact| self.state(fact)))
    }

    /// ` So Y = 2.`, or nothing after a contradiction.
    pub fn so(&self, conclusion: &Conclusion) -> String {
        if conclusion.facts().is_empty() { String::new() } else { format!(" So {}.", self.facts(conclusion)) }
    }
}
