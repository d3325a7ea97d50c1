//! A puzzle set on squared paper, as data that a page can draw without knowing any notation.

use serde::Serialize;

use super::formula::{Term, terms};
use super::notes::notes;
use crate::puzzle::{Cell, DigitSet, Puzzle, Symbol};
use crate::read::letter::capital;
use crate::render::formula::digit_char;

/// More squares than this are no use to a reader, and slow a browser down.
const MAX_SQUARES: usize = 5000;

/// A puzzle ready to draw. Nothing in it depends on a solution.
///
/// ```
/// let figure = alphametic::worksheet::Figure::new(&"to + go = out".parse()?).unwrap();
/// assert!(figure.stack[2].iter().all(|square| square.ruled));
/// assert_eq!(figure.unknowns[figure.letters[0]].name.as_deref(), Some("G"));
/// # Ok::<(), alphametic::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Figure {
    /// The rows that are set in columns, from the top.
    pub stack: Vec<Vec<Square>>,
    /// The statements beneath them, each of which may wrap between its terms.
    pub formulas: Vec<Vec<Term>>,
    /// The width in squares of the widest row or term.
    pub columns: usize,
    /// One for each of [`Puzzle::unknowns`].
    pub unknowns: Vec<Slot>,
    /// The indexes of the letters among the unknowns, sorted by name.
    pub letters: Vec<usize>,
    /// The digits that unknowns may take.
    pub digits: DigitSet,
    /// A sentence for each way in which the puzzle departs from the usual rules.
    pub notes: Vec<String>,
}

/// A letter or hidden digit of a [`Figure`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Slot {
    /// The letter, as explanations name it.
    pub name: Option<String>,
    /// Its digit, if that was given.
    pub given: Option<u8>,
    /// The digits that the rules alone allow it.
    pub allowed: DigitSet,
}

/// One square of the paper.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Square {
    /// What it holds.
    pub kind: SquareKind,
    /// What is written in it.
    pub text: String,
    /// For a digit, letter or hidden digit, its position in [`Puzzle::symbols`].
    pub position: Option<usize>,
    /// For a letter or hidden digit, its index in [`Figure::unknowns`].
    pub unknown: Option<usize>,
    /// Whether a rule runs along its top.
    pub ruled: bool,
    /// Whether it is part of an exponent.
    pub raised: bool,
}

/// What a [`Square`] holds. Each is serialised as its class in the style sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
pub enum SquareKind {
    /// Nothing.
    #[default]
    Blank,
    /// An operator, or words such as `prime`.
    Sign,
    /// The bracket of a long division, which is drawn rather than written.
    Bracket,
    /// The sign of a longhand root, which is drawn too. Its text is the degree, if that is 3.
    Root,
    /// A written digit.
    Digit,
    /// A letter.
    Letter,
    /// A hidden digit.
    Hidden,
}

impl From<SquareKind> for &str {
    fn from(kind: SquareKind) -> Self {
        ["blank", "sign", "bracket", "root", "digit", "letter", "hidden"][kind as usize]
    }
}

impl Figure {
    /// The figure of [`Puzzle::picture`], unless that has more than 5,000 squares.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let picture = puzzle.picture();
        if picture.lines.iter().map(Vec::len).sum::<usize>() > MAX_SQUARES {
            return None;
        }
        let unknowns = slots(puzzle);
        let square = |&cell: &Cell| Square::new(cell, puzzle, &unknowns);
        let (stack, formulas) = picture.lines.split_at(picture.stacked);
        let stack = rows(stack, square);
        let formulas: Vec<_> = formulas.iter().map(|line| terms(line.iter().map(square))).collect();
        let terms = formulas.iter().flatten().map(|term| term.over.len().max(term.under.len()));
        let columns = stack.iter().map(Vec::len).chain(terms).max().unwrap_or(0);
        let mut letters: Vec<_> = puzzle.letters().map(|(unknown, _)| unknown).collect();
        tiny_sort::stable::sort_by_key(&mut letters, |&unknown| &unknowns[unknown].name);
        let (digits, notes) = (puzzle.rules().digits, notes(puzzle, &unknowns));
        Some(Self { stack, formulas, columns, unknowns, letters, digits, notes })
    }
}

fn slots(puzzle: &Puzzle) -> Vec<Slot> {
    // Capitals of different alphabets can look the same, so only Latin letters become capitals.
    let is_latin = puzzle.letters().flat_map(|(_, name)| name.chars()).all(|letter| letter <= 'ž');
    let shown = |name: &str| if is_latin { name.chars().map(capital).collect() } else { name.to_owned() };
    let unknowns = puzzle.unknowns().iter().enumerate();
    unknowns
        .map(|(at, unknown)| Slot {
            name: unknown.name().map(shown),
            given: unknown.given(),
            allowed: puzzle.allowed_digits(at),
        })
        .collect()
}

/// A rule takes no row of its own: it runs along the top of the row beneath it.
fn rows(lines: &[Vec<Cell>], square: impl Fn(&Cell) -> Square) -> Vec<Vec<Square>> {
    let mut rows = Vec::new();
    let mut rule: &[Cell] = &[];
    for line in lines {
        if line.contains(&Cell::Rule) {
            rule = line;
            continue;
        }
        let mut row: Vec<_> = line.iter().map(&square).map(Square::stacked).collect();
        row.resize(row.len().max(rule.len()), Square::default());
        for (square, &above) in row.iter_mut().zip(std::mem::take(&mut rule)) {
            square.ruled = above == Cell::Rule;
        }
        rows.push(row);
    }
    if !rule.is_empty() {
        rows.push(
            rule.iter().map(|&above| Square { ruled: above == Cell::Rule, ..Square::default() }).collect(),
        );
    }
    rows
}

impl Square {
    fn new(cell: Cell, puzzle: &Puzzle, unknowns: &[Slot]) -> Self {
        let position = match cell {
            Cell::Blank | Cell::Rule => return Self::default(),
            Cell::Mark('-') => return Self::sign("−"),
            Cell::Mark('*') => return Self::sign("×"),
            Cell::Mark(mark) => return Self::sign(mark),
            Cell::Symbol(position) => position as usize,
        };
        let symbol = puzzle.symbols()[position];
        let (kind, text) = match symbol {
            Symbol::Digit(digit) => (SquareKind::Digit, digit_char(digit).into()),
            Symbol::Unknown(unknown) => match &unknowns[unknown as usize].name {
                Some(name) => (SquareKind::Letter, name.clone()),
                None => (SquareKind::Hidden, String::new()),
            },
        };
        let unknown = symbol.unknown().map(|unknown| unknown as usize);
        Self { kind, text, position: Some(position), unknown, ..Self::default() }
    }

    fn sign(text: impl Into<String>) -> Self {
        Self { kind: SquareKind::Sign, text: text.into(), ..Self::default() }
    }

    /// In a stack, brackets and root signs reach up to their rule.
    fn stacked(self) -> Self {
        let (kind, text) = match (self.kind, self.text.as_str()) {
            (SquareKind::Sign, ")") => (SquareKind::Bracket, ""),
            (SquareKind::Sign, "√") => (SquareKind::Root, ""),
            (SquareKind::Sign, "∛") => (SquareKind::Root, "3"),
            _ => return self,
        };
        Self { kind, text: text.into(), ..self }
    }
}
