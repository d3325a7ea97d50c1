//! Linear equations of many letters and many columns, as in bases past 12.
//!
//! The whole numbers that solve an equation form a lattice, and digits lie in a small ball. Long words
//! make the lattice so thin that the ball holds few of its points, however many letters there are.

mod ball;
mod basis;
mod row;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::ToPrimitive;

use self::ball::{Ball, EFFORT_PER_NODE};
use self::basis::{Basis, MAX_PRIME};
use self::row::{Row, WIDTH, dot};
use super::job::Remainder;
use super::kernel::Variable;
use super::sum::LinearForm;
use super::tally::{Searched, Tally};
use crate::puzzle::{DigitSet, MAX_BASE};

/// The estimate from the weights alone may be this many times too high.
const ROUGHNESS: f64 = 30.0;
/// In a lattice this thin, a sum of two words has so many columns that they settle it sooner.
const THIN: f64 = 1e-9;

pub(super) struct LatticeSearch {
    pub variables: Vec<Variable>,
    centre: Vec<f64>,
    ball: Ball,
    planning_effort: u64,
}

impl LatticeSearch {
    /// A search for the `variables` that satisfy the linear equations of `remainder`, and some that do not.
    ///
    /// The error is its size over the largest that is worth running in one piece, or infinite if a
    /// rival search, which takes `rival_effort`, is the better way.
    pub fn plan(
        remainder: &Remainder,
        variables: &[Variable],
        free: DigitSet,
        rival_effort: f64,
    ) -> Result<Self, f64> {
        // Fitted to timings. The largest walk takes a few times as long as planning all its parts would.
        let count = variables.len() as f64;
        let (planning_effort, largest) = (70.0 * count * count * count, 10.0 * count * count * count * count);
        let affordable = (rival_effort - planning_effort) / EFFORT_PER_NODE as f64;
        let judge = |nodes: f64| match nodes {
            _ if nodes >= affordable => Err(f64::INFINITY),
            _ if nodes > largest => Err(nodes / largest),
            _ => Ok(()),
        };
        judge(if variables.len() < WIDTH { 0.0 } else { f64::INFINITY })?;

        let form = LinearForm::<BigInt>::of(remainder.puzzle, remainder.equations, remainder.domains);
        let weights: Vec<_> = variables.iter().map(|it| &form.weights[it.unknown as usize]).collect();
        let (centre, radius) = enclose(variables, free);
        let points = rough_points(&weights, radius);
        if points < THIN && remainder.equations.iter().all(|equation| equation.terms.len() <= 3) {
            return Err(f64::INFINITY);
        }
        judge(points / ROUGHNESS)?;

        let basis = thinned(&weights, &form.target, variables, free, &centre, radius);
        judge(ball::expected_nodes(&basis, radius))?;
        let ball = Ball::new(basis, radius).ok_or(f64::INFINITY)?;
        Ok(Self { variables: variables.to_vec(), centre, ball, planning_effort: planning_effort as u64 })
    }

    /// Visits the points whose coordinates are allowed digits, and different where they must be.
    pub fn list(&self, tally: &mut Tally, visit: &mut dyn FnMut(&[u8], &mut Tally) -> Searched) -> Searched {
        tally.spend(0, self.planning_effort)?;
        let mut path = vec![0; self.variables.len()];
        let mut sift = |point: &Row, tally: &mut Tally| {
            let mut used = DigitSet::EMPTY;
            for (index, variable) in self.variables.iter().enumerate() {
                let digit = point[index] + self.centre[index];
                let allowed = if variable.distinct { variable.allowed - used } else { variable.allowed };
                if !(0.0..f64::from(MAX_BASE)).contains(&digit) || !allowed.contains(digit as u8) {
                    return Ok(());
                }
                path[index] = digit as u8;
                used |= if variable.distinct { DigitSet::only(path[index]) } else { DigitSet::EMPTY };
            }
            visit(&path, tally)
        };
        self.ball.walk(tally, &mut sift)
    }
}

/// A lattice that holds every solution of Σ weight × variable = `target`, as thin as is worth the work.
fn thinned(
    weights: &[&BigInt],
    target: &BigInt,
    variables: &[Variable],
    free: DigitSet,
    centre: &[f64],
    radius: f64,
) -> Basis {
    let few_nodes = (8 * variables.len() * variables.len()) as f64;
    let mut basis = Basis::around(centre);
    let uses_every_digit =
        !free.is_empty() && variables.iter().filter(|it| it.distinct).count() == free.len();
    // The equation holds modulo any prime. Small primes, one at a time, keep all numbers small.
    for (index, prime) in (3..MAX_PRIME).rev().filter(|&it| machine_prime::is_prime(it.into())).enumerate() {
        let residue = |number: &BigInt| number.mod_floor(&prime.into()).to_f64().unwrap_or(0.0);
        // Letters that use every digit add up to a known total, which is one more equation.
        let is_total = index == 0 && uses_every_digit;
        let (residues, target): (Vec<_>, _) = if is_total {
            (variables.iter().map(|it| f64::from(it.distinct)).collect(), free.iter().map(f64::from).sum())
        } else {
            (weights.iter().copied().map(residue).collect(), residue(target))
        };
        let is_thinner = basis.thin(&residues, dot(&residues, centre) - target, prime, 2.0 * radius);
        if !is_thinner || ball::expected_nodes(&basis, radius) < few_nodes {
            break;
        }
    }
    basis
}

/// The centre and radius of a ball that holds every assignment, and the offset's own coordinate of 1.
fn enclose(variables: &[Variable], free: DigitSet) -> (Vec<f64>, f64) {
    let ends = |digits: DigitSet| [digits.lowest(), digits.highest()].map(|end| end.unwrap_or(0));
    let (mut centre, mut squared, mut unused) = (Vec::new(), 1.0, free);
    for variable in variables {
        let [low, high] = ends(if variable.distinct { free } else { variable.allowed }).map(f64::from);
        let (middle, mut farthest) = ((low + high) / 2.0, high);
        // Only one letter can have each of the outermost digits.
        if variable.distinct {
            let [low, high] = ends(unused);
            let digit = if f64::from(low + high) < 2.0 * middle { low } else { high };
            unused -= DigitSet::only(digit);
            farthest = digit.into();
        }
        centre.push(middle);
        squared += (farthest - middle) * (farthest - middle);
    }
    (centre, f64::sqrt(squared))
}

/// About how many points the ball holds. The lightest few variables may alone have more than all do.
fn rough_points(weights: &[&BigInt], radius: f64) -> f64 {
    let volumes = ball::volumes(radius);
    let points = |weight: &&BigInt| {
        let as_light = weights.iter().filter(|other| other.bits() <= weight.bits()).count();
        volumes[as_light - 1] / weight.to_f64().unwrap_or(f64::INFINITY).abs().max(1.0)
    };
    weights.iter().map(points).fold(0.0, f64::max)
}
