//! What to generate: the one set of options that every interface shares.

use serde::{Deserialize, Serialize};

use super::{RecipeError, Shard, Size, Span};
use crate::explain::Grade;
use crate::puzzle::{MAX_BASE, Rules};

/// The most words on one side of an equation.
pub(super) const MAX_TERMS: u32 = 200;
/// The most digits in an operand of a skeleton.
pub(super) const MAX_OPERAND_DIGITS: u32 = 6;

/// What to generate. Each field is the command-line option of the same name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Recipe {
    /// The kind of puzzle. If `None`, a long division when there is a `key`, and otherwise a sum.
    pub shape: Option<Shape>,
    /// The text of a word list. With no list, theme or numbers, the built-in English list is used.
    pub words: Option<String>,
    /// The name of a built-in list, one of [`themes`](super::themes).
    pub theme: Option<String>,
    /// Use the names of numbers, and keep what is also true as read with a total in this range.
    pub doubly_true: Option<Span>,
    /// The language of those names, one of [`languages`](super::languages); English if `None`.
    pub lang: Option<String>,
    /// For a long division, the phrase whose letters are the digits from 0 upward.
    pub key: Option<String>,
    /// How many addends or factors. If `None`: 2 to 6 from up to 100 words, 2 from a longer list,
    /// and 2 to 20 from the names of numbers.
    pub addends: Option<Span>,
    /// How many words stand right of the equals sign; one if `None`.
    pub right: Option<Span>,
    /// The one word right of the equals sign. It need not be in the list.
    pub total: Option<String>,
    /// Words that must all appear. They need not be in the list.
    pub include: Vec<String>,
    /// Let a word appear several times on one side, or in a grid.
    pub repeat_words: bool,
    /// Keep only puzzles that have a letter for every digit.
    pub all_digits: bool,
    /// Use only those words of the list that have this many letters.
    pub lengths: Option<Span>,
    /// For a skeleton, the digits of the multiplicand and the multiplier, or of the divisor and the
    /// quotient; 3 and 3 if `None`.
    pub size: Option<Size>,
    /// From 2 to 36.
    pub base: u32,
    /// Let any number of a sum or product start with zero.
    pub leading_zeros: bool,
    /// Keep only puzzles of this grade.
    pub grade: Option<Grade>,
    /// How to write each puzzle. If `None`, sums and products take one line and the rest are stacked.
    pub format: Option<Format>,
    /// Pick this many different puzzles at random, instead of listing all.
    pub random: Option<u64>,
    /// Decides the random picks, in the same way on every platform.
    pub seed: u64,
    /// Stop after this many puzzles.
    pub limit: Option<u64>,
    /// Do only this part of the work.
    pub shard: Option<Shard>,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            shape: None,
            words: None,
            theme: None,
            doubly_true: None,
            lang: None,
            key: None,
            addends: None,
            right: None,
            total: None,
            include: Vec::new(),
            repeat_words: false,
            all_digits: false,
            lengths: None,
            size: None,
            base: 10,
            leading_zeros: false,
            grade: None,
            format: None,
            random: None,
            seed: 0,
            limit: None,
            shard: None,
        }
    }
}

/// A kind of puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shape {
    /// `earth + uranus = saturn`
    Sum,
    /// `xi * sigma = lambda`
    Product,
    /// A long multiplication in which every row is a word.
    LongMultiplication,
    /// Three by three words, whose rows and columns are sums.
    Grid,
    /// One word divided by another, in the letters of a key phrase.
    LongDivision,
    /// A long multiplication with nearly all of its digits hidden.
    SkeletonMultiplication,
    /// A long division with nearly all of its digits hidden.
    SkeletonDivision,
}

impl Shape {
    /// Whether it hides digits rather than spells words.
    pub fn is_skeleton(self) -> bool {
        matches!(self, Self::SkeletonMultiplication | Self::SkeletonDivision)
    }

    fn is_equation(self) -> bool {
        matches!(self, Self::Sum | Self::Product)
    }
}

/// A way to write a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// One line of equations.
    Line,
    /// As it is set on paper.
    Stacked,
    /// The one-line notation of the American Cryptogram Association.
    Aca,
}

impl Recipe {
    /// The kind of puzzle that it makes.
    pub fn shape(&self) -> Shape {
        self.shape.unwrap_or(if self.key.is_some() { Shape::LongDivision } else { Shape::Sum })
    }

    /// How its puzzles are written.
    pub fn format(&self) -> Format {
        self.format.unwrap_or(if self.shape().is_equation() { Format::Line } else { Format::Stacked })
    }

    pub(super) fn rules(&self) -> Rules {
        Rules { leading_zeros: self.leading_zeros, ..Rules::standard(self.base as u8) }
    }

    /// Refuses what is out of range, and any option that would have no effect.
    pub(super) fn check(&self) -> Result<(), RecipeError> {
        let in_range = |option, values: &[u32], min, max| match values.iter().all(|n| (min..=max).contains(n))
        {
            true => Ok(()),
            false => Err(RecipeError::OutOfRange { option, min, max }),
        };
        in_range("base", &[self.base], 2, MAX_BASE.into())?;
        for (option, span) in [("addends", self.addends), ("right", self.right)] {
            span.map_or(Ok(()), |span| in_range(option, &[span.min(), span.max()], 1, MAX_TERMS))?;
        }
        self.size.map_or(Ok(()), |size| in_range("size", &size.0, 2, MAX_OPERAND_DIGITS))?;

        let (shape, format) = (self.shape(), self.format());
        let equation = ("sums and products", shape.is_equation());
        let of_words = ("puzzles made of words", !shape.is_skeleton());
        let divides = shape == Shape::LongDivision;
        let has_aca = divides || shape == Shape::LongMultiplication;
        let scopes = [
            ("words", self.words.is_some(), of_words),
            ("theme", self.theme.is_some(), of_words),
            ("include", !self.include.is_empty(), of_words),
            ("lengths", self.lengths.is_some(), of_words),
            ("all-digits", self.all_digits, of_words),
            ("format line", format == Format::Line, of_words),
            ("doubly-true", self.doubly_true.is_some(), equation),
            ("addends", self.addends.is_some(), equation),
            ("right", self.right.is_some(), equation),
            ("total", self.total.is_some(), equation),
            ("leading-zeros", self.leading_zeros, equation),
            (
                "repeat-words",
                self.repeat_words,
                ("sums, products and grids", equation.1 || shape == Shape::Grid),
            ),
            ("lang", self.lang.is_some(), ("doubly true puzzles", self.doubly_true.is_some())),
            ("key", self.key.is_some(), ("long divisions", divides)),
            ("size", self.size.is_some(), ("skeletons", shape.is_skeleton())),
            ("format aca", format == Format::Aca, ("long multiplications and long divisions", has_aca)),
        ];
        if let Some((option, _, (scope, _))) = scopes.into_iter().find(|&(_, set, (_, fits))| set && !fits) {
            return Err(RecipeError::OnlyFor { option, scope });
        }

        let words = ("words", self.words.is_some());
        let theme = ("theme", self.theme.is_some());
        let numbers = ("doubly-true", self.doubly_true.is_some());
        let conflicts = [
            (words, theme),
            (words, numbers),
            (theme, numbers),
            (("total", self.total.is_some()), ("right", self.right.is_some_and(|right| right.max() > 1))),
            (("random", self.random.is_some()), ("shard", self.shard.is_some())),
        ];
        let conflict = conflicts.into_iter().find(|(one, other)| one.1 && other.1);
        conflict.map_or(Ok(()), |(one, other)| Err(RecipeError::Conflict(one.0, other.0)))
    }
}
