//! The vector search that sums and products share.
//!
//! Variables are set in a fixed order, one level of the search for each. A kernel turns the states
//! of one level into those of the next, a whole vector of them at a time.

pub(super) mod digits;
pub(super) mod frontier;
pub(super) mod step;

use std::cell::Cell;

use fearless_simd::{Simd, dispatch};
use smallvec::SmallVec;

use self::digits::{NARROW_DIGITS, split};
use self::frontier::Frontier;
use super::tally::{Halt, Searched, Tally};
use crate::DigitSet;

pub(super) const MAX_VARIABLES: usize = 64;
/// The most solutions that are collected and sorted at once.
const MAX_BATCH: u128 = 4096;
const MIN_BATCH: u128 = 32;

/// An unknown that is not yet set.
#[derive(Clone, Copy, Debug)]
pub(super) struct Variable {
    pub unknown: u32,
    pub allowed: DigitSet,
    /// Whether it takes a free digit and uses it up, as a letter does.
    pub distinct: bool,
    /// Whether its digit must exceed that of the variable before it.
    pub ascends: bool,
}

pub(super) type Variables = SmallVec<[Variable; 16]>;

/// What states remember of the digits that led to them.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Memory {
    Nothing,
    LastDigit,
    WholePath,
}

/// One level of the search.
#[derive(Clone, Copy)]
pub(super) struct Level {
    pub index: usize,
    pub variable: Variable,
    /// The number of free digits before the variable is set.
    pub free: usize,
    memory: Memory,
}

impl Level {
    /// The most digits that one state can give to the variable.
    #[inline(always)]
    pub fn choices(&self) -> usize {
        if self.variable.distinct { self.free } else { self.variable.allowed.len() }
    }

    /// The number of free digits once the variable is set.
    pub fn free_after(&self) -> usize {
        self.free - usize::from(self.variable.distinct)
    }
}

pub(super) trait Kernel {
    /// The variables, in search order.
    fn variables(&self) -> &[Variable];

    /// The digits that distinct variables share out. There are enough for all of them.
    fn free(&self) -> DigitSet;

    /// The rest of the one state that the search starts from, unless there can be no solution.
    fn start(&self) -> Option<i32>;

    /// The levels below this one must remember whole paths, even when only counting.
    fn remembered_levels(&self) -> usize;

    /// Fills `to` with the children of some states of `from`, as [`step::fill`] does.
    /// Returns the new cursor.
    fn expand<S: Simd, const WIDE: bool>(
        &self,
        simd: S,
        level: Level,
        from: &Frontier,
        to: &mut Frontier,
    ) -> usize;
}

thread_local! {
    /// Kept between searches, most of which take about as long as a few allocations.
    static FRONTIERS: Cell<Vec<Frontier>> = const { Cell::new(Vec::new()) };
}

#[cfg(test)]
thread_local! {
    /// Lets tests run on narrower vectors than the CPU's widest.
    pub(super) static INSTRUCTIONS: Cell<fearless_simd::Level> = Cell::new(fearless_simd::Level::new());
}

pub(super) fn instructions() -> fearless_simd::Level {
    #[cfg(test)]
    return INSTRUCTIONS.get();
    #[cfg(not(test))]
    fearless_simd::Level::new()
}

/// Adds `weight` to the tally for each state that reaches the last level.
pub(super) fn count(kernel: &impl Kernel, weight: u64, tally: &mut Tally) -> Searched {
    let mut add =
        |states: &Frontier, tally: &mut Tally| tally.unlisted(states.len as u128 * u128::from(weight));
    run(kernel, kernel.variables(), kernel.remembered_levels(), tally, &mut add)
}

/// Visits the digits of the variables for each state that reaches the last level.
///
/// The search meets them in an order that depends on the vector width, so they are sorted.
pub(super) fn list(
    kernel: &impl Kernel,
    tally: &mut Tally,
    visit: &mut dyn FnMut(&[u8], &mut Tally) -> Searched,
) -> Searched {
    list_from(kernel, &mut Variables::from_slice(kernel.variables()), 0, tally, visit)
}

/// The first `fixed` variables have one digit each. Too many paths are split on the next variable.
fn list_from(
    kernel: &impl Kernel,
    variables: &mut [Variable],
    fixed: usize,
    tally: &mut Tally,
    visit: &mut dyn FnMut(&[u8], &mut Tally) -> Searched,
) -> Searched {
    let levels = variables.len();
    let batch = tally.room().clamp(MIN_BATCH, MAX_BATCH) as usize;
    let (mut paths, mut found) = (Vec::new(), 0);
    let searched = run(kernel, variables, levels, tally, &mut |states, _| {
        found += states.len;
        if found > batch {
            return Err(Halt::Enough);
        }
        paths.reserve(states.len * levels);
        (0..states.len)
            .for_each(|state| paths.extend((0..levels).map(|level| states.chosen_by(state, level))));
        Ok(())
    });
    if searched == Err(Halt::Enough) {
        let allowed = variables[fixed].allowed;
        for digit in allowed.iter() {
            variables[fixed].allowed = DigitSet::only(digit);
            list_from(kernel, variables, fixed + 1, tally, visit)?;
        }
        variables[fixed].allowed = allowed;
        return Ok(());
    }
    searched?;
    let mut sorted: SmallVec<[&[u8]; 4]> =
        (0..found).map(|index| &paths[index * levels..][..levels]).collect();
    sorted.sort_unstable();
    sorted.into_iter().try_for_each(|path| visit(path, tally))
}

fn run(
    kernel: &impl Kernel,
    variables: &[Variable],
    remembered: usize,
    tally: &mut Tally,
    finished: &mut dyn FnMut(&Frontier, &mut Tally) -> Searched,
) -> Searched {
    let Some(rest) = kernel.start() else { return Ok(()) };
    let mut frontiers = FRONTIERS.take();
    if frontiers.len() <= variables.len() {
        frontiers.resize_with(variables.len() + 1, Frontier::default);
    }
    let free = kernel.free();
    frontiers[0].set_root(split(free), rest);
    let walk = Walk { kernel, variables, remembered, frontiers: &mut frontiers, tally, finished };
    let searched = if is_wide(variables.iter().fold(free, |digits, variable| digits | variable.allowed)) {
        dispatch!(instructions(), simd => walk.depth_first::<_, true>(simd))
    } else {
        dispatch!(instructions(), simd => walk.depth_first::<_, false>(simd))
    };
    FRONTIERS.set(frontiers);
    searched
}

struct Walk<'a, 't, K> {
    kernel: &'a K,
    variables: &'a [Variable],
    remembered: usize,
    frontiers: &'a mut [Frontier],
    tally: &'a mut Tally<'t>,
    finished: &'a mut dyn FnMut(&Frontier, &mut Tally) -> Searched,
}

impl<K: Kernel> Walk<'_, '_, K> {
    /// Breadth first within a chunk of states, and depth first over the chunks.
    #[inline(always)]
    fn depth_first<S: Simd, const WIDE: bool>(self, simd: S) -> Searched {
        let (mut index, mut free) = (0, self.kernel.free().len());
        loop {
            let (from, deeper) =
                self.frontiers[index..].split_first_mut().expect("a frontier for each level");
            match self.variables.get(index) {
                Some(&variable) if from.cursor < from.len => {
                    let memory = match self.variables.get(index + 1) {
                        _ if index < self.remembered => Memory::WholePath,
                        Some(next) if next.ascends => Memory::LastDigit,
                        _ => Memory::Nothing,
                    };
                    let (to, level) = (&mut deeper[0], Level { index, variable, free, memory });
                    if from.cursor == 0 {
                        from.seal::<S, WIDE>(simd);
                    }
                    let cursor = self.kernel.expand::<S, WIDE>(simd, level, from, to);
                    self.tally.spend(to.len as u64, 4 * (cursor - from.cursor) as u64)?;
                    from.cursor = cursor;
                    if to.len > 0 {
                        index += 1;
                        free -= usize::from(variable.distinct);
                    }
                    continue;
                }
                Some(_) => {}
                None => (self.finished)(from, self.tally)?,
            }
            let Some(above) = index.checked_sub(1) else { return Ok(()) };
            index = above;
            free += usize::from(self.variables[index].distinct);
        }
    }
}

/// The size of a search, guessed level by level.
#[derive(Clone, Copy, Debug)]
pub(super) struct Estimate {
    pub nodes: f64,
    /// The states of the last level so far.
    pub survivors: f64,
    free: usize,
}

impl Estimate {
    pub fn new(free: DigitSet) -> Self {
        Self { nodes: 0.0, survivors: 1.0, free: free.len() }
    }

    /// Adds a level at which about `passing` of the children survive.
    pub fn level(&mut self, variable: &Variable, passing: f64) {
        let mut choices = variable.allowed.len();
        if variable.distinct {
            choices = choices.min(self.free);
            self.free = self.free.saturating_sub(1);
        }
        self.nodes += self.survivors * choices as f64;
        self.survivors = (self.survivors * choices as f64 * passing).max(1.0);
    }
}

/// Whether [`Variable::ascends`] may be set: it compares digits within one lane.
pub(super) fn can_ascend(free: DigitSet) -> bool {
    !is_wide(free)
}

/// Keeps many vectors from becoming locals in WebAssembly. Browsers have too few registers for them,
/// and would copy them about in each round of a loop.
#[inline(always)]
pub(super) fn in_memory<T>(vectors: &mut T) -> &mut T {
    if cfg!(target_family = "wasm") { std::hint::black_box(vectors) } else { vectors }
}

fn is_wide(free: DigitSet) -> bool {
    free.highest() >= Some(NARROW_DIGITS)
}
