"""Solving, counting and checking."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Unpack

from . import _display, _native
from ._errors import AlphameticError, OptionError
from ._native import Answer, Solution
from ._options import Rules, SearchOptions, SolveOptions

_MOST_SOLUTIONS = 2**64 - 1


def _limit(limit: int | None, all: bool) -> int | None:
    if all or limit is None:
        return None
    if limit < 1:
        raise OptionError("limit: expected a number from 1, or None for all solutions")
    return min(limit, _MOST_SOLUTIONS)


def solve(
    puzzle: str, *, limit: int | None = 10, all: bool = False, **options: Unpack[SolveOptions]
) -> Answer:
    """Finds up to `limit` solutions of a puzzle, written on one line or stacked, or `all` of them.

    After a `timeout`, the answer holds what was found, and is `stopped` and not `complete`.

    >>> answer = solve("TWO + TWO = FOUR", maximize="FOUR")
    >>> answer.find, answer.solutions
    (['1876'], [<Solution 938 + 938 = 1876>])

    Raises:
        ReadError: The puzzle cannot be read.
        OptionError: An option is bad.
        TooLargeError: A number in the puzzle passes the size limit.
    """
    return _native.solve(puzzle, _limit(limit, all), options)


def count(puzzle: str, **options: Unpack[SolveOptions]) -> int:
    """Counts the solutions, which is faster than listing them. It raises what `solve` does.

    >>> count("SEND + MORE = MONEY", leading_zeros=True)
    25

    Raises:
        TimeLimitError: The `timeout` passed. The exception has the `count` so far.
    """
    return _native.count(puzzle, options)


def solve_many(
    puzzles: Iterable[str], *, limit: int | None = 10, all: bool = False, **options: Unpack[SolveOptions]
) -> list[Answer | AlphameticError]:
    """Does `solve` for each puzzle, on all threads and with the `timeout` for each.

    The exception of a bad puzzle is not raised, but stands in its place in the list.
    """
    return _native.solve_many(puzzles, _limit(limit, all), options)


def count_many(puzzles: Iterable[str], **options: Unpack[SolveOptions]) -> list[int | AlphameticError]:
    """Does `count` for each puzzle, on all threads and with the `timeout` for each.

    The exception of a bad puzzle is not raised, but stands in its place in the list.

    >>> count_many(["A + A = B", "A + = B"])  # doctest: +ELLIPSIS
    [4, ReadError('line 1, column 5: ...')]
    """
    return _native.count_many(puzzles, options)


def suggest_clue(puzzle: str, **options: Unpack[SearchOptions]) -> dict[str, int] | None:
    """The fewest letters that, once `given`, leave one solution; None if no letters do.

    >>> clue = suggest_clue("TWO + TWO = FOUR")
    >>> len(clue), solve("TWO + TWO = FOUR", given=clue).unique
    (1, True)
    """
    letters = _native.suggest_clue(puzzle, options)
    return None if letters is None else dict(letters)


@dataclass(frozen=True, slots=True)
class Check:
    """What `check` makes of an answer. It is true if the answer is right.

    Attributes:
        solution: The solution that a right answer is.
        mistake: Where a wrong answer goes wrong.
    """

    solution: Solution | None
    mistake: str | None

    @property
    def correct(self) -> bool:
        """Whether the answer is a solution."""
        return self.solution is not None

    def __bool__(self) -> bool:
        return self.correct

    def _repr_html_(self) -> str:
        return _display.paragraph("Correct." if self.correct else f"Wrong: {self.mistake}.")


def check(puzzle: str, answer: str | dict[str, int] | Solution, **rules: Unpack[Rules]) -> Check:
    """Checks an answer: the puzzle with its digits filled in, a key such as `{"S": 9}`, or a `Solution`.

    >>> check("TO + GO = OUT", "21 + 81 = 102").correct
    True

    Raises:
        ReadError: The puzzle or the answer cannot be read; the exception's `text` says which.
    """
    match answer:
        case Solution():
            text = str(answer)
        case Mapping():
            text = ",".join(f"{name}={digit}" for name, digit in answer.items())
        case _:
            text = answer
    return Check(*_native.check(puzzle, text, rules))
