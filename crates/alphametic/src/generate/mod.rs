//! Making new puzzles, each with exactly one solution.
//!
//! A [`Recipe`] says what to make, and a [`Generator`] makes it:
//!
//! ```
//! use alphametic::generate::{Generator, Recipe};
//!
//! let recipe = Recipe { words: Some("earth, mars, saturn, uranus".into()), ..Recipe::default() };
//! let puzzles = Generator::new(&recipe)?.collect();
//! assert_eq!(puzzles[0].text(), "earth + uranus = saturn");
//! assert_eq!(puzzles[0].solution().letters().count(), 8);
//! # Ok::<(), alphametic::generate::RecipeError>(())
//! ```
//!
//! Every shape of puzzle numbers its search in cells. One pipeline deals the cells out to shards
//! and threads, or draws them at random, and then grades, orders and counts what they yield.

mod dice;
mod error;
mod generated;
mod generator;
mod recipe;
mod sample;
mod shapes;
mod span;
mod walk;
mod words;

pub use error::RecipeError;
pub use generated::{Generated, Position};
pub use generator::{Ending, Generator, Outcome};
pub use recipe::{Format, Recipe, Shape};
pub use span::{Shard, Size, Span};
pub use words::{Skip, Skipped, languages, themes};
