//! Figures and worksheets.

use alphametic::worksheet::{Figure, Square, SquareKind, Worksheet, WorksheetError};
use alphametic::{Puzzle, Unwatched};

fn html(sheet: &Worksheet, text: &str) -> Result<String, WorksheetError> {
    sheet.html(&[text.parse().unwrap()], &Unwatched)
}

/// The first formula, with an exponent in braces and a built-up fraction in square brackets.
fn set(text: &str) -> String {
    let square =
        |square: &Square| if square.raised { format!("{{{}}}", square.text) } else { square.text.clone() };
    let row = |squares: &[Square]| squares.iter().map(square).collect::<String>();
    let figure = Figure::new(&text.parse().unwrap()).unwrap();
    let terms = figure.formulas[0].iter().map(|term| match row(&term.under).as_str() {
        "" => row(&term.over),
        under => format!("[{}/{under}]", row(&term.over)),
    });
    terms.collect::<Vec<_>>().join(" ")
}

#[test]
fn formulas_are_set_without_changing_their_meaning() {
    assert_eq!(set("A/BC - D/E <= F*G"), "[A/BC] − [D/E] ≤ F × G");
    assert_eq!(set("A/B/C != D^E/F"), "A / B / C ≠ [D{E}/F]");
    assert_eq!(set("(A+B)^C = D^E!"), "(A + B){C} = D^E!");
}

#[test]
fn a_division_has_its_bracket_beneath_the_rule() {
    let figure = Figure::new(&"   C\nA)BD\n  BD".parse().unwrap()).unwrap();
    let bracket = figure.stack[1].iter().find(|square| square.kind == SquareKind::Bracket);
    assert!(bracket.unwrap().ruled);
}

#[test]
fn the_pupils_pages_do_not_depend_on_the_answer() {
    let sheet = Worksheet { answers: false, workings: false, ..Worksheet::default() };
    let page = html(&sheet, "SEND + MORE = MONEY").unwrap();
    let body = page.split_once("<body>").unwrap().1;
    let letters: String = body.split("<dt>").skip(1).map(|rest| &rest[..1]).collect();
    assert_eq!(letters, "DEMNORSY");
    let text: String = body.split('<').filter_map(|tag| Some(tag.split_once('>')?.1)).collect();
    // The 0 is in the rules, and the 1 is the number of the puzzle.
    assert_eq!(text.matches(char::is_numeric).collect::<String>(), "01");
}

#[test]
fn the_key_lists_every_solution_and_the_workings_end_in_it() {
    let page = html(&Worksheet::default(), "TWO + TWO = FOUR").unwrap();
    let (key, workings) = page.split_once("id=\"answers\"").unwrap().1.split_once("id=\"workings\"").unwrap();
    assert!(key.contains("Exactly 7 solutions"));
    assert_eq!(key.matches("<li>").count(), 6);
    assert!(workings.contains("734 + 734 = 1468"));
}

#[test]
fn a_title_stays_text() {
    let sheet = Worksheet { title: "</title><script>alert(1)</script> & co".into(), ..Worksheet::default() };
    let page = html(&sheet, "A + A = B; A < 2").unwrap();
    assert!(!page.contains("<script") && page.contains("&lt;script&gt;alert(1)&lt;/script&gt; &amp; co"));
}

#[test]
fn what_cannot_be_printed_is_refused() {
    let sheet = Worksheet::default();
    assert_eq!(html(&sheet, "AB + CD = E"), Err(WorksheetError::NoSolution(1)));
    assert_eq!(html(&sheet, &format!("{0} + B = {0}", "A".repeat(80))), Err(WorksheetError::TooLarge(1)));
    let many: Vec<Puzzle> = vec!["A = 1".parse().unwrap(); 201];
    assert_eq!(sheet.html(&many, &Unwatched), Err(WorksheetError::Count));
    assert_eq!(sheet.html(&["ABCD * EF = GHIJA".parse().unwrap()], &|| true), Err(WorksheetError::Stopped));
}

#[test]
fn a_working_of_many_pages_is_left_out() {
    let is_printed = |text| !html(&Worksheet::default(), text).unwrap().contains("it is not printed");
    assert!(is_printed("CROSS + ROADS = DANGER"));
    assert!(!is_printed("SATURN + URANUS + NEPTUNE + PLUTO = PLANETS"));
}

#[test]
fn accented_letters_are_capitals_like_the_rest() {
    let figure = Figure::new(&"zoë + zoë = otto".parse().unwrap()).unwrap();
    let names: String = figure.unknowns.iter().filter_map(|slot| slot.name.as_deref()).collect();
    assert_eq!(names, "ZOËT");
}
