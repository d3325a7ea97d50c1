//! A puzzle or a solution in one-line notation.

use std::fmt;

use crate::puzzle::{Aim, Binary, Constraint, Expr, Method, Property, Relation, Sign, Symbol, Unary, Word};
use crate::{Puzzle, Solution};

/// The character of a digit: those above 9 are capital letters.
pub(crate) fn digit_char(digit: u8) -> char {
    char::from(if digit < 10 { b'0' + digit } else { b'A' + digit - 10 })
}

/// Writes the parts of a puzzle, with letters or with the digits of a solution.
#[derive(Clone, Copy)]
pub(crate) struct Formula<'a> {
    puzzle: &'a Puzzle,
    digits: Option<&'a [u8]>,
    hidden: char,
}

/// How tightly an expression holds together.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Sum,
    Product,
    Power,
    Factorial,
    Atom,
}

impl<'a> Formula<'a> {
    pub fn letters(puzzle: &'a Puzzle) -> Self {
        // A single ? could be taken for a question mark.
        let hidden = puzzle.unknowns.iter().filter(|unknown| unknown.name.is_none()).count();
        Self { puzzle, digits: None, hidden: if hidden == 1 { '_' } else { '?' } }
    }

    pub fn digits(puzzle: &'a Puzzle, digits: &'a [u8]) -> Self {
        Self { puzzle, digits: Some(digits), hidden: '?' }
    }

    /// Writes constraints that form a chain, as [`Puzzle::statements`] groups them.
    pub fn write_statement(self, out: &mut String, chain: &[Constraint]) {
        for (link, constraint) in chain.iter().enumerate() {
            match constraint {
                Constraint::Compare(left, relation, right) => {
                    if link == 0 {
                        self.write_expr(out, left);
                    }
                    out.push_str(relation_text(*relation));
                    self.write_expr(out, right);
                }
                Constraint::Is(value, property) => {
                    self.write_expr(out, value);
                    out.push_str(property_text(*property));
                }
            }
        }
    }

    fn write_goal(self, out: &mut String) {
        if let Some((aim, expr)) = &self.puzzle.goal {
            out.push_str(match aim {
                Aim::Find => "; find ",
                Aim::Maximize => "; maximize ",
                Aim::Minimize => "; minimize ",
            });
            self.write_expr(out, expr);
        }
    }

    pub fn statement(self, chain: &[Constraint]) -> String {
        let mut text = String::new();
        self.write_statement(&mut text, chain);
        text
    }

    pub fn expr(self, expr: &Expr) -> String {
        let mut text = String::new();
        self.write_expr(&mut text, expr);
        text
    }

    fn write_expr(self, out: &mut String, expr: &Expr) {
        match expr {
            Expr::Word(word) => self.write_word(out, *word),
            Expr::Sum(terms) => {
                for (index, (sign, term)) in terms.iter().enumerate() {
                    let (text, needed) = match (index, sign) {
                        (0, Sign::Plus) => ("", Binding::Product),
                        (0, Sign::Minus) => ("-", Binding::Power),
                        (_, Sign::Plus) => (" + ", Binding::Product),
                        (_, Sign::Minus) => (" - ", Binding::Product),
                    };
                    out.push_str(text);
                    self.write_operand(out, term, needed);
                }
            }
            Expr::Product(factors) => {
                for (index, factor) in factors.iter().enumerate() {
                    out.push_str(if index == 0 { "" } else { " * " });
                    let leads = index == 0 && !matches!(factor, Expr::Product(_));
                    self.write_operand(out, factor, if leads { Binding::Product } else { Binding::Power });
                }
            }
            Expr::Unary(Unary::SquareRoot, operand) => {
                self.write_call(out, "sqrt", std::slice::from_ref(operand))
            }
            Expr::Unary(Unary::Factorial, operand) => {
                match **operand {
                    // After a longer word, ! could be taken for an exclamation mark.
                    Expr::Word(word) if word.len + word.decimals > 2 => {
                        self.write_call(out, "", std::slice::from_ref(operand))
                    }
                    _ => self.write_operand(out, operand, Binding::Atom),
                }
                out.push('!');
            }
            Expr::Binary(operation, operands) => {
                let (left, text, right) = match operation {
                    Binary::Gcd => return self.write_call(out, "gcd", &**operands),
                    Binary::Divide => (Binding::Product, " / ", Binding::Power),
                    Binary::FloorDivide => (Binding::Product, " // ", Binding::Power),
                    Binary::Remainder => (Binding::Product, " % ", Binding::Power),
                    Binary::Power => (Binding::Factorial, "^", Binding::Power),
                };
                self.write_operand(out, &operands[0], left);
                out.push_str(text);
                self.write_operand(out, &operands[1], right);
            }
        }
    }

    /// Writes `expr`, in brackets unless it binds as tightly as `needed`.
    fn write_operand(self, out: &mut String, expr: &Expr, needed: Binding) {
        let binding = match expr {
            Expr::Word(word) => return self.write_word(out, *word),
            Expr::Sum(_) => Binding::Sum,
            Expr::Unary(Unary::Factorial, _) => Binding::Factorial,
            Expr::Unary(Unary::SquareRoot, _) | Expr::Binary(Binary::Gcd, _) => Binding::Atom,
            Expr::Binary(Binary::Power, _) => Binding::Power,
            Expr::Product(_) | Expr::Binary(..) => Binding::Product,
        };
        if binding < needed {
            self.write_call(out, "", std::slice::from_ref(expr))
        } else {
            self.write_expr(out, expr)
        }
    }

    fn write_call(self, out: &mut String, name: &str, arguments: &[Expr]) {
        out.push_str(name);
        for (index, argument) in arguments.iter().enumerate() {
            out.push_str(if index == 0 { "(" } else { ", " });
            self.write_expr(out, argument);
        }
        out.push(')');
    }

    fn write_word(self, out: &mut String, word: Word) {
        let (whole, decimals) = self.puzzle.spelling(word).split_at((word.len - word.decimals) as usize);
        self.write_symbols(out, whole);
        if !decimals.is_empty() {
            out.push('.');
            self.write_symbols(out, decimals);
        }
    }

    pub fn write_symbols(self, out: &mut String, symbols: &[Symbol]) {
        if let Some(digits) = self.digits {
            return out.extend(symbols.iter().map(|symbol| digit_char(symbol.digit(digits))));
        }
        for &symbol in symbols {
            match symbol {
                Symbol::Digit(digit) => out.push(digit_char(digit)),
                Symbol::Unknown(unknown) => match self.puzzle.unknowns[unknown as usize].name() {
                    Some(name) => out.push_str(name),
                    None => out.push(self.hidden),
                },
            }
        }
    }
}

fn relation_text(relation: Relation) -> &'static str {
    match relation {
        Relation::Equal => " = ",
        Relation::NotEqual => " != ",
        Relation::Less => " < ",
        Relation::LessOrEqual => " <= ",
        Relation::Greater => " > ",
        Relation::GreaterOrEqual => " >= ",
        Relation::DivisibleBy => " is divisible by ",
    }
}

fn property_text(property: Property) -> &'static str {
    match property {
        Property::Prime => " is prime",
        Property::Odd => " is odd",
        Property::Even => " is even",
        Property::Square => " is a square",
        Property::Cube => " is a cube",
    }
}

/// The words of one statement, as it is written: the middle of a chain comes once.
pub(crate) fn words(statement: &[Constraint]) -> Vec<Word> {
    let mut words = Vec::new();
    for (link, constraint) in statement.iter().enumerate() {
        match constraint {
            Constraint::Compare(_, _, right) if link > 0 => right.for_each_word(&mut |word| words.push(word)),
            _ => constraint.for_each_word(&mut |word| words.push(word)),
        }
    }
    words
}

impl Puzzle {
    /// How a puzzle with a long multiplication, division or root was read, with a name such as
    /// `a long division` for the many equations of each. Any other puzzle is best shown by `Display`.
    pub fn outline(&self) -> Option<String> {
        self.longhand().first()?;
        let formula = Formula::letters(self);
        let part = |at: usize| match self.longhand().iter().find(|each| each.constraints.contains(&at)) {
            None => Some(formula.statement(&self.constraints[at..=at])),
            Some(each) => (each.constraints.start == at).then(|| match each.method {
                Method::Multiplication => "a long multiplication".into(),
                Method::Division => "a long division".into(),
                Method::Root => "a longhand root".into(),
            }),
        };
        let mut text = (0..self.constraints.len()).filter_map(part).collect::<Vec<_>>().join("; ");
        formula.write_goal(&mut text);
        Some(text)
    }

    /// How the puzzle was read, for a person: its [`outline`](Self::outline), or else its whole text.
    pub fn read_as(&self) -> String {
        self.outline().unwrap_or_else(|| self.to_string())
    }

    /// The constraints, with the links of a chain such as `A < B < C` kept together.
    pub(crate) fn statements(&self) -> impl Iterator<Item = &[Constraint]> {
        self.constraints.chunk_by(|first, second| match (first, second) {
            (Constraint::Compare(_, a, right), Constraint::Compare(left, b, _)) => {
                self.layout.is_none() && right == left && ![a, b].contains(&&Relation::DivisibleBy)
            }
            _ => false,
        })
    }
}

/// How the puzzle was read, on one line.
///
/// With the same options it reads back as the same puzzle, except that one line cannot say that
/// several equations of a layout share a hidden digit.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let formula = Formula::letters(self);
        let mut text = String::with_capacity(2 * self.symbols.len());
        for (index, chain) in self.statements().enumerate() {
            text.push_str(if index == 0 { "" } else { "; " });
            formula.write_statement(&mut text, chain);
        }
        formula.write_goal(&mut text);
        f.pad(&text)
    }
}

impl Solution<'_> {
    /// The puzzle's statements with all digits filled in. Digits above 9 are the letters `A` to `Z`.
    pub fn equations(&self) -> Vec<String> {
        let formula = Formula::digits(self.puzzle, &self.digits);
        self.puzzle.statements().map(|chain| formula.statement(chain)).collect()
    }

    /// The digit of the letter `name`, in either case.
    pub fn letter(&self, name: &str) -> Option<u8> {
        self.puzzle.letter_index(name).map(|unknown| self.digits[unknown])
    }
}

/// The equations, on one line.
impl fmt::Display for Solution<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.equations().join("; "))
    }
}
