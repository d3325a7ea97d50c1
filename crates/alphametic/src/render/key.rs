//! The key of a solution: its letters in the order of their digits.

use unicode_width::UnicodeWidthStr;

use super::text::alone;
use crate::puzzle::Solution;

impl Solution<'_> {
    /// Two lines: the digits in use, ascending, and the letter beneath each. With no letters it is empty.
    ///
    /// ```
    /// let puzzle: alphametic::Puzzle = "SEND + MORE = MONEY".parse()?;
    /// assert_eq!(puzzle.first()?.unwrap().key(), "0 1 2 5 6 7 8 9\nO M Y E N D R S");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn key(&self) -> String {
        let mut key: Vec<_> = self.letters().map(|(letter, digit)| (digit, alone(letter))).collect();
        tiny_sort::stable::sort(&mut key);
        let (mut digits, mut letters) = (String::new(), String::new());
        for (digit, letter) in key {
            let digit = digit.to_string();
            let width = digit.len().max(letter.width());
            digits += &format!("{digit:width$} ");
            letters += &format!("{letter}{} ", " ".repeat(width - letter.width()));
        }
        format!("{}\n{}", digits.trim_end(), letters.trim_end()).trim_end().to_owned()
    }
}
