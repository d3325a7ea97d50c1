//! Trying all orders of a state's last four digits at once, which is cheaper than the widest levels
//! that it all but empties.
//!
//! The equation is checked modulo 2^16, so that each half of a lane can try an order of its own.

use fearless_simd::prelude::*;

use super::{Check, Chosen, PATH_ROOM};
use crate::solve::kernel::digits::Digits;
use crate::solve::kernel::frontier::Frontier;
use crate::solve::kernel::in_memory;

pub(super) const DIGITS: usize = 4;
const ORDERS: usize = 12;
/// For each variable, its digit in the orders that have digit 0 before digit 1.
/// The other half of a lane has those two exchanged.
const DIGIT_IN_ORDER: [[usize; ORDERS]; DIGITS] = [
    [0, 0, 0, 0, 0, 0, 2, 3, 2, 3, 2, 3],
    [1, 1, 2, 3, 2, 3, 0, 0, 0, 0, 3, 2],
    [2, 3, 1, 1, 3, 2, 1, 1, 3, 2, 0, 0],
    [3, 2, 3, 2, 1, 1, 3, 2, 1, 1, 1, 1],
];

type ByOrder<S> = [<S as Simd>::u16s; ORDERS];

/// Keeps the states, of so many `levels`, for which some order passes `whole`, the check of the last level.
///
/// As a function of its own, it has all the registers to itself.
#[inline(never)]
pub(super) fn keep_solvable<S: Simd, const WIDE: bool>(
    simd: S,
    whole: &Check,
    levels: usize,
    states: &mut Frontier,
) {
    simd.vectorize(
        #[inline(always)]
        || {
            let mut chosen = [S::i32s::splat(simd, 0); PATH_ROOM];
            let chosen = in_memory(&mut chosen);
            let mut totals = [[S::u16s::splat(simd, 0); ORDERS]; 2];

            states.retain(
                simd,
                #[inline(always)]
                |states, at| {
                    states.all_chosen(simd, at, chosen);
                    let free = Digits::<S, WIDE>::free(simd, states, at);
                    is_solvable(simd, whole, chosen, levels, free, &mut totals)
                },
            );
        },
    );
}

/// The first of the `totals` takes the first term and collects all that are finished. The second, which
/// starts at zero, takes each later term.
#[inline(always)]
#[expect(clippy::needless_range_loop, reason = "plain counted loops are the ones that get unrolled")]
fn is_solvable<S: Simd, const WIDE: bool>(
    simd: S,
    whole: &Check,
    chosen: &Chosen<S>,
    levels: usize,
    mut free: Digits<S, WIDE>,
    totals: &mut [ByOrder<S>; 2],
) -> S::mask32s {
    let zero = S::u16s::splat(simd, 0);
    let [a, b, c, d] = [free.take().digit, free.take().digit, free.take().digit, free.take().digit];
    let digits = [halves::<S>(a, b), halves::<S>(b, a), halves::<S>(c, c), halves::<S>(d, d)];
    let mut terms = 0;
    for factor in &whole.factors {
        let known = factor.known(simd, chosen, levels);
        let mut values = [halves::<S>(known & 0xffff, known); ORDERS];
        let places = &factor.places[levels..][..DIGITS];
        add::<S, 0>(&mut values, &digits, places);
        add::<S, 1>(&mut values, &digits, places);
        add::<S, 2>(&mut values, &digits, places);
        add::<S, 3>(&mut values, &digits, places);
        if factor.starts_term && terms > 1 {
            for order in 0..ORDERS {
                totals[0][order] += totals[1][order];
            }
        }
        terms += usize::from(factor.starts_term);
        let term = in_memory(&mut totals[usize::from(terms > 1)]);
        if factor.starts_term {
            *term = values;
        } else {
            for order in 0..ORDERS {
                term[order] *= values[order];
            }
        }
    }
    let mut nearest = !zero;
    for order in 0..ORDERS {
        nearest = nearest.min(totals[0][order] + totals[1][order]);
    }
    let nearest = nearest.bitcast::<S::i32s>();
    (nearest << 16).simd_eq(0) | (nearest >> 16).simd_eq(0)
}

#[inline(always)]
fn halves<S: Simd>(low: S::i32s, high: S::i32s) -> S::u16s {
    (low | (high << 16)).bitcast()
}

/// Adds what a variable is worth in each order. As it is a constant, the values stay in registers.
#[inline(always)]
fn add<S: Simd, const VARIABLE: usize>(values: &mut ByOrder<S>, digits: &[S::u16s; DIGITS], places: &[i32]) {
    if places[VARIABLE] != 0 {
        for order in 0..ORDERS {
            values[order] += digits[DIGIT_IN_ORDER[VARIABLE][order]] * places[VARIABLE] as u16;
        }
    }
}
