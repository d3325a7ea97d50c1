//! From the states of one level to those of the next, one vector of parents at a time.

use fearless_simd::prelude::*;

use super::digits::{Choice, Digits, exp2, split};
use super::frontier::{Column, FIXED, FREE, Frontier, REST, ROOM, kept, path_place};
use super::{Level, Memory};

/// A way to choose the children of a level's states.
pub(in crate::solve) trait Branching<S: Simd, const WIDE: bool> {
    /// Calls [`Step::push`] at most [`Level::choices`] times.
    fn push_children(&mut self, step: &mut Step<S, WIDE>);
}

/// One vector of states, and the place for their children.
pub(in crate::solve) struct Step<'f, S: Simd, const WIDE: bool> {
    pub simd: S,
    from: &'f Frontier,
    /// Where the parents start in `from`.
    at: usize,
    pub free: Digits<S, WIDE>,
    /// The digits that the variable may take; none in a lane that holds no state.
    pub usable: Digits<S, WIDE>,
    /// All ones if a child loses the digit that it takes.
    spends: i32,
    fixed: &'f mut [Column; FIXED],
    path: Option<Path<'f>>,
    len: usize,
}

/// How children come by their path.
struct Path<'f> {
    /// The column that the new digit joins, and the parents' part of it.
    open: (&'f mut Column, Option<&'f Column>),
    shift: u32,
    /// The columns that are only copied, and the parents' own.
    full: (&'f mut [Column], &'f [Column]),
}

/// Fills `to` with the children of the states from the cursor of `from`, until they end or it is
/// full. Returns the new cursor.
#[inline(always)]
pub(in crate::solve) fn fill<S: Simd, const WIDE: bool>(
    simd: S,
    level: Level,
    from: &Frontier,
    to: &mut Frontier,
    branching: &mut impl Branching<S, WIDE>,
) -> usize {
    let (column, shift) = path_place(level.index);
    let (fixed, path) = to.reset(if level.memory == Memory::Nothing { 0 } else { column + 1 });
    let inherited = if level.memory == Memory::WholePath { from.path() } else { &[] };
    // Inlined twice, so that a count's loops hold no trace of paths.
    let (cursor, len) = match path.split_last_mut() {
        None => fill_columns(simd, level, from, fixed, None, branching),
        Some((open, full)) => {
            let path = Path { open: (open, inherited.get(column)), shift, full: (full, inherited) };
            fill_columns(simd, level, from, fixed, Some(path), branching)
        }
    };
    to.len = len;
    cursor
}

#[inline(always)]
fn fill_columns<'f, S: Simd, const WIDE: bool>(
    simd: S,
    level: Level,
    from: &'f Frontier,
    fixed: &'f mut [Column; FIXED],
    path: Option<Path<'f>>,
    branching: &mut impl Branching<S, WIDE>,
) -> (usize, usize) {
    let variable = level.variable;
    let [low, high] = split(variable.allowed);
    let free = Digits::free(simd, from, from.cursor);
    let mut step = Step {
        simd,
        from,
        at: from.cursor,
        free,
        usable: free,
        spends: -i32::from(variable.distinct),
        fixed,
        path,
        len: 0,
    };
    // One more vector of parents can add a child for each choice, and sealing takes another vector.
    let chunk = ROOM - (level.choices() + 1) * S::i32s::LEN;
    while step.at < from.len && step.len <= chunk {
        step.free = Digits::free(simd, from, step.at);
        step.usable.bits = [step.free.bits[0] & low, step.free.bits[1] & high];
        if !variable.distinct {
            step.usable = Digits::shared(simd, variable.allowed, from.live(simd, step.at));
        } else if variable.ascends {
            step.usable.bits[0] &= -exp2::<S>(from.chosen(simd, level.index - 1, step.at));
        }
        branching.push_children(&mut step);
        step.at += S::i32s::LEN;
    }
    (step.at, step.len)
}

impl<S: Simd, const WIDE: bool> Step<'_, S, WIDE> {
    #[inline(always)]
    pub fn rest(&self) -> S::i32s {
        self.from.load(self.simd, REST, self.at)
    }

    /// Fills `digits` with what the parents chose.
    #[inline(always)]
    pub fn all_chosen(&self, digits: &mut [S::i32s]) {
        self.from.all_chosen(self.simd, self.at, digits);
    }

    /// Appends the children that make `choice` in the lanes to `keep`.
    #[inline(always)]
    pub fn push(&mut self, choice: Choice<S, WIDE>, rest: Option<S::i32s>, keep: S::mask32s) {
        let (simd, at, len) = (self.simd, self.at, self.len);
        self.fixed[FREE[0]]
            .store::<S>(len, (self.free.bits[0] ^ (choice.bit[0] & self.spends)).compress(keep));
        if WIDE {
            self.fixed[FREE[1]]
                .store::<S>(len, (self.free.bits[1] ^ (choice.bit[1] & self.spends)).compress(keep));
        }
        if let Some(rest) = rest {
            self.fixed[REST].store::<S>(len, rest.compress(keep));
        }
        if let Some(Path { open: (open, begun), shift, full: (full, inherited) }) = &mut self.path {
            let mut digits = choice.digit << *shift;
            if let Some(begun) = begun {
                digits |= begun.load(simd, at);
            }
            open.store::<S>(len, digits.compress(keep));
            for (column, inherited) in full.iter_mut().zip(*inherited) {
                column.store::<S>(len, inherited.load(simd, at).compress(keep));
            }
        }
        self.len += kept::<S>(keep);
    }
}
