//! Which numbers of a puzzle an answer fills in, and in what order.

use super::answer::{Number, fill_word};
use super::{rows, words};
use crate::Puzzle;
use crate::puzzle::{Longhand, Method, Word};

/// The runs of words that an answer may copy.
pub(super) struct Orders {
    /// All of the puzzle, the likeliest order first.
    pub wholes: Vec<Vec<Word>>,
    /// Single statements. Of a longhand calculation, only the one that it works out.
    pub parts: Vec<Vec<Word>>,
}

impl Orders {
    /// For an answer that `is_stacked` or not, and that `divides` with a sign or not.
    pub fn of(puzzle: &Puzzle, is_stacked: bool, divides: bool) -> Self {
        let statements: Vec<Vec<Word>> = puzzle.statements().map(words).collect();
        let written = statements.concat();
        let mut picture = puzzle.picture().into_owned();
        picture.stacked = picture.lines.len();
        let pictured = rows(&picture);
        let longhand = puzzle.longhand();
        if longhand.is_empty() {
            let wholes =
                if puzzle.layout.is_some() { vec![pictured, written] } else { vec![written, pictured] };
            return Self { wholes, parts: statements };
        }
        // `B / A = Q`, `A ) B ( Q`, and the quotient or root on top as one number.
        let [spoken, bracketed, on_top] =
            [[0, 1, 2], [1, 0, 2], [2, 1, 0]].map(|order| headed(&pictured, longhand, order));
        let wholes = match (is_stacked, divides) {
            (true, _) => vec![on_top, pictured, spoken, bracketed, written],
            (false, true) => vec![spoken, written],
            (false, false) => vec![spoken, on_top, pictured, bracketed, written],
        };
        let with_remainder = |each: &Longhand| Some([&each.headline[..], &[each.remainder?]].concat());
        let headlines = || longhand.iter().map(|each| each.headline.clone());
        let mut parts: Vec<Vec<Word>> =
            headlines().chain(longhand.iter().filter_map(with_remainder)).collect();
        parts.extend((longhand.len() > 1).then(|| headlines().flatten().collect()));
        Self { wholes, parts }
    }
}

/// The `rows` with the headline of each division or root put in `order`.
fn headed(rows: &[Word], longhand: &[Longhand], order: [usize; 3]) -> Vec<Word> {
    let mut headed = Vec::new();
    for &row in rows {
        let holds = |word: &Word| word.positions().contains(&(row.start as usize));
        match longhand
            .iter()
            .find(|each| each.method != Method::Multiplication && each.headline.iter().any(holds))
        {
            Some(each) if each.headline[0] == row => {
                headed.extend(order.iter().filter_map(|&at| each.headline.get(at)))
            }
            Some(_) => {}
            None => headed.push(row),
        }
    }
    headed
}

const MOST_WORDS: usize = 500;
const MOST_STEPS: usize = 200_000;
const MOST_FOUND: usize = 1_000;

/// The ways to put numbers for words in any order, with one digit for each letter.
pub(super) struct Shuffles<'p> {
    puzzle: &'p Puzzle,
    steps: usize,
    pub found: Vec<Vec<Option<u8>>>,
    /// There may be others.
    pub gave_up: bool,
}

impl<'p> Shuffles<'p> {
    pub fn new(puzzle: &'p Puzzle) -> Self {
        Self { puzzle, steps: 0, found: Vec::new(), gave_up: false }
    }

    pub fn add(&mut self, words: &[Word], numbers: &[Number]) {
        if words.len() == numbers.len() {
            self.gave_up |= words.len() > MOST_WORDS;
            // Long numbers fix the most letters.
            let mut numbers: Vec<&Number> = numbers.iter().collect();
            tiny_sort::stable::sort_by_key(&mut numbers, |number| std::cmp::Reverse(number.len()));
            self.place(words, &numbers, vec![None; self.puzzle.unknowns.len()]);
        }
    }

    fn place(&mut self, words: &[Word], numbers: &[&Number], digits: Vec<Option<u8>>) {
        let Some((number, later)) = numbers.split_first() else {
            if !self.found.contains(&digits) {
                self.found.push(digits);
            }
            return;
        };
        let puzzle = self.puzzle;
        for (at, &word) in words.iter().enumerate() {
            self.steps += 1 + (digits.len() + number.len()) / 64;
            self.gave_up |= self.steps > MOST_STEPS || self.found.len() >= MOST_FOUND;
            if self.gave_up {
                return;
            }
            let is_new = || words[..at].iter().all(|&other| puzzle.spelling(other) != puzzle.spelling(word));
            let mut digits = digits.clone();
            if fill_word(puzzle, &mut digits, word, number).is_ok() && is_new() {
                self.place(&[&words[..at], &words[at + 1..]].concat(), later, digits);
            }
        }
    }
}
