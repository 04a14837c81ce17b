import copy
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import pytest

from wordle_solver import InvalidWordException, Refused, ServerError

WORDS = ["ample", "apple", "crane", "fuzzy", "opens"]
APPLE = {"secret": "apple"}
COPIERS = pytest.mark.parametrize("copier", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])

POOL = """
import gymnasium, multiprocessing

def play(task):
    # Each worker first ends the game that was under way when it was forked.
    if not played:
        played.append(env.step("apple"))
        assert played[0][0]["board"][:2].tolist() == [[0, 2, 1, 0, 0], [2] * 5]
    secret = env.answers[task % 3]
    env.reset(options={"secret": secret})
    return env.step(secret)[4] == {"won": True, "secret": secret}

played = []
env = gymnasium.make("wordle_solver:Wordle-v0", answers=["apple", "crane", "opens"])
env.reset(options={"secret": "apple"})
env.step("opens")
with multiprocessing.get_context("fork").Pool(2) as pool:
    results = pool.map_async(play, range(400), 5)
    env.step("crane")
    print(sum(results.get()))
    pool.close()
    pool.join()
print(env.step("apple")[0]["board"][:, 0].tolist())
"""


def test_each_forked_process_plays_its_own_game() -> None:
    result = subprocess.run([sys.executable, "-c", POOL], capture_output=True, text=True, timeout=60, check=False)
    assert (result.stdout, result.stderr) == ("400\n[0, 0, 2, -1, -1, -1]\n", "")


@COPIERS
def test_a_copy_is_an_independent_game_in_the_same_state(make: Any, copier: Callable[[Any], Any]) -> None:
    env = make(answers=WORDS, hard=True, reward="shaped", penalty=1, max_refusals=2, mode="text")
    env.reset(seed=1, options=APPLE)
    env.step("opens")
    env.step("zzzzz")
    with copier(env) as winner, copier(env) as loser:
        # It finds A and L, and places A, P, L and E.
        assert winner.step("apple")[1:3] == (pytest.approx(1.5), True)
        assert loser.step("crane")[1:4] == (-2, True, True)
        assert env.action_masks().tolist() == [0, 1, 0, 0, 1]
        for over in winner, loser:
            with copier(over) as twin, pytest.raises(Refused, match="reset"):
                twin.step("apple")
    assert "Guess 2: opens" in env.step("opens")[0]


@COPIERS
def test_a_copy_outlives_its_original_and_draws_the_same_secrets(make: Any, copier: Callable[[Any], Any]) -> None:
    def secrets(envs: Any) -> list[Any]:
        return [list(envs.step([0, 0])[4].get("secret", [])) for _ in range(6)]

    envs = make(num_envs=2, max_guesses=1)
    envs.reset(seed=1)
    envs.step([0, 0])
    twin = copier(envs)
    expected = secrets(envs)
    envs.close()
    assert secrets(twin) == expected
    twin.close()


def test_a_copy_of_a_game_not_yet_started_is_not_started_by_its_original(make: Any) -> None:
    env = make(answers=WORDS)
    with copy.deepcopy(env) as twin:
        env.reset()
        with pytest.raises(Refused, match="reset"):
            twin.step("apple")


def test_copies_start_no_server_and_may_play_in_threads(make: Any, monkeypatch: pytest.MonkeyPatch) -> None:
    def play(word: str) -> str:
        with copy.deepcopy(env) as twin:
            with pytest.raises(InvalidWordException):
                twin.step("zzzzz")
            return "".join(twin.letters[code] for code in twin.step(word)[0]["guesses"][0])

    env = make(answers=WORDS)
    env.reset(options=APPLE)
    monkeypatch.delattr(subprocess, "Popen")
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(play, WORDS * 20)) == WORDS * 20


def test_a_pickle_needs_the_same_words(make: Any, tmp_path: Path) -> None:
    path = tmp_path / "answers.txt"
    path.write_text("\n".join(WORDS))
    with make(answers=path) as env:
        env.reset(options=APPLE)
        env.step("opens")
        pickled = pickle.dumps(env)
    with pickle.loads(pickled) as twin:
        assert twin.step("apple")[0]["board"][:2].tolist() == [[0, 2, 1, 0, 0], [2] * 5]
    path.write_text("\n".join(WORDS[1:]))
    with pickle.loads(pickled) as twin, pytest.raises(ServerError, match="changed"):
        twin.step("apple")
