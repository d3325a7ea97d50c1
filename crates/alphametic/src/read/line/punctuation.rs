//! Marks that may be punctuation or arithmetic, and so are refused.

use super::parser::Parser;
use super::token::Class;
use crate::read::ReadError;
use crate::read::glyph::Glyph;
use crate::read::letter::capital;

impl Parser<'_> {
    /// Refuses the bracket of `MONEY (Dudeney)`, which would pass for a factor.
    pub(super) fn refuse_remark(&self) -> Result<(), ReadError> {
        let at = self.at;
        let is_lone_word = self.class(at + 1) == Class::Word && self.class(at + 2) == Class::Close;
        let ends_puzzle =
            self.class(at + 3).is_boundary() && self.has_letter(at - 1) && self.gap_before(at) > 0;
        if self.peek() == Class::Open && is_lone_word && ends_puzzle {
            let help = "leave out a remark, or put * before the bracket";
            return Err(self.ambiguous("this bracket may hold a remark or a factor", at, help));
        }
        Ok(())
    }

    /// Refuses the dash that starts `- SEND + MORE = MONEY`.
    pub(super) fn refuse_bullet(&self) -> Result<(), ReadError> {
        if self.class(1) == Class::Word && self.gap_before(1) > 0 && &self.text[self.span(0..1)] != "−" {
            let help = "leave out a bullet, or write a minus sign with no space after it";
            return Err(self.ambiguous("this dash may be a bullet or a minus sign", 0, help));
        }
        Ok(())
    }

    /// Refuses the operator at token `at` in `= OUT — Dudeney` and `= OUT // easy`.
    pub(super) fn refuse_signature(&self, at: usize) -> Result<(), ReadError> {
        let follows_total = at >= 2 && self.class(at - 2).is_relation() && self.class(at) != Class::Word;
        if follows_total
            && self.gap_before(at) > 0
            && self.token(at + 1).len() > 1
            && self.class(at + 2) != Class::Open
        {
            // A letter with no capital, such as ß, stands among capitals too.
            let has_small = |glyph: &Glyph| capital(glyph.char) != glyph.char && !glyph.is_x();
            let before =
                &self.glyphs[self.token(at.saturating_sub(5)).start as usize..self.token(at).start as usize];
            let is_capitals = before.iter().any(|glyph| glyph.char.is_uppercase())
                && !self.has_lower_case(at - 1)
                && (at < 3 || !self.has_lower_case(at - 3));
            if is_capitals && self.glyphs_of(at + 1).iter().any(has_small) {
                let help = "leave out a remark, or write every word of the puzzle in capitals";
                return Err(self.ambiguous("this may start a remark or be an operator", at, help));
            }
        }
        Ok(())
    }

    /// Refuses the `!` of `SEND + MORE = MONEY!`.
    pub(super) fn refuse_exclamation(&self) -> Result<(), ReadError> {
        let at = self.at;
        let is_total = at >= 2 && self.class(at - 2).is_relation() && self.has_letter(at - 1);
        if is_total && self.token(at - 1).len() > 2 && self.class(at + 1).is_boundary() {
            let help = "remove it, or put the word in brackets for a factorial: (WORD)!";
            return Err(self.ambiguous("this ! may be an exclamation mark or a factorial", at, help));
        }
        Ok(())
    }

    /// Refuses the `!=` of `A!+B!+C!=ABC`, in the statement that starts at token `start`.
    pub(super) fn refuse_factorial_equals(&self, start: usize) -> Result<(), ReadError> {
        let earlier = self.tokens[start..self.at].iter().rev().take_while(|token| !token.class.is_relation());
        let later = self.rest_of_statement(self.at + 1).take_while(|token| !token.class.is_relation());
        let is_glued = self.glyphs_of(self.at)[0].char == '!' && self.gap_before(self.at) == 0;
        if is_glued && earlier.chain(later).any(|token| token.class == Class::Factorial) {
            let help = "write A! = B for a factorial, or A != B for not equal";
            return Err(self.ambiguous(
                "this != may be a factorial before = or mean not equal",
                self.at,
                help,
            ));
        }
        Ok(())
    }
}
