"""The keyword options, which have the names of the command line's. None stands for the default."""

from collections.abc import Iterable, Mapping
from os import PathLike
from typing import Literal, TypeAlias, TypedDict

Grade: TypeAlias = Literal["easy", "medium", "hard", "expert"]
Span: TypeAlias = int | tuple[int, int] | range | str
"""One number, or several: `(2, 6)` and `"2..6"` include both ends, and so equal `range(2, 7)`."""


class Rules(TypedDict, total=False):
    """How a puzzle is read.

    Attributes:
        base: From 2 to 36; the default is 10.
        leading_zeros: Let any number start with zero.
        digits: The digits that letters and hidden digits may take, as `range(1, 10)` or `"2,3,5,7"`.
        given: Letters already known, as `{"W": 9}` or `"W=9,S=5"`.
        repeats: Let different letters share a digit.
        hidden: One more mark for a hidden digit.
        hidden_differs: No hidden digit equals a letter's digit.
        aca: Read the one-line notation of the American Cryptogram Association.
    """

    base: int
    leading_zeros: bool
    digits: Iterable[int] | str | None
    given: Mapping[str, int] | str | None
    repeats: bool
    hidden: str | None
    hidden_differs: bool
    aca: bool


class ExplainOptions(Rules, total=False):
    """The `Rules`, and a `timeout` in seconds."""

    timeout: float | None


class SearchOptions(ExplainOptions, total=False):
    """The `Rules`, a `timeout`, the `algorithm`, and the `threads`, of which the default is one a core."""

    algorithm: Literal["auto", "columns", "permutations"]
    threads: int


class SolveOptions(SearchOptions, total=False):
    """The `SearchOptions`, and at most one expression to `find`, `maximize` or `minimize`."""

    find: str | None
    maximize: str | None
    minimize: str | None


class Recipe(TypedDict, total=False):
    """What to generate.

    Attributes:
        shape: The kind of puzzle. The default is a sum, or with `key` a long division.
        words: The words, or the path of a file of them. The default is a built-in English list.
        theme: The name of a built-in list, such as `"planets"`.
        doubly_true: Use the names of numbers, in puzzles also true as read with a total in this range.
        lang: The language of those names.
        key: For a long division, the phrase whose letters are the digits from 0 upward.
        addends: How many addends or factors.
        right: How many words stand right of the equals sign.
        total: The word right of the equals sign.
        include: Words that must all appear.
        repeat_words: Let a word appear several times.
        all_digits: Keep only puzzles that have a letter for every digit.
        lengths: Use only words of these lengths.
        size: For a skeleton, the digits of multiplicand and multiplier, or of divisor and quotient.
        grade: Keep only puzzles of this grade.
        base: From 2 to 36; the default is 10.
        leading_zeros: Let any number start with zero.
        format: How to write each puzzle.
        random: Pick this many different puzzles at random, instead of listing all.
        seed: Makes the random pick repeatable, on every platform.
        limit: Stop after this many puzzles.
        shard: Do only part K of N, as `(K, N)` or `"K/N"`.
    """

    shape: Literal[
        "sum",
        "product",
        "long-multiplication",
        "grid",
        "long-division",
        "skeleton-multiplication",
        "skeleton-division",
    ]
    words: Iterable[str] | str | PathLike[str]
    theme: str
    doubly_true: Span
    lang: str
    key: str
    addends: Span
    right: Span
    total: str
    include: Iterable[str] | str
    repeat_words: bool
    all_digits: bool
    lengths: Span
    size: tuple[int, int] | str
    grade: Grade
    base: int
    leading_zeros: bool
    format: Literal["line", "stacked", "aca"]
    random: int | None
    seed: int | None
    limit: int | None
    shard: tuple[int, int] | str | None
