"""Generating, here and on the standard library's executors."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from itertools import islice
from pathlib import Path
from typing import Any

import pytest

import alphametic

WORDS = ["earth", "mars", "saturn", "uranus"]
RECIPES: list[dict[str, Any]] = [
    {"theme": "greek", "addends": (2, 3)},
    {"theme": "greek", "addends": 3, "limit": 7},
    {"theme": "greek", "base": 11, "addends": 3, "leading_zeros": True},
    {"doubly_true": "1..100", "addends": range(2, 6)},
    {"key": "blue nights", "format": "aca", "random": 3, "seed": 1},
    {"shape": "skeleton-multiplication", "size": (2, 2), "limit": 20},
]


def test_it_is_lazy() -> None:
    puzzles = list(islice(alphametic.generate(addends=(2, 6)), 3))
    assert [alphametic.count(puzzle.text) for puzzle in puzzles] == [1, 1, 1]


def test_words_come_in_any_form(tmp_path: Path) -> None:
    path = tmp_path / "words.txt"
    path.write_text("\r\n".join(WORDS).upper(), encoding="utf-16")
    for words in (WORDS, set(WORDS), iter(WORDS), path, str(path)):
        assert list(map(str, alphametic.generate(words=words))) == ["earth + uranus = saturn"]


def test_a_seed_repeats_a_pick() -> None:
    assert list(alphametic.generate(random=5, seed=1)) == list(
        alphametic.generate(random=5, seed=1, threads=1)
    )
    assert list(alphametic.generate(random=5)) != list(alphametic.generate(random=5))


def test_what_falls_short_is_warned_of() -> None:
    with pytest.warns(alphametic.AlphameticWarning, match="skipped"):
        alphametic.generate(words=[*WORDS, "r2d2"])
    with pytest.warns(alphametic.AlphameticWarning, match="found 1 of the 5"):
        assert len(list(alphametic.generate(words=WORDS, random=5))) == 1


@pytest.mark.parametrize(
    ("recipe", "cause"),
    [({"theme": "moons"}, "planets"), ({"addends": (6, 2)}, "addends"), ({"words": []}, "no words")],
)
def test_a_bad_recipe_is_refused_at_once(recipe: dict[str, Any], cause: str) -> None:
    with pytest.raises(alphametic.OptionError, match=cause):
        alphametic.generate(**recipe)


@pytest.mark.parametrize("recipe", RECIPES, ids=str)
def test_shards_on_threads_equal_a_single_run(recipe: dict[str, Any]) -> None:
    single = list(alphametic.generate(**recipe))
    assert alphametic.solve(single[0].text, **single[0].rules).solutions == [single[0].solution]
    with ThreadPoolExecutor(2) as executor:
        assert list(alphametic.generate(executor=executor, shards=5, **recipe)) == single


def test_shards_on_processes_equal_a_single_run() -> None:
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as executor:
        assert list(alphametic.generate(executor=executor, **RECIPES[0])) == list(
            alphametic.generate(**RECIPES[0])
        )


def test_a_timeout_on_an_executor_yields_nothing() -> None:
    with ThreadPoolExecutor(2) as executor, pytest.raises(alphametic.TimeLimitError):
        next(alphametic.generate(addends=4, executor=executor, timeout=0.05))


def test_a_grade_is_that_of_the_explanation() -> None:
    puzzles = alphametic.generate(grade="easy", random=3, seed=1)
    assert [alphametic.explain(puzzle.text).grade for puzzle in puzzles] == ["easy"] * 3


def test_a_size_is_text_or_a_pair() -> None:
    def made(size: Any) -> list[alphametic.Generated]:
        return list(alphametic.generate(shape="skeleton-multiplication", size=size, random=1, seed=1))

    assert made("3x2") == made((3, 2)) != made("2x2")
