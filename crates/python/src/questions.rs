//! The questions about one puzzle. Each takes its text, and keyword options as a dictionary.

use alphametic::explain::{self as teacher, Format};
use alphametic::review::{self, CheckError, Clue, Verdict};
use alphametic::{End, Options, Solver};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::answer::Answer;
use crate::error::{out_of_time, too_large, unexplained, unreadable, unsolved};
use crate::settings::{Scope, Settings};
use crate::solution::Solution;
use crate::source::{Source, read, to_json};
use crate::watch::{detached, within};

/// Runs `question` without the GIL, on a solver that obeys the options and Ctrl-C.
fn ask<T: Send>(
    keywords: &Bound<PyDict>,
    scope: Scope,
    question: impl FnOnce(&Settings, &Solver) -> PyResult<T> + Send,
) -> PyResult<T> {
    let settings = Settings::new(keywords, scope)?;
    detached(keywords.py(), |signals| {
        question(&settings, &settings.solver(&within(settings.timeout, signals)))
    })
}

#[pyfunction]
pub fn solve(text: String, limit: Option<u64>, keywords: &Bound<PyDict>) -> PyResult<Answer> {
    ask(keywords, Scope::Goal, |settings, solver| Answer::of(text, &settings.options, solver, limit))
}

#[pyfunction]
pub fn count(text: &str, keywords: &Bound<PyDict>) -> PyResult<u128> {
    ask(keywords, Scope::Goal, |settings, solver| count_of(text, &settings.options, solver))
}

/// A partial count is an error, so that it cannot pass for a complete one.
pub fn count_of(text: &str, options: &Options, solver: &Solver) -> PyResult<u128> {
    let summary = solver.count(&read(text, options)?).map_err(unsolved)?;
    if summary.end == End::Complete { Ok(summary.count) } else { Err(out_of_time(summary.count)) }
}

/// The solution that `answer` is, or else its mistake.
#[pyfunction]
pub fn check(
    text: String,
    answer: &str,
    keywords: &Bound<PyDict>,
) -> PyResult<(Option<Solution>, Option<String>)> {
    ask(keywords, Scope::Rules, |Settings { options, .. }, solver| {
        match review::check(&read(&text, options)?, answer, solver.monitor) {
            Ok(Verdict::Correct(solution)) => {
                let digits = solution.digits().to_vec();
                Ok((Some(Solution { digits, source: Source::new(text, options) }), None))
            }
            Ok(Verdict::Wrong(mistake)) => Ok((None, Some(mistake.to_string()))),
            Err(CheckError::Unreadable(error)) => Err(unreadable(error, answer)),
            Err(error @ (CheckError::Incomplete(_) | CheckError::UnclearOrder)) => {
                let kind = alphametic::ReadErrorKind::Malformed("the answer is incomplete or unclear");
                Err(unreadable(
                    alphametic::ReadError { kind, span: None, help: Some(error.to_string()) },
                    answer,
                ))
            }
            Err(error) => Err(too_large(error)),
        }
    })
}

#[pyfunction]
pub fn suggest_clue(text: &str, keywords: &Bound<PyDict>) -> PyResult<Option<Vec<(String, u8)>>> {
    ask(keywords, Scope::Search, |settings, solver| {
        match review::suggest_clue(&read(text, &settings.options)?, solver).map_err(unsolved)? {
            Clue::Give(letters) => Ok(Some(letters)),
            Clue::NotNeeded => Ok(Some(Vec::new())),
            Clue::Unsolvable | Clue::LettersAreNotEnough => Ok(None),
            Clue::Stopped => Err(out_of_time(0)),
        }
    })
}

/// A document as JSON, as plain text and as Markdown.
type Document = (String, String, String);

#[pyfunction]
pub fn explain(text: &str, keywords: &Bound<PyDict>) -> PyResult<Document> {
    ask(keywords, Scope::Timeout, |settings, solver| {
        let explained =
            teacher::explain(&read(text, &settings.options)?, solver.monitor).map_err(unexplained)?;
        Ok((to_json(&explained), explained.to_string(), explained.render(Format::Markdown)))
    })
}

/// The given letters are a person's entries, which may be wrong, so they are no part of the puzzle.
#[pyfunction]
pub fn hint(text: &str, keywords: &Bound<PyDict>) -> PyResult<Document> {
    ask(keywords, Scope::Timeout, |Settings { options, .. }, solver| {
        let filled = read(text, options)?;
        let entries =
            filled.unknowns().iter().enumerate().filter_map(|(at, unknown)| Some((at, unknown.given()?)));
        let blank = read(text, &Options { given: Vec::new(), ..Options::clone(options) })?;
        let hint =
            teacher::hint(&blank, &entries.collect::<Vec<_>>(), solver.monitor).map_err(unexplained)?;
        Ok((to_json(&hint), hint.to_string(), hint.render(Format::Markdown)))
    })
}
