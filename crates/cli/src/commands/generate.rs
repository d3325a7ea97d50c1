//! `alphametic generate`: new puzzles, each with exactly one solution.

use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow;
use std::path::PathBuf;

use alphametic::explain::Grade;
use alphametic::generate::{
    self, Ending, Format, Generated, Generator, Outcome, Recipe, Shape, Shard, Size, Span,
};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{ValueHint, value_parser};
use serde::de::DeserializeOwned;

use crate::failure::Failure;
use crate::input::Input;
use crate::options::WorkArgs;
use crate::output::{Console, printable};
use crate::status::Status;
use crate::watch::Watch;

const MAX_LIST_BYTES: usize = 8 << 20;
/// How many puzzles are picked when nothing says which are wanted.
const DEFAULT_PICKS: u64 = 10;

const EXAMPLES: &str = "\
Examples:
  alphametic generate --random 10 --seed 1
  alphametic generate --theme planets
  alphametic generate --grade easy --format stacked
  alphametic generate --words names.txt --addends 2..4 --json
  alphametic generate --total money --include send
  alphametic generate --doubly-true 1..100 --lang es
  alphametic generate --key \"blue nights\" --random 3 --format aca
  alphametic generate --shape skeleton-division --size 3x4 --random 1

With no --words, --theme, --doubly-true, --total, --key or --shard, 10 puzzles are picked at random.

Exit status:
  0 puzzles found, 1 none exists, 2 bad input or usage, 3 stopped before the end";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The kind of puzzle [default: sum; with --key, long-division]
    #[arg(long, value_parser = named::<Shape>(SHAPES))]
    shape: Option<Shape>,

    /// A file of words, one a line or parted by commas; - is standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Words")]
    words: Option<PathBuf>,
    /// A built-in list of words
    #[arg(long, value_name = "NAME", value_parser = PossibleValuesParser::new(generate::themes()))]
    #[arg(ignore_case = true, help_heading = "Words")]
    theme: Option<String>,
    /// Use the names of numbers, in puzzles that are also true as read with a total in this range
    #[arg(long, value_name = "RANGE", help_heading = "Words")]
    doubly_true: Option<Span>,
    #[arg(long, value_name = "CODE", help = languages_help(), help_heading = "Words")]
    lang: Option<String>,
    /// Use only words of these lengths, as 3..6
    #[arg(long, value_name = "RANGE", help_heading = "Words")]
    lengths: Option<Span>,

    #[command(flatten)]
    form: Form,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    work: WorkArgs,
    /// Do only part K of N, which are disjoint and about equal in work
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Puzzles")]
struct Form {
    /// How many addends or factors, as 3 or 2..6 [default: 2..6; from over 100 words, 2; of numbers, 2..20]
    #[arg(long, value_name = "RANGE", visible_alias = "factors")]
    addends: Option<Span>,
    /// How many words stand right of the equals sign [default: 1]
    #[arg(long, value_name = "RANGE")]
    right: Option<Span>,
    /// The word right of the equals sign
    #[arg(long, value_name = "WORD")]
    total: Option<String>,
    /// Words that must all appear, as sun,moon
    #[arg(long, value_name = "WORDS", value_delimiter = ',')]
    include: Vec<String>,
    /// Let a word appear several times
    #[arg(long)]
    repeat_words: bool,
    /// Keep only puzzles that have a letter for every digit
    #[arg(long)]
    all_digits: bool,
    /// For a long division, the phrase whose ten different letters are the digits 0 to 9
    #[arg(long, value_name = "PHRASE")]
    key: Option<String>,
    /// For a skeleton, the digits of multiplicand and multiplier, or of divisor and quotient [default: 3x3]
    #[arg(long, value_name = "MxN")]
    size: Option<Size>,
    /// Keep only puzzles that `explain` gives this grade
    #[arg(long, value_parser = PossibleValuesParser::new(Grade::ALL.map(Grade::name)).try_map(|name| name.parse::<Grade>()))]
    grade: Option<Grade>,
    /// The base of the numbers, from 2 to 36
    #[arg(long, value_name = "N", default_value_t = 10)]
    base: u32,
    /// Let any number start with zero
    #[arg(long)]
    leading_zeros: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
struct Output {
    /// Pick N different puzzles at random, instead of listing all
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    random: Option<u64>,
    /// Repeat a random pick: a seed gives the same puzzles everywhere
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Stop after N puzzles
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    limit: Option<u64>,
    /// How to write each puzzle [default: line for sums and products, else stacked]
    #[arg(long, value_parser = named::<Format>(FORMATS))]
    format: Option<Format>,
    /// Follow each puzzle with its solution, as a comment
    #[arg(long, conflicts_with = "json")]
    solutions: bool,
    /// Print one JSON object a puzzle, with its solution
    #[arg(long)]
    json: bool,
}

type Names = &'static [(&'static str, &'static str)];

const SHAPES: Names = &[
    ("sum", "earth + uranus = saturn"),
    ("product", "xi * sigma = lambda"),
    ("long-multiplication", "every row is a word"),
    ("grid", "three by three words, whose rows and columns are sums"),
    ("long-division", "one word divided by another, in the letters of --key"),
    ("skeleton-multiplication", "as few digits shown as uniqueness allows"),
    ("skeleton-division", "the same for an exact division"),
];

const FORMATS: Names = &[
    ("line", "one line of equations"),
    ("stacked", "as it is set on paper"),
    ("aca", "a long multiplication or division as `solve --aca` reads it"),
];

fn named<T: DeserializeOwned + Clone + Send + Sync + 'static>(
    names: Names,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names.iter().map(|&(name, help)| PossibleValue::new(name).help(help)))
        .try_map(|name| serde_json::from_value(name.into()))
}

fn languages_help() -> String {
    let codes: Vec<_> = generate::languages().map(|(code, _)| code).collect();
    format!("The language of the numbers: {} [default: en]", codes.join(", "))
}

impl Args {
    fn recipe(&self) -> Result<Recipe, Failure> {
        let Self { shape, doubly_true, lengths, shard, .. } = *self;
        let Form { addends, right, repeat_words, all_digits, size, grade, base, leading_zeros, .. } =
            self.form;
        let Output { random, seed, limit, format, .. } = self.output;
        let words = self.words.as_ref().map(|path| Input::open(path)?.text(MAX_LIST_BYTES)).transpose()?;
        let named = [&words, &self.theme, &self.form.total, &self.form.key];
        let is_open = named.iter().all(|text| text.is_none()) && doubly_true.is_none() && shard.is_none();
        let random = random.or((is_open || seed.is_some()).then(|| limit.unwrap_or(DEFAULT_PICKS)));
        Ok(Recipe {
            shape,
            words,
            theme: self.theme.clone(),
            doubly_true,
            lang: self.lang.clone(),
            key: self.form.key.clone(),
            addends,
            right,
            total: self.form.total.clone(),
            include: self.form.include.clone(),
            repeat_words,
            all_digits,
            lengths,
            size,
            base,
            leading_zeros,
            grade,
            format,
            random,
            seed: seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000),
            limit,
            shard,
        })
    }
}

pub fn run(args: Args, console: &Console) -> Result<Status, Failure> {
    let recipe = args.recipe()?;
    let mut generator = Generator::new(&recipe).map_err(Failure::new)?;
    if args.output.json || args.output.solutions {
        generator = generator.with_solutions();
    }
    for skipped in generator.skipped() {
        console.message(printable(&skipped.to_string()));
    }
    if recipe.random.is_some() && args.output.seed.is_none() {
        console.message(format_args!("picked at random; --seed {} gives these puzzles again", recipe.seed));
    }

    let watch = Watch::new(console, args.work.timeout);
    let mut count = 0_u64;
    let outcome = generator.run(args.work.threads, &watch, |generated| {
        count += 1;
        // The label allocates, and past a thousand nobody reads its last digits.
        if count < 1000 || count.is_multiple_of(100) {
            console.set_label(format_args!("({count} found)"));
        }
        if count > 1 && !args.output.json && recipe.format() == Format::Stacked {
            console.line("")?;
        }
        print(&generated, &args.output, recipe.format(), console)
    });
    console.settle();
    let (status, note) = conclude(outcome, &recipe, &watch);
    if let Some(note) = note.filter(|_| !console.is_broken()) {
        console.message(note);
    }
    Ok(status)
}

fn print(generated: &Generated, output: &Output, format: Format, console: &Console) -> ControlFlow<()> {
    if output.json {
        return console.json(generated);
    }
    console.line(generated)?;
    if output.solutions {
        let solution = generated.solution();
        let text =
            if format == Format::Stacked { solution.picture_text() } else { solution.equations().join("; ") };
        text.lines().try_for_each(|line| console.line(format_args!("// {line}")))?;
    }
    ControlFlow::Continue(())
}

/// The exit status, and what to say if the output is not all that was asked for.
fn conclude(Outcome { count, end }: Outcome, recipe: &Recipe, watch: &Watch) -> (Status, Option<String>) {
    let found = format!("{count} puzzle{}", if count == 1 { "" } else { "s" });
    let (status, note) = match (end, recipe.random) {
        (Ending::Stopped, _) => {
            let why = watch.stop().map_or("stopped".into(), |stop| stop.to_string());
            (Status::Stopped, format!("incomplete: {why}, with {found} found"))
        }
        (Ending::GaveUp, _) => (
            Status::Stopped,
            format!("incomplete: found {found}, and no other in a long search; more may exist"),
        ),
        (Ending::Complete, _) if count == 0 && recipe.shard.is_some() => {
            (Status::Negative, "this shard has no puzzle".into())
        }
        (Ending::Complete, _) if count == 0 => (
            Status::Negative,
            "no such puzzle has exactly one solution; try more words or looser options".into(),
        ),
        (Ending::Complete, Some(asked)) => {
            (Status::Success, format!("found {found} of the {asked} asked for; no other exists"))
        }
        _ => return (Status::Success, None),
    };
    (status, Some(note))
}
