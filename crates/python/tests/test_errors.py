"""Exceptions, and work that is stopped."""

import pickle
import signal
import threading
from collections.abc import Callable
from typing import Any

import pytest

import alphametic

ENDLESS = "A + B + C + D + E + F + G + H + I + J + K + L > M"
SLOWLY: dict[str, Any] = {"base": 36, "algorithm": "permutations"}


def test_a_position_is_in_characters() -> None:
    text = "É + É = 🍎\r\nДЖЛ + = ЧИСЛО"
    with pytest.raises(alphametic.ReadError, match="line 2, column 7") as caught:
        alphametic.solve(text)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.position, error.line, error.column) == (text.rindex("="), 2, 7)
    assert isinstance(error, ValueError) and error.help


def test_a_fault_in_an_answer_is_placed_in_the_answer() -> None:
    with pytest.raises(alphametic.ReadError) as caught:
        alphametic.check("A + A = B", "A=1,B=")
    assert caught.value.text == "A=1,B="


@pytest.mark.parametrize(
    ("options", "error", "cause"),
    [
        ({"bass": 16}, TypeError, "bass"),
        ({"base": 99}, alphametic.OptionError, "2 to 36"),
        ({"base": "ten"}, alphametic.OptionError, "base"),
        ({"digits": [40]}, alphametic.OptionError, "digits"),
        ({"limit": 0}, alphametic.OptionError, "limit"),
        ({"timeout": -1}, alphametic.OptionError, "timeout"),
        ({"algorithm": "fast"}, alphametic.OptionError, "permutations"),
        ({"find": "A", "maximize": "A"}, alphametic.OptionError, "only one"),
        ({"given": {"Z": 1}}, alphametic.ReadError, "no letter Z"),
    ],
)
def test_a_bad_option_is_named(options: dict[str, Any], error: type[Exception], cause: str) -> None:
    with pytest.raises(error, match=cause):
        alphametic.solve("A + A = B", **options)


def test_a_limit_is_not_called_no_solution() -> None:
    with pytest.raises(alphametic.TooLargeError):
        alphametic.explain("AB + " * 2000 + "AB = CDEFG")


def test_a_timeout_never_passes_for_complete() -> None:
    answer = alphametic.solve(ENDLESS, all=True, timeout=0.01, **SLOWLY)
    assert answer.stopped and not answer.complete and answer.verdict.startswith("Incomplete")
    with pytest.raises(TimeoutError) as caught:
        alphametic.count(ENDLESS, timeout=0.01, **SLOWLY)
    assert pickle.loads(pickle.dumps(caught.value)).count > 0
    slow, quick = alphametic.count_many([ENDLESS, "A < 3"], timeout=0.01, **SLOWLY)
    assert isinstance(slow, alphametic.TimeLimitError) and quick == 3
    with pytest.raises(alphametic.TimeLimitError):
        list(alphametic.generate(addends=4, timeout=0.01))


@pytest.mark.parametrize(
    "endless",
    [
        lambda: alphametic.count(ENDLESS, **SLOWLY),
        lambda: alphametic.count_many([ENDLESS] * 3, threads=1, **SLOWLY),
        lambda: alphametic.count_many([ENDLESS] * 3, threads=2, **SLOWLY),
        lambda: list(alphametic.generate(addends=4)),
        lambda: alphametic.check(f"{'?' * 13} * {'?' * 13} = A1234567890123456789012347", "A=1"),
    ],
)
def test_ctrl_c_is_answered_and_other_threads_run(endless: Callable[[], object]) -> None:
    """The thread that presses Ctrl-C needs the GIL to do so."""
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
            endless()
    finally:
        signal.signal(signal.SIGINT, previous)
