//! The sentences around a pasted puzzle.

use alphametic::{Options, Puzzle};

#[test]
fn instructions_are_skipped_around_any_layout() {
    let read = |text: &str, options: &Options| Puzzle::read(text, options).map(|puzzle| puzzle.to_string());
    let usual = Options::default();
    for puzzle in ["TO + GO = OUT", "  TO\n+ GO\n----\n OUT"] {
        for sentence in [
            "Solve:",
            "Solve this puzzle:",
            "Can you crack the following addition problem?",
            "Each letter stands for a different digit.",
            "Every letter represents a unique digit from 0 to 9. No leading zeros. Show your working.",
        ] {
            for text in
                [format!("{sentence}\n{puzzle}"), format!("{sentence}\r\n{puzzle}\r\nIs the answer unique?")]
            {
                assert_eq!(read(&text, &usual).as_deref(), Ok("TO + GO = OUT"), "{text}");
            }
        }
    }
    // These would change the rules, or disagree with them.
    assert!(read("Letters may stand for the same digit. TO + GO = OUT", &usual).is_err());
    assert!(read("Leading zeros are allowed. TO + GO = OUT", &usual).is_err());
    assert!(read("No leading zeros. TO + GO = OUT", &Options { leading_zeros: true, ..usual }).is_err());
}
