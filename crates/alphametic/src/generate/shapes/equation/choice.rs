//! Choosing the other words of an equation, among those whose letters still fit.

use std::ops::ControlFlow::Continue;
use std::ops::{Range, RangeInclusive};

use smallvec::{SmallVec, smallvec};

use super::{Equations, Pick, Stage, lengths, sum};
use crate::generate::Span;
use crate::generate::walk::{Flow, Walk, Work};
use crate::generate::words::{Entry, Mask};

const LEFT: usize = 0;
const RIGHT: usize = 1;
const ANY_LENGTH: usize = usize::MAX;

/// The words of one side, from the last in the lexicon to the first.
pub(super) type Side = SmallVec<[usize; 12]>;

/// Searches the equations of `stage` whose sides end with the words `left` and `total`.
pub(super) fn search(
    equations: &Equations,
    stage: &Stage,
    total: usize,
    left: usize,
    mask: Mask,
    walk: &mut Walk,
) -> Flow {
    let words = &equations.lexicon.words;
    let required = [total, left].into_iter().filter(|&word| words[word].is_required).count();
    let mut choice = Choice {
        equations,
        walk,
        sizes: [stage.left, stage.right],
        sides: [smallvec![left], smallvec![total]],
        missing: equations.lexicon.required - required,
    };
    choice.fill(RIGHT, &equations.picks[..total + usize::from(equations.repeats)], mask)
}

struct Choice<'a, 'w> {
    equations: &'a Equations,
    walk: &'a mut Walk<'w>,
    sizes: [usize; 2],
    sides: [Side; 2],
    /// How many of the words that must appear are not chosen yet.
    missing: usize,
}

impl<'a> Choice<'a, '_> {
    /// Fills `side` from `pool`, and after the right side the left.
    fn fill(&mut self, side: usize, pool: &[Pick], mask: Mask) -> Flow {
        let Equations { lexicon, picks, repeats, doubly_true, .. } = self.equations;
        let repeats = usize::from(*repeats);
        let open = [LEFT, RIGHT].map(|side| self.sizes[side] - self.sides[side].len());
        if self.missing > open[LEFT] + open[RIGHT] {
            return Continue(());
        }
        if open[side] == 0 {
            return match side {
                RIGHT => self.fill(LEFT, &picks[..self.sides[LEFT][0] + repeats], mask),
                _ => self.judge(mask),
            };
        }
        let (numbers, lengths) =
            (self.numbers_wanted(side, open[side]), self.lengths_wanted(side, open[side]));
        if numbers.is_empty() || lengths.is_empty() {
            return Continue(());
        }
        let shorter_than =
            |len, pool: &[Pick]| pool.partition_point(|pick| lexicon.words[pick.word].len() < len);
        let pool =
            if *lengths.end() < ANY_LENGTH { &pool[..shorter_than(lengths.end() + 1, pool)] } else { pool };
        let only_required = self.missing == open[LEFT] + open[RIGHT];
        let is_usable = |pick: &Pick| {
            lexicon.fits(mask | pick.mask)
                && (!only_required || lexicon.words[pick.word].is_required)
                && (doubly_true.is_none() || numbers.contains(&lexicon.words[pick.word].number))
        };

        // The last word is taken straight from the pool, as no later choice gains from a shorter one.
        let narrowed: Vec<Pick>;
        let pool = if open[side] == 1 {
            pool
        } else {
            narrowed = pool.iter().copied().filter(is_usable).collect();
            self.walk.spend(pool.len() as Work)?;
            if side == LEFT && !self.can_make_up(&narrowed, open[side], numbers.end - 1) {
                return Continue(());
            }
            &narrowed
        };
        // Later words come from before this one in the pool, so it must leave enough of them.
        let needed = if repeats == 1 { 0 } else { (open[side] - 1).min(pool.len()) };
        let skipped = needed.max(shorter_than(*lengths.start(), pool));
        for at in self.walk.order(pool.len() - skipped).map(|at| at + skipped) {
            let Pick { word, mask: letters } = pool[at];
            if !is_usable(&pool[at]) || self.sides[1 - side].contains(&word) {
                continue;
            }
            let gained =
                self.missing > 0 && lexicon.words[word].is_required && !self.sides[side].contains(&word);
            self.missing -= usize::from(gained);
            self.sides[side].push(word);
            self.fill(side, &pool[..at + repeats], mask | letters)?;
            self.sides[side].pop();
            self.missing += usize::from(gained);
        }
        self.walk.spend(pool.len() as Work + 10)
    }

    fn words(&self, side: usize) -> impl Iterator<Item = &'a Entry> + Clone {
        let words = &self.equations.lexicon.words;
        self.sides[side].iter().map(move |&word| &words[word])
    }

    /// The sum or product of the numbers that the words of `side` name.
    fn value(&self, side: usize) -> u64 {
        let numbers = self.words(side).map(|word| word.number);
        if self.equations.is_product { numbers.fold(1, u64::saturating_mul) } else { numbers.sum() }
    }

    /// The numbers that the next of `open` more words may name.
    fn numbers_wanted(&self, side: usize, open: usize) -> Range<u64> {
        let Some(range) = self.equations.doubly_true else { return 0..u64::MAX };
        let target = if side == RIGHT { range.max().into() } else { self.value(RIGHT) };
        let so_far = self.value(side);
        let most =
            if self.equations.is_product { target.checked_div(so_far) } else { target.checked_sub(so_far) };
        most.map_or(0..0, |most| if side == LEFT && open == 1 { most..most + 1 } else { 0..most + 1 })
    }

    /// In a doubly true sum, whether `rest` lies between the least and the most that `open` words of
    /// `pool` can name.
    fn can_make_up(&self, pool: &[Pick], open: usize, rest: u64) -> bool {
        let Equations { lexicon, doubly_true, is_product, repeats, .. } = self.equations;
        if doubly_true.is_none() || *is_product {
            return true;
        }
        let mut numbers: SmallVec<[_; 64]> =
            pool.iter().map(|pick| lexicon.words[pick.word].number).collect();
        tiny_sort::unstable::sort(&mut numbers);
        let uses = |&number| std::iter::repeat_n(number, if *repeats { open } else { 1 });
        let least: u64 = numbers.iter().flat_map(uses).take(open).sum();
        (least..=numbers.iter().rev().flat_map(uses).take(open).sum()).contains(&rest)
    }

    /// The lengths that the next of `open` more words may have.
    fn lengths_wanted(&self, side: usize, open: usize) -> RangeInclusive<usize> {
        let Equations { lexicon, is_product, leading_zeros, .. } = self.equations;
        let size = |side| (self.words(side).count(), self.words(side).map(Entry::len).sum());
        match (&self.sides[LEFT][..], &self.sides[RIGHT][..]) {
            _ if side == RIGHT || *leading_zeros => 0..=ANY_LENGTH,
            _ if *is_product => lengths::next_factor(size(LEFT), size(RIGHT), open),
            (&[longest], &[total]) => {
                let [longest, total] = [longest, total].map(|word| &lexicon.words[word].letters);
                lengths::second_addend(longest, total, open, lexicon.base)..=ANY_LENGTH
            }
            _ => 0..=ANY_LENGTH,
        }
    }

    /// Keeps the equation if it has exactly one solution.
    fn judge(&mut self, mask: Mask) -> Flow {
        let equations = self.equations;
        let is_true = |range: Span| {
            let total = self.value(RIGHT);
            total == self.value(LEFT) && (range.min().into()..=range.max().into()).contains(&total)
        };
        if !equations.doubly_true.is_none_or(is_true) {
            return self.walk.spend(10);
        }
        if !equations.is_product
            && let Some((is_unique, work)) = sum::is_unique(equations, &self.sides, mask, self.walk.monitor)
        {
            if is_unique {
                self.walk.keep_line(self.line())?;
            }
            return self.walk.spend(work);
        }
        let line = self.line();
        let puzzle = self.walk.read(&line).filter(|puzzle| equations.lexicon.allows(puzzle.unknowns.len()));
        if puzzle.is_some_and(|puzzle| self.walk.is_unique(&puzzle)) {
            self.walk.keep_line(line)?;
        }
        self.walk.spend_on_solver()
    }

    fn line(&self) -> String {
        let sign = if self.equations.is_product { " * " } else { " + " };
        let mut line = String::with_capacity(48);
        for (side, start) in [(LEFT, ""), (RIGHT, " = ")] {
            let mut words: SmallVec<[_; 12]> = self.words(side).collect();
            words.reverse();
            if self.equations.doubly_true.is_some() {
                tiny_sort::stable::sort_by_key(&mut words, |word| word.number);
            }
            for (at, word) in words.into_iter().enumerate() {
                line.extend([if at == 0 { start } else { sign }, &word.text]);
            }
        }
        line
    }
}
