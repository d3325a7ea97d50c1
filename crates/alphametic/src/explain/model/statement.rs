//! Constraints rewritten without minus and division signs, so that both sides only ever grow.

use super::{Model, Var};
use crate::explain::values::Values;
use crate::puzzle::{Binary, Constraint, Expr, Relation, Sign, Symbol, Word};

/// The highest power that is written out as a product.
const MAX_EXPONENT: u8 = 4;

/// How much slower a statement is to try with exact fractions than with machine integers.
const EXACT_EFFORT: u64 = 8;

/// A whole number.
#[derive(Clone, Debug)]
pub(in crate::explain) struct Number {
    /// Its digits, the leading one first.
    pub vars: Vec<Var>,
    /// Where the puzzle has it, unless it was put in to line up decimal points.
    pub word: Option<Word>,
}

/// One or more factors.
pub(in crate::explain) type Product = Vec<Number>;

/// Two sums of products.
pub(in crate::explain) type Sides = [Vec<Product>; 2];

pub(in crate::explain) struct Statement {
    /// Its index in the puzzle's constraints.
    pub constraint: usize,
    /// `None` if it takes more than adding and multiplying; it can then only be tried case by case.
    pub sides: Option<Sides>,
    /// `Equal`, `Less` or `LessOrEqual`, where there are sides.
    pub relation: Relation,
    pub vars: Vec<Var>,
    /// Whether a minus sign, a division sign or a point had to go.
    pub rewritten: bool,
    /// Whether both sides always fit a `u128`.
    pub is_small: bool,
    /// The work of one look at it, where a look at a column is 1.
    pub effort: u64,
    pub has_columns: bool,
    /// Whether it is an equation that only adds rows, which may be shifted.
    pub is_sum: bool,
}

impl Statement {
    /// The sides, if they are small enough to reckon with as whole numbers.
    pub fn small_sides(&self) -> Option<&Sides> {
        self.sides.as_ref().filter(|_| self.is_small)
    }

    pub fn numbers(&self) -> impl Iterator<Item = &Number> + Clone {
        self.sides.iter().flatten().flatten().flatten()
    }
}

impl Number {
    pub fn is_known(&self, values: &[Values]) -> bool {
        self.vars.iter().all(|&var| !values[var].is_open())
    }

    /// The digits in its last `places` places.
    pub fn ending(&self, places: usize) -> &[Var] {
        &self.vars[self.vars.len().saturating_sub(places)..]
    }
}

impl Model<'_> {
    pub(super) fn add_statement(&mut self, index: usize) {
        let Constraint::Compare(left, relation, right) = &self.puzzle.constraints()[index] else {
            return self.push_statement(index, None, Relation::Equal, false);
        };
        let (left, relation, right) = match relation {
            Relation::Greater => (right, Relation::Less, left),
            Relation::GreaterOrEqual => (right, Relation::LessOrEqual, left),
            Relation::NotEqual | Relation::DivisibleBy => {
                return self.push_statement(index, None, *relation, false);
            }
            _ => (left, *relation, right),
        };
        let mut rewritten = false;
        let mut may_divide_by_zero = false;
        let sides = match (left, right) {
            (Expr::Binary(Binary::Divide, first), Expr::Binary(Binary::Divide, second))
                if relation == Relation::Equal =>
            {
                let across = |over: &Expr, under: &Expr| Expr::Product(vec![over.clone(), under.clone()]);
                rewritten = true;
                may_divide_by_zero = self.may_be_zero(&first[1]) || self.may_be_zero(&second[1]);
                self.sides(&across(&first[0], &second[1]), &across(&second[0], &first[1]), &mut rewritten)
            }
            (Expr::Binary(Binary::Divide, parts), quotient)
            | (quotient, Expr::Binary(Binary::Divide, parts))
                if relation == Relation::Equal =>
            {
                let [dividend, divisor] = &**parts;
                rewritten = true;
                may_divide_by_zero = self.may_be_zero(divisor);
                self.sides(&Expr::Product(vec![divisor.clone(), quotient.clone()]), dividend, &mut rewritten)
            }
            _ => self.sides(left, right, &mut rewritten),
        };
        let Some(mut sides) = sides else { return self.push_statement(index, None, relation, false) };
        let size = |side: &[Product]| side.iter().map(Vec::len).sum::<usize>();
        if relation == Relation::Equal && size(&sides[0]) < size(&sides[1]) {
            sides.reverse();
        }
        self.push_statement(index, Some(sides), relation, rewritten);
        if may_divide_by_zero {
            self.push_statement(index, None, relation, false);
        }
    }

    fn may_be_zero(&self, expr: &Expr) -> bool {
        let Expr::Word(word) = expr else { return true };
        self.number(*word).vars.iter().all(|&var| self.variables[var].start.contains(0))
    }

    fn push_statement(
        &mut self,
        constraint: usize,
        sides: Option<Sides>,
        relation: Relation,
        rewritten: bool,
    ) {
        let mut vars = Vec::new();
        self.puzzle.constraints()[constraint].for_each_word(&mut |word| vars.extend(self.number(word).vars));
        let symbols = vars.len();
        let vars = self.unwritten(vars);
        vars.iter().for_each(|&var| self.variables[var].statements.push(self.statements.len()));
        let most = |product: &Product| {
            (self.base as u128).checked_pow(product.iter().map(|number| number.vars.len() as u32).sum())
        };
        let is_small = sides
            .iter()
            .flatten()
            .flatten()
            .try_fold(0, |sum, product| most(product)?.checked_add(sum))
            .is_some();
        let is_tried_exactly = sides.is_none() || !is_small;
        let effort = symbols as u64 * if is_tried_exactly { EXACT_EFFORT } else { 1 };
        self.statements.push(Statement {
            effort,
            constraint,
            sides,
            relation,
            vars,
            rewritten,
            is_small,
            has_columns: false,
            is_sum: false,
        });
    }

    fn sides(&self, left: &Expr, right: &Expr, rewritten: &mut bool) -> Option<Sides> {
        let mut sides = Sides::default();
        let mut moved = Vec::new();
        self.gather(left, 0, false, &mut sides, &mut moved)?;
        self.gather(right, 1, false, &mut sides, &mut moved)?;
        *rewritten |= !moved.is_empty();
        moved.into_iter().for_each(|(side, product)| sides[side].push(product));

        let decimals = |product: &Product| {
            product.iter().filter_map(|number| number.word).map(|word| word.decimals).sum()
        };
        let most: u32 = sides.iter().flatten().map(decimals).max()?;
        *rewritten |= most > 0;
        for product in sides.iter_mut().flatten() {
            let zeros = (most - decimals(product)) as usize;
            if zeros > 0 {
                let digits = std::iter::once(1).chain(std::iter::repeat_n(0, zeros));
                product.push(Number { vars: digits.map(|digit| self.written(digit)).collect(), word: None });
            }
        }
        let zero = vec![self.written(0)];
        for side in &mut sides {
            side.retain(|product| product.len() > 1 || product[0].vars != zero);
            if side.is_empty() {
                side.push(vec![Number { vars: zero.clone(), word: None }]);
            }
        }
        Some(sides)
    }

    /// Puts the added terms of `expr` on `side`, and notes those to be moved to the other side.
    fn gather(
        &self,
        expr: &Expr,
        side: usize,
        negated: bool,
        sides: &mut Sides,
        moved: &mut Vec<(usize, Product)>,
    ) -> Option<()> {
        match expr {
            Expr::Sum(terms) => {
                for (sign, term) in terms {
                    self.gather(term, side, negated != (*sign == Sign::Minus), sides, moved)?;
                }
            }
            _ if negated => moved.push((1 - side, self.factors(expr)?)),
            _ => sides[side].push(self.factors(expr)?),
        }
        Some(())
    }

    fn factors(&self, expr: &Expr) -> Option<Product> {
        match expr {
            Expr::Word(word) => Some(vec![self.number(*word)]),
            Expr::Product(factors) => {
                Some(factors.iter().map(|factor| self.factors(factor)).collect::<Option<Vec<_>>>()?.concat())
            }
            Expr::Binary(Binary::Power, parts) => match **parts {
                [Expr::Word(word), Expr::Word(exponent @ Word { decimals: 0, .. })] => {
                    let &[Symbol::Digit(times @ 1..=MAX_EXPONENT)] = self.puzzle.spelling(exponent) else {
                        return None;
                    };
                    Some(vec![self.number(word); times.into()])
                }
                _ => None,
            },
            _ => None,
        }
    }

    fn number(&self, word: Word) -> Number {
        Number {
            vars: self.puzzle.spelling(word).iter().map(|&symbol| self.var(symbol)).collect(),
            word: Some(word),
        }
    }
}
