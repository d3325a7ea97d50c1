//! When two letters are the same, and how they are shown.

use smol_str::SmolStr;

use super::glyph::{Kind, scan};
use crate::puzzle::Puzzle;

/// The form that a letter's cases share. Lower case keeps `ı`, `ς` and `ß` apart from `i`, `σ` and `s`.
pub(crate) fn fold(letter: char) -> char {
    match letter {
        _ if letter.is_ascii() => letter.to_ascii_lowercase(),
        // The usual small letters of other alphabets need no search in Unicode's tables.
        'ß'..='ÿ' | 'α'..='ω' | 'а'..='я' | '\u{900}'..='\u{dff}' => letter,
        _ => single(letter.to_lowercase()).unwrap_or(letter),
    }
}

/// Whether two normalised letters differ at most in case.
pub(crate) fn same_letter(a: &str, b: &str) -> bool {
    a.chars().map(fold).eq(b.chars().map(fold))
}

/// The normalised letters of `word` in the case typed, or `None` if it holds anything but letters.
pub(crate) fn split_letters(word: &str) -> Option<Vec<SmolStr>> {
    let glyphs = scan(word, 0..word.len(), None);
    glyphs.iter().map(|glyph| (glyph.kind == Kind::Letter).then(|| glyph.name(word))).collect()
}

/// The capital of a letter, if it has one that folds back to it.
pub(crate) fn capital(letter: char) -> char {
    single(letter.to_uppercase()).filter(|&capital| fold(capital) == fold(letter)).unwrap_or(letter)
}

fn single<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

/// The lower-case Latin letter that `letter` is, or cannot be told from in print.
pub(crate) fn latin_twin(letter: char) -> Option<char> {
    const FOREIGN: &str = "АВЕКМНОРСТХУІЈЅаеорсхуіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧο";
    const LATIN: &[u8] = b"abekmhopctxyijsaeopcxyijsabezhikmnoptyxo";
    if letter.is_ascii() {
        return Some(letter.to_ascii_lowercase());
    }
    // Each of them takes two bytes.
    FOREIGN.find(letter).map(|at| LATIN[at / 2].into())
}

impl Puzzle {
    /// The index in [`Self::unknowns`] of the letter `name`, however its case or accent is typed.
    pub fn letter_index(&self, name: &str) -> Option<usize> {
        let name = single(split_letters(name.trim())?.into_iter())?;
        self.letters().find(|(_, other)| same_letter(&name, other)).map(|(index, _)| index)
    }

    /// Shows the letters in capitals if they came in both cases, so that `Tea + Eat` is not shown as `Tea + eaT`.
    pub(super) fn unify_case(&mut self) {
        let firsts = || self.letters().filter_map(|(_, name)| name.chars().next());
        if !(firsts().any(char::is_lowercase) && firsts().any(char::is_uppercase)) {
            return;
        }
        let capitals: Vec<char> = firsts().map(capital).collect();
        let has_twin = |letter| {
            latin_twin(letter).is_some_and(|twin| {
                capitals.iter().any(|&other| other != letter && latin_twin(other) == Some(twin))
            })
        };
        for name in self.unknowns.iter_mut().filter_map(|unknown| unknown.name.as_mut()) {
            // Beside a Latin A, a small α must not become a capital that looks the same.
            let shown = |letter: char| match capital(letter) {
                capital if !capital.is_ascii() && has_twin(capital) => letter,
                capital => capital,
            };
            *name = name.chars().map(shown).collect();
        }
    }
}
