//! The options of a reading, and their values as people type them.

use alphametic::read::given;
use alphametic::{Aim, DigitSet, Options, Puzzle};

#[test]
fn options_are_checked() {
    let with = |change: fn(&mut Options)| {
        let mut options = Options::default();
        change(&mut options);
        Puzzle::read("AX + 7 = BC", &options)
            .map(|puzzle| puzzle.to_string())
            .unwrap_or_else(|error| error.to_string())
    };
    assert_eq!(with(|o| o.base = 37), "the base must be from 2 to 36, not 37");
    assert_eq!(with(|o| o.base = 7), "7 is not a digit in base 7");
    assert_eq!(with(|o| o.digits = Some(DigitSet::only(10))), "10 is not a digit in base 10");
    assert_eq!(with(|o| o.given = given("z=1").unwrap()), "the puzzle has no letter z");
    assert_eq!(with(|o| o.given = given("A=12").unwrap()), "12 is not a digit in base 10");
    assert_eq!(with(|o| o.given = given("A=1,a=2").unwrap()), "a is given two different digits");
    assert_eq!(with(|o| o.hidden = Some('x')), "A_ + 7 = BC");
    assert_eq!(with(|o| o.hidden = Some('=')), "'=' cannot be the mark for a hidden digit");
    assert_eq!(with(|o| o.goal = Some((Aim::Minimize, "a x bc".into()))), "AX + 7 = BC; minimize A * BC");
    assert!(with(|o| o.goal = Some((Aim::Find, "A +".into()))).starts_with("in the expression to find"));
}

#[test]
fn option_values_as_typed() {
    assert_eq!(given(" w = 9; É:b, S=11 ").unwrap(), [("w".into(), 9), ("É".into(), 11), ("S".into(), 11)]);
    for text in ["W", "W=", "WS=9", "9=W", "W=9=S", "W=-1"] {
        assert!(given(text).is_err(), "{text}");
    }
    let digits = |text: &str| text.parse::<DigitSet>().ok().map(Vec::from);
    assert_eq!(digits("2,3, 5 7"), Some(vec![2, 3, 5, 7]));
    assert_eq!(digits("0, 8 – a, 34..35"), Some(vec![0, 8, 9, 10, 34, 35]));
    for text in ["", "9-1", "2357", "1-", "36"] {
        assert_eq!(digits(text), None, "{text}");
    }
}
