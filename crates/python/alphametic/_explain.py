"""Explanations and hints."""

import json
from dataclasses import dataclass, field
from typing import Any, Literal, Unpack

from . import _display, _native
from ._options import ExplainOptions, Grade


@dataclass(frozen=True, slots=True)
class Step:
    """One use of one rule.

    Attributes:
        rule: The rule's name.
        text: The step in plain English.
        depth: The number of open suppositions.
        candidates: The digits that each letter can still take after the step.
        uses: The earlier steps that it rests on, counted from 1.
    """

    rule: str
    text: str
    depth: int
    candidates: dict[str, list[int]] = field(repr=False)
    uses: list[int] = field(repr=False)


@dataclass(frozen=True, kw_only=True)
class _Document:
    """Steps, with what to read before them. `str()` gives it as plain text."""

    setup: list[str] = field(repr=False)
    steps: list[Step] = field(repr=False)
    markdown: str = field(repr=False)
    _json: str = field(repr=False)
    _plain: str = field(repr=False)

    def to_json(self) -> str:
        """The object that the command line prints, which has more about each step."""
        return self._json

    def __str__(self) -> str:
        return self._plain


@dataclass(frozen=True, kw_only=True)
class Explanation(_Document):
    """The complete argument for a puzzle. `str()` gives it as plain text.

    Attributes:
        puzzle: How the puzzle was read.
        picture: The puzzle as it is set on paper.
        grade: How hard it is for a person.
        verdict: What the steps prove.
        setup: What to read before the steps.
        steps: The argument.
        markdown: All of it as Markdown.
    """

    puzzle: str
    picture: str = field(repr=False)
    grade: Grade
    verdict: str

    def _repr_html_(self) -> str:
        return (
            _display.drawing(self.picture)
            + _display.steps_html(self.setup, self.steps)
            + _display.paragraph(f"{self.verdict} Grade: {self.grade}.")
        )


@dataclass(frozen=True, kw_only=True)
class Hint(_Document):
    """Help for someone who is part of the way through. `str()` gives it as plain text.

    Attributes:
        kind: What kind of help it is.
        text: The hint in a sentence or two.
        setup: What to read before the steps.
        steps: The fewest steps that lead to one more digit.
        markdown: All of it as Markdown.
    """

    kind: Literal["next", "suppose", "wrong", "conflict", "solved", "not-best", "no-solution"]
    text: str

    def _repr_html_(self) -> str:
        return _display.paragraph(self.text) + _display.steps_html(self.setup, self.steps)


def _fields(document: tuple[str, str, str], *names: str) -> dict[str, Any]:
    serialised, plain, markdown = document
    data = json.loads(serialised)
    steps = [Step(s["rule"], s["text"], s["depth"], s["candidates"], s["uses"]) for s in data["steps"]]
    own = {name: data[name] for name in (*names, "setup")}
    return {**own, "steps": steps, "markdown": markdown, "_json": serialised, "_plain": plain}


def explain(puzzle: str, **options: Unpack[ExplainOptions]) -> Explanation:
    """Reasons a puzzle out step by step, with why there is no other solution.

    >>> explanation = explain("SEND + MORE = MONEY")
    >>> explanation.grade, explanation.steps[0].candidates["M"]
    ('easy', [1])

    Raises:
        ReadError: The puzzle cannot be read.
        TooLargeError: No argument of a readable length was found.
        TimeLimitError: The `timeout` passed.
    """
    return Explanation(**_fields(_native.explain(puzzle, options), "puzzle", "picture", "grade", "verdict"))


def hint(puzzle: str, **options: Unpack[ExplainOptions]) -> Hint:
    """The way to one more digit from the letters `given`, or which of them cannot be right.

    >>> hint("SEND + MORE = MONEY", given={"M": 2}).kind
    'wrong'
    """
    return Hint(**_fields(_native.hint(puzzle, options), "kind", "text"))
