//! Sets of digits and single digits, one for each lane of a vector.
//!
//! All states of a level have equally many free digits. So the `j`-th [`Digits::take`] gives every
//! lane its own `j`-th smallest free digit, and no lane ever tries a digit that it has used.

use fearless_simd::prelude::*;

use super::frontier::{FREE, Frontier};
use crate::DigitSet;

/// Digits below this fit one lane. A wide base puts the others in a second column.
pub(super) const NARROW_DIGITS: u8 = 31;

pub(super) fn split(digits: DigitSet) -> [i32; 2] {
    [(digits & DigitSet::below(NARROW_DIGITS)).bits() as i32, (digits.bits() >> NARROW_DIGITS) as i32]
}

/// The logarithm of a power of two, which a float has in its exponent bits.
#[inline(always)]
fn log2<S: Simd>(power: S::i32s) -> S::i32s {
    (power.to_float::<S::f32s>().bitcast::<S::i32s>() >> 23) - 127
}

/// Two to a power from 0 to 30. The narrowest vectors cannot shift each lane by its own count.
#[inline(always)]
pub(super) fn exp2<S: Simd>(exponent: S::i32s) -> S::i32s {
    ((exponent + 127) << 23).bitcast::<S::f32s>().to_int()
}

/// A digit for each lane, with the bit that it takes from the lane's free digits.
#[derive(Clone, Copy)]
pub(in crate::solve) struct Choice<S: Simd, const WIDE: bool> {
    pub digit: S::i32s,
    pub(super) bit: [S::i32s; 2],
}

impl<S: Simd, const WIDE: bool> Choice<S, WIDE> {
    /// Each lane's own `digit`, whether it is free or not.
    #[inline(always)]
    pub fn new(simd: S, digit: S::i32s) -> Self {
        let (zero, narrow) = (S::i32s::splat(simd, 0), i32::from(NARROW_DIGITS));

        if !WIDE {
            return Self { digit, bit: [exp2::<S>(digit), zero] };
        }
        let in_low = digit.simd_lt(narrow);
        let bit = exp2::<S>(in_low.select(digit, digit - narrow));
        Self { digit, bit: [in_low.select(bit, zero), in_low.select(zero, bit)] }
    }

    /// One more in each lane.
    #[inline(always)]
    pub fn next(self) -> Self {
        let [low, high] = self.bit;
        let carried = low >> u32::from(NARROW_DIGITS - 1);
        let bit = if WIDE { [(low + low) & i32::MAX, (high + high) | carried] } else { [low + low, high] };
        Self { digit: self.digit + 1, bit }
    }
}

/// A set of digits for each lane.
#[derive(Clone, Copy)]
pub(in crate::solve) struct Digits<S: Simd, const WIDE: bool> {
    simd: S,
    pub(super) bits: [S::i32s; 2],
}

impl<S: Simd, const WIDE: bool> Digits<S, WIDE> {
    #[inline(always)]
    pub fn free(simd: S, states: &Frontier, at: usize) -> Self {
        let high = if WIDE { states.load(simd, FREE[1], at) } else { S::i32s::splat(simd, 0) };
        Self { simd, bits: [states.load(simd, FREE[0], at), high] }
    }

    /// The `digits` in the lanes that are `live`, and none in the others.
    #[inline(always)]
    pub(super) fn shared(simd: S, digits: DigitSet, live: S::mask32s) -> Self {
        let (zero, [low, high]) = (S::i32s::splat(simd, 0), split(digits));
        Self { simd, bits: [live.select(zero + low, zero), live.select(zero + high, zero)] }
    }

    /// The lanes whose set has its digit of `choice`.
    #[inline(always)]
    pub fn contain(&self, choice: Choice<S, WIDE>) -> S::mask32s {
        let low = choice.bit[0] & self.bits[0];
        (if WIDE { low | (choice.bit[1] & self.bits[1]) } else { low }).simd_ne(0)
    }

    /// The lanes whose set is not empty.
    #[inline(always)]
    pub fn any(&self) -> S::mask32s {
        (if WIDE { self.bits[0] | self.bits[1] } else { self.bits[0] }).simd_ne(0)
    }

    /// Keeps the digits that pass `test`. No lane has more than `most` of them.
    #[inline(always)]
    pub fn retain(&mut self, most: usize, test: impl Fn(S::i32s) -> S::mask32s) {
        let (zero, mut untested) = (S::i32s::splat(self.simd, 0), *self);
        for _ in 0..most {
            let Choice { digit, bit } = untested.take();
            let passes = test(digit);
            self.bits =
                [self.bits[0] ^ passes.select(zero, bit[0]), self.bits[1] ^ passes.select(zero, bit[1])];
        }
    }

    /// Removes each lane's lowest digit.
    #[inline(always)]
    pub fn take(&mut self) -> Choice<S, WIDE> {
        let zero = S::i32s::splat(self.simd, 0);
        let [low, high] = self.bits;
        let (mut bit, mut skipped) = ([low & (zero - low), zero], zero);
        if WIDE {
            let in_high = low.simd_eq(0);
            bit[1] = in_high.select(high & (zero - high), zero);
            skipped = in_high.select(zero + i32::from(NARROW_DIGITS), zero);
        }
        self.bits = [low ^ bit[0], high ^ bit[1]];
        Choice { digit: log2::<S>(bit[0] | bit[1]) + skipped, bit }
    }
}
