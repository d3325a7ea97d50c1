//! Long multiplications and exact divisions with as few digits shown as uniqueness allows.
//!
//! A cell is the two operands. Any other solution of the bare skeleton is a rival, and the digits
//! that are shown must differ from each rival somewhere. Rivals are too many to list, so the search
//! works with those it has met, and asks the solver for another whenever it has ruled them all out.

use std::ops::ControlFlow::{self, Continue};

use super::cipher::digits;
use super::{Space, worked};
use crate::Puzzle;
use crate::generate::walk::{Flow, Walk, Work};
use crate::generate::{Recipe, Shape};
use crate::puzzle::{Rules, Symbol};

/// The steps after which the search for fewer digits settles for the best so far.
const MAX_STEPS: u32 = 50_000;
/// A call of the solver counts as this many steps.
const SOLVER_STEPS: u32 = 10;

/// A set of a skeleton's digits, numbered as they are written. There are at most 101.
type Places = u128;

pub(super) struct Skeletons {
    divides: bool,
    base: u8,
    /// The smallest value of each operand; it is followed by `base - 1` times as many.
    least: [u64; 2],
}

impl Skeletons {
    pub(super) fn new(recipe: &Recipe) -> Self {
        let least =
            recipe.size.map_or([3, 3], |size| size.0).map(|digits| u64::from(recipe.base).pow(digits - 1));
        Self { divides: recipe.shape() == Shape::SkeletonDivision, base: recipe.base as u8, least }
    }

    fn values(&self, operand: usize) -> u64 {
        self.least[operand] * u64::from(self.base - 1)
    }

    /// The skeleton that shows the digits in `shown`, and all of its digits.
    fn skeleton(&self, [first, second]: [u128; 2], shown: Places) -> (Puzzle, Vec<u8>) {
        let (mut puzzle, mut all) = (Puzzle::new(Rules::standard(self.base)), Vec::new());
        let spell = |number| {
            let symbols = digits(number, self.base).into_iter().map(|digit| {
                all.push(digit);
                if shown >> (all.len() - 1) & 1 == 1 {
                    Symbol::Digit(digit)
                } else {
                    puzzle.add_unknown(None)
                }
            });
            symbols.collect()
        };
        if self.divides {
            worked::division(first * second, first, self.base, spell).add_to(&mut puzzle);
        } else {
            worked::multiplication(first, second, self.base, spell).add_to(&mut puzzle);
        }
        (puzzle, all)
    }
}

impl Space for Skeletons {
    fn cells(&self) -> u64 {
        self.values(0) * self.values(1)
    }

    fn search(&self, cell: u64, walk: &mut Walk) -> Flow {
        let operands =
            [self.least[0] + cell / self.values(1), self.least[1] + cell % self.values(1)].map(u128::from);
        let steps = digits(operands[1], self.base);
        let rows = steps.iter().filter(|&&digit| digit != 0).count();
        if rows < if self.divides { 2 } else { steps.len() } {
            return Continue(());
        }
        let (bare, planted) = self.skeleton(operands, 0);
        let mut clues = Clues { bare, planted, rivals: Vec::new(), steps: 0, walk };
        match clues.fewest()? {
            Some(shown) => walk.offer(&self.skeleton(operands, shown).0, String::new),
            None => Continue(()),
        }
    }

    fn cells_a_task(&self) -> u64 {
        1
    }

    fn probe_work(&self) -> Work {
        Work::MAX
    }
}

/// The search for the digits to show.
struct Clues<'a, 'w> {
    bare: Puzzle,
    planted: Vec<u8>,
    /// Where each rival that was met differs from the planted solution.
    rivals: Vec<Places>,
    steps: u32,
    walk: &'a mut Walk<'w>,
}

impl Clues<'_, '_> {
    /// The fewest places that make the skeleton unique. If steps run out, they are at least such that
    /// none can be left out.
    fn fewest(&mut self) -> ControlFlow<(), Option<Places>> {
        // A digit past 9 cannot be written.
        let writable =
            self.planted.iter().rev().fold(0, |places, &digit| places << 1 | Places::from(digit < 10));
        if self.rival(writable)?.is_some() {
            return Continue(None);
        }
        let mut best = self.pared(writable)?;
        while best != 0
            && let Some(better) = self.complete(0, writable, best.count_ones() - 1)?
        {
            best = self.pared(better)?;
        }
        Continue(Some(best))
    }

    /// `shown` without the places that it can spare.
    fn pared(&mut self, mut shown: Places) -> ControlFlow<(), Places> {
        for place in each(shown) {
            if self.rivals.iter().all(|rival| rival & shown != place) && self.rival(shown ^ place)?.is_none()
            {
                shown ^= place;
            }
        }
        Continue(shown)
    }

    /// `shown` and at most `more` of the places in `open`, such that the skeleton is unique.
    fn complete(&mut self, shown: Places, mut open: Places, more: u32) -> ControlFlow<(), Option<Places>> {
        self.steps += 1;
        self.walk.spend(self.rivals.len() as Work)?;
        let standing = self.rivals.iter().filter(|&rival| rival & shown == 0).map(|rival| rival & open);
        let mut choices = match more {
            _ if self.steps > MAX_STEPS => return Continue(None),
            1 => standing.reduce(|common, rival| common & rival),
            _ => standing.min_by_key(|rival| rival.count_ones()),
        };
        if choices.is_none() {
            choices = self.rival(shown)?.map(|rival| rival & open);
        }
        let Some(choices) = choices else { return Continue(Some(shown)) };
        for place in each(if more == 0 { 0 } else { choices }) {
            open ^= place;
            if let found @ Some(_) = self.complete(shown | place, open, more - 1)? {
                return Continue(found);
            }
        }
        Continue(None)
    }

    /// Asks the solver for a rival that agrees with the digits in `shown`.
    fn rival(&mut self, shown: Places) -> ControlFlow<(), Option<Places>> {
        for (place, (unknown, &digit)) in self.bare.unknowns.iter_mut().zip(&self.planted).enumerate() {
            unknown.given = (shown >> place & 1 == 1).then_some(digit);
        }
        let mut rival = None;
        _ = self.walk.solver().stream(&self.bare, Some(2), |solution| {
            let pairs = solution.digits().iter().zip(&self.planted).rev();
            rival = Some(pairs.fold(0, |places, (one, other)| places << 1 | Places::from(one != other)));
            rival = rival.filter(|&places| places != 0);
            if rival.is_some() { Flow::Break(()) } else { Continue(()) }
        });
        self.rivals.extend(rival);
        self.steps += SOLVER_STEPS;
        self.walk.spend_on_solver()?;
        Continue(rival)
    }
}

/// Each place of `places`, as a set of its own.
fn each(places: Places) -> impl Iterator<Item = Places> {
    let rests = std::iter::successors(Some(places), |&rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest & rest.wrapping_neg())
}
