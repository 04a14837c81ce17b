from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode

from wordle_solver import InvalidWordException, Refused, ServerError, WordleVectorEnv

WORDS = ["apple", "ample", "amble", "crane", "crate", "fuzzy", "opens"]


def plain(value: Any) -> Any:
    """Comparable with ==, where None and NaN both mean that there is no value."""
    if isinstance(value, dict):
        # In `info`, a value means nothing for a game that `_key` leaves out.
        return {
            key: plain(item[value[f"_{key}"]] if isinstance(item, np.ndarray) and f"_{key}" in value else item)
            for key, item in value.items()
        }
    if isinstance(value, list | tuple | np.ndarray):
        return [plain(item) for item in value]
    return None if value != value else value


@pytest.mark.parametrize(
    ("mode", "autoreset", "max_steps", "seed"),
    [
        ("letters", AutoresetMode.NEXT_STEP, None, 7),
        ("indexes", AutoresetMode.NEXT_STEP, None, [9, 0]),
        ("text", AutoresetMode.NEXT_STEP, None, 7),
        ("letters", AutoresetMode.SAME_STEP, None, [2**60, 3]),
        ("text", AutoresetMode.SAME_STEP, 3, 7),
        ("indexes", AutoresetMode.NEXT_STEP, 2, 7),
        ("indexes", AutoresetMode.DISABLED, 3, 7),
    ],
)
def test_it_plays_as_gymnasiums_own_vector(
    make: Any, mode: str, autoreset: AutoresetMode, max_steps: int | None, seed: Any
) -> None:
    rules = {"answers": WORDS, "hard": True, "max_guesses": 3, "reward": "shaped", "penalty": 0.5, "max_refusals": 2}
    options = {"num_envs": 2, "mode": mode, "info": True, "render_mode": "ansi", **rules}
    ours = make(autoreset_mode=autoreset, max_episode_steps=max_steps, **options)
    theirs = make(
        vectorization_mode="sync", vector_kwargs={"autoreset_mode": autoreset}, max_episode_steps=max_steps, **options
    )
    assert ours.metadata["autoreset_mode"] == autoreset
    assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
    for seeds in seed, [None, 5], None:
        assert plain(ours.reset(seed=seeds)) == plain(theirs.reset(seed=seeds))
    ours.action_space.seed(1)
    rewards, cuts = set(), 0
    for _ in range(60):
        actions = ours.action_space.sample()
        step = ours.step(actions)
        assert plain(step) == plain(theirs.step(actions))
        assert step[0] in ours.observation_space
        assert plain(ours.action_masks()) == plain(theirs.call("action_masks"))
        assert ours.render() == theirs.render()
        if autoreset is AutoresetMode.DISABLED and (ended := step[2] | step[3]).any():
            with pytest.raises(Refused, match="reset_mask"):
                ours.step(actions)
            assert plain(ours.reset(options={"reset_mask": ended})) == plain(
                theirs.reset(options={"reset_mask": ended})
            )
        rewards |= set(step[1])
        cuts += step[3].sum()
    assert max(rewards) > 1
    assert cuts > 0


def test_call_answers_as_gymnasiums_own_vector(make: Any) -> None:
    options = {"num_envs": 2, "answers": WORDS, "hard": True, "render_mode": "ansi"}
    ours, theirs = make(**options), make(vectorization_mode="sync", **options)
    for envs in ours, theirs:
        envs.reset(seed=1)
        envs.step(np.array([[2, 17, 0, 13, 4]] * 2))
    for name in "action_masks", "render", "words", "answers", "letters", "render_mode", "action_space":
        assert plain(ours.call(name)) == plain(ours.get_attr(name)) == plain(theirs.call(name))
    with pytest.raises(AttributeError, match="sync"):
        ours.call("np_random")


@pytest.mark.parametrize("mode", ["letters", "indexes", "text"])
def test_a_sample_keeps_to_the_masks(make: Any, mode: str) -> None:
    envs = make(num_envs=8, answers=WORDS, hard=True, mode=mode)
    for masks in envs.action_masks, lambda: envs.call("action_masks"):
        envs.reset(options={"secret": ["fuzzy", "opens"] * 4})
        envs.step(["fuzzy", "apple"] * 4)
        # Of these words, only APPLE and OPENS have a P in the second place.
        legal = {"letters": [[0, 15, 15, 11, 4], [14, 15, 4, 13, 18]], "indexes": [2, 6], "text": ["apple", "opens"]}
        actions = envs.action_space.sample(masks())
        assert all(action in legal[mode] for action in plain(actions)[1::2])
        envs.step(actions)


@pytest.mark.parametrize("options", [{"autoreset_mode": "never"}, {"max_episode_steps": 0}])
def test_a_wrong_option_is_named(make: Any, options: dict[str, Any]) -> None:
    with pytest.raises(ValueError, match=next(iter(options))):
        make(num_envs=2, **options)


def test_a_wrong_reset_is_named(make: Any) -> None:
    envs = make(num_envs=2, answers=WORDS)
    for arguments, message in (
        ({"seed": [1]}, "2 values"),
        ({"seed": [1, -1]}, "seeds"),
        ({"options": {"reset_mask": [0, 1]}}, "booleans"),
        ({"options": {"reset_mask": np.array([True, False])}}, "No game is under way"),
    ):
        with pytest.raises(ValueError, match=message):
            envs.reset(**arguments)


def test_masks_on_the_whole_list(make: Any) -> None:
    envs = make(num_envs=3, hard=True)
    envs.reset(options={"secret": ["apple", "fuzzy", "geese"]})
    envs.step(["opens", "opens", "eerie"])
    words = envs.words
    masks = envs.action_masks()
    assert masks.tolist() == [
        [word[1] == "p" and "e" in word for word in words],
        [True] * len(words),
        [word[1] == word[4] == "e" and word.count("e") >= 3 for word in words],
    ]
    assert envs.step(envs.action_space.sample(masks))[0]["board"][:, 1].min() >= 0


def test_one_refused_action_changes_no_game(make: Any) -> None:
    envs = make(num_envs=2, answers=WORDS, mode="indexes")
    envs.reset(options={"secret": "apple"})
    with pytest.raises(InvalidWordException, match=r"Game 1: There is no word 3\.9"):
        envs.step(np.array([2, 3.9]))
    assert envs.step([2, 2])[1].tolist() == [1, 1]


def test_a_batch_may_be_longer_than_the_line_of_one_game(make: Any) -> None:
    envs = make(num_envs=8192, answers=["fuzzy"])
    envs.reset()
    assert envs.step(envs.action_space.sample())[1].sum() == 8192


def test_gymnasiums_wrappers_count_its_games(make: Any) -> None:
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(make(num_envs=2, answers=WORDS))
    envs.reset(options={"secret": ["apple", "crane"]})
    envs.step(["apple", "apple"])
    info = envs.step(["crane", "crane"])[4]
    assert (info["_episode"].tolist(), info["episode"]["l"][1]) == ([False, True], 2)


def test_a_vector_that_failed_to_start_can_be_closed() -> None:
    envs = WordleVectorEnv.__new__(WordleVectorEnv)
    with pytest.raises(ServerError):
        WordleVectorEnv.__init__(envs, command=["no-such-solver"])
    envs.close()
    assert envs.closed
