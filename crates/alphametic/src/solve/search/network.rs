//! A puzzle as values with bounds, and the rules that tie them to each other and to the digits.

use std::collections::HashMap;

use super::interval::Interval;
use super::propagate::column::{self, Column};
use super::propagate::residue::Residue;
use super::propagate::word::Pattern;
use crate::puzzle::{Binary, Constraint, Expr, Property, Puzzle, Relation, Sign, Symbol, Unary, Word};
use crate::solve::polynomial::Polynomial;
use crate::solve::product;

/// An index into [`Network::is_whole`] and the state's bounds.
pub(super) type Value = usize;

/// The first value of a rule is the one that it computes.
pub(super) enum Rule<'p> {
    Word(Value, Pattern<'p>),
    Sum(Value, Vec<(Sign, Value)>),
    Product(Value, Value, Value),
    Unary(Value, Unary, Value),
    Binary(Value, Binary, Value, Value),
    Compare(Value, Relation, Value),
    Is(Value, Property),
    Column(Column),
    Residue(Residue<'p>),
    /// The last word on the constraint with this index, once its digits are known.
    Exact(usize),
}

impl Rule<'_> {
    pub const PRIORITIES: usize = 5;

    /// Cheap rules run first, and often make the others needless.
    pub fn priority(&self) -> usize {
        match self {
            Self::Column(column) if column.is_narrow() => 0,
            Self::Exact(_) => 2,
            Self::Residue(_) => 3,
            Self::Column(_) => 4,
            _ => 1,
        }
    }
}

pub(super) struct Network<'p> {
    pub puzzle: &'p Puzzle,
    /// For each constraint.
    pub polynomials: &'p [Option<Polynomial>],
    /// For each constraint, the unknowns of its left and its right side.
    pub sides: Vec<[Vec<u32>; 2]>,
    pub rules: Vec<Rule<'p>>,
    /// For each value.
    pub is_whole: Vec<bool>,
    pub starting_bounds: Vec<Interval>,
    /// The rules to run when a value's bounds move, an unknown loses a digit, or an unknown is set.
    pub on_bounds: Vec<Vec<u32>>,
    pub on_digits: Vec<Vec<u32>>,
    pub on_set: Vec<Vec<u32>>,
    /// For each unknown: is it a letter, or part of an operand? Other hidden digits mostly follow.
    pub is_operand: Vec<bool>,
    pub letters: Vec<u32>,
    /// Whether most columns have so few letters that setting some soon settles the rest.
    pub has_narrow_columns: bool,
    /// Not for a skeleton, whose rows are better matched as patterns than searched digit by digit.
    pub suits_kernels: bool,
    words: HashMap<(&'p [Symbol], u32), Value>,
}

impl<'p> Network<'p> {
    pub fn new(puzzle: &'p Puzzle, polynomials: &'p [Option<Polynomial>]) -> Self {
        let unknowns = puzzle.unknowns.len();
        let mut network = Self {
            puzzle,
            polynomials,
            sides: Vec::new(),
            rules: Vec::new(),
            is_whole: Vec::new(),
            starting_bounds: Vec::new(),
            on_bounds: Vec::new(),
            on_digits: vec![Vec::new(); unknowns],
            on_set: vec![Vec::new(); unknowns],
            is_operand: puzzle.unknowns.iter().map(|unknown| unknown.name.is_some()).collect(),
            letters: puzzle.letters().map(|(letter, _)| letter as u32).collect(),
            has_narrow_columns: false,
            suits_kernels: true,
            words: HashMap::new(),
        };
        for (index, constraint) in puzzle.constraints.iter().enumerate() {
            network.add_constraint(index, constraint);
        }
        let vote = |rule: &Rule| match rule {
            Rule::Column(column) => {
                if column.is_narrow() {
                    1
                } else {
                    -1
                }
            }
            _ => 0,
        };
        network.has_narrow_columns = network.rules.iter().map(vote).sum::<i64>() > 0;
        let hidden_operand = puzzle
            .unknowns
            .iter()
            .zip(&network.is_operand)
            .any(|(it, &operand)| operand && it.name.is_none());
        network.suits_kernels = !hidden_operand || unknowns <= product::MAX_VARIABLES;
        network
    }

    fn add_constraint(&mut self, index: usize, constraint: &Constraint) {
        let sides = match constraint {
            Constraint::Compare(left, relation, right) => {
                let (a, b) = (self.add_expr(left), self.add_expr(right));
                self.add_rule(Rule::Compare(a, *relation, b), &[a, b]);
                [self.unknowns_of(left), self.unknowns_of(right)]
            }
            Constraint::Is(expr, property) => {
                let value = self.add_expr(expr);
                self.is_whole[value] = true;
                self.add_rule(Rule::Is(value, *property), &[value]);
                [self.unknowns_of(expr), Vec::new()]
            }
        };
        let unknowns = sides.concat();
        self.sides.push(sides);
        watch(&mut self.on_set, unknowns.iter().copied(), self.rules.len());
        self.add_rule(Rule::Exact(index), &[]);

        let Some(polynomial) = &self.polynomials[index] else { return };
        if let Some(columns) = column::columns_of(self.puzzle, polynomial) {
            let mut carry = self.add_value(true, Interval::point(0.0));
            let count = columns.len();
            for (place, mut column) in columns.into_iter().enumerate() {
                let bounds = if place + 1 == count { Interval::point(0.0) } else { column::ANY_CARRY };
                column.carries = [carry, self.add_value(true, bounds)];
                carry = column.carries[1];
                watch(&mut self.on_digits, column.unknowns(), self.rules.len());
                let carries = column.carries;
                self.add_rule(Rule::Column(column), &carries);
            }
        } else if let Some(residue) = Residue::new(self.puzzle, polynomial) {
            watch(&mut self.on_set, residue.unknowns(), self.rules.len());
            self.add_rule(Rule::Residue(residue), &[]);
        }
    }

    fn add_expr(&mut self, expr: &Expr) -> Value {
        match expr {
            Expr::Word(word) => self.add_word(*word),
            Expr::Sum(terms) => {
                let terms: Vec<_> = terms.iter().map(|(sign, term)| (*sign, self.add_expr(term))).collect();
                let mut values: Vec<_> = terms.iter().map(|&(_, term)| term).collect();
                let sum = self.add_value(values.iter().all(|&term| self.is_whole[term]), Interval::ALL);
                values.push(sum);
                self.add_rule(Rule::Sum(sum, terms), &values);
                sum
            }
            Expr::Product(factors) => {
                if factors.iter().filter(|factor| !self.unknowns_of(factor).is_empty()).count() > 1 {
                    self.mark_operands(expr);
                }
                let factors: Vec<_> = factors.iter().map(|factor| self.add_expr(factor)).collect();
                factors[1..].iter().fold(factors[0], |a, &b| {
                    let product = self.add_value(self.is_whole[a] && self.is_whole[b], Interval::ALL);
                    self.add_rule(Rule::Product(product, a, b), &[product, a, b]);
                    product
                })
            }
            Expr::Unary(operation, operand) => {
                self.mark_operands(expr);
                let a = self.add_expr(operand);
                self.is_whole[a] |= *operation == Unary::Factorial;
                self.starting_bounds[a] = self.starting_bounds[a].meet(Interval::at_least(0.0));
                let result = self.add_value(self.is_whole[a], Interval::at_least(0.0));
                self.add_rule(Rule::Unary(result, *operation, a), &[result, a]);
                result
            }
            Expr::Binary(operation, operands) => {
                self.mark_operands(expr);
                let (a, b) = (self.add_expr(&operands[0]), self.add_expr(&operands[1]));
                let is_whole = match operation {
                    Binary::Divide => false,
                    Binary::FloorDivide | Binary::Gcd => true,
                    Binary::Remainder => self.is_whole[a] && self.is_whole[b],
                    Binary::Power => self.is_whole[a] && matches!(operands[1], Expr::Word(_)),
                };
                let result = self.add_value(is_whole, Interval::ALL);
                self.add_rule(Rule::Binary(result, *operation, a, b), &[result, a, b]);
                result
            }
        }
    }

    /// Words that are spelt alike are one value, so that what one equation learns serves the others.
    fn add_word(&mut self, word: Word) -> Value {
        let spelling = self.puzzle.spelling(word);
        if let Some(&value) = self.words.get(&(spelling, word.decimals)) {
            return value;
        }
        let value = self.add_value(word.decimals == 0, Interval::at_least(0.0));
        self.words.insert((spelling, word.decimals), value);
        let pattern = Pattern::new(self.puzzle, word);
        watch(
            &mut self.on_digits,
            pattern.head.iter().filter_map(|symbol| symbol.unknown()),
            self.rules.len(),
        );
        self.add_rule(Rule::Word(value, pattern), &[value]);
        value
    }

    fn add_value(&mut self, is_whole: bool, bounds: Interval) -> Value {
        self.is_whole.push(is_whole);
        self.starting_bounds.push(bounds);
        self.on_bounds.push(Vec::new());
        self.is_whole.len() - 1
    }

    fn add_rule(&mut self, rule: Rule<'p>, values: &[Value]) {
        watch(&mut self.on_bounds, values.iter().map(|&value| value as u32), self.rules.len());
        self.rules.push(rule);
    }

    fn unknowns_of(&self, expr: &Expr) -> Vec<u32> {
        let mut unknowns = Vec::new();
        expr.for_each_word(&mut |word| {
            unknowns.extend(self.puzzle.spelling(word).iter().filter_map(|it| it.unknown()))
        });
        tiny_sort::unstable::sort(&mut unknowns);
        unknowns.dedup();
        unknowns
    }

    fn mark_operands(&mut self, expr: &Expr) {
        self.unknowns_of(expr).into_iter().for_each(|unknown| self.is_operand[unknown as usize] = true);
    }
}

fn watch(watchers: &mut [Vec<u32>], watched: impl Iterator<Item = u32>, rule: usize) {
    for index in watched {
        let rules = &mut watchers[index as usize];
        if rules.last() != Some(&(rule as u32)) {
            rules.push(rule as u32);
        }
    }
}
