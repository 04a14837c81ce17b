"""Runs Gymnasium's own checks, and whole games, on the example adapter. Build first: npm run build."""

import sys
import warnings
from pathlib import Path

import gymnasium as gym
from gymnasium.utils.env_checker import check_env

ROOT = Path(__file__).resolve().parent.parent
sys.dont_write_bytecode = True
sys.path.insert(0, str(ROOT / "docs" / "examples"))
from wordle_gym import Refused, WordleGym

warnings.simplefilter("error", UserWarning)
gym.register("Wordle-v0", WordleGym, kwargs={"command": ["node", str(ROOT / "bin" / "wordle-solver.cjs")]})

for flags in ([], ["--reward", "shaped", "--answers-only"]):
    with gym.make("Wordle-v0", flags=flags, render_mode="ansi") as env:
        check_env(env.unwrapped)

with gym.make("Wordle-v0", flags=["--hard"]) as env:
    index = env.unwrapped.words.index
    env.reset(options={"secret": "apple"})
    observation, reward, terminated, _, info = env.step(index("opens"))
    assert observation["board"][0].tolist() == [0, 2, 1, 0, 0]
    assert (reward, terminated, info) == (0, False, {})

    assert not env.unwrapped.action_masks()[index("crane")]
    try:
        env.step(index("crane"))
        raise AssertionError("hard mode accepted crane")
    except Refused as refusal:
        assert refusal.code == "hard-mode"

    _, reward, terminated, _, info = env.step(index("apple"))
    assert (reward, terminated, info) == (1, True, {"won": True, "secret": "apple"})

with gym.make("Wordle-v0") as env:
    env.reset(options={"secret": "apple"})
    steps = [env.step(env.unwrapped.words.index("fuzzy"))[1:3] for _ in range(6)]
    assert steps == [(0, False)] * 5 + [(-1, True)]

print(f"Gymnasium {gym.__version__}: check_env and both games passed")
