//! Why a recipe cannot be followed.

use super::Skipped;

/// What is wrong with a [`Recipe`](super::Recipe). Options are named as on the command line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum RecipeError {
    #[error("`{option}` takes numbers from {min} to {max}")]
    OutOfRange { option: &'static str, min: u32, max: u32 },
    #[error("`{option}` is only for {scope}")]
    OnlyFor { option: &'static str, scope: &'static str },
    #[error("`{0}` and `{1}` cannot be used together")]
    Conflict(&'static str, &'static str),
    #[error("write a range as 2..6, the smaller number first, or as one number")]
    BadSpan,
    #[error("write a shard as K/N with K from 1 to N, such as 2/8")]
    BadShard,
    #[error("write a size as two numbers of digits, such as 4x3")]
    BadSize,
    #[error("an equation needs at least three words; ask for two or more on one side")]
    TooFewTerms,
    #[error("the word list has no words{}", .0.iter().map(|skipped| format!("; {skipped}")).collect::<String>())]
    NoWords(Vec<Skipped>),
    #[error("{0:?} is not a word of up to 64 letters")]
    NotAWord(String),
    #[error("{0:?} is not the name of a number in the range")]
    NotANumber(String),
    #[error("{0:?} has a letter that looks like one of another alphabet; retype it in one alphabet")]
    OtherAlphabet(String),
    #[error("there is no theme {0:?}; the themes are {known}", known = super::themes().collect::<Vec<_>>().join(", "))]
    UnknownTheme(String),
    #[error("there is no language {0:?}; the languages are {known}", known = language_codes())]
    UnknownLanguage(String),
    #[error("this build has no English word list; give a list of words or a theme")]
    NoBuiltInList,
    #[error("a long division needs a key: a phrase with a letter for each digit, such as \"blue nights\"")]
    NoKey,
    #[error("the key has {letters} letters, but needs one for each of the {base} digits")]
    KeyLength { letters: usize, base: u32 },
    #[error("the key has the letter {0} twice, but its letters must all differ")]
    KeyRepeats(String),
}

fn language_codes() -> String {
    super::languages().map(|(code, _)| code).collect::<Vec<_>>().join(", ")
}
