//! The one-line language: how each convention is read, and how each fault is refused.

mod instructions;
mod letters;
mod options;

use alphametic::read::{Limit, given};
use alphametic::{Aim, Options, Puzzle, ReadErrorKind, Solver};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn read(text: &str) -> Puzzle {
    text.parse().unwrap_or_else(|error| panic!("{text:?}: {error:?}"))
}

/// Each text is read as `shown`, which reads back to itself.
#[track_caller]
fn all_read_as(shown: &str, texts: &[&str]) {
    for text in texts.iter().chain([&shown]) {
        assert_eq!(read(text).to_string(), shown, "{text:?}");
    }
}

#[test]
fn typography_does_not_matter() {
    all_read_as(
        "SEND + MORE = MONEY",
        &[
            "SEND+MORE==MONEY",
            "Send + More = Money",
            "S E N D + M O R E = M O N E Y",
            "\u{feff}SEND\u{a0}+\tMORE = MONEY\r\n\r\n",
            "SE\u{200b}ND + MO\u{ad}RE = MO\u{200d}NEY\u{200e}",
            "ＳＥＮＤ　＋　ＭＯＲＥ　＝　ＭＯＮＥＹ。",
            "𝐒𝐄𝐍𝐃 + 𝑀𝑂𝑅𝐸 = MONEY",
            "\"SEND + MORE = MONEY\"",
            "'SEND + MORE = MONEY'",
            "“SEND” + “MORE” = “MONEY”.",
            "`SEND + MORE = MONEY`",
            "SEND + MORE = MONEY ?",
            "SEND + MORE =\nMONEY",
            "SEND + MORE\n= MONEY",
            "SEND plus MORE equals MONEY",
            "Solve: SEND + MORE = MONEY",
            "Solve SEND + MORE = MONEY.",
            "12. SEND + MORE = MONEY",
            "a) SEND + MORE = MONEY",
            "(SEND + MORE = MONEY)",
            "```text\nSEND + MORE = MONEY\n```",
            "```\n SEND\n+MORE\n-----\nMONEY\n```\n",
            ">  SEND\r\n> +MORE\r\n> -----\r\n> MONEY",
            "> **SEND + MORE = MONEY**",
            "• SEND + MORE = MONEY",
            "* SEND + MORE = MONEY",
            "(1) SEND + MORE = MONEY",
            "Q.1 SEND + MORE = MONEY",
            "SEND + MORE = MONEY. Find the value of each letter.",
            "Find all solutions: SEND + MORE = MONEY",
            "SEND + MORE = MONEY\nFind the digits.",
        ],
    );
}

#[test]
fn x_is_times_where_an_operator_is_needed() {
    all_read_as(
        "TWO * TWO = THREE",
        &[
            "TWO × TWO = THREE",
            "TWO·TWO=THREE",
            "TWO x TWO = THREE",
            "TWO X TWO = THREE",
            "TWO х TWO = THREE",
            "TWOxTWO=THREE",
            "TWO(TWO) = THREE",
            "(TWO)(TWO) = THREE",
            "T W O x T W O = T H R E E",
            "T W O X T W O = T H R E E",
            "T W O  X  T W O = T H R E E",
        ],
    );
    all_read_as("A * B = CD", &["A x B = CD", "A X B = CD", "AxB=CD"]);
    all_read_as("a * b + c = de", &["a x b + c = de"]);
    all_read_as("X * X = YX", &["X X X = YX", "X x X = YX", "XxX=YX"]);
    all_read_as("SIX * TWO = TWELVE", &["SIXxTWO=TWELVE", "S I X x T W O = T W E L V E"]);
    all_read_as("FORTY + TEN + TEN = SIXTY", &["F O R T Y + T E N + T E N = S I X T Y"]);
    all_read_as("SIX + SIX = TEN", &["S I X + S I X = T E N", "Six + Six = Ten", "SIx + SIx = TEN"]);
    all_read_as("AB * 4 = CA; C is odd", &["ABx4=CA where C is odd"]);
    all_read_as("1x2 + 3x4 = 5x6", &[]);
    all_read_as("SIXTY is even", &["S I X T Y is even"]);
    all_read_as("?? * 8? = 1068", &["??x8?=1068", "_# × 8□ = 1068"]);
    all_read_as("a + x = b; x is prime", &["a + x = b and x is prime", "a + x = b, where x is prime"]);
}

#[test]
fn operators_bind_as_in_mathematics() {
    all_read_as("A - B - C = D", &["A − B – C = D", "A—B-C=D"]);
    all_read_as("A / B * C = D", &["A ÷ B × C = D", "(A : B) * C = D"]);
    all_read_as("A / (B * C) = D // E % F", &["A/(B*C) = (D//E) mod F"]);
    all_read_as("A^B^2 = -C^2", &["A**(B²) = -(C^2)", "A^B² = -C squared"]);
    all_read_as("(A^B)^10 = (-C)^(-1)", &["(A^B)¹⁰ = (-C)^-1"]);
    all_read_as("(-7) % 3 = A", &["-7 % 3 = A"]);
    all_read_as("2 * sqrt(AB) = sqrt(C + D)^2", &["2√AB = SQRT(C + D)²"]);
    all_read_as("A! + B! = (CDE)!", &["A!+B! = (CDE)!", "A!+B!==(CDE)!"]);
    all_read_as("gcd(gcd(A, B), C) = 1", &["gcd(A,B,C)=1"]);
    all_read_as("4 * AB = 2CD", &["4(AB) = 2CD", "4 (AB) = 2CD", "[4]AB = 2CD"]);
    all_read_as("A.B * 0.5 = 0.CD", &["A.B * .5 = .CD"]);
    all_read_as("A < B <= C != D >= E > F", &["A<B≤C≠D≥E>F", "A<B=<C<>D>=E>F"]);
}

#[test]
fn statements_and_conditions() {
    let system = ["A+A=B, B*C=AB", "A+A=B && B*C=AB", "A+A=B AND B*C=AB", "A+A=B. B*C=AB.", "A+A=B (B*C=AB)"];
    all_read_as("A + A = B; B * C = AB", &system);
    all_read_as("A + A = B; B * C = AB", &["A+A=B\n\nB*C=AB", "1) A+A=B\n2) B*C=AB", "(A+A=B) & (B*C=AB)"]);
    all_read_as("AB is a square; C is a cube", &["AB is a perfect square and C is cube"]);
    all_read_as(
        "AB - C is prime; AB is divisible by C + 1",
        &["AB-C is a prime number where AB is a multiple of C+1"],
    );
    all_read_as("A + B = C; TEASER is odd", &["A + B = C\nand this TEASER is odd."]);
    for sum in
        ["ODD + ODD = EVEN", "CP + IS + FUN = TRUE", "FIND + AND = WHERE", "AND * IF = IS", "FIND - ME = IF"]
    {
        all_read_as(sum, &[]);
    }
    all_read_as("AND is prime; IS is odd; FIND is even; find IS", &[]);
    all_read_as(
        "A + B = C; -A < 0",
        &["A + B = C AND -A < 0", "A + B = C, and -A < 0", "A + B = C given that -A < 0"],
    );
    all_read_as("AND * AND = IS", &["AND x AND = IS"]);
}

#[test]
fn exam_questions_ask_for_a_value() {
    all_read_as(
        "USA + USSR = PEACE; find P + E",
        &[
            "USA+USSR=PEACE FIND P+E",
            "If USA + USSR = PEACE, then find P + E.",
            "If USA + USSR = PEACE then what is the value of P + E?",
            "USA + USSR = PEACE. Find the value of (P + E) ?",
            "If USA + USSR = PEACE, then P + E = ?",
            "Find P + E if USA + USSR = PEACE",
            "(Assume USA + USSR = PEACE) What is the sum of P + E?",
            "Given that USA + USSR = PEACE, find: P + E = ?",
        ],
    );
    all_read_as("A + B = C; maximize AB", &["A + B = C. What is the largest possible value of AB?"]);
    all_read_as(
        "TO + GO = OUT; T = 2; find O + U",
        &[
            "If TO + GO = OUT, then O + U = ? (Assume T=2)",
            "TO + GO = OUT, O + U = ? if T = 2",
            "TO + GO = OUT; O + U = ? (T = 2)",
            "TO + GO = OUT; find O + U (T = 2)",
        ],
    );
    all_read_as(
        "TO + GO = OUT; find OUT",
        &["TO + GO = OUT; OUT = ____", "TO + GO = OUT; OUT = ???", "OUT = ? if TO + GO = OUT"],
    );
    all_read_as("2A + B = 30; find 2A", &[]);
    all_read_as("A + B = ?; A * B = ?", &["A + B = ☐; A * B = ⬜", "A + B = ▢; A * B = ◻\u{fe0f}"]);
    all_read_as("TO + GO = OUT; T = 2", &["T = 2\n TO\n+GO\n---\nOUT"]);
    assert!(!read("A + B = C; find AB").unknowns()[0].is_leading());
}

#[test]
fn faults_are_named_and_placed() {
    // The text, a piece of the message, and the text under the caret.
    for (text, cause, place) in [
        ("SEND + MORE", "not an equation", "SEND + MORE"),
        ("SEND + = MONEY", "missing here", "="),
        ("SEND + MORE =\n", "missing here", ""),
        ("SEND MORE = MONEY", "operator is missing", "MORE"),
        ("SO MANY + MORE = MEN", "operator is missing", "MANY"),
        ("(SEND + MORE = MONEY", "no partner", "("),
        ("SEND + MORE) = MONEY", "no partner", ")"),
        ("SÉND ⊕ MORE = MONEY", "unexpected character", "⊕"),
        ("IT'S + A = SIN", "unexpected character", "'"),
        ("Aⁿ = BC", "unexpected character", "ⁿ"),
        ("A + ½ = B", "unexpected character", "½"),
        ("SEND + MORE = MONEY?", "question mark", "?"),
        ("SEND + MORE = MONEY!", "exclamation mark", "!"),
        ("SEND + MORE = MONEY (Dudeney)", "remark", "("),
        ("Dudeney: SEND + MORE = MONEY", "heading", ":"),
        ("SEND + MORЕ = MONEY", "look alike", "Е"),
        ("S E N D  M O R E = M O N E Y", "wider space", "M"),
        ("S I X X T W O = T W E L V E", "times sign", "X"),
        ("A!+B!+C!=ABC", "factorial", "!="),
        ("easy: send + more = money", "heading", ":"),
        ("AB / C = D r E", "operator is missing", "r"),
        ("A + B = C\n- D = E", "continue the last equation", "-"),
        ("A!! = B", "double factorial", "!"),
        ("AB * C = 1,000", "thousands", ","),
        ("A / 2(B) = C", "divisor", "("),
        ("A + B = C; - D", "not an equation", "- D"),
        ("EVE / DID = .TALK...", "dots", "."),
        ("A.B.C = D", "one decimal point", "."),
        ("0NE + 0NE = TW0", "start with the digit 0", "0NE"),
        ("abs(A - B) = C", "unknown function", "abs"),
        ("gcd(A) = 1", "missing here", ")"),
        ("AB is happy", "unknown condition", "happy"),
        ("TO + GO = OUT; OUT = ?; GO = ?", "only one value", "GO"),
        ("TO + GO = OUT; T + O = ___", "blank for the answer", "___"),
        ("T + O = ? if TO + GO = OUT", "may ask for a value", "?"),
        ("TWO + TWO = FOUR; find T, W and O", "only one value", "W"),
        ("TO + GO = OUT. Find the sum of the digits of OUT.", "formula", "digits"),
        ("AB + BA = 121. Find 2A + 2B", "may be a factor", "2A"),
        ("- SEND + MORE = MONEY", "bullet", "-"),
        ("TO + GO = OUT — Dudeney", "remark", "—"),
        ("TO + GO = OUT // easy", "remark", "//"),
        ("A B ÷ 7 = C R 3", "operator is missing", "R"),
        ("Solve\n SEND\n+MORE\n-----\nMONEY", "not a row", "Solve"),
        (" SEND\n+MO$E\n-----\nMONEY", "unexpected character", "$"),
        ("A + B = C; find Z", "no letter Z", "Z"),
        ("A + B = C; find A; find B", "only one value", "find"),
        ("A + B = C; find A = B", "not a relation", "="),
    ] {
        let error = text.parse::<Puzzle>().expect_err(text);
        assert!(error.to_string().contains(cause), "{text}: {error}");
        assert_eq!(&text[error.span.expect(text)], place, "{text}");
        assert!(error.help.is_some(), "{text}");
    }
    for text in ["", " \n;"] {
        assert_eq!(text.parse::<Puzzle>().unwrap_err().kind, ReadErrorKind::Empty);
    }
}

#[test]
fn help_names_the_option_or_the_text_to_type() {
    let help = |text, options: &Options| Puzzle::read(text, options).unwrap_err().help.unwrap();
    for text in ["TO + GO = OUT (base 8)", "TO + GO = OUT in base 8"] {
        assert!(help(text, &Options::default()).ends_with("--base 8"));
    }
    let largest = Options {
        goal: Some((Aim::Maximize, "ABC*DE".into())),
        digits: "1-5".parse().ok(),
        ..Options::default()
    };
    let puzzle = Puzzle::read(help("ABC*DE", &largest).split('"').nth(1).unwrap(), &largest).unwrap();
    assert_eq!(Solver::default().count(&puzzle).unwrap().find.unwrap(), ["22412"]);
}

#[test]
fn limits_are_far_off_and_refuse_cleanly() {
    let long = "ABCDEFGHIJ".repeat(30);
    assert_eq!(read(&format!("{}A = B", format!("{long} + ").repeat(2000))).symbols().len(), 600_002);
    read(&format!("{}A = B", "A * ".repeat(5000)));
    read(&format!("{}A{} = B", "(".repeat(100), ")".repeat(100)));
    let han: String = ('一'..).take(300).collect();
    for (text, limit) in [
        (format!("{}A{} = B", "(".repeat(100_000), ")".repeat(100_000)), Limit::Nesting),
        (format!("{}A = B{}", "(".repeat(1000), ")".repeat(1000)), Limit::Nesting),
        (format!("{}A = B", "A / ".repeat(1000)), Limit::Nesting),
        (format!("{}A = B", "A ^ ".repeat(1000)), Limit::Nesting),
        (format!("{}A = B", "- ".repeat(1000)), Limit::Nesting),
        (format!("A{} = B", "! ".repeat(1000)), Limit::Nesting),
        (format!("{}A = B", "AB + ".repeat(500_000)), Limit::Text),
        (format!("{} = B", "A".repeat(10_001)), Limit::WordLength),
        (format!("{} = B", "?".repeat(5001)), Limit::Unknowns),
        (format!("{han} = B"), Limit::Letters),
    ] {
        assert_eq!(text.parse::<Puzzle>().unwrap_err().kind, ReadErrorKind::TooLarge(limit));
    }
}

#[test]
fn answers_as_json() {
    let options = Options { base: 16, given: given("b=A").unwrap(), ..Options::default() };
    let puzzle = Puzzle::read("b + a = 1_ > 18; find a + b", &options).unwrap();
    let answer = Solver::default().solve(&puzzle, None).unwrap();
    assert_eq!(answer.solutions[0].letter("B"), Some(10));
    assert_eq!(
        serde_json::to_string(&answer).unwrap(),
        concat!(
            r#"{"puzzle":"b + a = 1_ > 18; find a + b","base":16,"count":1,"complete":true,"#,
            r#""solutions":[{"letters":{"a":15,"b":10},"equations":["A + F = 19 > 18"]}],"find":["19"]}"#
        )
    );
}

/// Each table of the notation page that has a column `Read as` or `Solutions` holds examples.
#[test]
fn the_notation_page_is_true() {
    let mut heading = Vec::new();
    let mut examples = 0;
    for line in include_str!("../../../../../docs/notation.md").lines() {
        let cells: Vec<&str> = line.split('|').map(str::trim).collect();
        if !line.starts_with('|') || heading.is_empty() {
            heading = if line.starts_with('|') { cells } else { Vec::new() };
            continue;
        }
        let column = |name| heading.iter().position(|&title| title == name).map(|at| cells[at]);
        let Some(typed) = column("You type").filter(|cell| cell.contains('`')) else { continue };
        for text in typed.split('`').skip(1).step_by(2) {
            let read = text.parse::<Puzzle>();
            if let Some(shown) = column("Read as") {
                assert_eq!(read.expect(text).to_string(), shown.trim_matches('`'));
            } else if let Some(count) = column("Solutions") {
                assert_eq!(read.expect(text).count().unwrap().to_string(), count, "{text}");
            } else {
                assert!(read.is_err(), "{text}");
                column("Type instead")
                    .unwrap()
                    .split('`')
                    .skip(1)
                    .step_by(2)
                    .for_each(|text| drop(self::read(text)));
            }
            examples += 1;
        }
    }
    assert!(examples > 50);
}

fn expression() -> impl Strategy<Value = String> {
    let word = prop_oneof!["[A-DX]{1,3}", "[1-9?][A0-9?]?", "[A0]\\.[B5]", "AND|IS|FIND|IF"];
    word.prop_recursive(4, 24, 2, |inner| {
        prop_oneof![
            (inner.clone(), " (\\+|-|\\*|x|/|//|%|\\^) ", inner.clone())
                .prop_map(|(a, op, b)| format!("({a}){op}({b})")),
            (inner.clone(), " [-+*/^] ", inner.clone()).prop_map(|(a, op, b)| a + &op + &b),
            (inner.clone(), inner.clone()).prop_map(|(a, b)| format!("gcd({a}, {b})")),
            ("-|√|sqrt|", inner, "[!²]?").prop_map(|(before, a, after)| format!("{before}({a}){after}")),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_puzzle_reads_back_as_itself(a in expression(), b in expression(), c in expression(), relation in "=|<|!=") {
        let text = format!("{a} {relation} {b} >= {c} + 1");
        let puzzle = read(&text);
        prop_assert_eq!(read(&puzzle.to_string()), puzzle);
    }
}
