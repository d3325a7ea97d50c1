//! Whether an answer is right, and if not, where it is wrong.

use std::fmt;

use super::answer::{self, Readings};
use super::effort::within;
use super::{Mistake, columns, listed, without_goal};
use crate::puzzle::{Constraint, Expr, Symbol, Word};
use crate::render::formula::Formula;
use crate::solve::exact;
use crate::{Aim, Answer, End, Monitor, Options, Puzzle, ReadError, ReadErrorKind, Solution, SolveError};

/// What [`check`] makes of an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict<'p> {
    /// It is this solution.
    Correct(Solution<'p>),
    /// It is no solution, or not a best one.
    Wrong(Mistake),
}

/// Why an answer is neither right nor wrong.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CheckError {
    /// It is neither a key nor the puzzle filled in. The span is in the answer's text.
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    /// Its arithmetic is past a limit.
    #[error(transparent)]
    Undecided(#[from] SolveError),
    /// It leaves open more hidden digits than a short search can fill.
    #[error("the answer leaves too many digits open; fill them in")]
    TooOpen,
    /// It is right as far as it goes, but leaves out these letters.
    #[error("the answer is right so far, but no digit is given for {}", listed(.0, "or"))]
    Incomplete(Vec<String>),
    /// It is no solution in the puzzle's order, and does not show which other order is meant.
    #[error(
        "it is not certain which word each number stands for; keep the puzzle's order, or give a key such as S=9,E=5"
    )]
    UnclearOrder,
    /// It is a solution, but a short search does not tell whether it is a best one.
    #[error(
        "the answer is a solution, but a short search cannot tell whether it is the best; solve the puzzle to see"
    )]
    MayNotBeBest,
}

impl fmt::Display for Verdict<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Correct(_) => write!(f, "Correct."),
            Self::Wrong(mistake) => write!(f, "Wrong: {mistake}."),
        }
    }
}

/// Checks a key (`S=9,E=5,…`, `SEND=9567,…` or a key word), or the puzzle filled in on one line or stacked.
/// Any solution is correct; with a goal to maximize or minimize, any best one. Hidden digits that the
/// answer leaves out need only exist. The `monitor` can end the short searches for those and for the best.
///
/// ```
/// use alphametic::Unwatched;
/// use alphametic::review::{Verdict, check};
///
/// let puzzle = "SEND + MORE = MONEY".parse()?;
/// assert!(matches!(check(&puzzle, "9567 + 1085 = 10652", &Unwatched)?, Verdict::Correct(_)));
/// assert_eq!(
///     check(&puzzle, "9567 + 1085 = 10653", &Unwatched)?.to_string(),
///     "Wrong: 9567 + 1085 = 10653 goes wrong in the units column: 7 + 5 calls for 2, not 3."
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn check<'p>(puzzle: &'p Puzzle, answer: &str, monitor: &dyn Monitor) -> Result<Verdict<'p>, CheckError> {
    let Readings { in_order, shuffled } = answer::read(puzzle, answer)?;
    let is_key = shuffled.is_none();
    let arithmetic = if is_key { Arithmetic::Unknown } else { as_written(puzzle, answer)? };
    let has_other_order = shuffled.as_ref().is_some_and(|shuffled| !shuffled.found.is_empty());
    let gave_up = shuffled.as_ref().is_some_and(|shuffled| shuffled.gave_up);
    let contradiction = in_order[0].clone().err();
    let mut fillings: Vec<_> = in_order.into_iter().flatten().collect();
    let is_in_order = !fillings.is_empty();
    fillings.dedup();
    if let (Some(shuffled), Arithmetic::True) = (shuffled, &arithmetic) {
        let others: Vec<_> = shuffled.found.into_iter().filter(|other| !fillings.contains(other)).collect();
        fillings.extend(others);
    }

    let (mut mistake, mut doubt, mut best) = (None, None, None);
    for filled in fillings {
        let verdict =
            judge(puzzle, filled, is_key, monitor).and_then(|verdict| match (verdict, &arithmetic) {
                (Verdict::Correct(_), Arithmetic::False(falsehood)) => Ok(Verdict::Wrong(falsehood.clone())),
                (Verdict::Correct(solution), _) => judge_goal(solution, &mut best, monitor),
                (wrong, _) => Ok(wrong),
            });
        match verdict {
            Ok(Verdict::Wrong(found)) => mistake = mistake.or(Some(found)),
            Err(error @ CheckError::Incomplete(_)) => doubt = doubt.or(Some(error)),
            settled => return settled,
        }
    }
    match (arithmetic, doubt) {
        (Arithmetic::False(falsehood), doubt) if doubt.is_some() || has_other_order && !is_in_order => {
            Ok(Verdict::Wrong(falsehood))
        }
        (_, Some(doubt)) => Err(doubt),
        (Arithmetic::Unknown, _) if (has_other_order || gave_up) && !is_in_order => {
            Err(CheckError::UnclearOrder)
        }
        (Arithmetic::True, _) if gave_up => Err(CheckError::UnclearOrder),
        _ => mistake.or(contradiction).map(Verdict::Wrong).ok_or(CheckError::UnclearOrder),
    }
}

/// Whether an answer holds as it is written, whatever the puzzle.
enum Arithmetic {
    True,
    False(Mistake),
    Unknown,
}

fn as_written(puzzle: &Puzzle, answer: &str) -> Result<Arithmetic, CheckError> {
    // On one line, a working is no true arithmetic: `7 / 2 = 3; - 6 = 1`.
    let is_plain = puzzle.longhand().is_empty() && !answer.trim().contains('\n');
    let options = Options { base: puzzle.rules.base.into(), leading_zeros: true, ..Options::default() };
    let written = match Puzzle::read(answer, &options) {
        Ok(written) => written,
        Err(error) if is_plain && error.kind == ReadErrorKind::MissingWord => return Err(error.into()),
        Err(_) => return Ok(Arithmetic::Unknown),
    };
    let digit =
        |name: Option<&str>| name?.parse::<char>().ok()?.to_digit(options.base).map(|digit| digit as u8);
    let Some(digits) =
        written.unknowns.iter().map(|unknown| digit(unknown.name())).collect::<Option<Vec<_>>>()
    else {
        return Ok(Arithmetic::Unknown);
    };
    for constraint in &written.constraints {
        if !exact::holds(&written, constraint, &digits)? {
            let is_meant = puzzle.longhand().is_empty()
                && (is_plain && puzzle.layout.is_none() || written.constraints.len() == 1);
            return Ok(if is_meant {
                Arithmetic::False(falsehood(&written, constraint, &digits))
            } else {
                Arithmetic::Unknown
            });
        }
    }
    Ok(Arithmetic::True)
}

/// About a second.
const POLLS_FOR_OPEN_DIGITS: u32 = 5_000;
const POLLS_FOR_BEST: u32 = 25_000;

/// Whether `solution` is as good as the puzzle's goal asks. `best` keeps the search for the next call.
pub(crate) fn judge_goal<'p>(
    solution: Solution<'p>,
    best: &mut Option<Answer<'p>>,
    monitor: &dyn Monitor,
) -> Result<Verdict<'p>, CheckError> {
    let puzzle = solution.puzzle;
    let Some((aim @ (Aim::Maximize | Aim::Minimize), goal)) = &puzzle.goal else {
        return Ok(Verdict::Correct(solution));
    };
    let best = match best {
        Some(best) => best,
        None => best.insert(within(POLLS_FOR_BEST, monitor, |solver| solver.solve(puzzle, Some(1)))?),
    };
    let value = exact::number(puzzle, goal, &solution.digits)?;
    let rival =
        best.solutions.first().map(|best| exact::number(puzzle, goal, &best.digits)).transpose()?.flatten();
    let is_beaten = rival.is_some_and(|rival| {
        value.as_ref().is_none_or(|value| if *aim == Aim::Maximize { rival > *value } else { rival < *value })
    });
    if is_beaten {
        let value = value.map_or_else(|| "undefined".into(), |value| value.in_base(puzzle.rules.base));
        Ok(Verdict::Wrong(Mistake::NotBest { goal: Formula::letters(puzzle).expr(goal), aim: *aim, value }))
    } else if best.summary.end == End::Stopped {
        Err(CheckError::MayNotBeBest)
    } else {
        Ok(Verdict::Correct(solution))
    }
}

fn judge<'p>(
    puzzle: &'p Puzzle,
    mut filled: Vec<Option<u8>>,
    is_key: bool,
    monitor: &dyn Monitor,
) -> Result<Verdict<'p>, CheckError> {
    for (digit, unknown) in filled.iter_mut().zip(&puzzle.unknowns) {
        *digit = digit.or(unknown.given);
    }
    if let Some(mistake) = broken_rule(puzzle, &filled) {
        return Ok(Verdict::Wrong(mistake));
    }
    let digits: Vec<u8> = filled.iter().map(|digit| digit.unwrap_or(0)).collect();
    for constraint in &puzzle.constraints {
        let mut is_filled = true;
        constraint.for_each_word(&mut |word| {
            let is_open =
                |symbol: &Symbol| matches!(*symbol, Symbol::Unknown(at) if filled[at as usize].is_none());
            is_filled &= !puzzle.spelling(word).iter().any(is_open);
        });
        if is_filled && !exact::holds(puzzle, constraint, &digits)? {
            let mistake = columns::first_wrong(puzzle, constraint, &digits);
            return Ok(Verdict::Wrong(mistake.unwrap_or_else(|| falsehood(puzzle, constraint, &digits))));
        }
    }
    let missing: Vec<String> =
        puzzle.letters().filter(|&(at, _)| filled[at].is_none()).map(|(_, name)| name.into()).collect();
    if !filled.contains(&None) {
        return Ok(Verdict::Correct(Solution { puzzle, digits }));
    }
    let mut rest = without_goal(puzzle);
    rest.unknowns.iter_mut().zip(filled).for_each(|(unknown, digit)| unknown.given = digit);
    let found = within(POLLS_FOR_OPEN_DIGITS, monitor, |solver| solver.solve(&rest, Some(1)))?;
    // Letters may be left to follow from a filled-in calculation, but not from a scrap of it.
    let may_follow =
        !is_key && (!puzzle.longhand().is_empty() || 2 * missing.len() <= puzzle.letters().count());
    match (found.solutions.first(), found.summary.end) {
        (Some(solution), end) if missing.is_empty() || may_follow && end == End::Complete => {
            Ok(Verdict::Correct(Solution { puzzle, digits: solution.digits.clone() }))
        }
        (Some(_), _) => Err(CheckError::Incomplete(missing)),
        (None, End::Stopped) => Err(CheckError::TooOpen),
        (None, _) if missing.is_empty() => Ok(Verdict::Wrong(Mistake::HiddenDigitsDoNotFit)),
        (None, _) => Ok(Verdict::Wrong(Mistake::MissingLetters(missing))),
    }
}

/// The first rule that the digits break by themselves, before any arithmetic.
pub(super) fn broken_rule(puzzle: &Puzzle, filled: &[Option<u8>]) -> Option<Mistake> {
    let rules = puzzle.rules;
    filled.iter().enumerate().find_map(|(at, digit)| {
        let (digit, unknown) = ((*digit)?, &puzzle.unknowns[at]);
        let letter = unknown.name().map(String::from);
        if let Some(given) = unknown.given.filter(|&given| given != digit) {
            return Some(Mistake::NotAsGiven { letter: letter?, digit, given });
        }
        if !rules.digits.contains(digit) {
            return Some(Mistake::DigitNotAllowed { letter, digit });
        }
        if !puzzle.allowed_digits(at).contains(digit) {
            return Some(Mistake::LeadingZero { word: word_led_by(puzzle, at) });
        }
        let must_differ = |other: usize| match puzzle.unknowns[other].name {
            Some(_) => !rules.repeats && other > at,
            None => rules.hidden_differs,
        };
        let letter = letter?;
        let other = (0..filled.len()).find(|&other| filled[other] == Some(digit) && must_differ(other))?;
        Some(Mistake::SharedDigit { letter, other: puzzle.unknowns[other].name().map(Into::into), digit })
    })
}

fn word_led_by(puzzle: &Puzzle, unknown: usize) -> String {
    let mut led: Option<Word> = None;
    for constraint in &puzzle.constraints {
        constraint.for_each_word(&mut |word| {
            if word.len > 1 && puzzle.spelling(word)[0] == Symbol::Unknown(unknown as u32) {
                led.get_or_insert(word);
            }
        });
    }
    led.map_or_else(|| "a number".into(), |word| Formula::letters(puzzle).expr(&word.into()))
}

fn falsehood(puzzle: &Puzzle, constraint: &Constraint, digits: &[u8]) -> Mistake {
    let formula = Formula::digits(puzzle, digits);
    let sides = match constraint {
        Constraint::Compare(left, _, right) => vec![left, right],
        Constraint::Is(value, _) => vec![value],
    };
    let values = sides.into_iter().filter(|side| !matches!(side, Expr::Word(_))).filter_map(|side| {
        let value = exact::number(puzzle, side, digits).ok()?;
        Some((
            formula.expr(side),
            value.map_or_else(|| "undefined".into(), |value| value.in_base(puzzle.rules.base)),
        ))
    });
    Mistake::False {
        statement: formula.statement(std::slice::from_ref(constraint)),
        values: values.collect(),
    }
}
