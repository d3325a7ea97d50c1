//! Finding the solutions of a puzzle.

mod auto;
pub(crate) mod exact;
mod goal;
mod job;
mod kernel;
mod lattice;
mod optimum;
mod outcome;
mod polynomial;
mod product;
mod search;
mod solver;
pub(crate) mod sum;
pub(crate) mod tally;
mod textbook;

pub use outcome::{Answer, End, MAX_FOUND_VALUES, MAX_NUMBER_BITS, SolveError, Summary};
pub use solver::{Algorithm, Solver};

#[cfg(test)]
mod tests;
