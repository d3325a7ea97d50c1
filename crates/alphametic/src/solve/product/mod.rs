//! Polynomial equations: set the letters from the units up, and check each finished column.
//!
//! The checks are congruences, so a state that reaches the last level is only a candidate.

mod expand;
mod sieve;
mod tail;

use fearless_simd::prelude::*;
use num_integer::Integer;

use super::kernel::frontier::DIGITS_PER_COLUMN;
use super::kernel::{Estimate, Variable, Variables};
use super::polynomial::Polynomial;
use crate::puzzle::{DigitSet, Puzzle, Symbol, Word};

pub(super) const MAX_VARIABLES: usize = 16;
/// The digits that the columns of the longest path can hold.
const PATH_ROOM: usize = MAX_VARIABLES.next_multiple_of(DIGITS_PER_COLUMN);
/// With more words than this in the checks of one level, the general search is the better way.
const MAX_FACTORS: usize = 64;

/// The digit of each level, for a vector of states.
type Chosen<S> = [<S as Simd>::i32s; PATH_ROOM];

/// A word's last digits: `constant` + Σ place × the digit of a level.
struct Factor {
    constant: i32,
    places: [i32; PATH_ROOM],
    starts_term: bool,
}

impl Factor {
    /// Its value with the `chosen` digits, which are zero past the first `levels`.
    #[inline(always)]
    fn known<S: Simd>(&self, simd: S, chosen: &Chosen<S>, levels: usize) -> S::i32s {
        let mut value = S::i32s::splat(simd, self.constant);
        // Three at a time, or the loop costs more than its work.
        let (digits, places) = (chosen.as_chunks::<3>().0, self.places.as_chunks::<3>().0);
        for group in 0..levels.div_ceil(3).min(digits.len()) {
            let ([a, b, c], [x, y, z]) = (digits[group], places[group]);
            value += a * x + b * y + c * z;
        }
        value
    }
}

/// `offset` + the terms is a multiple of 2^k × m, for an odd m.
struct Check {
    factors: Vec<Factor>,
    /// The most factors of one term that have the digit of the check's own level.
    degree: usize,
    offset: i32,
    /// 2^k - 1.
    low_bits: i32,
    /// A multiple of m, times the inverse of m, is at most `largest_quotient`; nothing else is.
    inverse: u32,
    largest_quotient: u32,
}

pub(super) struct ProductKernel {
    variables: Variables,
    free: DigitSet,
    /// For each level, what can be checked once its variable is set.
    checks: Vec<Vec<Check>>,
    pub estimate: Estimate,
}

/// An equation, and how many of its columns have been planned.
struct Pending<'e> {
    equation: &'e Polynomial,
    /// The first column that needs each variable.
    needed_from: Vec<usize>,
    checked: usize,
    /// Columns beyond these do not fit a lane; the whole equation modulo 2^32 comes next.
    checkable: usize,
}

impl Pending<'_> {
    fn next_columns(&self) -> Option<usize> {
        (self.checked < self.checkable).then_some(self.checked + 1)
    }

    fn missing(&self, levels: &[Option<usize>]) -> Vec<usize> {
        let columns = self.next_columns().unwrap_or(usize::MAX);
        (0..levels.len())
            .filter(|&index| levels[index].is_none() && self.needed_from[index] < columns)
            .collect()
    }
}

impl ProductKernel {
    /// A search for the `variables`, all of which occur in the `equations`.
    pub fn new(
        puzzle: &Puzzle,
        equations: &[&Polynomial],
        domains: &[DigitSet],
        variables: &[Variable],
        free: DigitSet,
    ) -> Option<Self> {
        let planner = Planner { puzzle, domains, variables };
        let mut pending: Vec<_> = equations.iter().map(|equation| planner.pending(equation)).collect();
        let mut levels = vec![None; variables.len()];
        let mut kernel =
            Self { variables: Variables::new(), free, checks: Vec::new(), estimate: Estimate::new(free) };
        // Always go on with the column that needs the fewest new variables.
        while let Some(next) = (0..pending.len()).min_by_key(|&index| pending[index].missing(&levels).len()) {
            for index in pending[next].missing(&levels) {
                levels[index] = Some(kernel.variables.len());
                kernel.add_level(variables[index]);
            }
            let (equation, columns) = (pending[next].equation, pending[next].next_columns());
            let base = f64::from(puzzle.rules.base);
            let strength = match columns {
                Some(_) => base,
                None => base.powi(equation.columns().saturating_sub(pending[next].checked + 1).min(8) as i32),
            };
            if let Some(checks) = kernel.checks.last_mut() {
                checks.push(planner.check(equation, columns, &levels, kernel.variables.len() - 1));
                if checks.iter().map(|check| check.factors.len()).sum::<usize>() > MAX_FACTORS {
                    return None;
                }
                kernel.estimate.survivors = (kernel.estimate.survivors / strength).max(1.0);
            }
            match columns {
                Some(columns) => pending[next].checked = columns,
                None => _ = pending.remove(next),
            }
        }
        (0..variables.len())
            .filter(|&index| levels[index].is_none())
            .for_each(|index| kernel.add_level(variables[index]));
        Some(kernel)
    }

    fn add_level(&mut self, variable: Variable) {
        self.variables.push(variable);
        self.checks.push(Vec::new());
        self.estimate.level(&variable, 1.0);
    }
}

struct Planner<'a> {
    puzzle: &'a Puzzle,
    domains: &'a [DigitSet],
    variables: &'a [Variable],
}

impl Planner<'_> {
    fn index_of(&self, unknown: u32) -> Option<usize> {
        self.variables.iter().position(|variable| variable.unknown == unknown)
    }

    fn pending<'e>(&self, equation: &'e Polynomial) -> Pending<'e> {
        let mut needed_from = vec![usize::MAX; self.variables.len()];
        for (column, unknown) in equation.places(self.puzzle) {
            if let Some(index) = self.index_of(unknown) {
                needed_from[index] = needed_from[index].min(column);
            }
        }
        // Once every variable is needed, the whole equation is the better check.
        let last_new = needed_from.iter().copied().filter(|&column| column != usize::MAX).max().unwrap_or(0);
        let fits = |&columns: &usize| {
            let span = self.largest(equation, columns, false) + self.largest(equation, columns, true);
            span + f64::from(self.puzzle.rules.base).powi(columns as i32) < f64::from(u32::MAX)
        };
        Pending { equation, needed_from, checked: 0, checkable: (1..=last_new).take_while(fits).count() }
    }

    /// The most that the terms of one sign add up to, when cut to their last `columns`.
    fn largest(&self, equation: &Polynomial, columns: usize, negative: bool) -> f64 {
        let base = f64::from(self.puzzle.rules.base);
        let terms =
            equation.terms.iter().filter(|term| term.negative == negative && (term.shift as usize) < columns);
        terms.fold(0.0, |sum, term| {
            let digits = columns as i32 - term.shift;
            let factors = term.factors.iter().map(|word| base.powi(digits.min(word.len as i32)) - 1.0);
            sum + base.powi(term.shift) * factors.product::<f64>()
        })
    }

    /// The check of an equation's last `columns`, or of all of it modulo 2^32.
    fn check(
        &self,
        equation: &Polynomial,
        columns: Option<usize>,
        levels: &[Option<usize>],
        level: usize,
    ) -> Check {
        let base = u32::from(self.puzzle.rules.base);
        let mut factors = Vec::new();
        for term in &equation.terms {
            let digits = columns.unwrap_or(usize::MAX).saturating_sub(term.shift as usize);
            if digits == 0 {
                continue;
            }
            let scale = (base.wrapping_pow(term.shift as u32) as i32).wrapping_mul(if term.negative {
                -1
            } else {
                1
            });
            if term.factors.is_empty() {
                factors.push(Factor { constant: scale, places: [0; PATH_ROOM], starts_term: true });
            }
            for (index, &word) in term.factors.iter().enumerate() {
                let scale = if index == 0 { scale } else { 1 };
                factors.push(Factor { starts_term: index == 0, ..self.factor(word, digits, scale, levels) });
            }
        }
        let terms = factors.chunk_by(|_, next| !next.starts_term);
        let degree = terms
            .map(|term| term.iter().filter(|factor| factor.places[level] != 0).count())
            .max()
            .unwrap_or(0);
        let Some(columns) = columns else {
            return Check {
                factors,
                degree,
                offset: 0,
                low_bits: -1,
                inverse: 1,
                largest_quotient: u32::MAX,
            };
        };
        let modulus = base.pow(columns as u32);
        let odd = modulus >> modulus.trailing_zeros();
        Check {
            factors,
            degree,
            offset: (self.largest(equation, columns, true) as u32).next_multiple_of(modulus) as i32,
            low_bits: (modulus / odd - 1) as i32,
            inverse: i64::from(odd).extended_gcd(&(1 << 32)).x as u32,
            largest_quotient: u32::MAX / odd,
        }
    }

    fn factor(&self, word: Word, digits: usize, mut place: i32, levels: &[Option<usize>]) -> Factor {
        let mut factor = Factor { constant: 0, places: [0; PATH_ROOM], starts_term: false };
        for &symbol in self.puzzle.spelling(word).iter().rev().take(digits) {
            let (sum, times) = match symbol {
                Symbol::Digit(digit) => (&mut factor.constant, digit),
                Symbol::Unknown(unknown) => match self.index_of(unknown).and_then(|index| levels[index]) {
                    Some(level) => (&mut factor.places[level], 1),
                    None => (&mut factor.constant, self.domains[unknown as usize].lowest().unwrap_or(0)),
                },
            };
            *sum = sum.wrapping_add(place.wrapping_mul(times.into()));
            place = place.wrapping_mul(self.puzzle.rules.base.into());
        }
        factor
    }
}
