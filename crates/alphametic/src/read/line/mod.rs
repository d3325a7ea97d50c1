//! The one-line language: glyphs become tokens, and a recursive-descent parser lowers those to constraints.

mod expression;
mod number;
mod parser;
mod prose;
mod punctuation;
mod question;
mod statement;
mod times_x;
mod token;

use std::ops::Range;

use self::parser::Parser;
pub(crate) use self::prose::{is_heading, is_vocabulary};
use self::token::Tokens;
use super::glyph::{Glyphs, scan_into};
use super::{Limit, ReadError, ReadErrorKind};
use crate::{Aim, Options, Puzzle};

/// Adds the statements in `text[range]`, and the goal if there is one, to `puzzle`.
pub(crate) fn read_statements(
    text: &str,
    range: Range<usize>,
    options: &Options,
    puzzle: &mut Puzzle,
) -> Result<(), ReadError> {
    parse(text, range, options.hidden, puzzle, |parser| parser.document())
}

/// Makes the expression `text` the goal of `puzzle`.
pub(super) fn read_goal(aim: Aim, text: &str, puzzle: &mut Puzzle) -> Result<(), ReadError> {
    Limit::Text
        .allow(text.len(), || 0..0)
        .and_then(|()| parse(text, 0..text.len(), None, puzzle, |parser| parser.only_goal(aim)))
        .map_err(|error| ReadError {
            kind: ReadErrorKind::InGoal(error.kind.into()),
            span: None,
            help: error.help,
        })
}

fn parse(
    text: &str,
    range: Range<usize>,
    hidden: Option<char>,
    puzzle: &mut Puzzle,
    rule: impl FnOnce(&mut Parser) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let (mut glyphs, mut tokens) = (Glyphs::new(), Tokens::new());
    scan_into(&mut glyphs, text, range, hidden);
    times_x::mark_glued(&mut glyphs);
    token::tokenise(&glyphs, &mut tokens)?;
    rule(&mut Parser::new(text, &glyphs, &tokens, puzzle))
}
