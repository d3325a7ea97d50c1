//! The scanner: text as normalised letters, digits, hidden digits and marks, each with its place.

use std::ops::Range;
use std::sync::LazyLock;

use smallvec::SmallVec;
use smol_str::SmolStr;

use super::unicode::{composes, is_combining_mark, nfc, nfkc};

use super::letter::fold;

/// The glyphs of a text; those of a usual puzzle need no allocation.
pub(crate) type Glyphs = SmallVec<[Glyph; 128]>;

/// What a person sees as one character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Glyph {
    pub kind: Kind,
    /// Its plain form: `-` for every dash, `×` for every times sign but `*`, `2` for `²`. A letter keeps its case.
    pub char: char,
    /// A letter of several code points, of which `char` is the first.
    pub compound: bool,
    pub start: u32,
    pub end: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Letter,
    /// `0` to `9`.
    Digit,
    /// `?`, `_`, `#`, an empty box or the user's own mark.
    Hidden,
    /// A superscript digit.
    Raised,
    Space,
    Newline,
    /// An operator, a bracket, or something that means nothing here.
    Mark,
}

impl Glyph {
    /// Its bytes in the original text.
    pub fn span(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// Whether it is one place of a number.
    pub fn is_symbol(self) -> bool {
        matches!(self.kind, Kind::Letter | Kind::Digit | Kind::Hidden)
    }

    pub fn is_mark(self, mark: char) -> bool {
        self.kind == Kind::Mark && self.char == mark
    }

    /// Whether it is one of the letters that people type for a times sign.
    pub fn is_x(self) -> bool {
        matches!(self.char, 'x' | 'X' | 'х' | 'Х') && !self.compound
    }

    /// The normalised text of a letter, in the case in which `text` has it.
    #[inline]
    pub fn name(self, text: &str) -> SmolStr {
        if self.compound {
            normalised(&text[self.span()]).into_iter().collect()
        } else if let Some(name) = ASCII_NAMES.get(self.char as usize) {
            name.clone()
        } else {
            SmolStr::new_inline(self.char.encode_utf8(&mut [0; 4]))
        }
    }
}

/// The glyphs of `text[range]`, with spans in `text`. `hidden` is one more mark for a hidden digit.
pub(crate) fn scan(text: &str, range: Range<usize>, hidden: Option<char>) -> Glyphs {
    let mut glyphs = Glyphs::new();
    scan_into(&mut glyphs, text, range, hidden);
    glyphs
}

/// [`scan`] without moving the buffer.
pub(super) fn scan_into(glyphs: &mut Glyphs, text: &str, range: Range<usize>, hidden: Option<char>) {
    let bytes = &text.as_bytes()[..range.end];
    let mut at = range.start;
    let all_ascii = bytes[at..].is_ascii();
    while at < bytes.len() {
        // An accent may follow an ASCII letter, so the last one of a run takes the slow path.
        let run = if all_ascii {
            bytes.len() - at
        } else {
            bytes[at..]
                .iter()
                .position(|byte| !byte.is_ascii())
                .map_or(bytes.len() - at, |run| run.saturating_sub(1))
        };
        glyphs.extend(bytes[at..at + run].iter().zip(at as u32..).map(|(&byte, start)| Glyph {
            kind: ASCII_KINDS[usize::from(byte & 127)],
            char: byte.into(),
            compound: false,
            start,
            end: start + 1,
        }));
        at += run;
        while at < bytes.len() && !bytes[at..bytes.len().min(at + 2)].is_ascii() {
            at = scan_cluster(glyphs, &text[..range.end], at);
        }
    }
    if !all_ascii {
        match_turkish_case(glyphs);
    }
    if let Some(hidden) = hidden {
        let hidden = fold(classify(hidden).1);
        for glyph in glyphs.iter_mut().filter(|glyph| fold(glyph.char) == hidden && !glyph.compound) {
            glyph.kind = Kind::Hidden;
        }
    }
}

/// A dotted `İ` shows that the text is Turkish, where it is the capital of `i`, and `I` that of `ı`.
fn match_turkish_case(glyphs: &mut [Glyph]) {
    let has = |glyphs: &[Glyph], letters: &[char]| glyphs.iter().any(|glyph| letters.contains(&glyph.char));
    // The i of a word such as `find` is no letter of the puzzle.
    let mut words = glyphs.chunk_by(|a, b| a.is_symbol() && b.is_symbol());
    if has(glyphs, &['İ']) && words.any(|word| has(word, &['i', 'ı']) && !super::line::is_vocabulary(word))
    {
        for glyph in glyphs {
            glyph.char = match glyph.char {
                'İ' => 'i',
                'I' => 'ı',
                other => other,
            };
        }
    }
}

/// Copying a ready name is several times faster than building one byte by byte.
static ASCII_NAMES: LazyLock<[SmolStr; 128]> =
    LazyLock::new(|| std::array::from_fn(|code| [char::from(code as u8)].into_iter().collect()));

const ASCII_KINDS: [Kind; 128] = {
    let mut kinds = [Kind::Mark; 128];
    let mut byte = 0;
    while byte < 128 {
        kinds[byte as usize] = match byte {
            b'a'..=b'z' | b'A'..=b'Z' | b'@' => Kind::Letter,
            b'0'..=b'9' => Kind::Digit,
            b'?' | b'_' | b'#' => Kind::Hidden,
            b'\n' | b'\r' | 0x0b | 0x0c => Kind::Newline,
            b' ' | b'\t' => Kind::Space,
            _ => Kind::Mark,
        };
        byte += 1u8;
    }
    kinds
};

/// Scans the character at `start` with all that belongs to it, and returns where that ends.
fn scan_cluster(glyphs: &mut Glyphs, text: &str, start: usize) -> usize {
    let mut chars = text[start..].chars();
    if let Some(char) = chars.next().filter(|&c| is_settled(c))
        && chars.next().is_none_or(is_settled)
    {
        let kind = if char.is_ascii() { ASCII_KINDS[char as usize] } else { Kind::Letter };
        let end = start + char.len_utf8();
        glyphs.push(Glyph { kind, char, compound: false, start: start as u32, end: end as u32 });
        return end;
    }
    let cluster = first_cluster(&text[start..]);
    let end = start + cluster.len();
    let glyph = |char, compound| {
        let (kind, char) = classify(char);
        Glyph { kind, char, compound, start: start as u32, end: end as u32 }
    };
    match normalised(cluster)[..] {
        [first, ref rest @ ..]
            if rest.iter().any(|&c| is_attached(c))
                && rest.iter().all(|&c| is_attached(c) || is_pictogram(c))
                && classify(first).0 == Kind::Letter =>
        {
            glyphs.push(glyph(first, true));
        }
        ref chars => glyphs.extend(chars.iter().map(|&char| glyph(char, false))),
    }
    end
}

/// ASCII and the common Latin, Greek and Cyrillic letters, which are normalised already and join nothing before them.
fn is_settled(c: char) -> bool {
    matches!(c, '\0'..='\x7f' | 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ɏ' | 'Α'..='Ρ' | 'Σ'..='ώ' | 'Ѐ'..='ҁ')
}

const JOINER: char = '\u{200d}';
/// Longer than any emoji sequence; it bounds the work on a pile of accents.
const MAX_CLUSTER_BYTES: usize = 64;

fn first_cluster(text: &str) -> &str {
    let mut chars = text.char_indices();
    let Some((_, first)) = chars.next() else { return text };
    let mut last = first;
    for (at, next) in chars {
        let belongs = match next {
            _ if next.is_ascii() || first.is_whitespace() || at > MAX_CLUSTER_BYTES => false,
            '🇦'..='🇿' => is_flag_half(first) && at == first.len_utf8(),
            JOINER => is_pictogram(first),
            '\u{fe0e}' | '\u{fe0f}' | '\u{ff9e}' | '\u{ff9f}' | '\u{1160}'..='\u{11ff}' => true,
            _ => is_attached(next) || (last == JOINER && is_pictogram(next)) || composes(last, next),
        };
        if !belongs {
            return &text[..at];
        }
        last = next;
    }
    text
}

fn normalised(cluster: &str) -> SmallVec<[char; 4]> {
    let visible = cluster.trim_end_matches(JOINER).chars().filter(|&c| !is_invisible(c));
    if cluster.starts_with(is_styled) { nfkc(visible) } else { nfc(visible) }
}

/// Forms that are plain characters in another width or font. NFKC on all text would turn `²` into `2`.
fn is_styled(c: char) -> bool {
    matches!(c, 'µ' | 'ℂ'..='ℴ' | 'Ⓐ'..='ⓩ' | '\u{fb00}'..='\u{fdf9}' | '\u{fe50}'..='\u{ffef}' | '𝐀'..='𝟿')
}

/// Accents, skin tones and the like: part of the letter before them.
fn is_attached(c: char) -> bool {
    is_flag_half(c)
        || matches!(c, '\u{300}'..='\u{36f}' | '\u{1ab0}'..='\u{1aff}' | '\u{1dc0}'..='\u{1dff}' | JOINER
            | '\u{3099}' | '\u{309a}' | '\u{1f3fb}'..='\u{1f3ff}' | '\u{e0020}'..='\u{e007f}')
}

fn is_flag_half(c: char) -> bool {
    matches!(c, '🇦'..='🇿')
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{20e3}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// Shapes, emoji and currency signs. Other symbols may be operators, so they are not taken for letters.
fn is_pictogram(c: char) -> bool {
    matches!(c, '£' | '¥' | '₠'..='₿' | '∆' | '∇' | '⌚' | '⌛' | '⏩'..='⏺' | '■'..='❧' | '⬀'..='⯿'
        | '\u{1f000}'..='\u{1faff}')
}

/// The kind and plain form of a normalised character.
pub(super) fn classify(c: char) -> (Kind, char) {
    let digit = |zero: char| char::from(b'0' + ((c as u32 - zero as u32) % 128) as u8);
    let mark = match c {
        _ if c.is_ascii() => return (ASCII_KINDS[c as usize], c),
        '□' | '☐' | '▢' | '◻' | '◽' | '▫' | '⬜' | '⬚' => return (Kind::Hidden, '□'),
        '\u{85}' | '\u{2028}' | '\u{2029}' => return (Kind::Newline, '\n'),
        _ if c.is_whitespace() => return (Kind::Space, ' '),
        '¹' => return (Kind::Raised, '1'),
        '²' | '³' => return (Kind::Raised, digit('°')),
        '⁰' | '⁴'..='⁹' => return (Kind::Raised, digit('⁰')),
        '٠'..='٩' => return (Kind::Digit, digit('٠')),
        '۰'..='۹' => return (Kind::Digit, digit('۰')),
        '๐'..='๙' => return (Kind::Digit, digit('๐')),
        // The scripts of India each have their digits at the same place in a block of 128.
        '०'..='෯' if (c as u32 - '०' as u32) % 128 < 10 => return (Kind::Digit, digit('०')),
        '‐'..='―' | '−' | '➖' => '-',
        '➕' => '+',
        '×' | '·' | '⋅' | '∙' | '•' | '✕' | '✖' | '⨯' | '⨉' | '╳' => '×',
        '∗' | '＊' => '*',
        '➗' => '÷',
        '∕' | '⁄' => '/',
        '∶' => ':',
        '🟰' => '=',
        '⩽' | '≦' => '≤',
        '⩾' | '≧' => '≥',
        '‘' | '’' | 'ʼ' | '′' | '´' => '\'',
        '“' | '”' | '„' | '«' | '»' | '「' | '」' => '"',
        '。' => '.',
        '、' => ',',
        // Raised and lowered letters are exponents and indexes, not more digits.
        'ª' | 'º' | 'ʰ'..='˿' | 'ᴬ'..='ᶿ' | 'ⁱ'..='ₜ' => c,
        '🇦'..='🇿' => return (Kind::Letter, c),
        _ if is_attached(c) => c,
        _ if c.is_alphabetic() || is_combining_mark(c) || is_pictogram(c) => return (Kind::Letter, c),
        _ => c,
    };
    (Kind::Mark, mark)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shortcuts_agree_with_unicode() {
        for c in '\0'..'\u{1000}' {
            if is_settled(c) {
                assert_eq!(normalised(&c.to_string())[..], [c]);
                assert_eq!(first_cluster(&format!("a{c}")), "a");
                assert!(c.is_ascii() || classify(c) == (Kind::Letter, c), "{c}");
            }
            assert!(c == 'İ' || c.to_lowercase().eq([fold(c)]), "{c}");
        }
    }
}
