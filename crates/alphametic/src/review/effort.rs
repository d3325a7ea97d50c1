//! Searches that give up early, for questions that are worth only a moment.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU32, Ordering};

use crate::{End, Monitor, Puzzle, SolveError, Solver};

/// How a bounded search ended.
pub(super) enum Tried {
    Solved(Vec<u8>),
    Unsolvable,
    GaveUp,
}

/// Lends `work` a solver that stops once it has polled `polls` times, which it does about every 0.2 ms.
/// Counting polls needs no clock, and gives the same result on every machine.
pub(crate) fn within<T>(polls: u32, host: &dyn Monitor, work: impl FnOnce(Solver) -> T) -> T {
    let polled = AtomicU32::new(0);
    let monitor = || polled.fetch_add(1, Ordering::Relaxed) >= polls || host.should_stop();
    work(Solver { threads: 1, monitor: &monitor, ..Solver::default() })
}

/// Looks for one solution [`within`] so many polls.
pub(super) fn try_to_solve(puzzle: &Puzzle, polls: u32, host: &dyn Monitor) -> Result<Tried, SolveError> {
    let mut found = None;
    let summary = within(polls, host, |solver| {
        solver.stream(puzzle, None, |solution| {
            found = Some(solution.digits().to_vec());
            ControlFlow::Break(())
        })
    })?;
    Ok(found
        .map_or(if summary.end == End::Complete { Tried::Unsolvable } else { Tried::GaveUp }, Tried::Solved))
}
