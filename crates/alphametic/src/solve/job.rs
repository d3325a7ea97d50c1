//! Choosing a vector kernel for what is left of a puzzle, and running it.

use smallvec::SmallVec;

use super::exact::Judge;
use super::kernel::{self, Estimate, Kernel, Variable, Variables};
use super::lattice::LatticeSearch;
use super::polynomial::Polynomial;
use super::product::{self, ProductKernel};
use super::sum::{self, Purpose, SumKernel};
use super::tally::{Searched, Tally};
use crate::{DigitSet, Puzzle};

/// The largest search that a kernel takes in one piece; larger ones are split by branching first.
pub(super) const MAX_NODES: f64 = 4e6;
/// The nanoseconds that the sum kernel takes for each node of its estimate.
const SUM_EFFORT_PER_NODE: f64 = 0.15;
/// With other constraints still to check, a kernel pays only if it leaves few candidates.
const MAX_CANDIDATES: f64 = 20_000.0;
/// Rows of hidden digits are better matched as patterns, unless the whole puzzle is a sum.
const MAX_HIDDEN_IN_PRODUCTS: usize = 8;

/// What a state that reaches the kernel's last level is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    Solution,
    /// It has a digit for every unknown, and needs an exact check.
    Candidate,
    /// It leaves unknowns open.
    Partial,
}

enum AnyKernel {
    Sum(SumKernel),
    Product(ProductKernel),
    Lattice(LatticeSearch),
}

pub(super) struct Job {
    kernel: AnyKernel,
    reach: Reach,
    /// Its size over the largest that is worth running: it should run if this is at most 1.
    pub oversize: f64,
}

/// What is left of a puzzle.
pub(super) struct Remainder<'a> {
    pub puzzle: &'a Puzzle,
    /// No domain is empty, and no letter has a digit that another one has taken.
    pub domains: &'a [DigitSet],
    /// The equations that have open unknowns.
    pub equations: &'a [&'a Polynomial],
    /// Whether other constraints have open unknowns too.
    pub has_others: bool,
    /// Whether branching prunes so well that a lattice would not pay for its planning.
    pub is_narrow: bool,
}

impl Job {
    /// The kernel that suits `remainder`, however large its search.
    pub fn plan(remainder: &Remainder, listing: bool) -> Option<Self> {
        let &Remainder { puzzle, domains, equations, has_others, is_narrow } = remainder;
        let (mut variables, mut free) = (Variables::new(), DigitSet::EMPTY);
        for (unknown, (&allowed, about)) in domains.iter().zip(&puzzle.unknowns).enumerate() {
            if allowed.single().is_none() {
                let distinct = about.name.is_some() && !puzzle.rules.repeats;
                variables.push(Variable { unknown: unknown as u32, allowed, distinct, ascends: false });
                free |= if distinct { allowed } else { DigitSet::EMPTY };
            }
        }
        let letters = variables.iter().filter(|variable| variable.distinct).count();
        if variables.len() > kernel::MAX_VARIABLES || letters > free.len() {
            return None;
        }
        let is_linear = equations.iter().all(|equation| sum::is_linear(puzzle, equation, domains));
        let is_whole =
            !has_others && !puzzle.rules.hidden_differs && equations.iter().all(|it| it.is_equivalent);
        let mut reach = if is_whole && is_linear { Reach::Solution } else { Reach::Candidate };
        if reach != Reach::Solution {
            let (open, used) = (variables.len(), unknowns_of(puzzle, equations));
            variables.retain(|variable| used[variable.unknown as usize]);
            reach = if variables.len() < open { Reach::Partial } else { reach };
            let hidden =
                variables.iter().filter(|it| puzzle.unknowns[it.unknown as usize].name.is_none()).count();
            if variables.is_empty() || hidden > MAX_HIDDEN_IN_PRODUCTS {
                return None;
            }
        }
        if !is_linear {
            let kernel = (variables.len() <= product::MAX_VARIABLES)
                .then(|| ProductKernel::new(puzzle, equations, domains, &variables, free))??;
            let oversize = oversize(kernel.estimate, reach);
            return Some(Self { kernel: AnyKernel::Product(kernel), reach, oversize });
        }
        let purpose = match (reach, listing) {
            (Reach::Solution, false) => Purpose::Count,
            (Reach::Solution, true) => Purpose::List,
            _ => Purpose::Filter,
        };
        let ordered = fewest_new_unknowns_first(puzzle, equations, domains);
        let kernel = SumKernel::new(puzzle, &ordered, domains, &variables, free, purpose)?;
        let effort = if is_narrow { 0.0 } else { kernel.estimate.nodes * SUM_EFFORT_PER_NODE };
        Some(match LatticeSearch::plan(remainder, &variables, free, effort) {
            Ok(search) => {
                let reach = if reach == Reach::Solution { Reach::Candidate } else { reach };
                Self { kernel: AnyKernel::Lattice(search), reach, oversize: 0.0 }
            }
            Err(as_lattice) => {
                let oversize = oversize(kernel.estimate, reach).min(as_lattice);
                Self { kernel: AnyKernel::Sum(kernel), reach, oversize }
            }
        })
    }

    /// Whether it gives every unknown a digit.
    pub fn is_total(&self) -> bool {
        self.reach != Reach::Partial
    }

    fn variables(&self) -> &[Variable] {
        match &self.kernel {
            AnyKernel::Sum(kernel) => kernel.variables(),
            AnyKernel::Product(kernel) => kernel.variables(),
            AnyKernel::Lattice(search) => &search.variables,
        }
    }

    /// Tallies the solutions of a total job. `digits` holds the digits of the unknowns already set.
    pub fn solve(&self, puzzle: &Puzzle, digits: &mut [u8], tally: &mut Tally) -> Searched {
        if let (AnyKernel::Sum(kernel), Reach::Solution, false) =
            (&self.kernel, self.reach, tally.is_listing())
        {
            return kernel::count(kernel, kernel.solutions_per_state, tally);
        }
        let judge = (self.reach != Reach::Solution).then(|| Judge::new(puzzle));
        let variables = self.variables();
        self.list(tally, &mut |path, tally| {
            variables
                .iter()
                .zip(path)
                .for_each(|(variable, &digit)| digits[variable.unknown as usize] = digit);
            match &judge {
                Some(judge) if hides_a_letter(puzzle, digits) || !judge.accepts(digits, tally)? => Ok(()),
                _ => tally.solution(digits),
            }
        })
    }

    /// Visits each assignment that the kernel lets through.
    pub fn for_each(&self, tally: &mut Tally, visit: DecisionVisitor) -> Searched {
        self.list(tally, &mut |path, tally| {
            let decide = |(variable, &digit): (&Variable, &u8)| (variable.unknown, DigitSet::only(digit));
            visit(&mut self.variables().iter().zip(path).map(decide), tally)
        })
    }

    fn list(&self, tally: &mut Tally, visit: &mut dyn FnMut(&[u8], &mut Tally) -> Searched) -> Searched {
        match &self.kernel {
            AnyKernel::Sum(kernel) => kernel::list(kernel, tally, visit),
            AnyKernel::Product(kernel) => kernel::list(kernel, tally, visit),
            AnyKernel::Lattice(search) => search.list(tally, visit),
        }
    }
}

/// An unknown, and the digits that are left to it.
pub(super) type Decision = (u32, DigitSet);
pub(super) type DecisionVisitor<'a> =
    &'a mut dyn FnMut(&mut dyn Iterator<Item = Decision>, &mut Tally) -> Searched;

fn oversize(Estimate { nodes, survivors, .. }: Estimate, reach: Reach) -> f64 {
    (nodes / MAX_NODES).max(if reach == Reach::Solution { 0.0 } else { survivors / MAX_CANDIDATES })
}

/// Whether a hidden digit equals a letter's, where the rules forbid it. The kernels do not check that.
fn hides_a_letter(puzzle: &Puzzle, digits: &[u8]) -> bool {
    puzzle.rules.hidden_differs && {
        let taken: DigitSet = puzzle.letters().map(|(letter, _)| digits[letter]).collect();
        puzzle
            .unknowns
            .iter()
            .zip(digits)
            .any(|(unknown, &digit)| unknown.name.is_none() && taken.contains(digit))
    }
}

fn unknowns_of(puzzle: &Puzzle, equations: &[&Polynomial]) -> Vec<bool> {
    let mut used = vec![false; puzzle.unknowns.len()];
    equations
        .iter()
        .flat_map(|equation| equation.places(puzzle))
        .for_each(|(_, unknown)| used[unknown as usize] = true);
    used
}

fn fewest_new_unknowns_first<'e>(
    puzzle: &Puzzle,
    equations: &[&'e Polynomial],
    domains: &[DigitSet],
) -> SmallVec<[&'e Polynomial; 1]> {
    /// Enough to cover every variable that a kernel can take.
    const ORDERED: usize = kernel::MAX_VARIABLES;
    let mut ordered = SmallVec::from_slice(equations);
    if let [_, _, ..] = equations {
        let open = domains.iter().scan(0, |bit, domain| {
            let is_open = u32::from(domain.single().is_none());
            *bit += is_open;
            Some(u64::from(is_open) << bit.saturating_sub(1))
        });
        let bits: Vec<u64> = open.collect();
        let mask =
            |equation: &&Polynomial| equation.places(puzzle).fold(0, |set, (_, it)| set | bits[it as usize]);
        let (mut masks, mut seen): (Vec<u64>, u64) = (equations.iter().map(mask).collect(), 0);
        for first in 0..masks.len().min(ORDERED) {
            let best = (first..masks.len())
                .min_by_key(|&index| (masks[index] & !seen).count_ones())
                .unwrap_or(first);
            seen |= masks[best];
            masks.swap(first, best);
            ordered.swap(first, best);
        }
    }
    ordered
}
