//! `alphametic check`: whether an answer is right, and where it goes wrong.

use std::path::PathBuf;

use alphametic::review::{self, CheckError, Verdict};
use alphametic::{Puzzle, Solution, Unwatched};
use clap::ValueHint;
use serde::Serialize;

use crate::failure::Failure;
use crate::options::{RuleArgs, SourceArgs};
use crate::output::Console;
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  alphametic check \"SEND + MORE = MONEY\" \"9567 + 1085 = 10652\"
  alphametic check \"TO + GO = OUT\" T=2,O=1,G=8,U=0
  alphametic check --file long-division.txt \"$(cat my-answer.txt)\"

Exit status:
  0 right, 1 wrong, 2 bad input or usage, or an answer that is incomplete or unclear";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_missing_positional = true)]
pub struct Args {
    /// The puzzle, in quotes; - is standard input
    #[arg(required_unless_present = "file", conflicts_with = "file")]
    puzzle: Option<String>,
    /// The puzzle with its digits filled in, or a key such as S=9,E=5
    answer: String,
    /// Read the puzzle from a file
    #[arg(long, value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleArgs,
}

#[derive(Serialize)]
struct Json<'a> {
    puzzle: &'a Puzzle,
    correct: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<&'a Solution<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mistake: Option<String>,
}

pub fn run(args: Args, console: &Console) -> Result<Status, Failure> {
    let puzzle = SourceArgs::new(args.puzzle, args.file).read(&args.rules.options()?)?;
    let verdict = review::check(&puzzle, &args.answer, &Unwatched).map_err(|error| match error {
        CheckError::Unreadable(error) => Failure::unreadable(&error, &args.answer).within("in the answer"),
        other => Failure::new(other),
    })?;
    let (status, paint, solution, mistake) = match &verdict {
        Verdict::Correct(solution) => (Status::Success, console.palette.good, Some(solution), None),
        Verdict::Wrong(mistake) => (Status::Negative, console.palette.bad, None, Some(mistake.to_string())),
    };
    _ = if args.json {
        console.json(&Json { puzzle: &puzzle, correct: solution.is_some(), solution, mistake })
    } else {
        console.line(format_args!("{}\n{}", console.palette.reading(&puzzle), paint.on(&verdict)))
    };
    Ok(status)
}
