"""The tests run the installed package against the `wordle-solver` of the PATH: see scripts/check-python.sh."""

import contextlib
from collections.abc import Callable, Iterator
from typing import Any

import gymnasium
import pytest


@pytest.fixture(autouse=True)
def usual_colour(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.delenv("NO_COLOR", raising=False)


@pytest.fixture
def make() -> Iterator[Callable[..., Any]]:
    """Makes `Wordle-v0`, or with `num_envs` a vector of it, and closes it after the test."""
    with contextlib.ExitStack() as stack:

        def make(**options: Any) -> Any:
            maker = gymnasium.make_vec if "num_envs" in options else gymnasium.make
            return stack.enter_context(contextlib.closing(maker("wordle_solver:Wordle-v0", **options)))

        yield make
