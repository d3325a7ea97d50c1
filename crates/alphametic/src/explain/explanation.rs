//! An explanation as its readers get it, ready to print or to serialise.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Grade;
use crate::puzzle::DigitSet;

/// The argument for one puzzle. It displays as plain text; see also [`Explanation::render`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Explanation {
    /// How the puzzle was read.
    pub puzzle: String,
    /// The puzzle as it is set on paper, with a name for each hidden digit.
    pub picture: String,
    /// How hard it is.
    pub grade: Grade,
    /// What the steps prove.
    pub outcome: Outcome,
    /// The same as a sentence, and then the answer if the puzzle asks for a value.
    pub verdict: String,
    /// What to read first: how the puzzle is rewritten, and the names that the steps use.
    pub setup: Vec<String>,
    /// The names of hidden digits, each at the position of its symbol.
    pub hidden_names: Vec<Label>,
    /// The names of the carries that the steps use, each at the symbol that it is written above.
    pub carry_names: Vec<Label>,
    /// The steps, which refer to one another by numbers from 1.
    pub steps: Vec<Step>,
}

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Outcome {
    /// The steps end in a contradiction.
    NoSolution,
    /// The steps end in the only solution.
    Unique,
    /// The steps reach every solution.
    Several {
        /// From 2 to [`MAX_SOLUTIONS`](super::MAX_SOLUTIONS).
        count: usize,
    },
    /// The steps stop at the second solution.
    AtLeast {
        /// How many solutions were seen.
        count: usize,
    },
}

/// One use of one rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Step {
    /// The rule.
    pub rule: Rule,
    /// The step in plain English. Each case of a table is a line that starts with `• `. A case
    /// with several deductions has a line for each, which starts with an em space and `◦ `.
    pub text: String,
    /// The number of open suppositions.
    pub depth: usize,
    /// The digits that each letter can still take after the step.
    pub candidates: BTreeMap<String, DigitSet>,
    /// The digit of each of [`Puzzle::unknowns`](crate::Puzzle::unknowns), if it is known after the step.
    pub digits: Vec<Option<u8>>,
    /// The carries that are known after the step.
    pub carries: Vec<Carry>,
    /// What the step takes from earlier steps and from the rules of the puzzle.
    pub premises: Vec<Claim>,
    /// What it shows or supposes. A contradiction shows nothing.
    pub conclusion: Vec<Claim>,
    /// Whether it ends in a contradiction, which closes the innermost supposition.
    pub contradiction: bool,
    /// The numbers of the earlier steps that it rests on, counted from 1.
    pub uses: Vec<usize>,
    /// The positions in [`Puzzle::symbols`](crate::Puzzle::symbols) that it speaks of.
    pub highlight: Vec<usize>,
}

/// A letter, hidden digit or carry is one of some values.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Claim {
    /// Its name in the text.
    pub name: String,
    /// The values, ascending.
    pub values: Vec<i32>,
}

/// A carry whose value is known.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Carry {
    /// Its name in the text.
    pub name: String,
    /// The position in [`Puzzle::symbols`](crate::Puzzle::symbols) that it is written above.
    pub above: usize,
    /// It is negative only where both sides of an equation are sums, and the right carries more.
    pub value: i32,
}

/// A name that the text uses for something that has none in the puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Label {
    /// The name.
    pub name: String,
    /// A position in [`Puzzle::symbols`](crate::Puzzle::symbols).
    pub position: usize,
}

/// The kinds of step. Each is serialised as its [name](Self::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(into = "&str")]
pub enum Rule {
    /// The puzzle states a digit outright.
    Stated,
    /// A digit of a multiplier or quotient has no row, so it is 0.
    MissingRow,
    /// The first digit of a total that is longer than its rows is a carry.
    LeadingCarry,
    /// A column has one unknown digit left.
    Column,
    /// A letter stands above and below in a column, so the rest of it makes 0 or a full carry.
    Cancelling,
    /// All digits but one are crossed off for a letter.
    CrossingOff,
    /// All numbers of an equation but one are known.
    WorkingOut,
    /// A partial product is, or is not, the multiplicand.
    TimesOne,
    /// A value would make two letters of a column equal.
    DifferentLetters,
    /// One side of a column would be larger than the other can be.
    ColumnBounds,
    /// One side of a statement would be larger than the other can be.
    Size,
    /// Both sides of a column are even, or multiples of the same number.
    Parity,
    /// Both sides of a product end in the same digits.
    LastDigits,
    /// A table of the ways to fill one column.
    ColumnCases,
    /// Two columns are added or subtracted, so that letters cancel.
    TwoColumns,
    /// Some letters use up some digits between them.
    SharedDigits,
    /// Every digit is used, and only one letter can take this one.
    OnlyPlace,
    /// Both sides of a sum have the same digit sum, but for multiples of nine.
    CastingOutNines,
    /// Values of one unknown are tried, each with a short reason against it.
    Trying,
    /// Digits are tried in a statement that no other rule covers.
    CaseAnalysis,
    /// A value is supposed.
    Supposition,
    /// All values but one have been refuted.
    Elimination,
    /// Several values lead to solutions, or are left open.
    Parting,
    /// Every digit is known, and they fit.
    Solution,
}

impl Rule {
    /// Its name in lower case, such as `leading carry`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Stated => "stated",
            Self::MissingRow => "missing row",
            Self::LeadingCarry => "leading carry",
            Self::Column => "column",
            Self::Cancelling => "cancelling",
            Self::CrossingOff => "crossing off",
            Self::WorkingOut => "working out",
            Self::TimesOne => "times one",
            Self::DifferentLetters => "different letters",
            Self::ColumnBounds => "column bounds",
            Self::Size => "size",
            Self::Parity => "parity",
            Self::LastDigits => "last digits",
            Self::ColumnCases => "column cases",
            Self::TwoColumns => "two columns",
            Self::SharedDigits => "shared digits",
            Self::OnlyPlace => "only place",
            Self::CastingOutNines => "casting out nines",
            Self::Trying => "trying",
            Self::CaseAnalysis => "case analysis",
            Self::Supposition => "supposition",
            Self::Elimination => "elimination",
            Self::Parting => "parting",
            Self::Solution => "solution",
        }
    }
}

impl From<Rule> for &str {
    fn from(rule: Rule) -> Self {
        rule.name()
    }
}
