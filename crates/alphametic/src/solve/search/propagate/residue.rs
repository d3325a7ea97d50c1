//! An equation modulo the columns that are known from the units up, which settles the next one.

use crate::puzzle::{DigitSet, Puzzle};
use crate::solve::polynomial::Polynomial;
use crate::solve::search::state::{Contradiction, Narrowed, State};

pub(in crate::solve::search) struct Residue<'p> {
    equation: &'p Polynomial,
    /// The unknowns that each column is the first to need, as far as a modulus fits 63 bits.
    pub columns: Vec<Vec<u32>>,
    /// From this column on, the square of a new digit is shifted out of the modulus.
    linear_from: usize,
}

impl<'p> Residue<'p> {
    /// `None` for an equation that only copies a word, which bounds do better.
    pub fn new(puzzle: &Puzzle, equation: &'p Polynomial) -> Option<Self> {
        if equation.columns() <= 1 && equation.terms.len() <= 2 {
            return None;
        }
        let width = equation.columns().min(i64::MAX.ilog(puzzle.rules.base.into()) as usize);
        let mut places: Vec<_> = equation.places(puzzle).filter(|&(column, _)| column < width).collect();
        tiny_sort::unstable::sort_by_key(&mut places, |&(column, unknown)| (unknown, column));
        places.dedup_by_key(|&mut (_, unknown)| unknown);
        let mut columns = vec![Vec::new(); width];
        places.into_iter().for_each(|(column, unknown)| columns[column].push(unknown));
        let products = equation.terms.iter().filter(|term| term.factors.len() > 1);
        Some(Self {
            equation,
            columns,
            linear_from: products.map(|term| term.shift as usize + 1).max().unwrap_or(0),
        })
    }

    pub fn unknowns(&self) -> impl Iterator<Item = u32> {
        self.columns.iter().flatten().copied()
    }

    /// The first column with an open unknown.
    pub fn first_open(&self, state: &State) -> Option<usize> {
        self.columns.iter().position(|column| column.iter().any(|&unknown| !state.is_set(unknown)))
    }

    pub fn narrow(&self, state: &mut State, effort: &mut u64) -> Narrowed {
        let base = u64::from(state.network.puzzle.rules.base);
        // With no column open, the bounds or the exact check do the rest.
        while let Some(column) = self.first_open(state) {
            *effort += 40 * self.equation.terms.len() as u64;
            let mut open = self.columns[column].iter().copied().filter(|&unknown| !state.is_set(unknown));
            let (Some(unknown), None) = (open.next(), open.next()) else {
                return (column == 0 || self.residue(state, column) == 0).then_some(()).ok_or(Contradiction);
            };
            let candidates = state.domains[unknown as usize].iter();
            let mut residue_with = |digit| {
                state.digits[unknown as usize] = digit;
                self.residue(state, column + 1)
            };
            let fitting: DigitSet = if column < self.linear_from {
                candidates.filter(|&digit| residue_with(digit) == 0).collect()
            } else {
                let (place, at_zero) = (base.pow(column as u32), residue_with(0));
                if at_zero % place != 0 {
                    return Err(Contradiction);
                }
                let (start, slope) = (at_zero / place, residue_with(1) / place + base - at_zero / place);
                candidates
                    .filter(|&digit| ((start + slope * u64::from(digit)) as u32).is_multiple_of(base as u32))
                    .collect()
            };
            state.restrict(unknown, fitting)?;
            if fitting.len() > 1 {
                return Ok(());
            }
        }
        let is_cut_short = self.columns.len() < self.equation.columns();
        (!is_cut_short || self.residue(state, self.columns.len()) == 0).then_some(()).ok_or(Contradiction)
    }

    fn residue(&self, state: &State, columns: usize) -> u64 {
        let puzzle = state.network.puzzle;
        let base = u64::from(puzzle.rules.base);
        let modulus = base.pow(columns as u32);
        let times = |a: u64, b: u64| match a.checked_mul(b) {
            Some(product) if product < modulus => product,
            Some(product) => product % modulus,
            None => (u128::from(a) * u128::from(b) % u128::from(modulus)) as u64,
        };
        let mut sum = 0;
        for term in self.equation.terms.iter().filter(|term| (term.shift as usize) < columns) {
            let product = term.factors.iter().fold(base.pow(term.shift as u32), |product, &word| {
                let spelling = puzzle.spelling(word);
                let last = &spelling[spelling.len().saturating_sub(columns - term.shift as usize)..];
                times(
                    product,
                    last.iter().fold(0, |value, it| value * base + u64::from(it.digit(&state.digits))),
                )
            });
            sum += if term.negative { modulus - product } else { product };
            sum -= if sum >= modulus { modulus } else { 0 };
        }
        sum
    }
}
