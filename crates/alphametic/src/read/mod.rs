//! From text to a [`Puzzle`], whatever the notation.

mod aca;
mod error;
pub(crate) mod glyph;
mod instructions;
mod layout;
pub(crate) mod letter;
pub(crate) mod line;
mod pasted;
pub(crate) mod settings;
pub(crate) mod speller;
mod unicode;

use std::str::FromStr;

pub use error::{Limit, ReadError, ReadErrorKind};
pub use layout::LayoutFault;
pub use settings::given;

use crate::{Options, Puzzle};

impl Puzzle {
    /// Reads a puzzle in one-line notation or in a stacked layout.
    ///
    /// ```
    /// use alphametic::{Options, Puzzle};
    ///
    /// let puzzle = Puzzle::read("TWOxTWO=THREE", &Options { base: 9, ..Options::default() })?;
    /// assert_eq!(puzzle.to_string(), "TWO * TWO = THREE");
    /// # Ok::<(), alphametic::ReadError>(())
    /// ```
    pub fn read(text: &str, options: &Options) -> Result<Self, ReadError> {
        if text.len() > Limit::Text.most() {
            return Err(ReadErrorKind::TooLarge(Limit::Text).into());
        }
        let mut puzzle = Self::new(settings::rules(options)?);
        let plain = pasted::without_markup(text);
        let text = plain.as_deref().unwrap_or(text);
        read_notation(text, options, &mut puzzle)
            .or_else(|error| {
                let plain = instructions::without_instructions(text, options).ok_or(error)?;
                puzzle = Self::new(puzzle.rules);
                read_notation(&plain, options, &mut puzzle)
            })
            .map_err(|error| pasted::advise(error, text, options))?;
        if puzzle.constraints.is_empty() {
            return Err(
                ReadError::from(ReadErrorKind::Empty).with_help("type one such as SEND + MORE = MONEY")
            );
        }
        puzzle.unify_case();
        if let Some((aim, expression)) = &options.goal {
            line::read_goal(*aim, expression, &mut puzzle)?;
        }
        settings::apply_given(&mut puzzle, &options.given)?;
        Ok(puzzle)
    }
}

#[inline]
fn read_notation(text: &str, options: &Options, puzzle: &mut Puzzle) -> Result<(), ReadError> {
    let is_stacked = has_several_lines(text) && layout::read(text, options, puzzle)?;
    match (is_stacked, options.aca) {
        (true, _) => Ok(()),
        (false, true) => aca::read(text, options, puzzle),
        (false, false) => line::read_statements(text, 0..text.len(), options, puzzle),
    }
}

fn has_several_lines(text: &str) -> bool {
    let text = text.trim();
    // With no early exit this loop is vectorised, which matters to a batch of short lines.
    let all_plain = text.bytes().fold(true, |plain, byte| plain & (b' '..=b'~').contains(&byte));
    !all_plain && text.chars().any(|c| glyph::classify(c).0 == glyph::Kind::Newline)
}

/// Reads a puzzle with the default [`Options`].
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read(text, &Options::default())
    }
}
