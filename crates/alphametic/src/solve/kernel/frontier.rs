//! The partial assignments of one level of the search, stored column by column for vector loads.

use fearless_simd::prelude::*;

/// The digits still free, one bit each. The second column is used only by wide bases.
pub(super) const FREE: [usize; 2] = [0, 1];
/// What the variables not yet set must add up to; only the sum kernel uses it.
pub(in crate::solve) const REST: usize = 2;
/// The columns that every state has.
pub(super) const FIXED: usize = 3;
/// The path is the digits chosen so far, six bits each, the first variable's lowest.
const DIGIT_BITS: usize = 6;
pub(in crate::solve) const DIGITS_PER_COLUMN: usize = 5;
const DIGIT_MASK: i32 = (1 << DIGIT_BITS) - 1;

/// The most states of one level at a time, which keeps all levels in cache. Columns of exactly
/// 4 KB would compete for the same cache lines.
pub(super) const ROOM: usize = 1040;

#[repr(align(64))]
pub(super) struct Column([i32; ROOM]);

impl Default for Column {
    fn default() -> Self {
        Self([0; ROOM])
    }
}

impl Column {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S, at: usize) -> S::i32s {
        S::i32s::from_slice(simd, &self.0[at..at + S::i32s::LEN])
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, at: usize, values: S::i32s) {
        values.store_slice(&mut self.0[at..at + S::i32s::LEN]);
    }
}

#[derive(Default)]
pub(in crate::solve) struct Frontier {
    pub(super) fixed: [Column; FIXED],
    /// Only the first `path_columns` are in use.
    path: Vec<Column>,
    path_columns: usize,
    pub len: usize,
    /// The states before this one have been expanded.
    pub cursor: usize,
}

/// The column of the path, and the shift, of the digit chosen at `level`.
pub(super) const fn path_place(level: usize) -> (usize, u32) {
    (level / DIGITS_PER_COLUMN, (level % DIGITS_PER_COLUMN * DIGIT_BITS) as u32)
}

impl Frontier {
    /// Empties it, and gives its fixed columns and as many as asked for of the path.
    #[inline(always)]
    pub(super) fn reset(&mut self, path_columns: usize) -> (&mut [Column; FIXED], &mut [Column]) {
        if self.path.len() < path_columns {
            self.grow(path_columns);
        }
        (self.len, self.cursor, self.path_columns) = (0, 0, path_columns);
        (&mut self.fixed, &mut self.path[..path_columns])
    }

    #[cold]
    fn grow(&mut self, path_columns: usize) {
        self.path.resize_with(path_columns, Column::default);
    }

    pub(super) fn set_root(&mut self, free: [i32; 2], rest: i32) {
        let (fixed, _) = self.reset(0);
        for (column, value) in [(FREE[0], free[0]), (FREE[1], free[1]), (REST, rest)] {
            fixed[column].0[0] = value;
        }
        self.len = 1;
    }

    /// Leaves no free digit to the lanes past the last state, so that they have no children.
    #[inline(always)]
    pub(super) fn seal<S: Simd, const WIDE: bool>(&mut self, simd: S) {
        self.store::<S>(FREE[0], self.len, S::i32s::splat(simd, 0));
        if WIDE {
            self.store::<S>(FREE[1], self.len, S::i32s::splat(simd, 0));
        }
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S, column: usize, at: usize) -> S::i32s {
        self.fixed[column].load(simd, at)
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, column: usize, at: usize, values: S::i32s) {
        self.fixed[column].store::<S>(at, values);
    }

    #[inline(always)]
    pub(super) fn path(&self) -> &[Column] {
        &self.path[..self.path_columns]
    }

    /// Which lanes of the vector from `at` hold a state.
    #[inline(always)]
    pub fn live<S: Simd>(&self, simd: S, at: usize) -> S::mask32s {
        S::i32s::from_fn(simd, |lane| lane as i32).simd_lt((self.len - at) as i32)
    }

    /// The digits that the states from `at` chose at `level`.
    #[inline(always)]
    pub fn chosen<S: Simd>(&self, simd: S, level: usize, at: usize) -> S::i32s {
        let (column, shift) = path_place(level);
        (self.path[column].load(simd, at) >> shift) & DIGIT_MASK
    }

    /// Fills `digits` with what the states from `at` chose, a whole column of the path at a time.
    #[inline(always)]
    pub fn all_chosen<S: Simd>(&self, simd: S, at: usize, digits: &mut [S::i32s]) {
        let (groups, _) = digits.as_chunks_mut::<DIGITS_PER_COLUMN>();
        for index in 0..groups.len().min(self.path_columns) {
            let packed = self.path[index].load(simd, at);
            for (place, digit) in groups[index].iter_mut().enumerate() {
                *digit = (packed >> (place * DIGIT_BITS) as u32) & DIGIT_MASK;
            }
        }
    }

    pub(super) fn chosen_by(&self, state: usize, level: usize) -> u8 {
        let (column, shift) = path_place(level);
        (self.path[column].0[state] >> shift & DIGIT_MASK) as u8
    }

    /// Keeps the states that pass `test`, which is given the start of each vector of them.
    #[inline(always)]
    pub fn retain<S: Simd>(&mut self, simd: S, mut test: impl FnMut(&mut Self, usize) -> S::mask32s) {
        let (mut at, mut len) = (0, 0);
        while at < self.len {
            let keep = test(self, at);
            if keep.any_true() {
                let keep = keep & self.live(simd, at);
                for column in &mut self.fixed {
                    column.store::<S>(len, column.load(simd, at).compress(keep));
                }
                for column in &mut self.path[..self.path_columns] {
                    column.store::<S>(len, column.load(simd, at).compress(keep));
                }
                len += kept::<S>(keep);
            }
            at += S::i32s::LEN;
        }
        self.len = len;
    }
}

#[inline(always)]
pub(super) fn kept<S: Simd>(keep: S::mask32s) -> usize {
    keep.to_bitmask().count_ones() as usize
}
