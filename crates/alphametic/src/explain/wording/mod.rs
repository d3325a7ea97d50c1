//! All the English of explanations and hints, made from the data of a proof.

mod board;
mod cases;
mod columns;
mod deduction;
mod english;
pub(super) mod hint;
mod line;
mod names;
mod narrator;
mod opening;
mod retell;
mod rows;
mod setup;
mod voice;
mod ways;

use names::Names;
use narrator::Narrator;

use super::model::{Kind, Model};
use super::proof::Proof;
use super::{Explanation, Grade, Label, Outcome};
use crate::Puzzle;

pub(super) fn explanation(
    model: &Model,
    proof: &Proof,
    outcome: Outcome,
    finding: Option<String>,
) -> Explanation {
    let names = Names::new(model, proof);
    let labels = |wanted: fn(Kind) -> bool| {
        let vars =
            (0..model.variables.len()).filter(|&var| wanted(model.kind(var)) && !names.of(var).is_empty());
        let places =
            vars.flat_map(|var| names.positions(var).into_iter().map(move |position| (var, position)));
        places.map(|(var, position)| Label { name: names.of(var).to_owned(), position }).collect()
    };
    Explanation {
        puzzle: model.puzzle.to_string(),
        picture: picture(&names.puzzle),
        grade: Grade::of(proof),
        outcome,
        verdict: verdict(outcome) + &finding.map_or_else(String::new, |finding| answer(outcome, &finding)),
        setup: setup::for_explanation(model, &names),
        hidden_names: labels(|kind| kind == Kind::Hidden),
        carry_names: labels(|kind| matches!(kind, Kind::Carry(_))),
        steps: Narrator::tell(model, &names, proof),
    }
}

/// The picture, with the signs that the steps use in its formulas.
fn picture(puzzle: &Puzzle) -> String {
    let stacked = puzzle.picture().stacked;
    let line =
        |(at, line): (usize, &str)| if at < stacked { line.to_owned() } else { english::with_signs(line) };
    puzzle.picture_text().lines().enumerate().map(line).collect::<Vec<_>>().join("\n")
}

fn verdict(outcome: Outcome) -> String {
    match outcome {
        Outcome::NoSolution => "There is no solution.".to_owned(),
        Outcome::Unique => {
            "Every other possibility has been ruled out, so this is the only solution.".to_owned()
        }
        Outcome::Several { count } => {
            format!("Every case has been followed, so there are exactly {count} solutions.")
        }
        Outcome::AtLeast { count } => {
            format!("There are at least {count} solutions, so we stop at the second.")
        }
    }
}

/// The steps prove `finding` only if they reach every solution.
fn answer(outcome: Outcome, finding: &str) -> String {
    let is_shown = !matches!(outcome, Outcome::AtLeast { .. });
    let source = if is_shown { "" } else { ", by a search that is not shown here" };
    format!(" {}{source}.", english::with_signs(finding))
}
