//! The words that people put around a puzzle: headings, numbering, conjunctions and goals.

use super::parser::Parser;
use super::token::Class;
use crate::puzzle::Aim;
use crate::read::ReadError;
use crate::read::glyph::{Glyph, Kind};

/// Words that join statements, or open the first.
const CONJUNCTIONS: &[&str] = &["and", "where", "if", "then", "given", "when"];
/// Words that only open a statement.
const OPENERS: &[&str] = &["assume", "solve", "suppose"];
/// Words that are skipped only where their case sets them apart from the puzzle.
const FILLERS: &[&str] = &["also", "in", "let", "so", "such", "that", "the", "this", "with"];
/// Words that a colon makes a heading.
const HEADINGS: &[&str] = &[
    "alphametic",
    "cryptarithm",
    "example",
    "given",
    "hint",
    "problem",
    "puzzle",
    "question",
    "solve",
    "where",
];
/// What may follow `find` in a sentence that only asks for the solutions.
const SOLUTIONS: &[&str] = &[
    "all solutions",
    "all the solutions",
    "all possible solutions",
    "the solution",
    "the solutions",
    "a solution",
    "the digits",
    "the missing digits",
    "the letters",
    "the numbers",
    "the values",
    "each letter",
    "each digit",
    "the value of each letter",
    "the value of every letter",
    "the values of the letters",
    "the values of all letters",
    "the values of all the letters",
    "the digit for each letter",
];
const GOALS: &[(&str, Aim)] = &[
    ("find", Aim::Find),
    ("what is", Aim::Find),
    ("what will be", Aim::Find),
    ("calculate", Aim::Find),
    ("compute", Aim::Find),
    ("determine", Aim::Find),
    ("evaluate", Aim::Find),
    ("maximize", Aim::Maximize),
    ("maximise", Aim::Maximize),
    ("minimize", Aim::Minimize),
    ("minimise", Aim::Minimize),
];
const EXTREMES: &[(&str, Aim)] = &[
    ("maximum", Aim::Maximize),
    ("largest", Aim::Maximize),
    ("greatest", Aim::Maximize),
    ("minimum", Aim::Minimize),
    ("smallest", Aim::Minimize),
    ("least", Aim::Minimize),
];
/// The other words of the language.
const GRAMMAR: &str = "a an be by cube divisible equal even gcd greater is less mod multiple number odd of perfect \
    possible prime sqrt square sum than to value what will";

/// Whether `word` can be a word of the language, whose case says nothing about the puzzle's letters.
pub(crate) fn is_vocabulary(word: &[Glyph]) -> bool {
    let lists = [CONJUNCTIONS, OPENERS, FILLERS, HEADINGS].into_iter().flatten().copied();
    let mut known = lists.chain(GOALS.iter().chain(EXTREMES).map(|entry| entry.0)).chain(GRAMMAR.split(' '));
    known.any(|known| known.chars().eq(word.iter().map(|glyph| glyph.char.to_ascii_lowercase())))
}

/// Whether `word` is one that people set above a puzzle.
pub(crate) fn is_heading(word: &str) -> bool {
    HEADINGS.iter().any(|heading| heading.eq_ignore_ascii_case(word))
}

impl Parser<'_> {
    /// Skips numbering, headings and words such as `if`, at the start of a statement.
    #[inline]
    pub(super) fn skip_introduction(&mut self) -> Result<(), ReadError> {
        while self.may_be_prose() {
            match self.introduction()? {
                0 => break,
                tokens => self.at += tokens,
            }
            while self.eat(Class::Break) {}
        }
        Ok(())
    }

    /// A word before most operators is a number, whatever it spells.
    #[inline]
    fn may_be_prose(&self) -> bool {
        let next = self.class(self.at + 1);
        self.peek() == Class::Word
            && !matches!(next, Class::Plus | Class::Times | Class::Power | Class::Relation(_))
    }

    /// How many tokens of introduction come next.
    fn introduction(&self) -> Result<usize, ReadError> {
        let (at, next) = (self.at, self.at + 1);
        let is_label = self.gap_before(next) == 0
            && (self.gap_before(next + 1) > 0 || self.class(next + 1) == Class::End);
        if self.is_char(next, ':') && is_label {
            if self.is_any_keyword(at, HEADINGS) {
                return Ok(2);
            }
            let is_plain_division = self.class(next + 2).is_relation() && !self.stands_apart(at, next + 1);
            if !is_plain_division && !self.starts_goal(at) {
                let help = "leave out the heading, or write / for a division";
                return Err(self.ambiguous("this colon may end a heading or be a division", next, help));
            }
        }
        if self.is_any_keyword(at, &["find", "determine"]) {
            let mut ends = SOLUTIONS.iter().filter_map(|phrase| self.after_phrase(next, phrase));
            if let Some(end) = ends.find(|&end| {
                self.class(end).is_boundary() || self.is_conjunction(end) || self.is_char(end, ':')
            }) {
                return Ok(end - at + usize::from(self.is_char(end, ':')));
            }
        }
        let is_item = self.is_char(next, ')') && (self.is_single(at) || self.is_numbering(at))
            || self.is_char(next, '.') && self.is_numbering(at);
        if is_item && is_label && self.depth == 0 && self.class(next + 1) != Class::End {
            return Ok(2);
        }
        let is_opener = self.is_conjunction(at) || self.is_any_keyword(at, OPENERS) || self.follows_given(at);
        let is_filler = || {
            let content = (next..next + 4).find(|&at| !self.is_any_keyword(at, FILLERS)).unwrap_or(next);
            self.is_any_keyword(at, FILLERS) && self.stands_apart(at, content)
        };
        let leads_on = || match self.class(next) {
            Class::Open => self.gap_before(next) > 0 || self.stands_apart(at, next + 1),
            Class::Minus => self.stands_apart(at, next + 1),
            class => class.is_boundary(),
        };
        Ok(usize::from(self.starts_value(next) && (is_opener || is_filler()) || is_opener && leads_on()))
    }

    /// Whether token `at` is a number such as `12` or `Q3`.
    fn is_numbering(&self, at: usize) -> bool {
        let digits = match self.glyphs_of(at) {
            [Glyph { char: 'Q', .. }, rest @ ..] => rest,
            all => all,
        };
        digits.len() <= 3 && digits.iter().all(|glyph| glyph.kind == Kind::Digit)
    }

    /// Whether token `at` has small letters while the word at `other` is in capitals.
    fn stands_apart(&self, at: usize, other: usize) -> bool {
        self.has_lower_case(at) && self.has_letter(other) && !self.has_lower_case(other)
    }

    /// Whether token `at` starts a value, so that the word before it cannot be one.
    fn starts_value(&self, at: usize) -> bool {
        match self.class(at) {
            Class::Word if self.is_lone_x(at) => !self.starts_factor(at + 1),
            Class::Word => !self.starts_condition(at) && !self.is_operator_word(at),
            class => class == Class::Root,
        }
    }

    fn is_operator_word(&self, at: usize) -> bool {
        self.is_any_keyword(at, &["plus", "minus", "times", "mod", "equals"])
            && self.class(at + 1) == Class::Word
    }

    pub(super) fn follows_value(&self) -> bool {
        let before = self.at.checked_sub(1).map(|at| self.class(at));
        matches!(before, Some(Class::Word | Class::Close | Class::Factorial | Class::Raised))
    }

    /// Whether token `at` is the second word of `given that`, typed in small letters or before another word.
    fn follows_given(&self, at: usize) -> bool {
        let is_prose =
            self.starts_value(at + 1) || self.stands_apart(at, at + 2) && !self.class(at + 1).is_relation();
        at > 0
            && self.is_keyword(at, "that")
            && self.is_any_keyword(at - 1, &["assume", "given", "suppose"])
            && is_prose
    }

    /// Consumes a conjunction that follows a value, where it cannot be a word.
    pub(super) fn eat_conjunction(&mut self) -> bool {
        let found = self.is_conjunction(self.at);
        self.at += usize::from(found);
        let has_tail = self.is_char(self.at, ':') || self.follows_given(self.at);
        self.at += usize::from(found && has_tail);
        found
    }

    pub(super) fn is_conjunction(&self, at: usize) -> bool {
        self.is_any_keyword(at, CONJUNCTIONS)
    }

    /// Whether the word at token `at` goes on from the value before it.
    pub(super) fn is_infix_keyword(&self, at: usize) -> bool {
        self.starts_condition(at)
            || (self.is_conjunction(at) || self.is_keyword(at, "find"))
                && self.class(at + 1) == Class::Word
                && !(self.is_lone_x(at + 1)
                    && self.class(at + 2) == Class::Word
                    && !self.starts_condition(at + 2))
    }

    pub(super) fn starts_goal(&self, at: usize) -> bool {
        self.goal_at(at).is_some()
    }

    /// Consumes words such as `find the largest value of`.
    #[inline]
    pub(super) fn goal_phrase(&mut self) -> Option<Aim> {
        if !self.may_be_prose() {
            return None;
        }
        let (aim, end) = self.goal_at(self.at)?;
        self.at = end;
        Some(aim)
    }

    fn goal_at(&self, at: usize) -> Option<(Aim, usize)> {
        let lookup = |at, table: &[(&str, Aim)]| {
            table.iter().find_map(|&(phrase, aim)| Some((aim, self.after_phrase(at, phrase)?)))
        };
        let (mut aim, mut end) = lookup(at, GOALS)?;
        let mut next = end + usize::from(self.is_keyword(end, "the"));
        let extreme = lookup(next, EXTREMES);
        next = extreme.map_or(next, |(_, after)| after + usize::from(self.is_keyword(after, "possible")));
        let sum_of = self.after_phrase(next, "sum of").filter(|&after| self.class(after + 1) == Class::Plus);
        next = self.after_phrase(next, "value of").or(sum_of).unwrap_or(next);
        if next > end && (self.starts_value(next) || matches!(self.class(next), Class::Open)) {
            (aim, end) = (extreme.map_or(aim, |(aim, _)| aim), next);
        }
        let states_nothing = || {
            let mut rest = (end..).zip(self.rest_of_statement(end));
            !rest.any(|(at, token)| token.class.is_relation() || self.starts_condition(at))
        };
        match self.class(end) {
            _ if self.starts_value(end) => Some((aim, end)),
            _ if self.is_char(end, ':') && (self.gap_before(end) == 0 || states_nothing()) => {
                Some((aim, end + 1))
            }
            Class::Open | Class::Minus if states_nothing() => Some((aim, end)),
            _ => None,
        }
    }
}
