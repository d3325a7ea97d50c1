//! Explanations are held against an independent checker and against the solver.

mod checker;
mod random;
mod wording;

use checker::{Flaw, check};

use super::proof::{Conclusion, End, MAX_CASES};
use super::values::Values;
use super::*;
use crate::{Solver, Unwatched};

const SEND: &str = "SEND + MORE = MONEY";
const CROSS: &str = "CROSS + ROADS = DANGER";

fn read(text: &str) -> Puzzle {
    text.parse().unwrap()
}

fn explained(text: &str) -> Explanation {
    explain(&read(text), &Unwatched).unwrap()
}

/// Checks the proof, compares it with the solver, and checks the steps that are told from it.
fn verify(puzzle: &Puzzle) -> Outcome {
    let model = Model::new(puzzle);
    let (proof, outcome) =
        prove(&model, Budget::FULL, &Unwatched).unwrap_or_else(|error| panic!("{puzzle}: {error}"));
    let explanation = super::wording::explanation(&model, &proof, outcome, None);
    let mut reached = check(&model, &proof).unwrap_or_else(|flaw| panic!("{flaw:?} in\n{explanation}"));

    let answer =
        Solver { threads: 1, ..Solver::default() }.solve(puzzle, Some(MAX_SOLUTIONS as u64 + 1)).unwrap();
    let mut solutions: Vec<_> = answer.solutions.iter().map(|solution| solution.digits().to_vec()).collect();
    if let Outcome::AtLeast { count } = outcome {
        assert!(solutions.len() >= count && reached.len() == 2, "{explanation}");
    } else {
        reached.sort();
        solutions.sort();
        assert_eq!(reached, solutions, "{explanation}");
        assert_eq!(explanation.steps.len(), proof.steps().max(1), "{explanation}");
    }

    assert_eq!(explanation.steps.iter().map(|step| step.depth).max(), Some(proof.depth()), "{explanation}");
    for (step, number) in explanation.steps.iter().zip(1..) {
        let keeps =
            |digits: &Vec<u8>| puzzle.letters().all(|(at, name)| step.candidates[name].contains(digits[at]));
        assert!(step.depth > 0 || solutions.iter().all(keeps), "step {number} is unsound in\n{explanation}");
        assert!(step.uses.iter().all(|&used| used < number), "{explanation}");
        assert!(step.text.matches('•').count() <= MAX_CASES, "step {number} is too long in\n{explanation}");
        let gaps = ["  ", " .", " ,", "()", "that .", "is  ", ",."];
        assert!(
            step.text.ends_with('.') && !gaps.iter().any(|gap| step.text.contains(gap)),
            "{:?} in {puzzle}",
            step.text
        );
    }
    outcome
}

/// `EXPLAIN_PUZZLES` sets how many, for a longer run.
#[test]
fn the_checker_accepts_thousands_of_explanations() {
    let puzzles = std::env::var("EXPLAIN_PUZZLES").map_or(2000, |count| count.parse().unwrap());
    let outcomes: Vec<_> = (0..puzzles).filter_map(random::puzzle).map(|puzzle| verify(&puzzle)).collect();
    assert!(outcomes.len() as u64 > puzzles * 9 / 10);
    for outcome in [Outcome::NoSolution, Outcome::Unique, Outcome::Several { count: 2 }] {
        assert!(outcomes.iter().filter(|&&other| other == outcome).count() > 50, "few of {outcome:?}");
    }
}

#[test]
fn the_classics_are_short_and_sound() {
    for (text, most_steps, deepest) in [
        (SEND, 15, 0),
        ("FORTY + TEN + TEN = SIXTY", 25, 1),
        ("DONALD + GERALD = ROBERT; D = 5", 25, 1),
        (CROSS, 40, 2),
        ("ABCD * 4 = DCBA", 15, 0),
        ("TWO * TWO = THREE", 40, 1),
        ("SATURN + URANUS = PHOBOS", 200, 2),
    ] {
        assert_eq!(verify(&read(text)), Outcome::Unique);
        let steps = explained(text).steps;
        assert!(
            steps.len() <= most_steps && steps.iter().all(|step| step.depth <= deepest),
            "{text}: {}",
            steps.len()
        );
    }
}

#[test]
fn long_divisions_and_the_rarer_rules_are_sound() {
    let skeleton = [
        "       ??8??",
        "   ---------",
        "???)????????",
        "     ???",
        "    ----",
        "      ????",
        "       ???",
        "      ----",
        "        ????",
        "        ????",
        "        ----",
    ];
    let aca = crate::Options { aca: true, ..Default::default() };
    let division = "GREEDY / TIME = HEL; - HRTI = TMDGD; - YRIY = EREY; - EMGL = RII";
    for (puzzle, rule) in [
        (read(&skeleton.join("\n")), Rule::MissingRow),
        (Puzzle::read(division, &aca).unwrap(), Rule::WorkingOut),
        (read("BEAST + MEDUSA = SAVAGE"), Rule::CastingOutNines),
        (read("DEVIL + DJINN = SAVAGE"), Rule::SharedDigits),
        (read("ANILINE + LENTIX = ASTERUS"), Rule::OnlyPlace),
    ] {
        assert_eq!(verify(&puzzle), Outcome::Unique);
        assert!(explain(&puzzle, &Unwatched).unwrap().steps.iter().any(|step| step.rule == rule), "{puzzle}");
    }
}

#[test]
fn faults_in_the_rules_of_a_puzzle_are_explained() {
    for text in ["ABCDEF + GHIJK = ABCDEF", "1 + 1 = 3", "AB + CD = E", "A / B = C; B = 0", "A = 1; B = 1"] {
        assert_eq!(verify(&read(text)), Outcome::NoSolution, "{text}");
    }
    for given in [[("S", 0), ("E", 5)], [("S", 9), ("E", 9)]] {
        let given = given.map(|(name, digit)| (name.to_owned(), digit)).to_vec();
        if let Ok(puzzle) = Puzzle::read(SEND, &crate::Options { given, ..Default::default() }) {
            assert_eq!(verify(&puzzle), Outcome::NoSolution);
        }
    }
}

/// What the checker makes of each proof that `corrupt` derives from the proof of `text`, by step.
fn flaws(text: &str, corrupt: impl Fn(&mut Proof, usize) -> Option<()>) -> Vec<Option<Flaw>> {
    let puzzle = read(text);
    let model = Model::new(&puzzle);
    let (proof, _) = prove(&model, Budget::FULL, &Unwatched).unwrap();
    let flaw = |at| {
        let mut proof = proof.clone();
        corrupt(&mut proof, at).map(|()| check(&model, &proof).err())
    };
    let flaws: Vec<_> = (0..proof.deductions.len()).filter_map(flaw).collect();
    assert!(!flaws.is_empty());
    flaws
}

#[test]
fn the_checker_rejects_a_changed_conclusion() {
    for text in [SEND, "ABCD * 4 = DCBA"] {
        let flaws = flaws(text, |proof, at| {
            let Conclusion::Facts(facts) = &mut proof.deductions[at].conclusion else { return None };
            facts[0].values = Values::ALL - facts[0].values;
            Some(())
        });
        assert!(flaws.iter().all(|flaw| *flaw == Some(Flaw::WrongConclusion)), "{flaws:?}");
    }
}

#[test]
fn the_checker_rejects_a_step_without_its_premises() {
    let flaws = flaws(SEND, |proof, at| proof.deductions[at].premises.drain(..).next().map(drop));
    assert!(flaws.iter().all(|flaw| *flaw == Some(Flaw::WrongConclusion)), "{flaws:?}");
}

#[test]
fn no_step_can_be_left_out() {
    let flaws = flaws(SEND, |proof, at| {
        proof.deductions[at].reason.equation().map(|_| drop(proof.deductions.remove(at)))
    });
    assert!(flaws.iter().all(|flaw| *flaw == Some(Flaw::UnprovedPremise)), "{flaws:?}");
}

#[test]
fn the_checker_rejects_a_missing_case_and_an_early_end() {
    let without_a_case = flaws(CROSS, |proof, _| {
        let End::Split(split) = &mut proof.end else { return None };
        split.left.pop().map(drop)
    });
    assert_eq!(without_a_case[0], Some(Flaw::MissingCase));
    let ending = |end: End| {
        flaws(CROSS, |proof, _| {
            proof.end = end.clone();
            Some(())
        })
    };
    assert_eq!(ending(End::Solution)[0], Some(Flaw::NoSolution));
    assert_eq!(ending(End::Contradiction)[0], Some(Flaw::NoContradiction));
}

#[test]
fn giving_up_early_does_not_change_a_grade() {
    let classics = [SEND, CROSS, "DEMON + TITAN = MEDUSA", "FIEND + SIREN = MEDUSA"].map(read);
    for puzzle in (0..300).filter_map(random::puzzle).chain(classics) {
        let expected = explain(&puzzle, &Unwatched).unwrap().grade;
        for most in Grade::ALL {
            let found = grade_at_most(&puzzle, most, &Unwatched).unwrap();
            assert_eq!(found, (expected <= most).then_some(expected), "{puzzle}");
        }
    }
}

#[test]
fn large_puzzles_and_stops_are_errors() {
    let long = read(&format!("{0} + {0} = {1}", "AB".repeat(400), "CD".repeat(400)));
    assert_eq!(explain(&long, &Unwatched), Err(ExplainError::TooLarge));
    assert_eq!(grade(&long, &Unwatched), Ok(Grade::Expert));
    assert_eq!(explain(&read(SEND), &|| true), Err(ExplainError::Stopped));
}

#[test]
fn following_hints_solves_a_puzzle() {
    let (puzzle, mut entries) = (read(SEND), Vec::new());
    loop {
        let hint = hint(&puzzle, &entries, &Unwatched).unwrap();
        if hint.kind == HintKind::Solved {
            break;
        }
        let unknown = hint.unknowns[0];
        assert!(hint.kind == HintKind::Next && entries.iter().all(|&(known, _)| known != unknown), "{hint}");
        entries.push((unknown, hint.steps.last().unwrap().digits[unknown].unwrap()));
    }
    entries.sort_unstable();
    assert!(entries.into_iter().map(|(_, digit)| digit).eq([9, 5, 6, 7, 1, 0, 8, 2]));
}

#[test]
fn a_hint_is_true_of_every_solution() {
    let mut digits_found = 0;
    for puzzle in (0..300).filter_map(random::puzzle) {
        let hint = hint(&puzzle, &[], &Unwatched).unwrap();
        let Some(step) = hint.steps.last() else { continue };
        let (unknown, solutions) =
            (hint.unknowns[0], Solver::default().solve(&puzzle, Some(20)).unwrap().solutions);
        assert!(
            solutions.iter().all(|solution| step.digits[unknown] == Some(solution.digits()[unknown])),
            "{puzzle}: {hint}"
        );
        digits_found += 1;
    }
    assert!(digits_found > 100);
}

#[test]
fn a_hint_names_the_entries_that_cannot_be_right() {
    let kind = |text, entries: &[(usize, u8)]| {
        hint(&read(text), entries, &Unwatched).map(|hint| (hint.kind, hint.unknowns))
    };
    assert_eq!(kind(SEND, &[(0, 9), (1, 4), (4, 0)]), Ok((HintKind::Wrong, vec![1, 4])));
    assert_eq!(kind("A + A = B; C = 9", &[(0, 1), (2, 9), (1, 4)]), Ok((HintKind::Conflict, vec![0, 1])));
    assert_eq!(kind("AB + CD = E", &[(0, 1)]), Ok((HintKind::NoSolution, vec![])));
    assert_eq!(kind("A + B = 9", &[]).unwrap().0, HintKind::Suppose);
    assert_eq!(kind(SEND, &[(8, 1)]), Err(ExplainError::NoSuchUnknown(8)));
}

#[test]
fn equal_fractions_are_multiplied_out_soundly() {
    assert_eq!(verify(&read("SIX/NINE = 2/3")), Outcome::Unique);
    // Multiplied out, 0/0 would pass.
    assert_eq!(verify(&read("A/B = 0/(A + B); A + B < 3")), Outcome::Several { count: 2 });
    assert_eq!(verify(&read("A/B = C/B; A + C < 4")), Outcome::NoSolution);
}

#[test]
fn only_a_best_solution_ends_the_hints() {
    let puzzle = read("TWO + TWO = FOUR; maximize FOUR");
    let hinted = |digits: [u8; 6]| {
        hint(&puzzle, &digits.into_iter().enumerate().collect::<Vec<_>>(), &Unwatched).unwrap()
    };
    assert_eq!(hinted([9, 3, 8, 1, 7, 6]).kind, HintKind::Solved);
    let short = hinted([7, 6, 5, 1, 3, 0]);
    assert_eq!(short.kind, HintKind::NotBest);
    assert!(short.text.contains("1530 is not the largest value of FOUR"));
}
