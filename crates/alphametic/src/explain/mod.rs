//! Explaining a puzzle step by step, as a teacher would, with hints and a grade.
//!
//! ```
//! use alphametic::explain::{self, Grade, Outcome};
//! use alphametic::{Puzzle, Unwatched};
//!
//! let puzzle: Puzzle = "SEND + MORE = MONEY".parse()?;
//! let explanation = explain::explain(&puzzle, &Unwatched)?;
//! assert_eq!((explanation.outcome, explanation.grade), (Outcome::Unique, Grade::Easy));
//! assert!(explanation.steps[0].text.ends_with("M = 1."));
//! println!("{explanation}");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The puzzle becomes a `model` of digits, carries and columns. `search` applies the `rules` to it
//! and splits into cases when they run out, drops what the result does not need, and
//! `wording` turns the `proof` that is left into steps.

mod document;
mod explanation;
mod grade;
mod hint;
mod model;
mod proof;

mod rules;
mod search;

#[cfg(test)]
mod tests;
mod values;
mod wording;

pub use document::Format;
pub use explanation::{Carry, Claim, Explanation, Label, Outcome, Rule, Step};
pub use grade::{Grade, grade, grade_at_most};
pub use hint::{Hint, HintKind, hint};
use model::Model;
use proof::Proof;
use search::{Budget, Search};

use crate::review::within;
use crate::{Monitor, Puzzle, Verdict};

/// The most steps in an explanation, counting each line of a table as one.
pub const MAX_STEPS: usize = 2000;

/// The most symbols in a puzzle to be explained.
pub const MAX_SYMBOLS: usize = 2000;

/// With more solutions than this, an explanation stops at the second.
pub const MAX_SOLUTIONS: usize = 10;

/// Why there is no explanation, grade or hint.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExplainError {
    /// It has too many symbols, needs too many steps, or takes too much work to find them.
    #[error("this puzzle is too large to explain: no argument of at most {MAX_STEPS} steps was found")]
    TooLarge,
    /// The monitor asked to stop.
    #[error("stopped before the explanation was complete")]
    Stopped,
    /// A hint was asked for with an entry for an unknown that the puzzle does not have.
    #[error("the puzzle has no unknown number {0}")]
    NoSuchUnknown(usize),
}

/// A complete argument: how the solution follows and why there is no other, where several
/// solutions part, or where the contradiction lies.
pub fn explain(puzzle: &Puzzle, monitor: &dyn Monitor) -> Result<Explanation, ExplainError> {
    let model = model_of(puzzle)?;
    let (proof, outcome) = prove(&model, Budget::FULL, monitor)?;
    Ok(wording::explanation(&model, &proof, outcome, finding(puzzle, monitor)?))
}

/// The answer to what the puzzle asks for, if it asks for a value.
fn finding(puzzle: &Puzzle, monitor: &dyn Monitor) -> Result<Option<String>, ExplainError> {
    /// About a second. A search that needs more gives what it has so far, and says so.
    const POLLS: u32 = 5_000;
    let Some(Ok(answer)) =
        puzzle.goal().map(|_| within(POLLS, monitor, |solver| solver.solve(puzzle, Some(1))))
    else {
        return Ok(None);
    };
    if monitor.should_stop() {
        Err(ExplainError::Stopped)
    } else {
        Ok(Verdict::new(puzzle, &answer.summary).finding())
    }
}

fn model_of(puzzle: &Puzzle) -> Result<Model<'_>, ExplainError> {
    if puzzle.symbols().len() > MAX_SYMBOLS { Err(ExplainError::TooLarge) } else { Ok(Model::new(puzzle)) }
}

fn prove(model: &Model, budget: Budget, monitor: &dyn Monitor) -> Result<(Proof, Outcome), ExplainError> {
    let mut search = Search::new(model, MAX_SOLUTIONS + 1, monitor);
    match (search.prove(budget), search.solutions) {
        (Ok(proof), 0) => Ok((proof, Outcome::NoSolution)),
        (Ok(proof), 1) => Ok((proof, Outcome::Unique)),
        (Ok(proof), count @ ..=MAX_SOLUTIONS) => Ok((proof, Outcome::Several { count })),
        // Whether the explanation stops at the second solution must not depend on the budget.
        (Err(ExplainError::TooLarge), 2..) if budget != Budget::FULL => prove(model, Budget::FULL, monitor),
        (Ok(_) | Err(ExplainError::TooLarge), count @ 2..) => {
            let proof = Search::new(model, 2, monitor).prove(budget)?;
            Ok((proof, Outcome::AtLeast { count }))
        }
        (Err(error), _) => Err(error),
    }
}
