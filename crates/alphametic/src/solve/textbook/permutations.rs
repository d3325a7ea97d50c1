//! Give each letter every unused digit, and check the whole puzzle once all are set.

use super::{Used, blank_digits, is_leading_zero};
use crate::Puzzle;
use crate::solve::exact::Judge;
use crate::solve::tally::{Searched, Tally};

pub(in crate::solve) fn solve(puzzle: &Puzzle, tally: &mut Tally) -> Searched {
    let mut alphabetical: Vec<usize> = (0..puzzle.unknowns.len()).collect();
    tiny_sort::stable::sort_by_key(&mut alphabetical, |&unknown| {
        puzzle.unknowns[unknown].name().map(str::to_lowercase)
    });
    assign(&Judge::new(puzzle), &alphabetical, &mut blank_digits(puzzle)?, Used::default(), tally)
}

fn assign(judge: &Judge, unset: &[usize], digits: &mut [u8], used: Used, tally: &mut Tally) -> Searched {
    let Some((&letter, others)) = unset.split_first() else {
        let has_leading_zero =
            (0..digits.len()).any(|letter| is_leading_zero(judge.puzzle, letter, digits[letter]));
        return if !has_leading_zero && judge.accepts(digits, tally)? {
            tally.solution(digits)
        } else {
            Ok(())
        };
    };
    for (digit, used) in used.choices(judge.puzzle, letter) {
        tally.spend(1, 20)?;
        digits[letter] = digit;
        assign(judge, others, digits, used, tally)?;
    }
    Ok(())
}
