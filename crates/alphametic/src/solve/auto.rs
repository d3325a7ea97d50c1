//! The default algorithm: straight to a vector kernel if one takes the whole puzzle, else search.

use smallvec::SmallVec;

use super::job::{Job, Remainder};
use super::polynomial::Polynomial;
use super::search;
use super::tally::{Searched, Tally};
use crate::{DigitSet, Puzzle};

pub(super) fn solve(puzzle: &Puzzle, threads: usize, tally: &mut Tally) -> Searched {
    let Some(domains) = starting_domains(puzzle) else { return Ok(()) };
    let polynomials: SmallVec<[_; 1]> =
        puzzle.constraints.iter().map(|it| Polynomial::of(puzzle, it)).collect();
    let equations: SmallVec<[_; 1]> = polynomials.iter().flatten().collect();
    let has_others = equations.len() < polynomials.len();
    let remainder =
        Remainder { puzzle, domains: &domains, equations: &equations, has_others, is_narrow: false };
    match &Job::plan(&remainder, tally.is_listing()) {
        Some(job) if job.is_total() && job.oversize <= 1.0 => {
            let mut digits: SmallVec<[u8; 32]> =
                domains.iter().map(|domain| domain.lowest().unwrap_or(0)).collect();
            job.solve(puzzle, &mut digits, tally)
        }
        _ => search::solve(puzzle, &polynomials, &domains, threads, tally),
    }
}

/// What the rules allow each unknown, once letters have lost the digits that others must take.
/// `None` if that leaves one with no digit, or the letters with too few.
fn starting_domains(puzzle: &Puzzle) -> Option<SmallVec<[DigitSet; 16]>> {
    let mut domains: SmallVec<[_; 16]> =
        (0..puzzle.unknowns.len()).map(|it| puzzle.allowed_digits(it)).collect();
    if !puzzle.rules.repeats {
        if puzzle.letters().count() > puzzle.rules.digits.len() {
            return None;
        }
        let mut taken = DigitSet::EMPTY;
        while let Some((owner, _)) =
            puzzle.letters().find(|&(it, _)| (domains[it] - taken).single().is_some())
        {
            let digit = domains[owner];
            taken |= digit;
            puzzle
                .letters()
                .filter(|&(other, _)| other != owner)
                .for_each(|(other, _)| domains[other] -= digit);
        }
    }
    domains.iter().all(|domain| !domain.is_empty()).then_some(domains)
}
