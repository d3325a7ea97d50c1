//! A point or direction, with a coordinate for each variable.

use fearless_simd::prelude::*;

/// A whole number of the widest vectors. One coordinate is kept for the offset.
pub(super) const WIDTH: usize = 48;

pub(super) type Row = [f64; WIDTH];

/// Sets at least the first `len` coordinates of `row` to `start` + `times` × `other`, where no `start`
/// means the row itself. Returns the largest magnitudes.
#[inline(always)]
pub(super) fn add_multiple<S: Simd>(
    simd: S,
    row: &mut Row,
    start: Option<&Row>,
    times: f64,
    other: &Row,
    len: usize,
) -> S::f64s {
    let mut largest = S::f64s::splat(simd, 0.0);
    for vector in 0..len.min(WIDTH).div_ceil(S::f64s::LEN) {
        let lanes = vector * S::f64s::LEN..(vector + 1) * S::f64s::LEN;
        let sum = S::f64s::from_slice(simd, &start.unwrap_or(row)[lanes.clone()])
            + S::f64s::from_slice(simd, &other[lanes.clone()]) * times;
        sum.store_slice(&mut row[lanes]);
        largest = largest.max(sum.abs());
    }
    largest
}

pub(super) fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
