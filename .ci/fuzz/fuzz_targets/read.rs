//! Any text under any options: no panic, errors point into the text, and what is shown reads back.
//!
//! An input is a puzzle, then optionally a zero byte and an answer, then a zero byte and option bytes.

#![no_main]

use std::sync::atomic::{AtomicU32, Ordering};

use alphametic::review::{Verdict, check, why_unsolvable};
use alphametic::{Aim, DigitSet, End, Options, Puzzle, ReadError, Solver, Unwatched, read};

libfuzzer_sys::fuzz_target!(|input: &str| {
    let mut parts = input.split('\0');
    let [text, answer, flags] = [(); 3].map(|()| parts.next().unwrap_or_default());
    let options = options(flags.as_bytes(), answer);
    match Puzzle::read(text, &options) {
        Ok(puzzle) => {
            reads_back(&puzzle, text, &options);
            _ = check(&puzzle, answer, &Unwatched).map(|verdict| verdict.to_string());
            solve_briefly(&puzzle);
        }
        Err(error) => points_into(&error, text),
    }
});

fn options(bytes: &[u8], extra: &str) -> Options {
    let byte = |at: usize| bytes.get(at).copied().unwrap_or(0);
    let flag = |bit: u8| byte(0) >> bit & 1 == 1;
    Options {
        aca: flag(0),
        leading_zeros: flag(1),
        repeats: flag(2),
        hidden_differs: flag(3),
        given: read::given(extra).ok().filter(|_| flag(4)).unwrap_or_default(),
        goal: flag(5).then(|| (Aim::Maximize, extra.into())),
        digits: extra.parse::<DigitSet>().ok().filter(|_| flag(6)),
        base: if byte(1) == 0 { 10 } else { u32::from(byte(1) % 38) },
        hidden: (byte(2) != 0).then(|| byte(2).into()),
    }
}

fn points_into(error: &ReadError, text: &str) {
    assert!(error.span.clone().is_none_or(|span| text.get(span).is_some()), "{error:?}");
    assert!(!error.to_string().is_empty());
}

fn reads_back(puzzle: &Puzzle, text: &str, options: &Options) {
    puzzle.picture_text();
    let shown = puzzle.to_string();
    // One line cannot say all that a layout does, and the user's own hidden mark may be an operator.
    if text.contains(|c: char| c.is_whitespace() && c != ' ') || options.aca || options.hidden.is_some() {
        return;
    }
    // Whether a puzzle's only letter x is a times sign depends on its other signs, and a leading + is not shown.
    if text.contains('+') && !shown.contains('+') && shown.contains(['x', 'х']) {
        return;
    }
    let again = Puzzle::read(&shown, options).unwrap_or_else(|error| panic!("{shown}: {error:?}"));
    assert_eq!(again.to_string(), shown);
    assert_eq!(again.unknowns(), puzzle.unknowns(), "{shown}");
}

fn solve_briefly(puzzle: &Puzzle) {
    let polls = AtomicU32::new(0);
    let monitor = || polls.fetch_add(1, Ordering::Relaxed) >= 2;
    let solver = Solver { threads: 1, monitor: &monitor, ..Solver::default() };
    let Ok(answer) = solver.solve(puzzle, Some(1)) else { return };
    serde_json::to_string(&answer).unwrap();
    if let Some(solution) = answer.solutions.first() {
        solution.side_by_side(80);
        let verdict = check(puzzle, &solution.to_string(), &Unwatched);
        // A search that was stopped gives only its best so far.
        let may_be_beaten = answer.summary.end == End::Stopped && puzzle.goal().is_some();
        assert!(may_be_beaten || !matches!(verdict, Ok(Verdict::Wrong(_))), "{solution}: {verdict:?}");
    } else if answer.summary.end == End::Complete {
        _ = why_unsolvable(puzzle, &monitor).map(|reason| reason.to_string());
    }
}
