//! Colours, and users' text made safe for a terminal.

use std::fmt::{self, Display};

use alphametic::Puzzle;
use anstyle::{AnsiColor, Style};

/// The styles of standard output. All are empty unless it is a terminal that wants colour.
#[derive(Clone, Copy, Debug, Default)]
pub struct Palette {
    pub strong: Paint,
    pub faint: Paint,
    pub good: Paint,
    pub bad: Paint,
    pub caution: Paint,
}

impl Palette {
    pub fn is_plain(&self) -> bool {
        self.strong.0.is_plain()
    }

    /// The line that shows how a puzzle was read.
    pub fn reading(&self, puzzle: &Puzzle) -> String {
        let read = puzzle.read_as();
        let line = format!("{} {}", self.faint.on("Read as"), self.strong.on(read));
        match puzzle.rules().base {
            10 => line,
            base => format!("{line} {}", self.faint.on(format_args!("(base {base})"))),
        }
    }

    pub(super) fn coloured() -> Self {
        let bold = |colour: AnsiColor| Paint(colour.on_default().bold());
        Self {
            strong: Paint(Style::new().bold()),
            faint: Paint(Style::new().dimmed()),
            good: bold(AnsiColor::Green),
            bad: bold(AnsiColor::Red),
            caution: bold(AnsiColor::Yellow),
        }
    }
}

/// One style of a [`Palette`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Paint(Style);

impl Paint {
    pub fn on(self, text: impl Display) -> impl Display {
        Painted(self.0, text)
    }
}

struct Painted<T>(Style, T);

impl<T: Display> Display for Painted<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(style, text) = self;
        if style.is_plain() { text.fmt(f) } else { write!(f, "{style}{text}{style:#}") }
    }
}

/// `text` with a visible stand-in for each character that could command a terminal or reorder a line.
pub fn printable(text: &str) -> String {
    const CONTROL_PICTURES: u32 = 0x2400;
    let stand_in = |c| match c {
        '\n' | '\t' => c,
        '\0'..' ' => char::from_u32(CONTROL_PICTURES + u32::from(c)).unwrap_or(char::REPLACEMENT_CHARACTER),
        '\x7f'..='\u{9f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(stand_in).collect()
}
