//! A shifted lattice: the points offset + Σ whole number × row. Congruences thin it out.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;
use num_integer::Integer;

use super::row::{Row, WIDTH, add_multiple, dot};
use crate::solve::kernel::instructions;

/// Below this, halves are exact in an `f64`, and so is a row's dot product with residues.
const MAX_EXACT: f64 = (1_u64 << 30) as f64;
pub(super) const MAX_PRIME: u32 = 1 << 15;
/// Two rows are swapped if that shrinks the first one's squared height to this share.
const WORTH_SWAPPING: f64 = 0.9;

pub(super) struct Basis {
    /// The rows, and then the offset. These alone define the lattice.
    pub exact: Vec<Row>,
    /// The same, turned so that each ends at the diagonal. They are rounded, and only steer.
    pub turned: Vec<Row>,
    /// Once false, the basis is of no use.
    pub is_exact: bool,
}

impl Basis {
    /// All points with whole coordinates, as seen from `centre`.
    pub fn around(centre: &[f64]) -> Self {
        let mut rows = vec![[0.0; WIDTH]; centre.len() + 1];
        rows.iter_mut().enumerate().for_each(|(index, row)| row[index] = 1.0);
        rows[centre.len()].iter_mut().zip(centre).for_each(|(offset, centre)| *offset = -centre);
        Self { exact: rows.clone(), turned: rows, is_exact: true }
    }

    /// The number of rows, and so the index of the offset.
    pub fn rank(&self) -> usize {
        self.exact.len() - 1
    }

    /// The distance between the layers that the rows before `row` span.
    pub fn height(&self, row: usize) -> f64 {
        self.turned[row][row]
    }

    /// Keeps the points for which `weights` · point + `constant` is a multiple of `prime`.
    ///
    /// Returns whether more of that can help: not if the layers to part are `far` apart already.
    pub fn thin(&mut self, weights: &[f64], constant: f64, prime: u32, far: f64) -> bool {
        dispatch!(instructions(), simd => {
            let is_thinner = self.impose(simd, weights, constant, prime, far);
            self.reduce(simd);
            is_thinner && self.is_exact
        })
    }

    #[inline(always)]
    fn impose<S: Simd>(&mut self, simd: S, weights: &[f64], constant: f64, prime: u32, far: f64) -> bool {
        let (rank, prime) = (self.rank(), i64::from(prime));
        let residue = |basis: &Self, row: usize| {
            (dot(&basis.exact[row], weights) + if row == rank { constant } else { 0.0 }) as i64 % prime
        };
        let Some(pivot) = (0..rank).find(|&row| residue(self, row) != 0) else { return false };
        if self.height(pivot) > far {
            return false;
        }
        let inverse = residue(self, pivot).rem_euclid(prime).extended_gcd(&prime).x;
        for row in pivot + 1..=rank {
            self.add(simd, row, -(residue(self, row) * inverse % prime) as f64, pivot);
        }
        for at in 0..rank {
            self.turned[pivot][at] *= prime as f64;
            self.exact[pivot][at] *= prime as f64;
            self.is_exact &= self.exact[pivot][at].abs() < MAX_EXACT;
        }
        true
    }

    /// Makes the rows short and nearly square to each other, as Lenstra, Lenstra and Lovász do.
    #[inline(always)]
    fn reduce<S: Simd>(&mut self, simd: S) {
        let mut row = 1;
        'rows: while row <= self.rank() && self.is_exact {
            for earlier in (0..row).rev() {
                let (along, height) = (self.turned[row][earlier], self.height(earlier));
                if along.abs() > 0.51 * height {
                    self.add(simd, row, -(along / height).round_ties_even(), earlier);
                }
                if earlier + 1 == row && row < self.rank() && self.swap_if_shorter(earlier, row) {
                    row = earlier.max(1);
                    continue 'rows;
                }
            }
            row += 1;
        }
    }

    #[inline(always)]
    fn swap_if_shorter(&mut self, first: usize, second: usize) -> bool {
        let (along, across, height) = (self.turned[second][first], self.height(second), self.height(first));
        let squared = along * along + across * across;
        let is_shorter = squared < WORTH_SWAPPING * height * height;
        if is_shorter {
            self.exact.swap(first, second);
            self.turned.swap(first, second);
            let (cos, sin) = (along / squared.sqrt(), across / squared.sqrt());
            for turned in &mut self.turned[first..] {
                let (x, y) = (turned[first], turned[second]);
                (turned[first], turned[second]) = (cos * x + sin * y, sin * x - cos * y);
            }
            self.turned[first][second] = 0.0;
        }
        is_shorter
    }

    #[inline(always)]
    fn add<S: Simd>(&mut self, simd: S, row: usize, times: f64, earlier: usize) {
        let rank = self.rank();
        let (before, turned) = self.turned.split_at_mut(row);
        add_multiple(simd, &mut turned[0], None, times, &before[earlier], earlier + 1);
        let (before, exact) = self.exact.split_at_mut(row);
        let largest = add_multiple(simd, &mut exact[0], None, times, &before[earlier], rank);
        self.is_exact &= largest.simd_lt(MAX_EXACT).all_true();
    }
}
