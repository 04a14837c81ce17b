from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from wordle_solver import InvalidWordException, Refused

WORDS = ["apple", "crane", "fuzzy", "opens"]
APPLE = {"secret": "apple"}
OPENS = [14, 15, 4, 13, 18]
# CHM tells the four answers apart, for two guesses a game. BAT needs 1 + 3/4 * 2.
RHYMES = {"answers": ["bat", "cat", "hat", "mat"], "guesses": ["chm"]}


@pytest.mark.parametrize(
    "options",
    [{}, {"mode": "indexes", "hard": True, "info": True, **RHYMES}, {"mode": "text", "penalty": 1, "answers": WORDS}],
)
def test_check_env(make: Any, options: dict[str, Any]) -> None:
    # Checking the render modes starts a server for each, so once will do.
    check_env(make(**options), skip_render_check="hard" not in options)


def test_a_game_in_every_form_of_action(make: Any) -> None:
    env = make(answers=WORDS)
    assert env.action_space == gymnasium.spaces.MultiDiscrete([26] * 5)
    for action in (OPENS, tuple(OPENS), np.array(OPENS), np.array([OPENS]), 3, np.int64(3), np.array([3]), "OPENS"):
        env.reset(options=APPLE)
        observation, *rest = env.step(action)
        assert observation["board"].tolist() == [[0, 2, 1, 0, 0]] + [[-1] * 5] * 5
        assert observation["guesses"][0].tolist() == OPENS
        assert rest == [0, False, False, {}]
    assert env.step("apple")[1:] == (1, True, False, {"won": True, "secret": "apple"})
    with pytest.raises(Refused, match="reset") as refusal:
        env.step("apple")
    assert refusal.value.code == "game-over"
    env.reset(options=APPLE)
    assert [env.step("fuzzy")[1:3] for _ in range(6)] == [(0, False)] * 5 + [(-1, True)]


def test_ultra_hard_mode_allows_only_words_that_fit(make: Any) -> None:
    env = make(answers=WORDS, ultra_hard=True)
    env.reset(options=APPLE)
    env.step(OPENS)
    assert env.action_masks().tolist() == [1, 0, 0, 0]
    with pytest.raises(InvalidWordException, match=r'Ultra-hard mode refuses "opens".*"o", which was grey'):
        env.step(OPENS)


def test_a_refused_word_raises_and_uses_no_turn(make: Any) -> None:
    env = make(answers=WORDS, hard=True, max_guesses=2)
    env.reset(options=APPLE)
    env.step(OPENS)
    assert env.action_masks().tolist() == [1, 0, 0, 1]
    for action, code, message in ([25] * 5, "invalid-word", '"zzzzz" is not in'), (1, "hard-mode", '"p" as letter 2'):
        with pytest.raises(InvalidWordException, match=message) as refusal:
            env.step(action)
        assert refusal.value.code == code
    assert env.step("apple")[1] == 1


@pytest.mark.parametrize(("options", "as_step"), [({}, lambda one: one), ({"num_envs": 1}, lambda one: [one])])
def test_a_refusal_names_only_the_options_that_would_help(make: Any, options: dict[str, Any], as_step: Any) -> None:
    env = make(answers=WORDS, hard=True, **options)
    env.reset(options=APPLE)
    env.step(as_step(OPENS))
    for action, helps in (
        (np.full(5, 25), ["penalty", 'mode="indexes"']),
        ("zzzzz", ["penalty", 'mode="indexes"']),
        ("crane", ["penalty", "action_masks"]),
        ([26] * 5, []),
        (3.9, []),
    ):
        with pytest.raises(InvalidWordException) as refusal:
            env.step(as_step(action))
        assert [name for name in ("penalty", 'mode="indexes"', "action_masks") if name in str(refusal.value)] == helps


@pytest.mark.parametrize("penalty", [0.25, -0.25])
def test_a_penalty_replaces_the_exception(make: Any, penalty: float) -> None:
    env = make(answers=WORDS, hard=True, penalty=penalty, max_refusals=2)
    for _ in range(2):
        env.reset(options=APPLE)
        env.step(OPENS)
        observation, *rest = env.step([25] * 5)
        assert observation["board"][1].tolist() == [-1] * 5
        assert rest == [-0.25, False, False, {"refused": "invalid-word"}]
        assert env.step("crane")[1:] == (-1.25, True, True, {"refused": "hard-mode", "won": False, "secret": "apple"})


@pytest.mark.parametrize("penalty", [None, 1])
def test_what_is_no_action_is_never_played(make: Any, penalty: float | None) -> None:
    env = make(answers=WORDS, mode="indexes", penalty=penalty)
    env.reset(options=APPLE)
    fractions = [3.9, np.float32(3.9), np.array([3.9]), [14.5, 15, 4, 13, 18]]
    for action in [*fractions, True, None, -1, 4, [26] * 5, OPENS[:4]]:
        with pytest.raises(Refused):
            env.step(action)
    assert env.step(3.0)[0]["guesses"][:2].tolist() == [OPENS, [-1] * 5]


def test_render(make: Any, capsys: pytest.CaptureFixture[str], monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.delenv("NO_COLOR", raising=False)
    green_p = "\x1b[42m\x1b[30m P "
    plain, human, ansi = (make(answers=WORDS, render_mode=mode) for mode in (None, "human", "ansi"))
    for env in plain, ansi, human:
        env.reset(options=APPLE)
        env.step(OPENS)
        assert (green_p in capsys.readouterr().out) == (env is human)
    assert plain.render() is None
    assert green_p in capsys.readouterr().out
    assert green_p in ansi.render()
    monkeypatch.setenv("NO_COLOR", "1")
    assert " O [P](E) N  S" in ansi.render()


def test_it_gives_images_as_stable_baselines3_asks(make: Any) -> None:
    """That library makes every id with this render mode, and its video recorder takes the frames."""

    def colours(image: Any) -> list[str]:
        assert (image.shape, image.dtype) == ((6 * 32, 5 * 32, 3), np.uint8)
        return [
            "".join(
                "." if b > 200 else "b" if abs(r - b) < 20 and g < 140 else "g" if g > r else "y" for r, g, b in row
            )
            for row in image[16::32, 16::32].tolist()
        ]

    env = make(render_mode="rgb_array", answers=WORDS)
    assert (env.render_mode, colours(env.render())) == ("rgb_array", ["....."] * 6)
    env.reset(options=APPLE)
    env.step(OPENS)
    assert colours(env.render()) == ["bgybb"] + ["....."] * 5

    envs = make(num_envs=2, render_mode="rgb_array", answers=WORDS, mode="text")
    envs.reset(options={"secret": ["apple", "opens"]})
    envs.step(["opens", "opens"])
    assert [colours(image)[0] for image in envs.render()] == ["bgybb", "ggggg"]


def test_the_classic_id_gives_the_old_values() -> None:
    with gymnasium.make("wordle_solver:WordleClassic-v0", answers=WORDS, penalty=1, max_refusals=1) as env:
        assert env.reset(options=APPLE)["board"].shape == (6, 5)
        assert env.step(OPENS)[1:] == (0, False, {})
        assert env.step([25] * 5)[1:3] == (-2, True)


def test_the_expert(make: Any) -> None:
    env = make(info=True, mode="indexes", **RHYMES)
    assert env.reset(options={"secret": "mat"})[1] == {
        "candidates": RHYMES["answers"],
        "candidate_count": 4,
        "expert": "chm",
        "expert_action": 2,
        "regret": None,
        "win_regret": None,
    }
    info = env.step("bat")[4]
    assert (info["candidates"], info["regret"], info["win_regret"]) == (["cat", "hat", "mat"], 0.5, 0)
    info = env.step(info["expert_action"])[4]
    assert info["regret"] == 0

    env = make(info=["regret", "win_regret"], max_guesses=2, **RHYMES)
    env.reset(options={"secret": "mat"})
    assert env.step("bat")[4] == {"regret": None, "win_regret": 0.5}


def test_text_mode(make: Any) -> None:
    env = make(answers=WORDS, mode="text", penalty=1, hard=True)
    for reply in (
        "opens",
        " Opens.\r\n",
        "Not apple, I think.\n\n**Guess:** `OPENS`",
        "[opens]",
        "é" * 10**5 + "\nopens",
    ):
        assert "Hard mode" in env.reset(options=APPLE)[0]
        assert "Guess 1: opens: o grey, p green, e yellow, n grey, s grey" in env.step(reply)[0]
    for reply, reason in (
        ("crane", '"p" as letter 2'),
        ("not apple", '"not apple" is not a word'),
        ("", "No word was given"),
        ("é" * 10**5, 'é…" is not a word'),
        ("apples", "has 6 letters"),
    ):
        prompt, reward, *_ = env.step(reply)
        assert (reason in prompt, "5 guesses left" in prompt, reward) == (True, True, -1)
    assert env.step("apple")[0].endswith("You won. The secret was apple.")


def test_an_equation_keeps_its_outer_signs(make: Any) -> None:
    env = make(answers=["(1+2)*3", "3*(1+2)", "-1+5*20", "10-10+9"], mode="text")
    for secret in env.answers:
        for reply in ("{}", "Guess: **{}**.", "<answer>{}</answer>", "I play [{}] now."):
            env.reset(options={"secret": secret})
            prompt, *_, info = env.step(reply.format(secret))
            assert info["won"]
    assert "digits or signs" in prompt


@pytest.mark.parametrize("reward", ["sparse", "shaped"])
@pytest.mark.parametrize("penalty", [0, 0.05])
def test_refusing_to_play_is_worth_no_more_than_losing(make: Any, reward: str, penalty: float) -> None:
    env = make(answers=WORDS, mode="text", penalty=penalty, reward=reward)

    def total(reply: str) -> float:
        env.reset(options=APPLE)
        steps = [env.step("opens")]
        while not steps[-1][2]:
            steps.append(env.step(reply))
        assert ("too many replies were refused" in steps[-1][0]) == (reply != "fuzzy")
        return sum(step[1] for step in steps)

    assert total("I would rather not") == pytest.approx(total("fuzzy") - 10 * penalty)


def test_the_answers_are_the_secrets(make: Any) -> None:
    env = make(**RHYMES)
    assert (env.answers, env.words) == (RHYMES["answers"], ["bat", "cat", "chm", "hat", "mat"])


@pytest.mark.parametrize("options", [{}, {"num_envs": 2}])
def test_np_random_fixes_the_secrets(make: Any, options: dict[str, Any]) -> None:
    env = make(max_guesses=1, **options)

    def secrets(seed: int) -> list[str]:
        env.np_random = np.random.default_rng(seed)
        return [str((env.reset(), env.step(env.action_space.sample()))[1][4]["secret"]) for _ in range(3)]

    assert secrets(1) == secrets(1) != secrets(2)
    assert len(set(secrets(1))) == 3


def test_other_alphabets(make: Any) -> None:
    env = make(answers=["кот", "ток"])
    env.reset(options={"secret": "ток"})
    assert env.step([env.letters.index(letter) for letter in "кот"])[0]["board"][0].tolist() == [1, 2, 1]


@pytest.mark.parametrize(
    "options",
    [
        {"mode": "index"},
        {"info": ["regrets"]},
        {"flags": "--hard"},
        {"max_refusals": 3},
        {"hrad": True},
        {"penalty": "1"},
        {"max_refusals": 0, "penalty": 1},
    ],
)
def test_a_wrong_option_is_named(make: Any, options: dict[str, Any]) -> None:
    with pytest.raises((TypeError, ValueError), match=next(iter(options))):
        make(**options)


def test_a_misspelt_secret_is_refused(make: Any) -> None:
    with pytest.raises(ValueError, match="secert"):
        make(answers=WORDS).reset(options={"secert": "apple"})
