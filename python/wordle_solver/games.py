"""Some games on one server, in Python's terms. Both environments stand on this."""

import os
import string
import tempfile
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .options import EXTRAS, Options
from .server import Server
from .spaces import AnyText, Letters, Reply

_CELL_TYPES = {"board": "i1", "alphabet": "i1", "guesses": "i2"}
_SEEDS = 2**53  # JSON holds no larger whole number exactly.
_LONGEST_GUESS = 60


class Column(NamedTuple):
    """One key of `info`: the games that have it, and their values."""

    games: Any
    values: Any


class State(NamedTuple):
    """Each field has an entry for each game."""

    observations: Any
    rewards: NDArray[np.float64]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    info: dict[str, Column]


def _guess_in(reply: str) -> str:
    """The last line, less a label and marks around it. A sentence stays one, since any of its words might be meant."""
    last_line = reply.strip().rpartition("\n")[2]
    return last_line.rpartition(":")[2].strip(string.punctuation + string.whitespace + "“”")[:_LONGEST_GUESS]


class Games:
    def __init__(self, count: int, options: Options) -> None:
        self.count = count
        self._options = options
        self._is_text = options.mode == "text"
        self._info_keys = options.info_keys
        self._extras = [EXTRAS[key] for key in self._info_keys] + (["prompt"] if self._is_text else [])
        with tempfile.TemporaryDirectory() as folder:
            self._server = Server(options.command_line(count, Path(folder)))
            reply = self._server.ask("spaces")
        self._server.print_notes()
        self.words: list[str] = reply["words"]
        self.letters: list[str] = reply["letters"]
        self._codes = np.frombuffer(reply["arrays"]["codes"], "i2").reshape(len(self.words), -1)
        self._boxes: dict[str, Any] = reply["observationSpace"]

    def observation_space(self) -> spaces.Space[Any]:
        if self._is_text:
            return AnyText(self.words)
        boxes = self._boxes.items()
        return spaces.Dict({name: spaces.Box(box["low"], box["high"], box["shape"], np.int16) for name, box in boxes})

    def action_space(self) -> spaces.Space[Any]:
        if self._options.mode == "indexes":
            return spaces.Discrete(len(self.words))
        return Reply(self.words) if self._is_text else Letters(self._codes, len(self.letters))

    def reset(self, seed: int | None, secrets: Any) -> State:
        seed = None if seed is None else seed % _SEEDS
        return self._state(self._server.ask("reset", seed=seed, secrets=secrets, extras=self._extras))

    def step(self, actions: Any, restart: bool) -> State:
        if self._is_text and not isinstance(actions, str):
            actions = [_guess_in(action) if isinstance(action, str) else action for action in actions]
        penalty = self._options.penalty
        reply = self._server.ask(
            "step",
            actions=actions,
            restart=restart,
            penalty=None if penalty is None else abs(penalty),
            maxRefusals=self._options.max_refusals,
            extras=self._extras,
        )
        return self._state(reply)

    def masks(self) -> NDArray[np.int8]:
        reply = self._server.ask("mask")
        bits = np.full((self.count, (len(self.words) + 31) // 32 * 4), 0xFF, np.uint8)
        bits[reply["games"]] = np.frombuffer(reply["arrays"]["bits"], "u1").reshape(-1, bits.shape[1])
        return np.unpackbits(bits, axis=1, count=len(self.words), bitorder="little").view(np.int8)

    def render(self) -> tuple[str, ...] | None:
        """The boards as text in "ansi" mode. In any other they are printed."""
        colour = not os.environ.get("NO_COLOR") if self._options.colour is None else self._options.colour
        texts = self._server.ask("render", colour=colour)["texts"]
        if self._options.render_mode == "ansi":
            return tuple(texts)
        print(*texts, sep="\n\n", end="\n\n")
        return None

    def close(self) -> None:
        self._server.close()

    @cached_property
    def _indexes(self) -> dict[str, int]:
        return {word: index for index, word in enumerate(self.words)}

    def _as_actions(self, words: list[str]) -> Any:
        if self._is_text:
            return words
        indexes = [self._indexes[word] for word in words]
        return indexes if self._options.mode == "indexes" else self._codes[indexes].astype(np.int64)

    def _state(self, reply: Any) -> State:
        if self._options.render_mode == "human":
            self.render()
        info = {key: Column(**column) for key, column in reply["info"].items() if column["games"]}
        for key in self._info_keys:
            values = reply["extras"][EXTRAS[key]]
            if key == "expert_action":
                values = self._as_actions(values)
            elif key in ("regret", "win_regret"):
                # Gymnasium's vectors take the first game's type for all, and JSON's 0 would make that int.
                values = [None if value is None else float(value) for value in values]
            info[key] = Column(slice(None), values)
        return State(
            tuple(reply["extras"]["prompt"]) if self._is_text else self._observations(reply["arrays"]),
            np.frombuffer(reply["arrays"]["rewards"], "f8").copy(),
            np.frombuffer(reply["arrays"]["terminated"], "?").copy(),
            np.frombuffer(reply["arrays"]["truncated"], "?").copy(),
            info,
        )

    def _observations(self, arrays: dict[str, bytes]) -> dict[str, NDArray[np.int16]]:
        return {
            name: np.frombuffer(arrays[name], dtype).astype(np.int16).reshape(-1, *self._boxes[name]["shape"])
            for name, dtype in _CELL_TYPES.items()
        }


def only_option(options: dict[str, Any] | None, name: str) -> Any:
    """A misspelt secret must not pass for a random game."""
    for key in options or {}:
        if key != name:
            raise ValueError(f"reset has no option {key!r}. It takes {name!r}.")
    return (options or {}).get(name)
