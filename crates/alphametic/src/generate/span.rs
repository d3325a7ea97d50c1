//! Pairs of numbers: ranges, shards and sizes, written as `2..6`, `1/8` and `4x3`.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::RecipeError;

/// Whole numbers from one to another, both included.
///
/// It is written `2..6` or `3`, and is also deserialised from a number or a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "Written")]
pub struct Span(u32, u32);

impl Span {
    /// The numbers from `min` to `max`, of which there must be one at least.
    pub fn new(min: u32, max: u32) -> Result<Self, RecipeError> {
        if min <= max { Ok(Self(min, max)) } else { Err(RecipeError::BadSpan) }
    }

    /// The smallest number.
    pub fn min(self) -> u32 {
        self.0
    }

    /// The largest number.
    pub fn max(self) -> u32 {
        self.1
    }

    pub(super) fn range(self) -> std::ops::RangeInclusive<usize> {
        self.0 as usize..=self.1 as usize
    }
}

impl From<u32> for Span {
    fn from(only: u32) -> Self {
        Self(only, only)
    }
}

impl FromStr for Span {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        let ends = ["..=", "..", "-"].into_iter().find_map(|mark| text.split_once(mark));
        let (min, max) = numbers(ends.unwrap_or((text, text))).ok_or(RecipeError::BadSpan)?;
        Self::new(min, max)
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..{}", self.0, self.1)
    }
}

/// One of several disjoint parts of a search, which are about equal in work.
///
/// It is written `2/8`, counting from 1, and is also deserialised from a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "Written")]
pub struct Shard(u32, u32);

impl Shard {
    pub(super) const WHOLE: Self = Self(1, 1);

    /// Part `part` of `parts`, counting from 1.
    pub fn new(part: u32, parts: u32) -> Result<Self, RecipeError> {
        if (1..=parts).contains(&part) { Ok(Self(part, parts)) } else { Err(RecipeError::BadShard) }
    }

    /// Cells are dealt in rounds, one to each shard. This is the number of rounds.
    pub(super) fn rounds(self, cells: u64) -> u64 {
        cells.div_ceil(self.1.into())
    }

    /// Its cell in `round`. Each round starts at another shard, or a shard could get all the cells
    /// of the most fruitful word.
    pub(super) fn cell(self, round: u64) -> u64 {
        let (part, parts) = (u64::from(self.0), u64::from(self.1));
        if parts == 1 {
            return round;
        }
        let turn = ((round.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) * parts) >> 32;
        round * parts + (part + turn) % parts
    }
}

impl FromStr for Shard {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        let (part, parts) = text.split_once('/').and_then(numbers).ok_or(RecipeError::BadShard)?;
        Self::new(part, parts)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.0, self.1)
    }
}

/// The digits of a skeleton's multiplicand and multiplier, or of its divisor and quotient.
///
/// It is written `4x3`, and is also deserialised from a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "Written")]
pub struct Size(pub [u32; 2]);

impl Size {
    fn new(first: u32, second: u32) -> Result<Self, RecipeError> {
        Ok(Self([first, second]))
    }
}

impl FromStr for Size {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        let (first, second) =
            text.split_once(['x', 'X', '×']).and_then(numbers).ok_or(RecipeError::BadSize)?;
        Self::new(first, second)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.0[0], self.0[1])
    }
}

fn numbers((first, second): (&str, &str)) -> Option<(u32, u32)> {
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a number, a pair of numbers, or text such as \"2..6\"")]
enum Written {
    Number(u32),
    Pair(u32, u32),
    Text(String),
}

macro_rules! serialised_as_written {
    ($($name:ident),*) => {$(
        impl From<$name> for String {
            fn from(value: $name) -> Self {
                value.to_string()
            }
        }

        impl TryFrom<Written> for $name {
            type Error = RecipeError;

            fn try_from(written: Written) -> Result<Self, RecipeError> {
                match written {
                    Written::Number(number) => number.to_string().parse(),
                    Written::Pair(first, second) => Self::new(first, second),
                    Written::Text(text) => text.parse(),
                }
            }
        }
    )*};
}

serialised_as_written!(Span, Shard, Size);
