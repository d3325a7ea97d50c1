//! The next step from what a person has so far, or which of their entries cannot be right.

use serde::Serialize;

use super::model::Model;
use super::search::{NextDigit, Search};
use super::{ExplainError, Step, model_of, wording};
use crate::review::{self, Verdict};
use crate::{Monitor, Puzzle, Solution, Solver};

/// Help for someone who is part of the way through a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Hint {
    /// What kind of help it is.
    pub kind: HintKind,
    /// The hint in a sentence or two. It gives no digit away that the steps do not.
    pub text: String,
    /// The unknowns that it is about, as indexes into [`Puzzle::unknowns`].
    pub unknowns: Vec<usize>,
    /// The names that the steps use.
    pub setup: Vec<String>,
    /// The step that finds one more digit, after any steps about carries or ranges that it rests on.
    pub steps: Vec<Step>,
}

/// The kinds of [`Hint`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum HintKind {
    /// The steps find the digit of the unknown.
    Next,
    /// No rule finds another digit, so the values of one unknown or carry have to be tried.
    Suppose,
    /// No solution has the entry for any of the unknowns.
    Wrong,
    /// Each entry fits some solution, but those for the unknowns do not fit together.
    Conflict,
    /// The entries are a solution.
    Solved,
    /// The entries fit, but the puzzle asks for a larger or smaller value than they give.
    NotBest,
    /// The puzzle has no solution, whatever the entries.
    NoSolution,
}

/// An index into [`Puzzle::unknowns`], and the digit that a person has for it.
type Entry = (usize, u8);

/// The next step from `entries`, each an index into [`Puzzle::unknowns`] with a digit.
///
/// ```
/// use alphametic::explain::{HintKind, hint};
///
/// let puzzle = "SEND + MORE = MONEY".parse()?;
/// let (s, m) = (0, 4);
/// assert_eq!(hint(&puzzle, &[], &alphametic::Unwatched)?.unknowns, [m]);
/// assert_eq!(hint(&puzzle, &[(m, 1), (s, 8)], &alphametic::Unwatched)?.kind, HintKind::Wrong);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint(puzzle: &Puzzle, entries: &[(usize, u8)], monitor: &dyn Monitor) -> Result<Hint, ExplainError> {
    if let Some(&(unknown, _)) = entries.iter().find(|(unknown, _)| *unknown >= puzzle.unknowns().len()) {
        return Err(ExplainError::NoSuchUnknown(unknown));
    }
    let blank = model_of(puzzle)?;
    let fits = |entries: &[Entry]| {
        let Some(filled) = fill_in(puzzle, entries) else { return Ok(false) };
        match (Solver { monitor, threads: 1, ..Solver::default() }).count_up_to(&filled, 1) {
            Ok(summary) if summary.end == crate::End::Stopped => Err(ExplainError::Stopped),
            Ok(summary) => Ok(summary.count > 0),
            Err(_) => Err(ExplainError::TooLarge),
        }
    };
    if let Some(filled) = fill_in(puzzle, entries)
        && fits(entries)?
    {
        let hint = next_step(&Model::new(&filled), monitor)?;
        return if hint.kind == HintKind::Solved && puzzle.goal().is_some() {
            unless_beaten(hint, puzzle, &filled, monitor)
        } else {
            Ok(hint)
        };
    }
    if !fits(&[])? {
        return Ok(wording::hint::about_entries(&blank, HintKind::NoSolution, &[]));
    }
    let mut wrong = Vec::new();
    for &entry in entries {
        if !fits(&[entry])? {
            wrong.push(entry);
        }
    }
    if !wrong.is_empty() {
        return Ok(wording::hint::about_entries(&blank, HintKind::Wrong, &wrong));
    }
    let mut conflict = entries.to_vec();
    for at in (0..conflict.len()).rev() {
        let entry = conflict.remove(at);
        if fits(&conflict)? {
            conflict.insert(at, entry);
        }
    }
    Ok(wording::hint::about_entries(&blank, HintKind::Conflict, &conflict))
}

/// `solved`, unless `puzzle` asks for a better value than the entries of `filled` give.
fn unless_beaten(
    solved: Hint,
    puzzle: &Puzzle,
    filled: &Puzzle,
    monitor: &dyn Monitor,
) -> Result<Hint, ExplainError> {
    let Some(solution) = filled.first().ok().flatten() else { return Ok(solved) };
    match review::judge_goal(Solution { puzzle, digits: solution.digits }, &mut None, monitor) {
        Ok(Verdict::Correct(_)) => Ok(solved),
        Ok(Verdict::Wrong(mistake)) => {
            Ok(Hint { kind: HintKind::NotBest, text: format!("Not yet: {mistake}."), ..solved })
        }
        Err(_) if monitor.should_stop() => Err(ExplainError::Stopped),
        Err(_) => Err(ExplainError::TooLarge),
    }
}

/// The puzzle with the entries given, unless its rules forbid one.
fn fill_in(puzzle: &Puzzle, entries: &[Entry]) -> Option<Puzzle> {
    let mut filled = puzzle.clone();
    for &(unknown, digit) in entries {
        filled.unknowns[unknown].given = filled.allowed_digits(unknown).contains(digit).then_some(digit);
        filled.unknowns[unknown].given?;
    }
    Some(filled)
}

fn next_step(model: &Model, monitor: &dyn Monitor) -> Result<Hint, ExplainError> {
    let mut blank = model.unknowns.clone();
    let has_entry = |var| {
        model
            .var_of
            .iter()
            .zip(model.puzzle.unknowns())
            .any(|(&own, unknown)| own == var && unknown.given().is_some())
    };
    blank.retain(|&var| !has_entry(var));
    if blank.is_empty() {
        return Ok(wording::hint::about_entries(model, HintKind::Solved, &[]));
    }
    Ok(match Search::new(model, 1, monitor).next_digit(&blank)? {
        NextDigit::Found(fact, proof) => wording::hint::next(model, fact, &proof),
        NextDigit::Stuck(fact) => wording::hint::suppose(model, fact),
    })
}
