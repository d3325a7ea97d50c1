//! Reading and solving, on one thread: well-known puzzles, and seeded families of each size.

use std::iter::repeat_with;

use alphametic::{Algorithm, Options, Puzzle, Solver};
use divan::counter::ItemsCount;
use divan::{Bencher, black_box};
use num_bigint::BigUint;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWYZБГДЖЗИЛПФЦШ";

fn solver() -> Solver<'static> {
    Solver { threads: 1, ..Solver::default() }
}

/// Reads each text and counts its solutions, up to `cap`. All must have one.
fn bench_texts(bencher: Bencher, base: u32, texts: &[String], cap: u64) {
    let options = Options { base, ..Options::default() };
    bencher.counter(ItemsCount::new(texts.len())).bench(|| {
        for text in texts {
            let puzzle = Puzzle::read(black_box(text), &options).unwrap();
            assert!(solver().count_up_to(&puzzle, cap).unwrap().count > 0);
        }
    });
}

struct Planter {
    rng: ChaCha8Rng,
    base: u32,
}

impl Planter {
    fn new(base: u32) -> Self {
        Self { rng: ChaCha8Rng::seed_from_u64(base.into()), base }
    }

    fn number(&mut self, len: usize) -> BigUint {
        let lowest = |at| u32::from(at == 0);
        (0..len).fold(BigUint::ZERO, |n, at| {
            n * self.base + lowest(at) + self.rng.next_u32() % (self.base - lowest(at))
        })
    }

    fn in_letters(&self, number: &BigUint) -> String {
        number.to_radix_be(self.base).iter().filter_map(|&digit| LETTERS.chars().nth(digit.into())).collect()
    }

    /// `count` true sums or products of `words` words of `len` digits.
    fn puzzles(&mut self, count: usize, words: usize, len: usize, operator: &str) -> Vec<String> {
        let puzzle = || {
            let numbers: Vec<_> = repeat_with(|| self.number(len)).take(words).collect();
            let result = if operator == " + " { numbers.iter().sum() } else { numbers.iter().product() };
            let words: Vec<_> = numbers.iter().map(|number| self.in_letters(number)).collect();
            format!("{} = {}", words.join(operator), self.in_letters(&result))
        };
        repeat_with(puzzle).take(count).collect()
    }
}

#[divan::bench(args = [Algorithm::Auto, Algorithm::Columns, Algorithm::Permutations], max_time = 1)]
fn send_more_money(bencher: Bencher, algorithm: Algorithm) {
    let puzzle: Puzzle = "SEND + MORE = MONEY".parse().unwrap();
    bencher.bench(|| assert_eq!(Solver { algorithm, ..solver() }.count(&puzzle).unwrap().count, 1));
}

#[divan::bench(args = [4, 8, 9, 10, 18, 19, 38, 39, 300, 3000], max_time = 1)]
fn sums_by_word_length(bencher: Bencher, len: usize) {
    bench_texts(bencher, 10, &Planter::new(10).puzzles(100, 2, len, " + "), u64::MAX);
}

#[divan::bench(args = [5, 20, 200, 2000], max_time = 1)]
fn sums_by_addends(bencher: Bencher, addends: usize) {
    bench_texts(bencher, 10, &Planter::new(10).puzzles(20, addends, 8, " + "), u64::MAX);
}

/// Words as long as the base, so that nearly every digit is a letter. It stops at a second solution.
#[divan::bench(args = [11, 16, 20, 26, 32, 36], max_time = 1)]
fn sums_by_base(bencher: Bencher, base: u32) {
    bench_texts(bencher, base, &Planter::new(base).puzzles(10, 2, base as usize, " + "), 2);
}

/// Four words, so that no column settles a letter.
#[divan::bench(args = [11, 16, 20, 26, 32, 36], max_time = 1)]
fn wide_sums_by_base(bencher: Bencher, base: u32) {
    bench_texts(bencher, base, &Planter::new(base).puzzles(10, 4, base as usize, " + "), 2);
}

#[divan::bench(args = [3, 5, 10, 20, 100], max_time = 1)]
fn products_by_word_length(bencher: Bencher, len: usize) {
    bench_texts(bencher, 10, &Planter::new(10).puzzles(50, 2, len, " * "), u64::MAX);
}

#[divan::bench(max_time = 1, args = [
    "AB + CD = EF; AB * G = HIJ",
    "TWO + TWO = FOUR; FIVE is prime",
    "A/BC + D/EF + G/HI = 1",
    "ONE < TWO < THREE < TWO * TWO",
    "ABC = A! + B! + C!",
    "ABCD // EF = GH; ABCD % EF = IJ",
])]
fn other_kinds(bencher: Bencher, text: &str) {
    bench_texts(bencher, 10, &[text.into()], u64::MAX);
}

/// W. E. H. Berwick's division of 1906.
const SEVEN_SEVENS: &str = "
            **7**
****7*)**7*******
       ******
       *****7*
       *******
         *7****
         *7****
         *******
         ****7**
           ******
           ******
                0";

/// A skeleton from drken1215's mushikui_solver: each row has two clues, a place further left each time.
fn staircase() -> String {
    let mut lines = vec!["*".repeat(23), format!("x {}", "*".repeat(20))];
    for row in 0..20 {
        let clue = if row < 10 { row } else { (row - 10) % 10 };
        lines.push(format!(
            "{}{}*{clue}{}{}",
            "*".repeat(20 - row),
            9 - clue,
            "*".repeat(row + 1),
            " ".repeat(row)
        ));
    }
    lines.push(format!("{}A*B*C*D*E{}", "*".repeat(18), "*".repeat(16)));
    lines.iter().map(|line| format!("{line:>46}\n")).collect()
}

#[divan::bench(args = ["seven sevens", "23 by 20 digits"], max_time = 1)]
fn skeletons(bencher: Bencher, name: &str) {
    let text = if name == "seven sevens" { SEVEN_SEVENS.into() } else { staircase() };
    bencher.bench(|| assert_eq!(solver().count(&text.parse().unwrap()).unwrap().count, 1));
}

#[divan::bench(max_time = 2)]
fn listing_a_million_solutions(bencher: Bencher) {
    let puzzle = Puzzle::read("ABCD + EFGH = IJKL", &Options { base: 16, ..Options::default() }).unwrap();
    bencher.counter(ItemsCount::new(1_000_000_u32)).bench(|| {
        let listed =
            solver().stream(&puzzle, Some(1_000_000), |_| std::ops::ControlFlow::Continue(())).unwrap();
        assert_eq!(listed.count, 1_000_000);
    });
}
