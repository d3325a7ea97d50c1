"""The types of the extension module, whose source is in ../src."""

from collections.abc import Iterable, Mapping
from typing import ClassVar, Self, TypeAlias, final

from ._errors import AlphameticError

__all__ = [
    "VERSION",
    "Answer",
    "Run",
    "Solution",
    "check",
    "count",
    "count_many",
    "decode",
    "explain",
    "hint",
    "solve",
    "solve_many",
    "suggest_clue",
]

_Keywords: TypeAlias = Mapping[str, object]

VERSION: str

@final
class Solution:
    """One way to fill in a puzzle. `solution["S"]` is the digit of a letter, in either case."""

    def __new__(cls, source: tuple[str, str], digits: bytes) -> Self: ...
    @property
    def letters(self) -> dict[str, int]:
        """The digit of each letter, in order of first appearance."""

    @property
    def equations(self) -> list[str]:
        """The puzzle's statements with every digit filled in, hidden ones too."""

    @property
    def picture(self) -> str:
        """The puzzle and this solution side by side, and the key, for a fixed-width font."""

    def __getitem__(self, letter: str, /) -> int: ...
    def _repr_html_(self) -> str: ...

@final
class Answer:
    """The solutions of a puzzle, and what is known about any others. It is true if it has a solution."""

    __hash__: ClassVar[None]  # type: ignore[assignment]
    def __new__(cls, source: tuple[str, str], digits: bytes, summary: str) -> Self: ...
    @property
    def puzzle(self) -> str:
        """How the puzzle was read, on one line."""

    @property
    def _outline(self) -> str: ...
    @property
    def base(self) -> int:
        """The base of the numbers."""

    @property
    def solutions(self) -> list[Solution]:
        """The solutions, up to the limit, in an order that does not depend on the threads."""

    @property
    def count(self) -> int:
        """How many solutions are listed."""

    @property
    def complete(self) -> bool:
        """Whether it is proved that no other solution exists."""

    @property
    def unique(self) -> bool:
        """Whether it is proved that there is exactly one solution."""

    @property
    def stopped(self) -> bool:
        """Whether the timeout ended the search."""

    @property
    def find(self) -> list[str] | None:
        """The distinct values of the expression to find, ascending, or the best value."""

    @property
    def nodes(self) -> int:
        """The partial assignments that the search tried."""

    @property
    def verdict(self) -> str:
        """In words: no solution, unique, exactly N, more than N, or incomplete."""

    @property
    def finding(self) -> str | None:
        """In words: whether the value to find is determined, or the best value."""

    @property
    def reason(self) -> str | None:
        """Why there is no solution, where that is simple."""

    def to_json(self) -> str:
        """The answer as one JSON object, with the fields that the command line prints."""

    def __bool__(self) -> bool: ...
    def _repr_html_(self) -> str: ...

@final
class Run:
    def __new__(cls, recipe: str, threads: int, timeout: float | None) -> Self: ...
    @property
    def skipped(self) -> list[str]: ...
    @property
    def ending(self) -> str | None: ...
    def take(self) -> list[tuple[tuple[int, int], str, int, bool, bool]]: ...
    def close(self) -> None: ...

def solve(text: str, limit: int | None, keywords: _Keywords) -> Answer: ...
def count(text: str, keywords: _Keywords) -> int: ...
def solve_many(
    texts: Iterable[str], limit: int | None, keywords: _Keywords
) -> list[Answer | AlphameticError]: ...
def count_many(texts: Iterable[str], keywords: _Keywords) -> list[int | AlphameticError]: ...
def check(text: str, answer: str, keywords: _Keywords) -> tuple[Solution | None, str | None]: ...
def suggest_clue(text: str, keywords: _Keywords) -> list[tuple[str, int]] | None: ...
def explain(text: str, keywords: _Keywords) -> tuple[str, str, str]: ...
def hint(text: str, keywords: _Keywords) -> tuple[str, str, str]: ...
def decode(bytes: bytes) -> str: ...
