//! Visiting every point of a lattice that lies in a ball, one layer within another.

use std::f64::consts::TAU;

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::basis::Basis;
use super::row::{Row, WIDTH, add_multiple, dot};
use crate::solve::kernel::instructions;
use crate::solve::tally::{Searched, Tally};

/// Many times the relative error of a dot product of two rows.
const ROUNDING: f64 = 1e-13;
pub(super) const EFFORT_PER_NODE: u64 = 20;

type PointVisitor<'a> = &'a mut dyn FnMut(&Row, &mut Tally) -> Searched;

pub(super) struct Ball {
    basis: Basis,
    /// The squared radius, with room for all rounding.
    room: f64,
}

/// The volumes of the balls of `radius` in 0, 1, 2 and more dimensions.
pub(super) fn volumes(radius: f64) -> Row {
    let mut volumes = [1.0; WIDTH];
    volumes[1] = 2.0 * radius;
    for dimensions in 2..WIDTH {
        volumes[dimensions] = volumes[dimensions - 2] * radius * radius * TAU / dimensions as f64;
    }
    volumes
}

/// About how many nodes a walk visits. Each level has its share by volume of the points of some
/// layer through the centre, since a puzzle's solution is there however thin the lattice is.
pub(super) fn expected_nodes(basis: &Basis, radius: f64) -> f64 {
    let volumes = volumes(radius);
    let level = |level: usize| {
        let (mut cell, mut most) = (1.0, 1.0_f64);
        for (row, volume) in (level..basis.rank()).zip(&volumes[1..]) {
            cell *= basis.height(row);
            most = most.max(volume / cell);
        }
        most
    };
    (0..basis.rank()).map(level).sum()
}

impl Ball {
    /// `None` unless it is proved that rounding can lose no point within `radius`.
    pub fn new(mut basis: Basis, radius: f64) -> Option<Self> {
        // Cholesky's method errs by at most `ROUNDING` × |a| × |b| in the product of any rows a and b.
        let rank = basis.rank();
        for row in 0..=rank {
            for at in 0..=row {
                let rest = dot(&basis.exact[row][..=rank], &basis.exact[at])
                    - dot(&basis.turned[row][..at], &basis.turned[at]);
                basis.turned[row][at] = if at < row { rest / basis.height(at) } else { rest.sqrt() };
            }
        }
        // So a squared distance errs by `ROUNDING` × (Σ |times| × |row|)². Bound that in a ball twice as wide.
        let (mut most_times, mut reach) = ([1.0; WIDTH], 0.0);
        for row in (0..=rank).rev() {
            if row < rank {
                let later = (row + 1..=rank).map(|later| most_times[later] * basis.turned[later][row].abs());
                most_times[row] = (2.0 * radius + later.sum::<f64>()) / basis.height(row);
            }
            reach += most_times[row] * dot(&basis.exact[row], &basis.exact[row]).sqrt();
        }
        let error = ROUNDING * reach * reach;
        (basis.is_exact && error < radius * radius).then_some(Self { basis, room: radius * radius + error })
    }

    /// Visits the points in an order that does not depend on the vector width.
    pub fn walk(&self, tally: &mut Tally, visit: PointVisitor) -> Searched {
        dispatch!(instructions(), simd => self.walk_with(simd, tally, visit))
    }

    #[inline(always)]
    fn walk_with<S: Simd>(&self, simd: S, tally: &mut Tally, visit: PointVisitor) -> Searched {
        let (basis, rank) = (&self.basis, self.basis.rank());
        // For each level: the point so far, and the multiples of its row that keep within the room left.
        let (mut turned, mut exact) = (basis.turned.clone(), basis.exact.clone());
        let (mut times, mut last, mut room) = ([0.0; WIDTH], [0.0; WIDTH], [self.room; WIDTH]);
        // Few nodes lead to a point, so `exact` is brought up to date below this level only then.
        let (mut level, mut stale) = (rank, rank);
        loop {
            if level > 0 {
                level -= 1;
                let (at, reach) = (turned[level + 1][level], room[level + 1].sqrt());
                times[level] = ((-reach - at) / basis.height(level)).ceil() - 1.0;
                last[level] = ((reach - at) / basis.height(level)).floor();
            } else {
                for row in (0..std::mem::take(&mut stale)).rev() {
                    let (below, above) = exact.split_at_mut(row + 1);
                    add_multiple(simd, &mut below[row], above.first(), times[row], &basis.exact[row], rank);
                }
                visit(&exact[0], tally)?;
            }
            while times[level] >= last[level] {
                level += 1;
                if level == rank {
                    return Ok(());
                }
            }
            tally.spend(1, EFFORT_PER_NODE)?;
            times[level] += 1.0;
            stale = stale.max(level + 1);
            let (below, above) = turned.split_at_mut(level + 1);
            add_multiple(simd, &mut below[level], above.first(), times[level], &basis.turned[level], level);
            let across = above[0][level] + times[level] * basis.height(level);
            room[level] = (room[level + 1] - across * across).max(0.0);
        }
    }
}
