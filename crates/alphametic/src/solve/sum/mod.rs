//! Linear equations: one weight a letter, the heaviest letter first, cut by bounds.
//!
//! Lanes have 32 bits, and weights any size. The search works on the weights' leading bits with a
//! safe margin, and moves down to finer scales as the heavy letters are set. It ends at scale 0,
//! where there is no margin, so every state that reaches the last level is a solution.

mod bounds;
mod expand;
mod later;
mod tail;
mod weight;
mod window;

use num_bigint::BigInt;
use smallvec::SmallVec;

use self::weight::Weight;
pub(super) use self::weight::{LinearForm, is_linear};
use super::kernel::{self, Estimate, MAX_VARIABLES, Variable, Variables};
use super::polynomial::Polynomial;
use super::tally::Tally;
use crate::Monitor;
use crate::puzzle::{DigitSet, MAX_BASE, Puzzle};

/// What the variables not yet set can reach, scaled, has at most this many bits.
const REACH_BITS: u32 = 29;
/// The most that one stage lowers the scale. It magnifies the margin, which must still fit.
const MAX_SCALE_STEP: u32 = 16;
/// The scale is lowered once this many of a lane's bits have fallen idle.
const IDLE_BITS: u32 = 12;
/// Past this, folding costs more than working column by column.
const MAX_WEIGHT_BITS: usize = 4096;
const INDEX_BITS: u32 = MAX_VARIABLES.ilog2();
/// What a sort key adds below a weight: the variable's kind and its index.
const TIE_BITS: u32 = 3 + INDEX_BITS;
/// With this many digits at most, any search for letters is small.
const FEW_DIGITS: usize = 10;

type Terms<W> = SmallVec<[(W, Variable); 16]>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// Solutions that can be counted by formula may be skipped.
    Count,
    List,
    /// Listing, for other constraints to check; it matters how many there will be.
    Filter,
}

/// The equation at one scale.
struct Stage {
    /// It applies once this many variables are set.
    level: usize,
    weights: SmallVec<[i32; 16]>,
    target: i32,
    /// The most that rounding can have moved a sum.
    margin: i32,
    /// The most that the variables from `level` on can add or take away.
    reach: i32,
}

pub(super) struct SumKernel {
    variables: Variables,
    free: DigitSet,
    /// By level, and then by falling scale. Empty if the target is out of reach.
    stages: SmallVec<[Stage; 1]>,
    /// The solutions that each state of the last level stands for.
    pub solutions_per_state: u64,
    pub estimate: Estimate,
}

/// Counts, up to `cap`, the ways to give all letters different digits so that Σ weight × digit = 0.
///
/// A letter is its weight, of at most 115 bits, and its allowed digits.
pub(crate) fn count_letters(base: u8, letters: &[(i128, DigitSet)], cap: u64, monitor: &dyn Monitor) -> u64 {
    fn plan<W: Weight>(letters: impl Iterator<Item = (W, DigitSet)>, free: DigitSet) -> SumKernel {
        let variable = |allowed| Variable { unknown: 0, allowed, distinct: true, ascends: false };
        let terms: Terms<W> = letters.map(|(weight, allowed)| (weight, variable(allowed))).collect();
        SumKernel::plan(&terms, W::zero(), free, Purpose::Count)
    }
    let free = DigitSet::below(base);
    if letters.len() > free.len() {
        return 0;
    }
    let kernel = if letters.iter().all(|(weight, _)| weight.unsigned_abs() < 1 << 51) {
        plan(letters.iter().map(|&(weight, allowed)| (weight as i64, allowed)), free)
    } else {
        plan(letters.iter().copied(), free)
    };
    let mut tally = Tally::new(monitor, cap.into(), None);
    _ = kernel::count(&kernel, kernel.solutions_per_state, &mut tally);
    tally.count as u64
}

impl SumKernel {
    /// A search for the `variables` that satisfy the linear `equations`, given the other unknowns.
    pub fn new(
        puzzle: &Puzzle,
        equations: &[&Polynomial],
        domains: &[DigitSet],
        variables: &[Variable],
        free: DigitSet,
        purpose: Purpose,
    ) -> Option<Self> {
        macro_rules! plan_in {
            ($integer:ty) => {{
                let form = LinearForm::<$integer>::of(puzzle, equations, domains);
                let terms = variables
                    .iter()
                    .map(|&variable| (form.weights[variable.unknown as usize].clone(), variable));
                Some(Self::plan(&terms.collect::<Terms<_>>(), form.target, free, purpose))
            }};
        }
        match weight::bits_needed(puzzle, equations) + TIE_BITS as usize {
            ..64 => plan_in!(i64),
            64..128 => plan_in!(i128),
            128..MAX_WEIGHT_BITS => plan_in!(BigInt),
            _ => None,
        }
    }

    fn plan<W: Weight>(terms: &[(W, Variable)], target: W, free: DigitSet, purpose: Purpose) -> Self {
        let mut kernel = Self {
            variables: Variables::new(),
            free,
            stages: SmallVec::new(),
            solutions_per_state: 1,
            estimate: Estimate::new(free),
        };
        if !is_within_reach(terms, &target) {
            return kernel;
        }
        let mut terms = heaviest_first(terms, free);
        if purpose == Purpose::Count {
            kernel.solutions_per_state = count_by_formula(&mut terms, free);
        }
        kernel.variables.extend(terms.iter().map(|&(_, variable)| variable));

        let mut reaches: SmallVec<[W; 17]> = SmallVec::from_elem(W::zero(), terms.len() + 1);
        for (level, (weight, variable)) in terms.iter().enumerate().rev() {
            let largest = if variable.distinct { free } else { variable.allowed }.highest().unwrap_or(0);
            reaches[level] = reaches[level + 1].clone() + weight.abs() * largest.into();
        }
        kernel.plan_stages(&terms, &target, &reaches);
        if purpose == Purpose::Filter || free.len() > FEW_DIGITS || terms.iter().any(|(_, it)| !it.distinct) {
            kernel.plan_estimate(&reaches);
        }
        kernel
    }

    fn plan_stages<W: Weight>(&mut self, terms: &[(W, Variable)], target: &W, reaches: &[W]) {
        let needed = |level: usize| reaches[level].bits().saturating_sub(REACH_BITS);
        let stage = |level: usize, scale| Stage {
            level,
            weights: terms.iter().map(|(weight, _)| weight.scaled(scale)).collect(),
            target: target.scaled(scale),
            margin: if scale == 0 { 0 } else { i32::from(MAX_BASE) * (terms.len() as i32 + 1) },
            reach: reaches[level].scaled(scale),
        };
        let mut scale = needed(0);
        self.stages.push(stage(0, scale));
        for (level, reach) in reaches.iter().enumerate().skip(1) {
            if scale == 0 {
                break;
            }
            // Becoming exact is worth it early, while levels are small, and is a must at the end.
            let exact_now = needed(level) == 0 && (2 * level <= terms.len() || level == terms.len());
            if exact_now || reach.bits() + IDLE_BITS <= scale + REACH_BITS {
                while scale > needed(level) {
                    scale = needed(level).max(scale.saturating_sub(MAX_SCALE_STEP));
                    self.stages.push(stage(level, scale));
                }
            }
        }
    }

    /// A level passes about the share of the reach that is left after it, but one digit at least.
    fn plan_estimate<W: Weight>(&mut self, reaches: &[W]) {
        let mut run = 1.0;
        for (variable, reach) in self.variables.iter().zip(reaches.windows(2)) {
            let scale = reach[0].bits().saturating_sub(REACH_BITS);
            let left = f64::from(reach[1].scaled(scale) + 1) / f64::from(reach[0].scaled(scale) + 1);
            run = if variable.ascends { run + 1.0 } else { 1.0 };
            self.estimate.level(variable, left.max(1.0 / (variable.allowed.len() + 1) as f64) / run);
        }
    }
}

/// Whether `target` lies between the least and the most that the terms, each on its own, allow.
fn is_within_reach<W: Weight>(terms: &[(W, Variable)], target: &W) -> bool {
    let (mut least, mut most) = (W::zero(), W::zero());
    for (weight, Variable { allowed, .. }) in terms {
        let [a, b] =
            [allowed.lowest(), allowed.highest()].map(|digit| weight.clone() * digit.unwrap_or(0).into());
        least += a.clone().min(b.clone());
        most += a.max(b);
    }
    least <= *target && *target <= most
}

/// Interchangeable variables end up side by side, and those that may take any digit last.
fn heaviest_first<W: Weight>(terms: &[(W, Variable)], free: DigitSet) -> Terms<W> {
    // The index makes all keys different.
    let key = |(index, (weight, variable)): (usize, &(W, Variable))| {
        let is_limited = variable.distinct & !(free - variable.allowed).is_empty();
        let kind =
            u8::from(weight.is_negative()) << 2 | u8::from(variable.distinct) << 1 | u8::from(is_limited);
        (weight.abs() << TIE_BITS)
            + (W::from(kind) << INDEX_BITS)
            + ((MAX_VARIABLES - 1 - index) as u8).into()
    };
    let keys: SmallVec<[W; 16]> = terms.iter().enumerate().map(key).collect();
    // Ranking by counting has no branch to mispredict, which beats sorting at these sizes.
    let mut order = [0_u8; MAX_VARIABLES];
    for (index, key) in keys.iter().enumerate() {
        order[keys.iter().filter(|&other| other > key).count()] = index as u8;
    }
    order[..terms.len()].iter().map(|&index| terms[usize::from(index)].clone()).collect()
}

/// Drops the last variables where they have no weight, and orders interchangeable letters.
/// Returns the solutions that each remaining one then stands for.
fn count_by_formula<W: Weight>(terms: &mut Terms<W>, free: DigitSet) -> u64 {
    let mut solutions: u64 = 1;
    while let [others @ .., (weight, last)] = &terms[..]
        && weight.is_zero()
        && (!last.distinct || (free - last.allowed).is_empty())
    {
        let used = others.iter().filter(|(_, variable)| variable.distinct).count();
        let choices = if last.distinct { free.len() - used } else { last.allowed.len() };
        let Some(more) = solutions.checked_mul(choices as u64) else { break };
        solutions = more;
        terms.pop();
    }
    let mut run = 1;
    for level in 1..terms.len() {
        let ((weight, variable), (other_weight, other)) = (&terms[level], &terms[level - 1]);
        let alike = weight == other_weight
            && variable.allowed == other.allowed
            && variable.distinct
            && other.distinct;
        run = if alike && kernel::can_ascend(free) { run + 1 } else { 1 };
        let Some(more) = solutions.checked_mul(run) else { break };
        solutions = more;
        terms[level].1.ascends = run > 1;
    }
    solutions
}
