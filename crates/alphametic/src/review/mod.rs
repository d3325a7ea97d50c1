//! Judging what people bring: an answer, a puzzle with no solution, a puzzle with too many.

mod answer;
mod check;
mod clue;
mod columns;
mod effort;
mod key;
mod misreading;
mod mistake;
mod order;
mod reason;
mod relax;
mod sizes;
mod unsolvable;

pub(crate) use check::judge_goal;
pub use check::{CheckError, Verdict, check};
pub use clue::{Clue, suggest_clue};
pub(crate) use effort::within;
pub use misreading::Misreading;
pub use mistake::Mistake;
pub use reason::{Reason, Suspect};
pub use unsolvable::why_unsolvable;

use crate::puzzle::{Cell, Layout, Puzzle, Word};
use crate::render::formula::words;

/// The numbers of a layout's calculations, in reading order.
fn rows(layout: &Layout) -> Vec<Word> {
    let mut rows: Vec<Word> = Vec::new();
    for line in &layout.lines[..layout.stacked] {
        let mut goes_on = false;
        for cell in line {
            match (*cell, rows.last_mut()) {
                (Cell::Symbol(_), Some(row)) if goes_on => row.len += 1,
                (Cell::Symbol(start), _) => rows.push(Word { start, len: 1, decimals: 0 }),
                _ => {}
            }
            goes_on = matches!(cell, Cell::Symbol(_)) || goes_on && *cell == Cell::Mark('.');
        }
    }
    rows
}

/// The puzzle with no goal, so that every solution counts.
fn without_goal(puzzle: &Puzzle) -> Puzzle {
    Puzzle { goal: None, ..puzzle.clone() }
}

/// `A`, `A and B`, or `A, B and C`.
fn listed(items: &[impl AsRef<str>], conjunction: &str) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items[..] {
        [ref most @ .., last] if !most.is_empty() => format!("{} {conjunction} {last}", most.join(", ")),
        _ => items.concat(),
    }
}
