"""Some games on one server, in Python's terms. Both environments stand on this."""

import copy
import os
import tempfile
import uuid
import weakref
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from gymnasium import Env, spaces
from gymnasium.vector import VectorEnv
from numpy.typing import NDArray

from .exceptions import InvalidWordException, Refused, ServerError
from .options import EXTRAS, Options
from .picture import picture
from .replies import ReplyReader
from .server import Server
from .spaces import AnyText, Letters, Reply

_CELL_TYPES = {"board": "i1", "alphabet": "i1", "guesses": "i2"}
_PLAYED = ("guess", "tiles")
_SEEDS = 2**53  # JSON holds no larger whole number exactly.

# By process, and by the environment whose copies share it.
_SERVERS: weakref.WeakValueDictionary[tuple[int, uuid.UUID], Server] = weakref.WeakValueDictionary()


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

    def observation(self, game: int) -> Any:
        if isinstance(self.observations, tuple):
            return self.observations[game]
        return {name: cells[game] for name, cells in self.observations.items()}


class Games:
    """It keeps the games as the last reply saved them. So a copy, or a forked process, can go on with any server."""

    def __init__(self, count: int, options: Options) -> None:
        self.count = count
        self._options = options
        self._is_text = options.mode == "text"
        self._info_keys = options.info_keys
        self._extras = [EXTRAS[key] for key in self._info_keys] + (["prompt", *_PLAYED] if self._is_text else [])
        self._family = uuid.uuid4()
        self._saved: bytes | None = None
        self._is_closed = False
        server, reply = self._start_server()
        self._join(server)
        server.print_notes()
        self.words: list[str] = reply["words"]
        self.answers: list[str] = reply["answers"]
        self.letters: list[str] = reply["letters"]
        self._indexes = {word: index for index, word in enumerate(self.words)}
        self._codes = np.frombuffer(reply["arrays"]["codes"], "i2").reshape(len(self.words), -1)
        self._boxes: dict[str, Any] = reply["observationSpace"]
        self._reader = ReplyReader(self.words) if self._is_text else None
        self._tiles = np.full((count, *self._boxes["board"]["shape"]), -1, "i1").tobytes()

    def __getstate__(self) -> dict[str, Any]:
        # Games that have not started cannot be restored, so their copy needs a server to itself.
        return {**vars(self), "_server": None, "_family": self._family if self._saved else uuid.uuid4()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        if not self._is_closed and (server := self._running_server()):
            self._join(server)

    def __deepcopy__(self, memo: dict[int, Any]) -> "Games":
        """No field changes in place, so copies can share the word lists."""
        return copy.copy(self)

    def observation_space(self) -> spaces.Space[Any]:
        if self._is_text:
            return AnyText(self.words)
        boxes = self._boxes.items()
        return spaces.Dict({name: spaces.Box(box["low"], box["high"], box["shape"], np.int16) for name, box in boxes})

    def action_space(self) -> spaces.Space[Any]:
        if self._options.mode == "indexes":
            return spaces.Discrete(len(self.words))
        return Reply(self.words) if self._is_text else Letters(self._codes, len(self.letters))

    def reset(self, seed: int | Sequence[int | None] | None, secrets: Any, games: Any = None) -> State:
        """Of these games, or else of all."""
        seeding = {"seeds": list(map(_for_json, seed))} if isinstance(seed, Sequence) else {"seed": _for_json(seed)}
        return self._state(self._ask("reset", **seeding, secrets=secrets, games=games, extras=self._extras, save=True))

    def step(self, actions: Any, restart: Any = None) -> State:
        """The games in `restart`, or with True all that are over, start again and ignore their actions."""
        if self._reader and not isinstance(actions, str):
            actions = [self._reader.guess_in(action) if isinstance(action, str) else action for action in actions]
        penalty = self._options.penalty
        try:
            reply = self._ask(
                "step",
                actions=actions,
                restart=restart,
                penalty=None if penalty is None else abs(penalty),
                maxRefusals=self._options.max_refusals,
                extras=self._extras,
                save=True,
            )
        except InvalidWordException as refusal:
            refusal.args = (f"{refusal}{self._way_on(refusal.code, actions)}",)
            raise
        return self._state(reply)

    def masks(self) -> NDArray[np.int8]:
        reply = self._ask("mask")
        bits = np.full((self.count, (len(self.words) + 31) // 32 * 4), 0xFF, np.uint8)
        bits[reply["games"]] = np.frombuffer(reply["arrays"]["bits"], "u1").reshape(-1, bits.shape[1])
        return np.unpackbits(bits, axis=1, count=len(self.words), bitorder="little").view(np.int8)

    def render(self) -> tuple[Any, ...] | None:
        """The boards as images in "rgb_array" mode, and as text in "ansi" mode. In any other they are printed."""
        if self._options.render_mode == "rgb_array":
            return tuple(map(picture, np.frombuffer(self._tiles, "i1").reshape(-1, *self._boxes["board"]["shape"])))
        colour = not os.environ.get("NO_COLOR") if self._options.colour is None else self._options.colour
        texts = self._ask("render", colour=colour)["texts"]
        if self._options.render_mode == "ansi":
            return tuple(texts)
        print(*texts, sep="\n\n", end="\n\n")
        return None

    def close(self) -> None:
        self._is_closed = True
        if server := self._running_server():
            server.users.discard(self)
            if not server.users:
                server.close()

    def _ask(self, op: str, **fields: Any) -> Any:
        if self._is_closed:
            raise ServerError("The environment is closed. Make a new one.")
        server = self._own_server()
        with server.turn:
            # If the call is interrupted, nobody knows what the server holds.
            held, server.holds = server.holds, None
            if self._saved and held is not self._saved:
                server.ask("restore", saved=np.frombuffer(self._saved, "i4").reshape(self.count, -1))
            try:
                reply = server.ask(op, **fields)
            except Refused:
                server.holds = self._saved
                raise
            server.holds = self._saved = reply["arrays"].get("saved", self._saved)
        return reply

    def _own_server(self) -> Server:
        server = self._running_server()
        if server is None:
            server, reply = self._start_server()
            if (reply["words"], reply["answers"]) != (self.words, self.answers):
                raise ServerError("The word lists have changed since this environment was made. Make a new one.")
        if server is not self._server:
            self._join(server)
        return server

    def _running_server(self) -> Server | None:
        server = _SERVERS.get((os.getpid(), self._family))
        return server if server and server.users else None

    def _start_server(self) -> tuple[Server, Any]:
        with tempfile.TemporaryDirectory() as folder:
            server = Server(self._options.command_line(self.count, Path(folder)))
            return server, server.ask("spaces")

    def _join(self, server: Server) -> None:
        _SERVERS[os.getpid(), self._family] = self._server = server
        server.users.add(self)

    def _way_on(self, code: str, actions: Any) -> str:
        """What would let a learner go on past this refusal. Nothing does for an action such as 3.9."""
        penalty = " To let a learner play on, make the environment with penalty=0.1, which charges for a refused word"
        if code == "hard-mode":
            return f"{penalty}, or choose among the words of action_masks()."
        if not all(map(self._is_spelling, actions)):
            return ""
        if self._options.mode == "letters":
            return f'{penalty}, or with mode="indexes", in which every action is a listed word.'
        return f"{penalty}."

    def _is_spelling(self, action: Any) -> bool:
        letters = action.tolist() if hasattr(action, "tolist") else action
        if isinstance(letters, list | tuple):
            return len(letters) == self._codes.shape[1] and all(code in range(len(self.letters)) for code in letters)
        return isinstance(letters, str)

    def _as_actions(self, words: list[str]) -> Any:
        if self._is_text:
            return words
        indexes = [self._indexes[word] for word in words]
        return indexes if self._options.mode == "indexes" else self._codes[indexes].astype(np.int64)

    def _state(self, reply: Any) -> State:
        self._tiles = reply["arrays"]["board"]
        if self._options.render_mode == "human":
            self.render()
        info = {key: Column(**column) for key, column in reply["info"].items() if column["games"]}
        if self._is_text:
            info.update({key: Column(slice(None), reply["extras"][key]) for key in _PLAYED})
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


def _for_json(seed: int | None) -> int | None:
    return seed if seed is None or seed < _SEEDS else seed % _SEEDS


def seed_from_generator(env: Env[Any, Any] | VectorEnv[Any, Any, Any]) -> int | None:
    """The server draws the secrets, so a generator that the caller has set as `np_random` must seed it."""
    return int(env.np_random.integers(_SEEDS)) if env.np_random_seed == -1 else None


def reset_options(options: dict[str, Any] | None, *names: str) -> list[Any]:
    """Their values. A misspelt secret must not pass for a random game."""
    for key in options or {}:
        if key not in names:
            raise ValueError(f"reset has no option {key!r}. It takes {' and '.join(map(repr, names))}.")
    return [(options or {}).get(name) for name in names]


class Words(list[str]):
    """A list that is quick to copy deeply, as tree search does at every node."""

    def __deepcopy__(self, memo: dict[int, Any]) -> "Words":
        return Words(self)
