//! An equation multiplied out: signed products of words that add up to zero.

use smallvec::SmallVec;

use crate::puzzle::{Binary, Constraint, Expr, Puzzle, Relation, Sign, Symbol, Word};

/// Multiplying out stops at these sizes, and leaves the equation to bounds alone.
const MAX_PRODUCT_TERMS: usize = 64;
pub(super) const MAX_FACTORS: usize = 12;

/// ± base^`shift` × the factors, each read as a whole number.
#[derive(Clone, Debug)]
pub(super) struct Term {
    pub negative: bool,
    /// Negative only while the polynomial is being built.
    pub shift: i32,
    pub factors: SmallVec<[Word; 2]>,
}

#[derive(Debug)]
pub(super) struct Polynomial {
    pub terms: Vec<Term>,
    /// Whether every root solves the equation. Clearing a divisor adds the roots where it is zero.
    pub is_equivalent: bool,
}

const ONE: Term = Term { negative: false, shift: 0, factors: SmallVec::new_const() };

/// Terms over terms. No denominator stands for 1.
#[derive(Clone, Default)]
struct Fraction {
    numerator: Vec<Term>,
    denominator: Option<Vec<Term>>,
}

impl Polynomial {
    /// `left - right`, if `constraint` is an equation of sums, products, fractions and written powers.
    pub fn of(puzzle: &Puzzle, constraint: &Constraint) -> Option<Self> {
        let Constraint::Compare(left, Relation::Equal, right) = constraint else { return None };
        let mut difference = Fraction { numerator: Vec::with_capacity(12), denominator: None };
        difference.add(puzzle, left, false)?;
        difference.add(puzzle, right, true)?;
        let mut terms = difference.numerator;
        let lowest = terms.iter().map(|term| term.shift).min()?;
        terms.iter_mut().for_each(|term| term.shift -= lowest);
        Some(Self { terms, is_equivalent: difference.denominator.is_none() })
    }

    /// The digits of its longest term.
    pub fn columns(&self) -> usize {
        let digits = |term: &Term| {
            term.shift as usize + term.factors.iter().map(|word| word.len as usize).sum::<usize>()
        };
        self.terms.iter().map(digits).max().unwrap_or(0)
    }

    /// Each unknown with the column, from the units, of each place where it stands.
    pub fn places<'a>(&'a self, puzzle: &'a Puzzle) -> impl Iterator<Item = (usize, u32)> + 'a {
        let words =
            self.terms.iter().flat_map(|term| term.factors.iter().map(|&word| (term.shift as usize, word)));
        words.flat_map(|(shift, word)| {
            (shift..)
                .zip(puzzle.spelling(word).iter().rev())
                .filter_map(|(column, symbol)| Some((column, symbol.unknown()?)))
        })
    }
}

impl Fraction {
    fn add(&mut self, puzzle: &Puzzle, expr: &Expr, negative: bool) -> Option<()> {
        match expr {
            Expr::Sum(terms) => terms
                .iter()
                .try_for_each(|(sign, term)| self.add(puzzle, term, negative != (*sign == Sign::Minus))),
            Expr::Word(word) if self.denominator.is_none() => {
                self.numerator.push(Term { negative, ..word_term(puzzle, *word) });
                Some(())
            }
            _ => {
                let other = Self::of(puzzle, expr)?;
                let added = times(other.numerator, self.denominator.as_deref())?;
                self.numerator = times(std::mem::take(&mut self.numerator), other.denominator.as_deref())?;
                self.numerator.extend(
                    added.into_iter().map(|term| Term { negative: term.negative != negative, ..term }),
                );
                self.divide(other.denominator)
            }
        }
    }

    fn of(puzzle: &Puzzle, expr: &Expr) -> Option<Self> {
        let mut result = Self { numerator: vec![ONE], denominator: None };
        match expr {
            Expr::Word(_) | Expr::Sum(_) => {
                result.numerator.clear();
                result.add(puzzle, expr, false)?;
            }
            Expr::Product(factors) => {
                factors.iter().try_for_each(|factor| result.multiply(Self::of(puzzle, factor)?))?;
            }
            Expr::Binary(Binary::Divide, operands) => {
                let Self { numerator, denominator } = Self::of(puzzle, &operands[1])?;
                result = Self::of(puzzle, &operands[0])?;
                result.multiply(Self {
                    numerator: denominator.unwrap_or_else(|| vec![ONE]),
                    denominator: Some(numerator),
                })?;
            }
            Expr::Binary(Binary::Power, operands) => {
                let Expr::Word(exponent @ Word { decimals: 0, .. }) = operands[1] else { return None };
                let exponent =
                    written_value(puzzle, exponent).filter(|&n| (1..=MAX_FACTORS as i64).contains(&n))?;
                let base = Self::of(puzzle, &operands[0])?;
                (0..exponent).try_for_each(|_| result.multiply(base.clone()))?;
            }
            Expr::Unary(..) | Expr::Binary(..) => return None,
        }
        Some(result)
    }

    fn multiply(&mut self, other: Self) -> Option<()> {
        self.numerator = times(other.numerator, Some(&self.numerator))?;
        self.divide(other.denominator)
    }

    fn divide(&mut self, divisor: Option<Vec<Term>>) -> Option<()> {
        if let Some(divisor) = divisor {
            self.denominator = Some(times(divisor, self.denominator.as_deref())?);
        }
        Some(())
    }
}

/// The value of a word of written digits, read as a whole number, if it fits.
pub(super) fn written_value(puzzle: &Puzzle, word: Word) -> Option<i64> {
    puzzle.spelling(word).iter().try_fold(0_i64, |value, symbol| match symbol {
        Symbol::Digit(digit) => value.checked_mul(puzzle.rules.base.into())?.checked_add((*digit).into()),
        Symbol::Unknown(_) => None,
    })
}

/// A power of the base becomes a shift, so that shifted rows keep their columns.
fn word_term(puzzle: &Puzzle, word: Word) -> Term {
    let shift = -(word.decimals as i32);
    match puzzle.spelling(word) {
        [Symbol::Digit(1), zeros @ ..] if zeros.iter().all(|&symbol| symbol == Symbol::Digit(0)) => {
            Term { shift: shift + zeros.len() as i32, ..ONE }
        }
        _ => Term { negative: false, shift, factors: SmallVec::from_buf_and_len([word; 2], 1) },
    }
}

fn times(left: Vec<Term>, right: Option<&[Term]>) -> Option<Vec<Term>> {
    let Some(right) = right else { return Some(left) };
    if left.len() * right.len() > MAX_PRODUCT_TERMS {
        return None;
    }
    let product = |a: &Term, b: &Term| {
        let factors: SmallVec<_> = b.factors.iter().chain(&a.factors).copied().collect();
        let shift = a.shift.checked_add(b.shift).filter(|shift| shift.abs() < 1 << 24)?;
        (factors.len() <= MAX_FACTORS).then_some(Term { negative: a.negative != b.negative, shift, factors })
    };
    left.iter().flat_map(|a| right.iter().map(move |b| product(a, b))).collect()
}
