//! The three algorithms agree on sums, on every vector width that this machine has.

use fearless_simd::{Level, Simd};
use itertools::Itertools;
use num_bigint::BigUint;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::job::Remainder;
use super::kernel::{INSTRUCTIONS, Variable};
use super::lattice::LatticeSearch;
use super::polynomial::Polynomial;
use super::sum::count_letters;
use super::tally::Tally;
use super::{Algorithm, End, Solver};
use crate::puzzle::{Constraint, DigitSet, Expr, Puzzle, Rules, Sign, Symbol};
use crate::{Aim, Options, Unwatched};

fn instruction_sets() -> Vec<Level> {
    let widest = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let narrower = [
        widest.as_avx2().map(Simd::level),
        widest.as_sse4_2().map(Simd::level),
        widest.as_sse2().map(Simd::level),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let narrower = [Some(Level::baseline())];
    narrower.into_iter().flatten().chain([widest]).collect()
}

fn solutions(puzzle: &Puzzle, algorithm: Algorithm, threads: usize, limit: Option<u64>) -> Vec<Vec<u8>> {
    let answer = Solver { algorithm, threads, ..Solver::default() }.solve(puzzle, limit).unwrap();
    answer.solutions.into_iter().map(|solution| solution.digits).collect()
}

fn sorted(mut solutions: Vec<Vec<u8>>) -> Vec<Vec<u8>> {
    solutions.sort();
    solutions
}

/// Checks the default solver against `oracles`, in each way that it can be asked.
fn check(puzzle: &Puzzle, oracles: &[Algorithm]) {
    let listed = solutions(puzzle, Algorithm::Auto, 1, None);
    for &oracle in oracles {
        assert_eq!(sorted(listed.clone()), sorted(solutions(puzzle, oracle, 1, None)), "{oracle:?}");
    }
    for instructions in instruction_sets() {
        INSTRUCTIONS.set(instructions);
        assert_eq!(solutions(puzzle, Algorithm::Auto, 1, None), listed, "{instructions:?}");
        assert_eq!(solutions(puzzle, Algorithm::Auto, 1, Some(3)), listed[..listed.len().min(3)]);
        let counted = Solver::default().count(puzzle).unwrap();
        assert_eq!((counted.count, counted.end), (listed.len() as u128, End::Complete), "{instructions:?}");
    }
    assert_eq!(solutions(puzzle, Algorithm::Auto, 3, None), listed);
}

/// The sum or product of `rows`, and its true result. The first `letters` digits that occur become
/// letters, the rest stay written, and places that `hide` picks are hidden.
fn planted(rules: Rules, rows: &[Vec<u8>], multiply: bool, letters: usize, hide: &[Index]) -> Puzzle {
    let base = rules.base;
    let mut rows: Vec<Vec<u8>> =
        rows.iter().map(|row| row.iter().map(|digit| digit % base).collect()).collect();
    let values = rows.iter().map(|row| BigUint::from_radix_be(row, base.into()).unwrap());
    rows.push(if multiply { values.product::<BigUint>() } else { values.sum() }.to_radix_be(base.into()));
    let places: usize = rows.iter().map(Vec::len).sum();

    let (mut puzzle, mut lettered, mut place) = (Puzzle::new(rules), DigitSet::EMPTY, 0);
    let mut words = Vec::new();
    for row in rows {
        let mut symbol = |&digit: &u8| {
            place += 1;
            if hide.iter().any(|index| index.index(places) + 1 == place) {
                puzzle.add_unknown(None)
            } else if lettered.contains(digit) || lettered.len() < letters {
                lettered |= DigitSet::only(digit);
                puzzle.add_letter(&digit.to_string())
            } else {
                Symbol::Digit(digit)
            }
        };
        let symbols: Vec<_> = row.iter().map(&mut symbol).collect();
        words.push(Expr::from(puzzle.add_word(symbols)));
    }
    let result = words.pop().unwrap();
    let left = if multiply {
        Expr::Product(words)
    } else {
        Expr::Sum(words.into_iter().map(|it| (Sign::Plus, it)).collect())
    };
    puzzle.require(Constraint::equal(left, result));
    puzzle
}

prop_compose! {
    fn rules()(
        base in prop_oneof![Just(10_u8), 4_u8..=7, 2_u8..=36, 30_u8..=36],
        flags in proptest::array::uniform4(proptest::bool::weighted(0.25)),
        dropped in 0_u8..36,
    ) -> Rules {
        let digits = DigitSet::below(base) - if flags[0] { DigitSet::only(dropped % base) } else { DigitSet::EMPTY };
        Rules { base, digits, leading_zeros: flags[1], repeats: flags[2], hidden_differs: flags[3] }
    }
}

/// The most unknowns for which `ways` assignments cover them all.
fn unknowns_within(ways: u32, rules: Rules) -> usize {
    ways.ilog(rules.base.into()) as usize
}

fn rows(count: std::ops::Range<usize>) -> impl Strategy<Value = Vec<Vec<u8>>> {
    prop_oneof![Just(4_usize), Just(8), Just(22), Just(60)]
        .prop_flat_map(move |len| vec(vec(0_u8..252, 1..len), count.clone()))
}

fn count_plainly(letters: &[(i128, DigitSet)], free: DigitSet, sum: i128) -> u64 {
    let Some((&(weight, allowed), rest)) = letters.split_first() else { return u64::from(sum == 0) };
    let count = |digit| count_plainly(rest, free - DigitSet::only(digit), sum + weight * i128::from(digit));
    (allowed & free).iter().map(count).sum()
}

/// What a lattice lets through of a puzzle of one sum, however much sooner a kernel would be done.
fn lattice_points(puzzle: &Puzzle) -> Option<Vec<Vec<u8>>> {
    let domains: Vec<_> = (0..puzzle.unknowns.len()).map(|it| puzzle.allowed_digits(it)).collect();
    let variable = |(unknown, &allowed): (usize, &DigitSet)| {
        let distinct = puzzle.unknowns[unknown].name.is_some() && !puzzle.rules.repeats;
        Variable { unknown: unknown as u32, allowed, distinct, ascends: false }
    };
    let variables: Vec<_> = domains.iter().enumerate().map(variable).collect();
    if domains.iter().any(|domain| domain.len() < 2) || puzzle.letters().count() > puzzle.rules.digits.len() {
        return None;
    }
    let equation = Polynomial::of(puzzle, &puzzle.constraints[0]).unwrap();
    let remainder =
        Remainder { puzzle, domains: &domains, equations: &[&equation], has_others: false, is_narrow: false };
    let search = LatticeSearch::plan(&remainder, &variables, puzzle.rules.digits, f64::INFINITY).ok()?;
    let mut points = Vec::new();
    let mut collect = |path: &[u8], _: &mut Tally| {
        points.push(path.to_vec());
        Ok(())
    };
    search.list(&mut Tally::new(&Unwatched, u128::MAX, None), &mut collect).unwrap();
    Some(points)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn all_three_agree_on_small_sums(rules in rules(), rows in rows(1..5), hide in vec(any::<Index>(), 0..2)) {
        let puzzle = planted(rules, &rows, false, unknowns_within(50_000, rules) - hide.len(), &hide);
        check(&puzzle, &[Algorithm::Columns, Algorithm::Permutations]);
    }

    #[test]
    fn columns_agree_on_sums_of_many_letters(rules in rules(), rows in rows(2..4)) {
        let puzzle = planted(rules, &rows, false, unknowns_within(60_000_000, rules), &[]);
        if Solver::default().count_up_to(&puzzle, 5000).unwrap().end == End::Complete {
            check(&puzzle, &[Algorithm::Columns]);
        }
    }

    #[test]
    fn a_lattice_loses_no_solution(rules in rules(), rows in rows(3..6), hide in vec(any::<Index>(), 0..3)) {
        let puzzle = planted(rules, &rows, false, unknowns_within(2_000_000, rules) - hide.len(), &hide);
        let points = lattice_points(&puzzle);
        prop_assume!(points.is_some());
        for solution in solutions(&puzzle, Algorithm::Columns, 1, None) {
            prop_assert!(points.iter().flatten().contains(&solution));
        }
    }

    #[test]
    fn permutations_agree_on_products(rules in rules(), rows in rows(2..4), hide in vec(any::<Index>(), 0..2)) {
        let puzzle = planted(rules, &rows, true, unknowns_within(50_000, rules) - hide.len(), &hide);
        check(&puzzle, &[Algorithm::Permutations]);
    }

    #[test]
    fn weighted_letters_are_counted_as_plain_recursion_counts_them(
        letters in vec((-3_i128..=3, prop_oneof![Just(0_u32), 0_u32..100], any::<bool>()), 0..7),
    ) {
        let letter = |&(weight, shift, leads): &(i128, u32, bool)| (weight << shift, DigitSet::between(leads.into(), 6));
        let letters: Vec<_> = letters.iter().map(letter).collect();
        prop_assert_eq!(count_letters(7, &letters, u64::MAX, &Unwatched), count_plainly(&letters, DigitSet::below(7), 0));
    }

    /// Weights close to multiples of each other put quotients close to whole numbers, where rounding tells.
    #[test]
    fn windows_miss_no_digit(
        lowest in prop_oneof![0_u8..2, 24_u8..=27],
        digits in Just((0..8).collect::<Vec<u8>>()).prop_shuffle(),
        weights in vec((0_u32..4, -2_i128..=2, any::<bool>()), 5),
        unit in prop_oneof![Just(1_i128), Just(1000), Just(1 << 40)],
    ) {
        let allowed = DigitSet::between(lowest, lowest + 7);
        let weight = |&(power, off, negative): &(u32, i128, bool)| (3_i128.pow(power) * unit + off) * if negative { -1 } else { 1 };
        let mut weights: Vec<_> = weights.iter().map(weight).collect();
        // One more letter, which must be 35, plants a solution.
        let sum: i128 = weights.iter().zip(&digits).map(|(weight, digit)| weight * i128::from(lowest + digit)).sum();
        weights.iter_mut().for_each(|weight| *weight *= 35);
        let mut letters: Vec<_> = weights.into_iter().map(|weight| (weight, allowed)).collect();
        letters.push((-sum, DigitSet::only(35)));
        let expected = count_plainly(&letters, DigitSet::below(36), 0);
        for instructions in instruction_sets() {
            INSTRUCTIONS.set(instructions);
            prop_assert_eq!(count_letters(36, &letters, u64::MAX, &Unwatched), expected);
        }
    }

    #[test]
    fn permutations_agree_on_powers_and_products_of_nearly_every_digit(
        digits in Just((0..7).collect::<Vec<u8>>()).prop_shuffle(),
        terms in vec(vec((vec(0_usize..7, 1..4), prop_oneof![4 => Just(1_u32), 1 => 2_u32..=6]), 1..3), 1..4),
    ) {
        let value = |word: &[usize]| word.iter().fold(BigUint::ZERO, |value, &letter| value * 7_u8 + digits[letter]);
        let name = |word: &[usize]| word.iter().map(|&letter| char::from(b'A' + letter as u8)).collect::<String>();
        let total: BigUint = terms.iter().map(|term| term.iter().map(|(word, power)| value(word).pow(*power)).product::<BigUint>()).sum();
        let left = terms.iter().map(|term| term.iter().map(|(word, power)| format!("{}^{power}", name(word))).join(" * ")).join(" + ");
        let options = Options { base: 7, leading_zeros: true, ..Options::default() };
        let puzzle = Puzzle::read(&format!("{left} = {}", total.to_str_radix(7)), &options).unwrap();
        prop_assert!(puzzle.first().unwrap().is_some());
        check(&puzzle, &[Algorithm::Permutations]);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 25, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// No plain solver finishes these, so the planted solution is the witness.
    #[test]
    fn long_sums_in_large_bases_keep_their_planted_solution(base in 13_u8..=36, repeats: bool, rows in vec(vec(1_u8..252, 50), 3..7)) {
        let rules = Rules { leading_zeros: true, repeats, ..Rules::standard(base) };
        let puzzle = planted(rules, &rows, false, base.into(), &[]);
        let witness: Vec<u8> = puzzle.letters().map(|(_, name)| name.parse().unwrap()).collect();
        prop_assert!(solutions(&puzzle, Algorithm::Auto, 1, None).contains(&witness));
        check(&puzzle, &[]);
    }
}

#[test]
fn bisection_finds_the_optimum_that_enumeration_finds() {
    for text in ["AB + CD = EF", "AB * C > DE", "AB % 7 = C + D - E"] {
        for goal in ["AB", "A * B - CD", "0 - AB * DE", "A + B + C", "E - E"] {
            for aim in [Aim::Maximize, Aim::Minimize] {
                let options = Options { base: 8, goal: Some((aim, goal.into())), ..Options::default() };
                let puzzle = Puzzle::read(text, &options).unwrap();
                let best = |algorithm| sorted(solutions(&puzzle, algorithm, 1, None));
                assert_eq!(best(Algorithm::Auto), best(Algorithm::Permutations), "{text}; {aim:?} {goal}");
            }
        }
    }
}
