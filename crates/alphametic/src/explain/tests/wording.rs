//! What a reader and a web page get from a step.

use super::{CROSS, SEND, explained};
use crate::explain::{Carry, Explanation, Format, Rule, explain};
use crate::{Options, Puzzle, Unwatched};

const STITCH: &str = "STITCH - WEAVE = VEIN";

fn explained_with(text: &str, options: Options) -> Explanation {
    explain(&Puzzle::read(text, &options).unwrap(), &Unwatched).unwrap()
}

fn primes() -> Explanation {
    let options = Options { digits: Some("2,3,5,7".parse().unwrap()), ..Options::default() };
    explained_with("  ???\nx  ??\n-----\n ????\n????\n-----\n?????", options)
}

#[track_caller]
fn assert_says(explanation: &Explanation, passages: &[&str]) {
    let text = explanation.render(Format::Text { width: 10_000 });
    for passage in passages {
        assert!(text.contains(passage), "no {passage:?} in\n{text}");
    }
}

#[test]
fn a_step_has_its_column_its_carries_and_its_sources() {
    let steps = explained(SEND).steps;
    assert_eq!(
        steps[0].text,
        "M is the carry out of the thousands column. Two digits and a carry make at most 19, so M is 0 or 1. \
         Since M cannot be 0 at the start of a number, M = 1."
    );
    let step = steps.iter().find(|step| step.rule == Rule::DifferentLetters).unwrap();
    assert_eq!(step.highlight, [1, 5, 10]);
    assert_eq!(step.uses, [2]);
    assert_eq!(step.carries, [Carry { name: "c₂".to_owned(), above: 1, value: 1 }]);
}

#[test]
fn a_difference_is_rewritten_as_a_sum() {
    assert_eq!(
        explained("COUNT - COIN = SNUB").setup[1],
        "It is easier to read COUNT − COIN = SNUB as SNUB + COIN = COUNT."
    );
}

#[test]
fn a_letter_with_no_digit_left_is_named() {
    assert_says(
        &explained(STITCH),
        &["But H is at most 3 (see above), and 0, 1, 2 and 3 are now all taken, so no digit is left for H."],
    );
}

#[test]
fn letters_ten_apart_are_not_called_equal() {
    assert_says(
        &explained(STITCH),
        &["If c₄ were 0, then W would be T + 10, which is at least 10 and so not a digit."],
    );
    assert_says(&explained(SEND), &["E and N would differ by a multiple of 10, and so be the same digit."]);
}

#[test]
fn a_cited_step_is_quoted_as_it_stands() {
    assert_says(&explained(CROSS), &["We know that O is 0 or 2 (step 33)"]);
    let primes = primes();
    assert_says(&primes, &["So b₂ is at least 3.", "b₂ is at least 3 (step 2)"]);
    assert!(primes.steps.iter().all(|step| !step.text.contains("b₂ is at least 2")));
}

#[test]
fn the_opening_gives_the_rules_and_what_the_picture_says() {
    assert_says(
        &explained(CROSS),
        &[
            "Different letters stand for different digits. No number of two or more digits starts with 0.",
            "A bar │",
        ],
    );
    assert_says(
        &primes(),
        &[
            "Hidden digits may repeat.",
            "The only digits allowed are 2, 3, 5 and 7; carries are not limited",
            "• a₁a₂a₃ × b₂ = d₁d₂d₃d₄;",
            "each is 0 to 8, as a column makes at most 9×9 + 8 = 89.",
            "whose carry is written down as the leading digit e₁",
        ],
    );
    let division = "GREEDY / TIME = HEL; - HRTI = TMDGD; - YRIY = EREY; - EMGL = RII";
    let division = explained_with(division, Options { aca: true, ..Options::default() });
    assert_says(&division, &["In a long division", "• TIME × E = YRIY;", "GREE is the start of GREEDY"]);
}

#[test]
fn what_is_known_is_used() {
    assert_says(&explained("TWO * TWO = THREE"), &["Here W can be 0, 2 or 3 (step 3; 1 and 4 are taken):"]);
    assert_says(&explained(STITCH), &["the left side is at least 2 + 3 + 0 = 5."]);
    assert_says(&explained("ABC + ABC = CCA"), &["We know that A is 2 or 4 (steps 1 and 2"]);
    assert!(primes().steps.iter().all(|step| !step.text.contains("999")));
}

#[test]
fn a_case_shows_its_working_line_by_line() {
    let cross = explained(CROSS);
    assert_says(
        &cross,
        &["◦ Tens column: S + D + c₁ = 9 + 1 + 1 = 11.", "C would be 11 (with c₄ = 0) or 10 (with c₄ = 1)"],
    );
    assert!(cross.render(Format::Markdown).contains("\n- Try S = 9.\n  - Units column"));
}

#[test]
fn equal_letters_need_no_cases() {
    assert_says(
        &explained("AB + CD = EF; AB * 2 = DE; A + B = F"),
        &["AB × 2 = DE", "D = A. But D and A must differ."],
    );
}

#[test]
fn case_analysis_is_labelled() {
    let explanation = explained("A! = BC");
    assert!(explanation.setup.iter().any(|paragraph| paragraph.contains("plain case analysis")));
}

#[test]
fn markdown_escapes_symbols() {
    let markdown = explained("A! = BC").render(Format::Markdown);
    assert!(markdown.contains(r"4\! = 24"), "{markdown}");
}

#[test]
fn text_is_wrapped() {
    let text = explained("CROSS + ROADS = DANGER").render(Format::Text { width: 60 });
    assert!(text.lines().all(|line| line.chars().count() <= 60), "{text}");
}

#[test]
fn the_verdict_answers_the_question() {
    for (text, end) in [
        ("SEND + MORE = MONEY; find M * Y", "only solution. M × Y is determined: it is 2."),
        ("TWO + TWO = FOUR; maximize FOUR", "7 solutions. The largest value of FOUR is 1876."),
        ("SEND + MOST = MONEY; maximize MONEY", "is 10876, by a search that is not shown here."),
    ] {
        let verdict = explained(text).verdict;
        assert!(verdict.ends_with(end), "{verdict}");
    }
}
