//! A puzzle as a person works on it: digits and carries, tied by statements and their columns.

mod column;
mod form;
mod statement;

pub(super) use column::{Column, Equation, Origin};
pub(super) use form::{Form, Term};
pub(super) use statement::{Number, Product, Sides, Statement};

use std::cell::OnceCell;

use super::values::Values;
use crate::puzzle::{Constraint, Expr, Puzzle, Relation, Sign, Symbol};

/// An index into [`Model::variables`]. The puzzle's unknowns come first and keep their indexes.
pub(super) type Var = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Letter,
    Hidden,
    /// A written digit.
    Written,
    /// A carry, with the position of the symbol that it is written above.
    Carry(Option<usize>),
}

pub(super) struct Variable {
    pub kind: Kind,
    /// What any variable of its kind can be: a premise that says no more need not be stated.
    pub full: Values,
    /// What the rules of the puzzle allow it.
    pub start: Values,
    /// The equations that it occurs in.
    pub equations: Vec<usize>,
    /// The statements that it occurs in.
    pub statements: Vec<usize>,
}

pub(super) struct Model<'p> {
    pub puzzle: &'p Puzzle,
    pub base: i32,
    pub variables: Vec<Variable>,
    /// The variable of each unknown: its own, unless it is a hidden digit copied from another.
    pub var_of: Vec<Var>,
    /// The letters and hidden digits to be found.
    pub unknowns: Vec<Var>,
    /// The letters, if they must all differ.
    pub distinct: Vec<Var>,
    pub statements: Vec<Statement>,
    /// The columns, then the pairs of columns.
    pub equations: Vec<Equation>,
    pub column_count: usize,
    /// The terms for casting out nines, made when first needed.
    pub nines: OnceCell<Vec<Term>>,
}

impl<'p> Model<'p> {
    pub fn new(puzzle: &'p Puzzle) -> Self {
        let base = i32::from(puzzle.rules().base);
        let mut model = Self {
            puzzle,
            base,
            variables: Vec::new(),
            var_of: (0..puzzle.unknowns().len()).collect(),
            unknowns: Vec::new(),
            distinct: Vec::new(),
            statements: Vec::new(),
            equations: Vec::new(),
            column_count: 0,
            nines: OnceCell::new(),
        };
        for (index, unknown) in puzzle.unknowns().iter().enumerate() {
            let kind = if unknown.name().is_some() { Kind::Letter } else { Kind::Hidden };
            model.add_variable(kind, Values::between(0, base - 1));
            model.variables[index].start = puzzle.allowed_digits(index).into();
        }
        for digit in 0..base {
            model.add_variable(Kind::Written, Values::only(digit));
        }
        puzzle.constraints().iter().for_each(|constraint| model.merge_copied_digits(constraint));
        model.unknowns = (0..model.var_of.len()).filter(|&var| model.var_of[var] == var).collect();
        if !puzzle.rules().repeats {
            model.distinct = puzzle.letters().map(|(var, _)| var).collect();
        }
        (0..puzzle.constraints().len()).for_each(|constraint| model.add_statement(constraint));
        (0..model.statements.len()).for_each(|statement| model.add_columns(statement));
        model.column_count = model.equations.len();
        model.add_pairs();
        model
    }

    fn add_variable(&mut self, kind: Kind, full: Values) -> Var {
        self.variables.push(Variable { kind, full, start: full, equations: vec![], statements: vec![] });
        self.variables.len() - 1
    }

    /// Gives one variable to hidden digits that must be equal: in a long division, a digit and its copy
    /// that is brought down, or the rows of a subtraction that leaves nothing.
    fn merge_copied_digits(&mut self, constraint: &Constraint) {
        let Constraint::Compare(left, Relation::Equal, Expr::Word(right)) = constraint else { return };
        let (left, right) = match left {
            Expr::Word(left) => (left, right),
            Expr::Sum(terms) if self.puzzle.spelling(*right) == [Symbol::Digit(0)] => match &terms[..] {
                [(Sign::Plus, Expr::Word(left)), (Sign::Minus, Expr::Word(right))] => (left, right),
                _ => return,
            },
            _ => return,
        };
        if (left.len, left.decimals) != (right.len, right.decimals) {
            return;
        }
        for (&one, &other) in self.puzzle.spelling(*left).iter().zip(self.puzzle.spelling(*right)) {
            let mut pair = [self.var(one), self.var(other)];
            tiny_sort::stable::sort_by_key(&mut pair, |&var| (self.kind(var) == Kind::Hidden, var));
            let [kept, copy] = pair;
            if self.kind(copy) == Kind::Hidden && self.kind(kept) != Kind::Written && !self.differ(kept, copy)
            {
                self.variables[kept].start = self.variables[kept].start & self.variables[copy].start;
                self.var_of.iter_mut().filter(|var| **var == copy).for_each(|var| *var = kept);
            }
        }
    }

    pub fn var(&self, symbol: Symbol) -> Var {
        match symbol {
            Symbol::Unknown(unknown) => self.var_of[unknown as usize],
            Symbol::Digit(digit) => self.written(digit.into()),
        }
    }

    pub fn written(&self, digit: usize) -> Var {
        self.var_of.len() + digit
    }

    pub fn kind(&self, var: Var) -> Kind {
        self.variables[var].kind
    }

    pub fn is_carry(&self, var: Var) -> bool {
        matches!(self.kind(var), Kind::Carry(_))
    }

    /// Whether the rules forbid two variables the same digit.
    pub fn differ(&self, one: Var, other: Var) -> bool {
        match (self.kind(one), self.kind(other)) {
            (Kind::Letter, Kind::Letter) => one != other && !self.puzzle.rules().repeats,
            (Kind::Letter, Kind::Hidden) | (Kind::Hidden, Kind::Letter) => self.puzzle.rules().hidden_differs,
            _ => false,
        }
    }

    /// The variables that cannot share a digit with `var`.
    pub fn rivals(&self, var: Var) -> impl Iterator<Item = Var> {
        self.unknowns.iter().copied().filter(move |&other| self.differ(var, other))
    }

    /// Whether there are as many letters as digits, so that each digit is used once.
    pub fn uses_every_digit(&self) -> bool {
        self.distinct.len() == self.puzzle.rules().digits.len()
    }

    pub fn full_values(&self) -> Vec<Values> {
        self.variables.iter().map(|variable| variable.full).collect()
    }

    pub fn start_values(&self) -> Vec<Values> {
        self.variables.iter().map(|variable| variable.start).collect()
    }

    /// The digit of each of the puzzle's unknowns, taking the lowest where several are left.
    pub fn digits(&self, values: &[Values]) -> Vec<u8> {
        self.var_of.iter().map(|&var| values[var].low() as u8).collect()
    }

    /// The letters, hidden digits and carries among `vars`, each once.
    fn unwritten(&self, vars: impl IntoIterator<Item = Var>) -> Vec<Var> {
        let mut found = Vec::new();
        for var in vars {
            if self.kind(var) != Kind::Written && !found.contains(&var) {
                found.push(var);
            }
        }
        found
    }
}
