"""Results as text, and as HTML for notebooks. Text enters HTML only through `escape`."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._explain import Step
    from ._native import Answer, Solution

_SOLUTIONS_SHOWN = 20


def paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def drawing(text: str) -> str:
    return f'<pre style="line-height:1.25">{escape(text)}</pre>'


def solution_html(solution: Solution) -> str:
    return drawing(solution.picture)


def _solutions(answer: Answer) -> str:
    """The first solution drawn, and the next few on a line each."""
    shown = answer.solutions[:_SOLUTIONS_SHOWN]
    lines = [f"Solution {number}: {solution}" for number, solution in enumerate(shown[1:], 2)]
    if answer.count > len(shown):
        lines.append(f"... and {answer.count - len(shown)} more in .solutions")
    return "\n\n".join(filter(None, [shown[0].picture, "\n".join(lines)])) if shown else ""


def _conclusion(answer: Answer) -> str:
    verdict = ": ".join(filter(None, [answer.verdict, answer.reason]))
    return " ".join(f"{sentence}." for sentence in (verdict, answer.finding) if sentence)


def answer_text(answer: Answer) -> str:
    return "\n\n".join(filter(None, [f"Read as {answer._outline}", _solutions(answer), _conclusion(answer)]))


def answer_html(answer: Answer) -> str:
    solutions = drawing(_solutions(answer)) if answer else ""
    return f"<p>Read as <code>{escape(answer._outline)}</code></p>{solutions}{paragraph(_conclusion(answer))}"


def steps_html(setup: list[str], steps: list[Step]) -> str:
    items = "".join(
        f'<li style="margin-left:{1.5 * step.depth}em;white-space:pre-line">'
        f"<b>{escape(step.rule)}:</b> {escape(step.text)}</li>"
        for step in steps
    )
    return "".join(map(paragraph, setup)) + (f"<ol>{items}</ol>" if items else "")
