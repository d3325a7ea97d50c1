//! Folding linear equations into one weight for each unknown.

use std::ops::{AddAssign, Shl};

use num_bigint::BigInt;
use num_traits::Signed;
use smallvec::{SmallVec, smallvec};

use crate::puzzle::{DigitSet, Puzzle, Symbol, Word};
use crate::solve::polynomial::Polynomial;

/// An integer type that has been shown to be wide enough for a sum.
pub(in crate::solve) trait Weight:
    Signed + Clone + Ord + From<u8> + AddAssign + Shl<u32, Output = Self>
{
    /// The length of the magnitude.
    fn bits(&self) -> u32;

    /// The value over 2^`scale`, rounded toward zero, modulo 2^32.
    fn scaled(&self, scale: u32) -> i32;
}

macro_rules! machine_weight {
    ($($integer:ty)*) => {$(
        impl Weight for $integer {
            fn bits(&self) -> u32 {
                Self::BITS - self.unsigned_abs().leading_zeros()
            }

            fn scaled(&self, scale: u32) -> i32 {
                ((self.unsigned_abs() >> scale) as i32).wrapping_mul(self.signum() as i32)
            }
        }
    )*};
}

machine_weight!(i64 i128);

impl Weight for BigInt {
    fn bits(&self) -> u32 {
        BigInt::bits(self) as u32
    }

    fn scaled(&self, scale: u32) -> i32 {
        let mut limbs = self.iter_u32_digits().skip(scale as usize / 32).map(u64::from);
        let window = (limbs.next().unwrap_or(0) | limbs.next().unwrap_or(0) << 32) >> (scale % 32);
        (window as i32).wrapping_mul(if self.is_negative() { -1 } else { 1 })
    }
}

/// Σ weight × digit = `target`, with a weight for each unknown of the puzzle.
pub(in crate::solve) struct LinearForm<W> {
    pub weights: SmallVec<[W; 16]>,
    pub target: W,
}

/// Whether no term multiplies two words that both have open unknowns.
pub(in crate::solve) fn is_linear(puzzle: &Puzzle, equation: &Polynomial, domains: &[DigitSet]) -> bool {
    equation.terms.iter().all(|term| {
        term.factors.len() < 2
            || term.factors.iter().filter(|&&word| is_open(puzzle, word, domains)).count() < 2
    })
}

/// The bits that [`LinearForm::of`] can need, for any sum of digits times its weights.
pub(super) fn bits_needed(puzzle: &Puzzle, equations: &[&Polynomial]) -> usize {
    // In quarters of a bit, rounded up.
    let digit_bits = u32::from(puzzle.rules.base).pow(4).ilog2() as usize + 1;
    let bits = |equation: &&Polynomial| {
        (equation.columns() + 1) * digit_bits / 4 + equation.terms.len().ilog2() as usize + 4
    };
    equations.iter().map(bits).sum()
}

fn is_open(puzzle: &Puzzle, word: Word, domains: &[DigitSet]) -> bool {
    puzzle.spelling(word).iter().any(|&symbol| known(symbol, domains).is_none())
}

fn known(symbol: Symbol, domains: &[DigitSet]) -> Option<u8> {
    match symbol {
        Symbol::Digit(digit) => Some(digit),
        Symbol::Unknown(unknown) => domains[unknown as usize].single(),
    }
}

impl<W: Weight> LinearForm<W> {
    /// One form that holds exactly when all the linear `equations` do.
    ///
    /// Each is scaled past all that the later ones can reach, so it cannot be offset by them, and
    /// the search, which takes heavy letters first, solves the first equation first.
    pub fn of(puzzle: &Puzzle, equations: &[&Polynomial], domains: &[DigitSet]) -> Self {
        let mut form = Self { weights: smallvec![W::zero(); domains.len()], target: W::zero() };
        for (index, equation) in equations.iter().rev().enumerate() {
            let scale = if index == 0 { 0 } else { form.reach(puzzle.rules.base).bits() };
            form.add(puzzle, equation, W::one() << scale, domains);
        }
        for (weight, domain) in form.weights.iter().zip(domains) {
            if let Some(digit) = domain.single() {
                form.target += -(weight.clone() * digit.into());
            }
        }
        form
    }

    fn reach(&self, base: u8) -> W {
        self.weights.iter().fold(self.target.abs(), |reach, weight| reach + weight.abs() * (base - 1).into())
    }

    fn add(&mut self, puzzle: &Puzzle, equation: &Polynomial, scale: W, domains: &[DigitSet]) {
        let base = || W::from(puzzle.rules.base);
        for term in &equation.terms {
            let mut place = num_traits::pow(base(), term.shift as usize) * scale.clone();
            if term.negative {
                place = -place;
            }
            let Some(last) = term.factors.len().checked_sub(1) else {
                self.target += -place;
                continue;
            };
            let open =
                term.factors[..last].iter().position(|&word| is_open(puzzle, word, domains)).unwrap_or(last);
            for (_, &word) in term.factors.iter().enumerate().filter(|&(index, _)| index != open) {
                let digits = puzzle.spelling(word).iter().filter_map(|&symbol| known(symbol, domains));
                place = place * digits.fold(W::zero(), |value, digit| value * base() + digit.into());
            }
            for symbol in puzzle.spelling(term.factors[open]).iter().rev() {
                match *symbol {
                    Symbol::Digit(digit) => self.target += -(place.clone() * digit.into()),
                    Symbol::Unknown(unknown) => self.weights[unknown as usize] += place.clone(),
                }
                place = place * base();
            }
        }
    }
}
