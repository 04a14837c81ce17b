from collections.abc import Iterator
from typing import Any

import gymnasium
import pytest

APPLE = {"secret": "apple"}
TILES = {"crane": "bbybg", "": ""}


@pytest.fixture(scope="module")
def env() -> Iterator[Any]:
    """On the whole list, where "ready", "green" and "start" are words too."""
    with gymnasium.make("wordle_solver:Wordle-v0", mode="text", penalty=1) as env:
        yield env


def played(env: Any, reply: str) -> str:
    assert env.reset(options=APPLE)[1] == {"guess": "", "tiles": ""}
    prompt, reward, *_, info = env.step(reply)
    assert (info["tiles"], reward) == (TILES[info["guess"]], 0 if info["guess"] else -1)
    assert (f"Guess 1: {info['guess']}:" if info["guess"] else "used no guess") in prompt
    return info["guess"]


@pytest.mark.parametrize(
    "reply",
    [
        "<answer>crane</answer>",
        "Not opens.\n<ANSWER>\n  Crane\n</ANSWER>\nGood luck!",
        "<guess>opens</guess> or better <guess>crane</guess>",
        r"So my guess is $\boxed{crane}$.",
        "\\[\n\\boxed{\\text{CRANE}}\n\\]",
        r"<answer>\boxed{crane}</answer>",
        "<think>Maybe <answer>opens</answer>?</think>crane",
        "opens has an e\n</think>\n\n**crane**",
        "```\ncrane\n```",
        "Here it is:\r\n```text\r\nGuess: crane\r\n```\r\n",
        "```crane```",
        "Last time I said \\boxed{opens}.\nGuess: crane",
        "~~~\ncrane\n~~~",
        '```json\n{\n  "guess": "crane"\n}\n```',
        "Guess: \u2018crane\u2019",
        "So it is \\boxed {crane}",
        "<think>A model may forget to close this.\n<answer>crane</answer>",
        "I will use <guess></guess> tags.\ncrane",
        "I will play [crane] first.",
        "After [opens], I play [CRANE], see [1].",
        "<guess>[crane]</guess>",
        "The p is [green].\ncrane",
        "```\n_p__e\n```\nWord: crane",
        "<guess>crane</guess><think>Or apple",
        "crane?",
    ],
)
def test_what_language_models_write(env: Any, reply: str) -> None:
    assert played(env, reply) == "crane"


@pytest.mark.parametrize(
    "mark", ["<guess>crane</guess>", r"\boxed{crane}", "So [crane].", "```\ncrane\n```", "**Guess:** crane"]
)
def test_a_marked_guess_comes_before_what_follows(env: Any, mark: str) -> None:
    for rest in "Ready?", "**Ready?**", "Great!", "Still possible: apple", "Good luck":
        assert played(env, f"{mark}\n{rest}") == "crane"


def test_tags_and_boxes_come_before_any_other_word(env: Any) -> None:
    for mark in "<answer>crane</answer>", r"\boxed{crane}":
        for rest in "apple", "Then [apple].", "```\napple\n```":
            assert played(env, f"{mark}\n{rest}") == "crane"


@pytest.mark.parametrize(
    ("start", "end"),
    [
        ("<think>", "</think>"),
        ("<Thinking>", "</Thinking>"),
        ("<reasoning>", "</reasoning>"),
        ("[THINK]", "[/THINK]"),
        ("<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"),
    ],
)
def test_a_thought_is_no_guess(env: Any, start: str, end: str) -> None:
    for thought in "Candidates: apple", "\napple\n", "Maybe <guess>apple</guess>", "Try [apple]", r"\boxed{apple}":
        assert played(env, start + thought) == ""
        assert played(env, f"{start}Hmm.{end}{start}{thought}") == ""
        assert played(env, start + thought + end) == ""
        assert played(env, f"{start}{thought}{end}crane") == "crane"


def test_a_closing_chat_token_is_ignored(env: Any) -> None:
    deepseek = "<\uff5cend▁of▁sentence\uff5c>"
    for token in "<|im_end|>", "<|eot_id|>", "</s>", "<end_of_turn>\n<eos>", "<|endoftext|><pad><pad>", deepseek:
        for reply in "crane", "Guess: crane.\n", "So [crane] ":
            assert played(env, reply + token) == "crane"


@pytest.mark.parametrize(
    "reply",
    [
        "<answer>crane or opens</answer>",
        "<guess>zzzzz</guess>\napple",
        "Not [apple] but [zzzzz].",
        "I would play crane.\nReady?",
        pytest.param("<answer>\\boxed{```[<|Guess:" * 10**4, id="a model stuck in a loop"),
    ],
)
def test_no_other_word_stands_in_for_a_missing_guess(env: Any, reply: str) -> None:
    assert played(env, reply) == ""


def test_a_vector_says_what_each_game_played(make: Any) -> None:
    envs = make(num_envs=3, mode="text", penalty=1, answers=["apple", "crane", "ready"])
    envs.reset(options=APPLE)
    _, rewards, *_, info = envs.step(["<guess>crane</guess>\nReady?", "<think>Candidates: apple", "It is [apple]."])
    assert rewards.tolist() == [0, -1, 1]
    assert (list(info["guess"]), list(info["tiles"])) == (["crane", "", "apple"], ["bbybg", "", "ggggg"])
    # The first game is refused, and the third starts again.
    assert list(envs.step(["zzzzz", "ready", "crane"])[4]["guess"]) == ["", "ready", ""]
