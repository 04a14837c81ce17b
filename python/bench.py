"""Guesses a second of `make_vec`, against the adapter that users copied. `npm run bench -- env` runs it.

python bench.py [COMMAND ...] prints one JSON line for each case.
"""

import json
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np

from tests.copied_adapter import WordleGym

COMMAND = sys.argv[1:] or ["wordle-solver"]
GAMES = 1024
TURNS = 5
SECONDS = 0.4
random = np.random.default_rng(1)


def legal_words(masks: Any) -> Any:
    """For each row a random word, or the first legal one if that is not."""
    words = random.integers(masks.shape[1], size=len(masks))
    return np.where(masks[np.arange(len(masks)), words], words, masks.view(bool).argmax(axis=1))


def rate(play: Callable[[], int]) -> float:
    start, guesses = time.perf_counter(), 0
    while (elapsed := time.perf_counter() - start) < SECONDS:
        guesses += play()
    return guesses / elapsed


def compare(work: str, mode: str, flags: list[str], masked: bool) -> None:
    adapter = WordleGym(flags, command=COMMAND)
    vector: Any = gymnasium.make_vec("wordle_solver:Wordle-v0", GAMES, mode=mode, flags=flags, command=COMMAND)
    adapter.reset(seed=1)
    vector.reset(seed=1)
    restarting = 0

    def play_adapter() -> int:
        action = legal_words(adapter.action_masks()[None])[0] if masked else random.integers(len(adapter.words))
        if adapter.step(action)[2]:
            adapter.reset()
        return 1

    def play_vector() -> int:
        nonlocal restarting
        # A step that only starts a game again is no guess.
        guesses = GAMES - restarting
        actions = legal_words(vector.action_masks()) if masked else vector.action_space.sample()
        restarting = int(vector.step(actions)[2].sum())
        return guesses

    # They take turns, so that both meet the same machine. The first turn warms them up.
    old, new = zip(*[(rate(play_adapter), rate(play_vector)) for _ in range(TURNS + 1)][1:], strict=True)
    print(
        json.dumps(
            {"work": f"{GAMES} games, {work}", "adapter": statistics.median(old), "vector": statistics.median(new)}
        )
    )
    adapter.close()
    vector.close()


compare("indexes", "indexes", [], masked=False)
compare("letter codes", "letters", [], masked=False)
compare("masks", "indexes", [], masked=True)
compare("masks in hard mode", "indexes", ["--hard"], masked=True)
