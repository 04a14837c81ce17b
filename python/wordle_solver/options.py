"""The keyword arguments of `gymnasium.make` and `gymnasium.make_vec`."""

import math
import os
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from numbers import Integral, Real
from pathlib import Path
from typing import Literal, get_args

Mode = Literal["letters", "indexes", "text"]
PathName = str | os.PathLike[str]
WordList = PathName | Collection[str]

RENDER_MODES = ["human", "ansi", "rgb_array"]

# Each key of `info` that can be asked for, and its name at the server.
EXTRAS = {
    "candidates": "candidates",
    "candidate_count": "candidateCount",
    "expert": "expert",
    "expert_action": "expert",
    "regret": "regret",
    "win_regret": "winRegret",
}


@dataclass(frozen=True)
class Options:
    """docs/python.md describes each."""

    render_mode: str | None = None
    mode: Mode = "letters"
    penalty: float | None = None
    max_refusals: int | None = None
    info: bool | Collection[str] = False
    colour: bool | None = None
    hard: bool = False
    reward: Literal["sparse", "shaped"] | None = None
    max_guesses: int | None = None
    answers: WordList | None = None
    guesses: WordList | None = None
    flags: Sequence[PathName] = ()
    command: PathName | Sequence[PathName] = "wordle-solver"
    ultra_hard: bool = False

    def __post_init__(self) -> None:
        check_choices("mode", [self.mode], get_args(Mode))
        check_choices("render_mode", [self.render_mode], [None, *RENDER_MODES])
        check_choices("info", self.info_keys, EXTRAS)
        if isinstance(self.flags, str):
            raise TypeError(f"flags must be a list, such as {self.flags.split()}.")
        if self.max_refusals is not None and self.penalty is None:
            raise ValueError("max_refusals counts penalties. Give a penalty too.")
        if not (self.penalty is None or (isinstance(self.penalty, Real) and math.isfinite(self.penalty))):
            raise ValueError(f"penalty cannot be {self.penalty!r}. Use a number, such as 0.1.")
        if not (self.max_refusals is None or (isinstance(self.max_refusals, Integral) and self.max_refusals > 0)):
            raise ValueError(f"max_refusals cannot be {self.max_refusals!r}. Use a whole number from 1.")

    @property
    def info_keys(self) -> list[str]:
        if isinstance(self.info, bool):
            return list(EXTRAS) if self.info else []
        return [self.info] if isinstance(self.info, str) else list(self.info)

    def command_line(self, games: int, folder: Path) -> list[str]:
        """Lists of words become files in `folder`."""
        command = [self.command] if isinstance(self.command, str | os.PathLike) else self.command
        values = {
            "--games": games,
            "--reward": self.reward,
            "--max-guesses": self.max_guesses,
            "--answers": _as_file(self.answers, folder / "answers.txt"),
            "--guesses": _as_file(self.guesses, folder / "guesses.txt"),
        }
        named = [part for flag, value in values.items() if value is not None for part in (flag, value)]
        rule = ["--ultra-hard"] if self.ultra_hard else ["--hard"] if self.hard else []
        return [str(part) for part in (*command, "env", *rule, *self.flags, *named)]


def check_choices(name: str, values: Iterable[object], choices: Collection[object]) -> None:
    for value in values:
        if value not in choices:
            raise ValueError(f"{name} cannot be {value!r}. Use {', '.join(map(repr, choices))}.")


def _as_file(words: WordList | None, path: Path) -> PathName | None:
    if words is None or isinstance(words, str | os.PathLike):
        return words
    path.write_text("".join(f"{word}\n" for word in words), encoding="utf-8")
    return path
