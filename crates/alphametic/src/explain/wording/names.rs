//! What the text calls hidden digits, carries, numbers, statements and columns.

use std::ops::Range;

use super::english::{number, subscript, with_signs};
use crate::explain::model::{Column, Kind, Model, Number, Product, Statement, Var};
use crate::explain::proof::{End, Proof};
use crate::explain::rules::Reason;
use crate::puzzle::{Puzzle, Relation, Symbol};
use crate::render::formula::{Formula, digit_char};

const PLACES: [&str; 7] =
    ["units", "tens", "hundreds", "thousands", "ten-thousands", "hundred-thousands", "millions"];

/// The letters that name rows of hidden digits; `c` is for carries, and `l`, `o` and `x` look like signs.
const ROW_LETTERS: &str = "abdefghjkmnpqrstuvwyz";

pub(super) struct Names<'a> {
    model: &'a Model<'a>,
    names: Vec<String>,
    /// The puzzle with its hidden digits named.
    pub puzzle: Puzzle,
    /// For each statement, whether the proof speaks of it.
    pub statements_used: Vec<bool>,
    /// For each statement, whether the proof speaks of its columns.
    pub columns_used: Vec<bool>,
    /// Whether the proof compares the sizes of whole numbers.
    pub sizes_used: bool,
    /// Whether it compares their last digits.
    pub endings_used: bool,
    /// The positions of each whole number of the puzzle.
    pub rows: Vec<Range<usize>>,
}

/// Words that overlap are parts of one row.
fn rows(puzzle: &Puzzle) -> Vec<Range<usize>> {
    let mut words = Vec::new();
    puzzle.constraints().iter().for_each(|constraint| constraint.for_each_word(&mut |word| words.push(word)));
    tiny_sort::stable::sort_by_key(&mut words, |word| (word.start, std::cmp::Reverse(word.len)));
    let mut rows: Vec<Range<usize>> = Vec::new();
    for positions in words.iter().map(|word| word.positions()) {
        match rows.last_mut().filter(|row| positions.start < row.end) {
            Some(row) => row.end = row.end.max(positions.end),
            None => rows.push(positions),
        }
    }
    rows
}

impl<'a> Names<'a> {
    pub fn new(model: &'a Model<'a>, proof: &Proof) -> Self {
        let unused = vec![false; model.statements.len()];
        let mut names = Self {
            model,
            names: vec![String::new(); model.variables.len()],
            puzzle: model.puzzle.clone(),
            statements_used: unused.clone(),
            columns_used: unused,
            sizes_used: false,
            endings_used: false,
            rows: rows(model.puzzle),
        };
        names.note_uses(proof);
        // In a sentence, a small `a` reads as a word and not as a letter.
        let is_ascii = model.puzzle.letters().all(|(_, name)| name.is_ascii());
        for (var, name) in model.puzzle.letters() {
            names.names[var] = if is_ascii { name.to_ascii_uppercase() } else { name.to_owned() };
        }
        (0..model.base).for_each(|digit| names.names[model.written(digit as usize)] = number(digit));
        names.name_hidden_digits();
        let carries: Vec<_> =
            (0..model.statements.len()).flat_map(|statement| names.carries(statement)).collect();
        carries
            .into_iter()
            .zip(1..)
            .for_each(|((var, _), index)| names.names[var] = format!("c{}", subscript(index)));
        names
    }

    fn note_uses(&mut self, proof: &Proof) {
        let mut equations: Vec<_> =
            proof.deductions.iter().filter_map(|deduction| deduction.reason.equation()).collect();
        if let End::Split(split) = &proof.end {
            split.cases().for_each(|case| self.note_uses(&case.proof));
            equations.extend(
                self.model.variables[split.var].equations.first().filter(|_| self.model.is_carry(split.var)),
            );
        }
        for (_, column) in equations.into_iter().flat_map(|equation| self.model.columns_of(equation)) {
            self.columns_used[column.statement] = true;
            self.statements_used[column.statement] = true;
        }
        for reason in proof.deductions.iter().map(|deduction| &deduction.reason) {
            reason.statement().into_iter().for_each(|statement| self.statements_used[statement] = true);
            self.sizes_used |= matches!(reason, Reason::Size { .. });
            self.endings_used |= matches!(reason, Reason::Ending { .. });
        }
    }

    /// Gives each row a letter, and each of its hidden digits that letter and its place from the left.
    fn name_hidden_digits(&mut self) {
        let puzzle = self.model.puzzle;
        let letters = (0..).flat_map(|primes| {
            ROW_LETTERS.chars().map(move |letter| format!("{letter}{}", "′".repeat(primes)))
        });
        let mut letters =
            letters.filter(|letter| puzzle.letters().all(|(_, name)| !name.eq_ignore_ascii_case(letter)));
        for row in &self.rows {
            let mut letter = None;
            for (&symbol, index) in puzzle.symbols()[row.clone()].iter().zip(1..) {
                let var = self.model.var(symbol);
                if self.names[var].is_empty() {
                    let letter = letter.get_or_insert_with(|| letters.next().unwrap_or_default());
                    self.names[var] = format!("{letter}{}", subscript(index));
                }
            }
        }
        for (unknown, &var) in self.puzzle.unknowns.iter_mut().zip(&self.model.var_of) {
            unknown.name = Some(self.names[var].as_str().into());
        }
    }

    /// The named carries of a statement from the right, each with the column that it comes out of.
    pub fn carries(&self, statement: usize) -> Vec<(Var, &'a Column)> {
        let model = self.model;
        let columns = (0..model.column_count).flat_map(|equation| model.columns_of(equation));
        let own = columns.filter(|(_, column)| column.statement == statement && self.columns_used[statement]);
        own.filter_map(|(equation, column)| {
            Some((equation.carry_out.filter(|&var| model.is_carry(var))?, column))
        })
        .collect()
    }

    pub fn of(&self, var: Var) -> &str {
        &self.names[var]
    }

    /// The positions at which a letter or hidden digit stands, or above which a carry is written.
    pub fn positions(&self, var: Var) -> Vec<usize> {
        if let Kind::Carry(above) = self.model.kind(var) {
            return above.into_iter().collect();
        }
        let is_it = |&(_, &symbol): &(usize, &Symbol)| self.model.var(symbol) == var;
        self.model.puzzle.symbols().iter().enumerate().filter(is_it).map(|(position, _)| position).collect()
    }

    pub fn digits(&self, vars: &[Var]) -> String {
        let is_long = |var| self.model.kind(var) == Kind::Written && self.of(var).len() > 1 && vars.len() > 1;
        vars.iter()
            .map(|&var| if is_long(var) { format!("({})", self.of(var)) } else { self.of(var).to_owned() })
            .collect()
    }

    /// A value in the puzzle's base, with at least `places` digits.
    pub fn numeral(&self, value: u128, places: usize) -> String {
        let digits = num_bigint::BigUint::from(value).to_radix_be(self.model.base as u32);
        let digits: String = digits.into_iter().map(digit_char).collect();
        let is_plain = self.model.base == 10 || value < self.model.base.min(10) as u128;
        format!(
            "{digits:0>places$}{}",
            if is_plain { String::new() } else { subscript(self.model.base as usize) }
        )
    }

    /// One side of a statement, with each number written by `write`.
    pub fn side_with(side: &[Product], write: impl Fn(&Number) -> String) -> String {
        let product = |product: &Product| product.iter().map(&write).collect::<Vec<_>>().join(" × ");
        side.iter().map(product).collect::<Vec<_>>().join(" + ")
    }

    pub fn side(&self, side: &[Product]) -> String {
        Self::side_with(side, |number| self.digits(&number.vars))
    }

    /// A statement as the steps use it.
    pub fn statement(&self, statement: usize) -> String {
        let statement = &self.model.statements[statement];
        let Some([left, right]) = &statement.sides else { return self.as_written(statement) };
        let relation = match statement.relation {
            Relation::Less => "<",
            Relation::LessOrEqual => "≤",
            _ => "=",
        };
        format!("{} {relation} {}", self.side(left), self.side(right))
    }

    /// A statement as the puzzle has it.
    pub fn as_written(&self, statement: &Statement) -> String {
        let constraint = &self.puzzle.constraints()[statement.constraint];
        with_signs(&Formula::letters(&self.puzzle).statement(std::slice::from_ref(constraint)))
    }

    /// `tens column`.
    pub fn place(&self, column: &Column) -> String {
        match PLACES.get(column.place).filter(|_| self.model.base == 10 || column.place == 0) {
            Some(place) => format!("{place} column"),
            None => {
                let count = column.place + 1;
                let endings = ["th", "st", "nd", "rd"];
                format!(
                    "{count}{} column",
                    endings.get(count % 10).filter(|_| count % 100 / 10 != 1).unwrap_or(&"th")
                )
            }
        }
    }

    /// `tens column`, with its statement if the puzzle has several.
    pub fn column(&self, column: &Column) -> String {
        match self.model.statements.len() {
            1 => self.place(column),
            _ => format!("{} of {}", self.place(column), self.statement(column.statement)),
        }
    }
}
