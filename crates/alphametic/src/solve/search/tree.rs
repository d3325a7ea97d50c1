//! Walking the search tree depth first, and handing subtrees to the kernels or to other threads.

use super::multiples::Multiples;
use super::state::State;
use crate::DigitSet;
use crate::solve::exact::Judge;
use crate::solve::job::{Decision, Job, Remainder};
use crate::solve::tally::{Searched, Tally};

/// Below this many ways to fill the open unknowns, planning a kernel costs more than it saves.
const MIN_KERNEL_WAYS: f64 = 300.0;
/// Narrow columns prune so much better than weights that kernels get only this much smaller jobs.
const NARROW_COLUMNS_HANDICAP: f64 = 200.0;
/// A subtree that is at most this share of the tree is one task for a thread.
const TASK_SHARE: f64 = 1.0 / 512.0;

/// What a node inherits from its parent.
#[derive(Clone, Copy)]
pub(super) struct Node {
    /// The share of the whole tree, if all siblings were alike.
    pub share: f64,
    /// No kernel is planned while there are more ways than this to fill the open unknowns.
    kernel_ways: f64,
}

impl Node {
    pub const ROOT: Self = Self { share: 1.0, kernel_ways: f64::INFINITY };
}

/// A subtree: the decisions that lead to it from the root.
pub(super) struct Task {
    pub decisions: Vec<Decision>,
    pub node: Node,
}

struct Fork {
    unknown: u32,
    digit: DigitSet,
    untried: DigitSet,
    mark: usize,
    child: Node,
}

#[expect(clippy::large_enum_variant, reason = "one lives at a time, on the stack")]
enum Next {
    Solved,
    Kernel(Job),
    Multiples(Multiples),
    Fork(u32, Node),
}

pub(super) struct Tree<'n, 'p> {
    pub state: State<'n, 'p>,
    scores: Vec<f32>,
}

impl<'n, 'p> Tree<'n, 'p> {
    pub fn new(state: State<'n, 'p>) -> Self {
        Self { scores: vec![0.0; state.domains.len()], state }
    }

    /// Restricts unknowns and propagates. Returns whether there may still be a solution.
    pub fn decide(
        &mut self,
        mut decisions: impl Iterator<Item = Decision>,
        tally: &mut Tally,
    ) -> Searched<bool> {
        tally.spend(1, 100 + self.state.domains.len() as u64)?;
        let set = decisions.try_for_each(|(unknown, digits)| self.state.restrict(unknown, digits));
        Ok(set.is_ok() && self.state.propagate(tally)?)
    }

    /// Searches below the current, propagated state.
    ///
    /// Once the tally's effort passes `patience`, the rest is not searched but returned as tasks, in
    /// the order in which it would have been.
    pub fn explore(&mut self, node: Node, patience: u64, tally: &mut Tally) -> Searched<Vec<Task>> {
        let (mut forks, mut tasks) = (Vec::<Fork>::new(), Vec::new());
        let mut arrived = Some(node);
        loop {
            if let Some(node) = arrived.take() {
                let defers = tally.effort > patience;
                match (!defers || node.share > TASK_SHARE).then(|| self.next(node, tally.is_listing())) {
                    Some(Next::Fork(unknown, child)) => {
                        let (untried, mark) = (self.state.domains[unknown as usize], self.state.mark());
                        forks.push(Fork { unknown, digit: DigitSet::EMPTY, untried, mark, child });
                    }
                    Some(leaf) if !defers => {
                        self.finish(leaf, tally)?;
                        tally.done += node.share;
                    }
                    _ => tasks.push(Task {
                        decisions: forks.iter().map(|it| (it.unknown, it.digit)).collect(),
                        node,
                    }),
                }
            }
            let Some(fork) = forks.last_mut() else { return Ok(tasks) };
            self.state.undo(fork.mark);
            let Some(digit) = fork.untried.lowest().map(DigitSet::only) else {
                forks.pop();
                continue;
            };
            fork.digit = digit;
            fork.untried -= digit;
            if self.decide([(fork.unknown, digit)].into_iter(), tally)? {
                arrived = Some(fork.child);
            } else {
                tally.done += fork.child.share;
            }
        }
    }

    fn next(&mut self, mut node: Node, listing: bool) -> Next {
        let state = &self.state;
        if state.open == 0 {
            return Next::Solved;
        }
        if node.share == 1.0
            && let Some(multiples) = Multiples::plan(state)
        {
            return Next::Multiples(multiples);
        }
        let ways: f64 = state.domains.iter().map(|digits| digits.len() as f64).product();
        if state.network.suits_kernels && ways >= MIN_KERNEL_WAYS && ways <= node.kernel_ways {
            let handicap = if state.network.has_narrow_columns { NARROW_COLUMNS_HANDICAP } else { 1.0 };
            match self.plan_kernel(listing).map(|job| (job.oversize * handicap, job)) {
                Some((..=1.0, job)) => return Next::Kernel(job),
                Some((oversize, _)) => node.kernel_ways = ways / oversize,
                None => node.kernel_ways = ways / 100.0,
            }
        }
        let Some(unknown) = state.best_unknown(&mut self.scores) else { return Next::Solved };
        Next::Fork(unknown, Node { share: node.share / state.domains[unknown as usize].len() as f64, ..node })
    }

    fn plan_kernel(&self, listing: bool) -> Option<Job> {
        let (state, network) = (&self.state, self.state.network);
        let (mut equations, mut has_others) = (Vec::new(), state.undecided);
        for (polynomial, sides) in network.polynomials.iter().zip(&network.sides) {
            if sides.iter().flatten().any(|&unknown| !state.is_set(unknown)) {
                equations.extend(polynomial);
                has_others |= polynomial.is_none();
            }
        }
        Job::plan(
            &Remainder {
                puzzle: network.puzzle,
                domains: &state.domains,
                equations: &equations,
                has_others,
                is_narrow: network.has_narrow_columns,
            },
            listing,
        )
    }

    fn finish(&mut self, leaf: Next, tally: &mut Tally) -> Searched {
        let (puzzle, mark) = (self.state.network.puzzle, self.state.mark());
        let go_on = |tree: &mut Self, decisions: &mut dyn Iterator<Item = Decision>, tally: &mut Tally| {
            if tree.decide(decisions, tally)? {
                tree.explore(Node { share: 0.0, ..Node::ROOT }, u64::MAX, tally)?;
            }
            tree.state.undo(mark);
            Ok(())
        };
        match leaf {
            Next::Kernel(job) if job.is_total() => job.solve(puzzle, &mut self.state.digits, tally),
            Next::Kernel(job) => job.for_each(tally, &mut |decisions, tally| go_on(self, decisions, tally)),
            Next::Multiples(plan) => {
                plan.for_each(tally, &mut |decisions, tally| go_on(self, decisions, tally))
            }
            _ if self.state.undecided && !Judge::new(puzzle).accepts(&self.state.digits, tally)? => Ok(()),
            _ => tally.solution(&self.state.digits),
        }
    }
}
