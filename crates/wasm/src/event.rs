//! What the page is told while a request runs.

use std::sync::atomic::{AtomicU8, Ordering};

use alphametic::explain::{Explanation, Grade, Hint};
use alphametic::generate::Outcome;
use alphametic::worksheet::Figure;
use alphametic::{End, Monitor, Puzzle};
use serde::Serialize;

use crate::Fault;

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
#[allow(clippy::large_enum_variant, reason = "an event is serialised at once, never stored")]
pub enum Event<'a> {
    Reading(Reading<'a>),
    Solution {
        digits: &'a [u8],
        text: String,
    },
    Verdict {
        text: String,
        finding: Option<String>,
        end: End,
    },
    /// Why there is no solution.
    Reason(String),
    Clue(String),
    Explanation(Explanation),
    Hint(Hint),
    Puzzle {
        text: &'a str,
        reading: Reading<'a>,
        grade: Grade,
    },
    /// Entries of a word list that are not used.
    Skipped(String),
    Outcome(Outcome),
    Worksheet(String),
    Catalogue {
        themes: Vec<&'a str>,
        languages: Vec<(&'a str, &'a str)>,
    },
    /// The share of the work that is done, in percent.
    Progress(u8),
    Fault(Fault),
}

/// How a text was read.
#[derive(Serialize)]
pub struct Reading<'a> {
    line: String,
    /// The name of each unknown as it was typed, by which a step lists its candidates.
    names: Vec<Option<&'a str>>,
    figure: Option<Figure>,
}

impl<'a> From<&'a Puzzle> for Reading<'a> {
    fn from(puzzle: &'a Puzzle) -> Self {
        let names = puzzle.unknowns().iter().map(|unknown| unknown.name()).collect();
        let line = puzzle.read_as();
        Self { line, names, figure: Figure::new(puzzle) }
    }
}

/// The page, as the library sees it.
pub struct Host<'a> {
    emit: &'a (dyn Fn(&str) + Sync),
    percent: AtomicU8,
}

impl<'a> Host<'a> {
    pub fn new(emit: &'a (dyn Fn(&str) + Sync)) -> Self {
        Self { emit, percent: AtomicU8::new(0) }
    }

    pub fn send(&self, event: &Event) {
        (self.emit)(&serde_json::to_string(event).expect("every map of an event has text for keys"));
    }
}

impl Monitor for Host<'_> {
    fn should_stop(&self) -> bool {
        false
    }

    /// Only a new whole percent is sent, so that no search floods the page.
    fn progress(&self, done: f64) {
        let percent = (done * 100.0) as u8;
        if self.percent.fetch_max(percent, Ordering::Relaxed) < percent {
            self.send(&Event::Progress(percent));
        }
    }
}
