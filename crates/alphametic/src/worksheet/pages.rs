//! The three parts of a worksheet, each of which starts a new page.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::Worksheet;
use super::exercise::Exercise;
use super::markup::{Fill, figure, key, steps};
use crate::Verdict;

const STYLE: &str = concat!(include_str!("figure.css"), include_str!("pages.css"));

/// The most columns of a stack that fits in half a page with its boxes beside it.
const NARROW: usize = 7;

/// About six pages, which medium puzzles and the classics keep to. A hard one can take sixteen.
const MOST_LINES: usize = 300;
const LINE_LENGTH: usize = 110;

pub(super) fn document(sheet: &Worksheet, exercises: &[Exercise]) -> Markup {
    let title = match sheet.title.trim() {
        "" => &Worksheet::default().title,
        title => title,
    };
    let has_letters = exercises.iter().any(|exercise| !exercise.figure.letters.is_empty());
    let has_notes = exercises.iter().any(|exercise| !exercise.figure.notes.is_empty());
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(STYLE)) }
            }
            body {
                section #puzzles {
                    header { h1 { (title) } p.blanks { span { "Name" } span { "Date" } } }
                    p.rules {
                        @if has_letters {
                            "Each letter stands for one digit, and different letters stand for different digits. "
                        }
                        "No number starts with 0. Find the digits that make the arithmetic true."
                        @if has_notes { " A note beneath a puzzle's number adds to these rules or changes them." }
                    }
                    div.cards { @for exercise in exercises { (question(exercise)) } }
                }
                @if sheet.answers {
                    section #answers {
                        header { h1 { "Answer key" } p { (title) } }
                        div.cards { @for exercise in exercises { (answer(exercise)) } }
                    }
                }
                @if sheet.workings {
                    section #workings {
                        header { h1 { "Worked solutions" } p { (title) } }
                        @for exercise in exercises { (working(exercise)) }
                    }
                }
            }
        }
    }
}

fn card(exercise: &Exercise, body: Markup) -> Markup {
    let Exercise { number, figure, .. } = exercise;
    let size = format!("--columns:{};--rows:{}", figure.columns, figure.stack.len() + figure.formulas.len());
    html! {
        article.wide[figure.columns > NARROW || figure.stack.is_empty()] style=(size) {
            h2 { span.number { (number) } span.grade { (exercise.grade().name()) } }
            (body)
        }
    }
}

/// Of the solutions, it shows only whether there are several.
fn question(exercise: &Exercise) -> Markup {
    let drawn = &exercise.figure;
    let body = html! {
        p.notes {
            (drawn.notes.join(" "))
            @if !exercise.is_unique() { " There is more than one solution." }
        }
        div.figures {
            (figure(drawn, Fill::Puzzle(&[])))
            @if !drawn.letters.is_empty() { (figure(drawn, Fill::Boxes)) }
        }
        (key(drawn, None))
    };
    card(exercise, body)
}

fn answer(exercise: &Exercise) -> Markup {
    let Exercise { figure: drawn, answer, .. } = exercise;
    let verdict = Verdict::new(answer.puzzle, &answer.summary);
    let digits = answer.solutions[0].digits();
    let body = html! {
        div.figures { (figure(drawn, Fill::Puzzle(&[]))) (figure(drawn, Fill::Digits(digits))) }
        (key(drawn, Some(digits)))
        @if let Some(finding) = verdict.finding() { p.notes { (finding) "." } }
        @if !exercise.is_unique() {
            p.notes { (verdict) ". Also right:" }
            ul.others { @for solution in &answer.solutions[1..] { li { (solution) } } }
        }
    };
    card(exercise, body)
}

fn working(exercise: &Exercise) -> Markup {
    let explanation = exercise.explanation.as_ref().filter(|explanation| {
        let lines = explanation.steps.iter().flat_map(|step| step.text.lines());
        lines.map(|line| line.chars().count().div_ceil(LINE_LENGTH)).sum::<usize>() <= MOST_LINES
    });
    let names = explanation.map_or(&[][..], |explanation| &explanation.hidden_names);
    let body = html! {
        div.figures { (figure(&exercise.figure, Fill::Puzzle(names))) }
        @match explanation {
            Some(explanation) => (steps(explanation)),
            None => p { "The working would fill about six pages or more, so it is not printed." },
        }
    };
    card(exercise, body)
}
