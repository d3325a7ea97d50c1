//! Choosing among the ways to read a calculation whose indentation or signs leave more than one.

use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering};

use itertools::Itertools;

use super::LayoutFault;
use super::mark::{Mark, Scribe};
use crate::read::ReadError;
use crate::{End, Puzzle, Solver};

/// The most ways to place the zeros of a multiplier or quotient that are tried.
const MOST_PLACEMENTS: usize = 64;
/// The most symbols in all the readings of a calculation that has several.
const MOST_SYMBOLS: usize = 200_000;
/// The work that one reading, and all readings together, may take, in polls of the monitor.
const PATIENCE: (u32, u32) = (1_000, 5_000);

/// How well a reading goes with what is printed and with custom, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    AsIndented,
    Usual,
    Unusual,
}

/// The puzzle so far with one more calculation, in each way that it can be read.
pub(in crate::read) struct Readings<'p> {
    text: &'p str,
    puzzle: &'p mut Puzzle,
    found: Vec<(Rank, Puzzle)>,
    symbols: usize,
    /// The best rank of a reading that there was no room for.
    dropped: Option<Rank>,
    doubt: Option<ReadError>,
}

impl<'p> Readings<'p> {
    pub(in crate::read) fn new(text: &'p str, puzzle: &'p mut Puzzle) -> Self {
        Self { text, puzzle, found: Vec::new(), symbols: 0, dropped: None, doubt: None }
    }

    /// Says what to report if the readings stay in doubt. The first call counts.
    pub(super) fn doubt(&mut self, fault: LayoutFault, span: Range<usize>) {
        self.doubt.get_or_insert_with(|| fault.at(span));
    }

    pub(super) fn offer(
        &mut self,
        rank: Rank,
        add: impl FnOnce(&mut Scribe) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        if self.symbols <= MOST_SYMBOLS {
            let mut puzzle = self.puzzle.clone();
            add(&mut Scribe::new(self.text, &mut puzzle))?;
            self.symbols += if self.found.is_empty() { 0 } else { puzzle.symbols.len() };
            self.found.push((rank, puzzle));
        } else {
            self.dropped = Some(self.dropped.map_or(rank, |dropped| dropped.min(rank)));
        }
        Ok(())
    }

    /// Takes the one reading of the best rank that is not proved to have no solution. Its solutions
    /// are then those of the printed puzzle, whichever reading of that rank was meant.
    pub(in crate::read) fn settle(mut self) -> Result<(), ReadError> {
        tiny_sort::stable::sort_by_key(&mut self.found, |(rank, _)| *rank);
        let Some(chosen) = self.choose() else {
            return Err(self.doubt.unwrap_or_else(|| LayoutFault::UnclearKind.at(0..0)));
        };
        if let Some((_, puzzle)) = self.found.into_iter().nth(chosen) {
            *self.puzzle = puzzle;
        }
        Ok(())
    }

    fn choose(&self) -> Option<usize> {
        if self.found.len() <= 1 {
            return Some(0);
        }
        let polls = AtomicU32::new(0);
        let is_live = |&index: &usize| may_be_solvable(&self.found[index].1, &polls);
        // If no reading has a solution, the best one stands for all.
        let Some(chosen) = (0..self.found.len()).find(is_live) else {
            return self.dropped.is_none().then_some(0);
        };
        let rank = self.found[chosen].0;
        let mut rivals = (chosen + 1..self.found.len()).take_while(|&index| self.found[index].0 == rank);
        (self.dropped.is_none_or(|dropped| dropped > rank) && !rivals.any(|index| is_live(&index)))
            .then_some(chosen)
    }
}

fn may_be_solvable(puzzle: &Puzzle, polls: &AtomicU32) -> bool {
    let last_poll = (polls.load(Ordering::Relaxed) + PATIENCE.0).min(PATIENCE.1);
    let out_of_patience = || polls.fetch_add(1, Ordering::Relaxed) >= last_poll;
    let solver = Solver { threads: 1, monitor: &out_of_patience, ..Solver::default() };
    !solver.count_up_to(puzzle, 1).is_ok_and(|summary| summary.count == 0 && summary.end == End::Complete)
}

/// Which digits of a multiplier, quotient or root have a row, and which are zeros without one.
pub(super) struct Places<'a> {
    number: &'a [Mark],
    leading_zeros: bool,
}

impl<'a> Places<'a> {
    pub(super) fn of(number: &'a [Mark], readings: &Readings) -> Self {
        Self { number, leading_zeros: readings.puzzle.rules.leading_zeros }
    }

    fn needs_row(&self, place: usize) -> bool {
        match self.number[self.number.len() - 1 - place].digit() {
            Some(digit) => digit > 0,
            None => place + 1 == self.number.len() && !self.leading_zeros,
        }
    }

    /// Whether these, in descending order, can be the places with a row.
    pub(super) fn allow(&self, places: &[usize]) -> bool {
        let needed = (0..self.number.len()).filter(|&place| self.needs_row(place)).count();
        places.is_sorted_by(|higher, lower| higher > lower)
            && places.iter().all(|&place| place < self.number.len())
            && places.iter().filter(|&&place| self.needs_row(place)).count() == needed
    }

    /// Every choice of places for `rows` rows, each in descending order; `None` if there are too many.
    pub(super) fn choices(&self, rows: usize) -> Option<Vec<Vec<usize>>> {
        let (needed, free): (Vec<_>, Vec<_>) =
            (0..self.number.len()).rev().partition(|&place| self.needs_row(place));
        let Some(extra) = rows.checked_sub(needed.len()) else {
            return Some(Vec::new());
        };
        let choices: Vec<_> = free
            .into_iter()
            .combinations(extra)
            .take(MOST_PLACEMENTS + 1)
            .map(|mut places| {
                places.extend(&needed);
                tiny_sort::stable::sort_by(&mut places, |a, b| b.cmp(a));
                places
            })
            .collect();
        (choices.len() <= MOST_PLACEMENTS).then_some(choices)
    }
}
