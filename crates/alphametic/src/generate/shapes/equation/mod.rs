//! Sums and products of words, doubly true or not.
//!
//! A cell is a stage (how many words stand on each side) and the last word of each side in the
//! lexicon's order, which is also its longest.

mod choice;
mod endings;
mod lengths;
mod pair;
mod sum;

use super::Space;
use crate::explain::Grade;
use crate::generate::dice::Dice;
use crate::generate::walk::{Flow, Walk, Work, scaled};
use crate::generate::words::{Lexicon, Mask};
use crate::generate::{Recipe, RecipeError, Shape, Span};

/// A list of up to this many words is searched for up to six addends unless told otherwise.
const SHORT_LIST: usize = 100;

/// Listing the cells that a required word ends takes memory for each such word.
const MAX_REQUIRED_ENDS: usize = 8;

/// A word that may be chosen, with its letters at hand.
#[derive(Clone, Copy)]
struct Pick {
    mask: Mask,
    word: usize,
}

struct Stage {
    left: usize,
    right: usize,
    /// The estimated share of the work before it, and in it.
    before: f64,
    share: f64,
}

pub(super) struct Equations {
    lexicon: Lexicon,
    picks: Vec<Pick>,
    /// The words that may end the right side, in the order in which they are taken.
    totals: Vec<usize>,
    /// Where so many words must appear that one of them must end a side, the only (total, left) that can.
    ends: Option<Vec<(usize, usize)>>,
    /// A random cell has the shortest of this many totals.
    totals_drawn: u32,
    stages: Vec<Stage>,
    pairs: Option<pair::Pairs>,
    is_product: bool,
    doubly_true: Option<Span>,
    repeats: bool,
    leading_zeros: bool,
}

impl Equations {
    pub(super) fn new(lexicon: Lexicon, recipe: &Recipe) -> Result<Self, RecipeError> {
        let words = &lexicon.words;
        let most = match words.len() {
            _ if recipe.doubly_true.is_some() => 20,
            ..=SHORT_LIST => 6,
            _ => 2,
        };
        let lefts = recipe.addends.map_or(2..=most, Span::range);
        let rights = recipe.right.map_or(1..=1, Span::range);
        if lefts.end() + rights.end() < 3 {
            return Err(RecipeError::TooFewTerms);
        }
        let mut stages: Vec<_> = (lefts.clone())
            .flat_map(|left| rights.clone().map(move |right| Stage { left, right, before: 0.0, share: 0.0 }))
            .filter(|&Stage { left, right, .. }| {
                let is_mirror = left < right && lefts.contains(&right) && rights.contains(&left);
                left + right > 2 && !is_mirror && (recipe.repeat_words || left + right <= words.len())
            })
            .collect();
        tiny_sort::stable::sort_by_key(&mut stages, |stage| stage.left + stage.right);

        // Work grows with a total's length, so alphabetical order spreads it evenly over the run.
        let mut totals: Vec<_> = lexicon.total.map_or(0..words.len(), |total| total..total + 1).collect();
        match recipe.doubly_true {
            Some(_) => tiny_sort::stable::sort_by_key(&mut totals, |&word| words[word].number),
            None => totals.sort_by_key(|&word| &words[word].text),
        }
        let must_end = lexicon.total.is_none()
            && (1..=MAX_REQUIRED_ENDS).contains(&lexicon.required)
            && stages.iter().all(|it| it.left + it.right < lexicon.required + 2);
        let ends = must_end.then(|| {
            let (all, required): (Vec<_>, Vec<_>) = (
                (0..words.len()).collect(),
                (0..words.len()).filter(|&word| words[word].is_required).collect(),
            );
            let lefts = |total: usize| if words[total].is_required { &all } else { &required };
            totals.iter().flat_map(|&total| lefts(total).iter().map(move |&left| (total, left))).collect()
        });
        let has_pairs = recipe.shape() == Shape::Sum && lefts.contains(&2) && recipe.doubly_true.is_none();
        let mut equations = Self {
            picks: words.iter().enumerate().map(|(word, entry)| Pick { mask: entry.mask, word }).collect(),
            pairs: has_pairs.then(|| pair::Pairs::new(&lexicon, recipe.leading_zeros)).flatten(),
            lexicon,
            totals,
            ends,
            totals_drawn: match recipe.grade {
                _ if recipe.shape() == Shape::Product || recipe.doubly_true.is_some() => 1,
                Some(Grade::Easy) => 10,
                _ => 3,
            },
            stages,
            is_product: recipe.shape() == Shape::Product,
            doubly_true: recipe.doubly_true,
            repeats: recipe.repeat_words,
            leading_zeros: recipe.leading_zeros,
        };
        equations.estimate_shares();
        Ok(equations)
    }

    /// Weighs each stage by the number of sets of its size whose letters fit, which random paths
    /// through the tree of choices estimate (Knuth's method).
    fn estimate_shares(&mut self) {
        let deepest = self.stages.last().map_or(0, |stage| stage.left + stage.right);
        let mut sets = vec![f64::MIN_POSITIVE; deepest + 1];
        let paths = if self.stages.len() > 1 { (2_000_000 / self.picks.len()).clamp(1, 200) } else { 0 };
        let (mut dice, mut pool) = (Dice::new(0, 0), Vec::new());
        for _ in 0..paths {
            pool.clone_from(&self.picks);
            let (mut mask, mut count) = (self.lexicon.required_mask, 1.0);
            for (size, sets) in sets.iter_mut().enumerate().skip(1) {
                if pool.is_empty() {
                    break;
                }
                count *= (pool.len() + if self.repeats { size - 1 } else { 0 }) as f64 / size as f64;
                *sets += count;
                let at = dice.below(pool.len() as u64) as usize;
                mask |= if self.repeats { pool[at] } else { pool.swap_remove(at) }.mask;
                pool.retain(|pick| self.lexicon.fits(mask | pick.mask));
            }
        }
        let work = |stage: &Stage| sets[stage.left + stage.right].min(1e300);
        let (all, mut before) = (self.stages.iter().map(work).sum::<f64>(), 0.0);
        for stage in &mut self.stages {
            (stage.before, stage.share) = (before, work(stage) / all);
            before += stage.share;
        }
    }

    fn cells_a_stage(&self) -> u64 {
        self.ends
            .as_ref()
            .map_or(self.totals.len() as u64 * self.picks.len() as u64, |ends| ends.len() as u64)
    }

    /// Whether sides whose longest words have these lengths can have equal sums.
    fn sums_can_meet(&self, stage: &Stage, left: usize, right: usize) -> bool {
        let (terms, gap) =
            if left < right { (stage.left, right - left) } else { (stage.right, left - right) };
        self.leading_zeros || lengths::can_gain(terms, gap, self.lexicon.base)
    }
}

impl Space for Equations {
    fn cells(&self) -> u64 {
        self.cells_a_stage() * self.stages.len() as u64
    }

    fn search(&self, cell: u64, walk: &mut Walk) -> Flow {
        let (words, count) = (&self.lexicon.words, self.picks.len() as u64);
        let stage = &self.stages[(cell / self.cells_a_stage()) as usize];
        let within = cell % self.cells_a_stage();
        let (total, left) = match &self.ends {
            Some(ends) => ends[within as usize],
            None => (self.totals[(within / count) as usize], (within % count) as usize),
        };
        let is_mirror = stage.left == stage.right && left > total;
        let mask = words[total].mask | words[left].mask | self.lexicon.required_mask;
        let is_possible = left != total
            && !is_mirror
            && self.lexicon.fits(mask)
            && (self.is_product || self.sums_can_meet(stage, words[left].len(), words[total].len()));
        if is_possible { choice::search(self, stage, total, left, mask, walk) } else { Flow::Continue(()) }
    }

    fn cells_a_task(&self) -> u64 {
        1 + (1 << 20) / self.picks.len() as u64
    }

    fn probe_work(&self) -> Work {
        let work = if self.is_product { 400_000 } else { 20_000 };
        // Each word but the last costs a pass over the list.
        let passes = self.stages.last().map_or(0, |stage| stage.left + stage.right - 3).min(3);
        scaled(work, self.lexicon.base) + (passes * self.picks.len()) as Work
    }

    /// Short totals are the more fruitful, and make the neater and easier puzzles.
    fn random_cell(&self, dice: &mut Dice) -> u64 {
        if self.ends.is_some() {
            return dice.below(self.cells());
        }
        let (totals, count) = (self.totals.len() as u64, self.picks.len() as u64);
        let stage = dice.below(self.stages.len() as u64);
        let drawn = (0..self.totals_drawn).map(|_| dice.below(totals));
        let total = drawn.min_by_key(|&at| self.lexicon.words[self.totals[at as usize]].len()).unwrap_or(0);
        (stage * totals + total) * count + dice.below(count)
    }

    fn share_before(&self, cell: u64) -> f64 {
        let within = (cell % self.cells_a_stage()) as f64 / self.cells_a_stage() as f64;
        let stage = &self.stages[(cell / self.cells_a_stage()) as usize];
        stage.before + stage.share * within
    }
}
