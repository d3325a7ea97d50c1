//! The sentences that books and teachers set around a puzzle.
//!
//! Only known sentences are skipped, since any other may change the rules.

use crate::Options;

/// Each word of a pattern lists what may stand there. One that ends in `|` may be left out.
const REQUESTS: &[&str] = &[
    "please|can|could| you| solve|crack|try this|the|these following| addition|subtraction|multiplication|division| \
     puzzle|puzzles|problem|sum|cryptarithm|alphametic|equation below|",
    "can|could you solve it|this",
    "how many solutions are|does there|it have|",
    "is the solution|answer unique",
    "please| explain|show|justify all| your reasoning|answer|work|working|steps",
    "what digit|number does each letter represent|stand for|",
];
/// These repeat the usual rules.
const RULES: &[&str] = &[
    "here| each|every different| letter stands|represents for| a|one different|unique|distinct|single| digit|number \
     from|between| 0| to|and| 9|",
    "different letters stand|represent|are for| different digits|numbers",
    "the| same letter|letters always| stands|stand|represents|represent for| the same digit|digits",
    "no number|word starts|begins with a| 0|zero",
    "there| are| no leading zeros|zeroes are| allowed|",
    "leading zeros|zeroes are not allowed",
];
/// These ask for the word that stands at the `*`.
const QUESTIONS: &[&str] = &[
    "what|which digit|number|value does * represent|have|stand for|",
    "what|which digit|number is represented| by| *",
    "what|find is| the two|three|four|five|six|2|3|4|5|6| digit| number *",
];
const SENTENCE_ENDS: [char; 6] = ['.', ':', '?', '!', '\n', '\r'];
/// More than any pattern has.
const MOST_WORDS: usize = 16;

/// `text` with spaces for the sentences that say nothing new, so that spans stay true. `None` if it has none.
#[cold]
pub(super) fn without_instructions(text: &str, options: &Options) -> Option<String> {
    let is_usual =
        options.base == 10 && options.digits.is_none() && !options.repeats && !options.leading_zeros;
    let mut plain = String::with_capacity(text.len());
    for sentence in text.split_inclusive(SENTENCE_ENDS) {
        let body = sentence.trim_end_matches(SENTENCE_ENDS);
        let words: Vec<_> = body
            .split([' ', '\t', '\u{a0}', '-', ','])
            .filter(|word| !word.is_empty())
            .take(MOST_WORDS)
            .collect();
        let is_any = |patterns: &[&str]| patterns.iter().any(|pattern| fit(pattern, &words).is_some());
        let is_heading =
            matches!(words[..], [word] if super::line::is_heading(word)) && sentence.ends_with(':');
        if is_heading || is_any(REQUESTS) || is_usual && is_any(RULES) {
            plain.extend(
                sentence.bytes().map(|byte| if b"\n\r".contains(&byte) { char::from(byte) } else { ' ' }),
            );
        } else if let Some(asked) = QUESTIONS.iter().find_map(|pattern| fit(pattern, &words)) {
            let offset = |word: &str| word.as_ptr().addr() - body.as_ptr().addr();
            let start = plain.len();
            plain += &" ".repeat(body.len());
            plain += &sentence[body.len()..].replace(['?', '!'], ".");
            for (word, at) in [("find", offset(words[0])), (asked, offset(asked))] {
                plain.replace_range(start + at..start + at + word.len(), word);
            }
        } else {
            plain += sentence;
        }
    }
    // After `What`, a text's only `?` is no hidden digit.
    let opens_with_what =
        plain.trim_start().get(..5).is_some_and(|start| start.eq_ignore_ascii_case("what "));
    if opens_with_what && plain.find('?') == Some(plain.trim_end().len() - 1) {
        plain = plain.replace('?', " ");
    }
    (plain != text).then_some(plain)
}

/// If all the `words` fit `pattern`, the one at its `*`, or else nothing.
fn fit<'t>(pattern: &str, mut words: &[&'t str]) -> Option<&'t str> {
    let mut asked = "";
    for choices in pattern.split(' ') {
        match words {
            [word, rest @ ..] if choices == "*" => (asked, words) = (word, rest),
            [word, rest @ ..] if choices.split('|').any(|choice| choice.eq_ignore_ascii_case(word)) => {
                words = rest
            }
            _ if choices.ends_with('|') => {}
            _ => return None,
        }
    }
    words.is_empty().then_some(asked)
}
