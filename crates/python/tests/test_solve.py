"""Solving, counting, checking and explaining."""

import json
import pickle
from typing import Any

import pytest

import alphametic

MONEY = "SEND + MORE = MONEY"
FOUR = "TWO + TWO = FOUR"


def test_a_unique_solution() -> None:
    answer = alphametic.solve("SEND+MORE=MONEY")
    assert (answer.puzzle, answer.count, answer.unique, answer.verdict) == (MONEY, 1, True, "Unique solution")
    [solution] = answer.solutions
    assert solution.letters == dict(zip("SENDMORY", [9, 5, 6, 7, 1, 0, 8, 2], strict=True))
    assert (solution["s"], solution.equations) == (9, ["9567 + 1085 = 10652"])
    assert json.loads(answer.to_json())["solutions"][0]["letters"] == solution.letters
    with pytest.raises(KeyError):
        solution["Z"]


def test_a_limit_never_passes_for_the_whole() -> None:
    first, every = alphametic.solve("A + B = C", limit=1), alphametic.solve("A + B = C", all=True)
    assert (first.count, first.complete, first.unique) == (1, False, False)
    assert (len(set(every.solutions)), every.complete) == (32, True)
    assert every.solutions[:1] == first.solutions


def test_no_solution_is_false_and_has_a_reason() -> None:
    answer = alphametic.solve("ABCDE + FGHIJ = KABCDE")
    assert not answer and answer.complete
    assert "11 different letters" in str(answer)


def test_a_puzzle_with_no_letters() -> None:
    assert [solution.letters for solution in alphametic.solve("1 + 1 = 2").solutions] == [{}]


@pytest.mark.parametrize(
    ("puzzle", "options", "count"),
    [
        ("A + A = B", {"base": 16}, 7),
        (MONEY, {"leading_zeros": True}, 25),
        ("A + A = B", {"digits": range(1, 5)}, 2),
        ("A + A = B", {"digits": "1-4"}, 2),
        ("A + B = C", {"given": {"A": 1, "c": 3}}, 1),
        ("A + B = C", {"given": "A=1,C=3"}, 1),
        ("A + A = B", {"repeats": True, "given": None}, 5),
        ("A + X = 4", {"hidden": "X"}, 5),
        ("A + ? = 4", {"hidden_differs": True}, 4),
        ("A + A = B", {"algorithm": "columns", "threads": 1, "timeout": 60}, 4),
        ("  SEND\n+ MORE\n------\n MONEY", {}, 1),
    ],
)
def test_each_option_reaches_the_library(puzzle: str, options: dict[str, Any], count: int) -> None:
    assert alphametic.count(puzzle, **options) == count
    assert alphametic.solve(puzzle, all=True, **options).count == count
    assert alphametic.count_many([puzzle, puzzle], **options) == [count, count]


def test_goals() -> None:
    assert alphametic.solve(FOUR).find is None
    assert alphametic.solve(FOUR, find="T", limit=1).find == ["7", "8", "9"]
    assert alphametic.solve(FOUR, minimize="TWO").finding == "The smallest value of TWO is 734"


def test_a_batch_equals_single_calls_on_any_threads() -> None:
    puzzles = [f"AB + {n} = CDE" for n in range(1000)]
    expected = [alphametic.solve(puzzle) for puzzle in puzzles]
    for threads in (1, 3):
        assert alphametic.solve_many(iter(puzzles), threads=threads) == expected
    assert expected[100] != expected[101]


def test_a_bad_puzzle_in_a_batch_loses_no_other() -> None:
    first, bad, surrogate, last = alphametic.count_many(["A + A = B", "A + = B", "A + \udcff = B", MONEY])
    assert (first, last) == (4, 1)
    assert isinstance(bad, alphametic.ReadError) and isinstance(surrogate, alphametic.ReadError)
    with pytest.raises(TypeError, match="splitlines"):
        alphametic.count_many(MONEY)


def test_check() -> None:
    solution = alphametic.solve(MONEY).solutions[0]
    assert alphametic.check(MONEY, solution.letters).solution == solution
    wrong = alphametic.check(MONEY, "9567 + 1085 = 10653")
    assert not wrong and "units column" in str(wrong.mistake)


@pytest.mark.parametrize("puzzle", ["SEND + MORE = MONEY", "1? + A = 2B", "APD\nx AD\nRPAD\nDDCD\nDPCED"])
def test_check_takes_a_solution(puzzle: str) -> None:
    assert alphametic.check(puzzle, alphametic.solve(puzzle).solutions[0]).correct


def test_a_long_calculation_is_displayed_by_name() -> None:
    assert str(alphametic.solve("APD\nx AD\nRPAD\nDDCD\nDPCED")).startswith("Read as a long multiplication\n")


def test_a_clue_is_needed_or_not_or_cannot_help() -> None:
    assert alphametic.count(FOUR, given=alphametic.suggest_clue(FOUR)) == 1
    assert alphametic.suggest_clue(MONEY) == {}
    assert alphametic.suggest_clue("AB + AB = A") is None


def test_an_explanation_ends_in_the_solution() -> None:
    explanation = alphametic.explain(MONEY)
    letters = alphametic.solve(MONEY).solutions[0].letters
    assert explanation.steps[-1].candidates == {letter: [digit] for letter, digit in letters.items()}
    assert len(json.loads(explanation.to_json())["steps"]) == len(explanation.steps)
    assert alphametic.hint(MONEY).steps[-1].candidates["M"] == [1]


def results() -> list[Any]:
    """One of each kind, with `<` in the text where the puzzle can have it."""
    less = "A <B; B < 2"
    answer = alphametic.solve(less, base=12, find="A + B")
    return [
        answer,
        answer.solutions[0],
        alphametic.check(less, "A=1,B=0"),
        alphametic.explain(less),
        alphametic.hint(less),
        next(alphametic.generate(theme="planets")),
    ]


@pytest.mark.parametrize("result", results(), ids=lambda result: type(result).__name__)
def test_results_pickle_and_display(result: Any) -> None:
    copy = pickle.loads(pickle.dumps(result))
    assert (copy, str(copy), copy._repr_html_()) == (result, str(result), result._repr_html_())
    assert "< " not in result._repr_html_()
    assert ("&lt;" in result._repr_html_()) == (" < " in str(result))
