"""Many games a call, on one server."""

import operator
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from .exceptions import Refused
from .games import Games, State, Words, reset_options, seed_from_generator
from .options import RENDER_MODES, Options, check_choices
from .spaces import batch_actions

# The other keys of `info` hold objects. As a float, None becomes NaN.
_INFO_TYPES = {"won": bool, "candidate_count": np.int64, "regret": np.float64, "win_regret": np.float64}


class WordleVectorEnv(VectorEnv[Any, Any, Any]):
    """What `gymnasium.make_vec` gives. It plays as Gymnasium's sync vector does: docs/python.md has the limits."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        render_mode: str | None = None,
        *,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **options: Any,
    ) -> None:
        # Some releases of Gymnasium close a vector when it is collected, even one that failed to start.
        self.closed = True
        settings = Options(render_mode, **options)
        check_choices(
            "autoreset_mode", [getattr(autoreset_mode, "value", autoreset_mode)], [mode.value for mode in AutoresetMode]
        )
        # As for `gymnasium.make`, -1 is no limit.
        self._max_steps = None if max_episode_steps == -1 else max_episode_steps
        if not (self._max_steps is None or (isinstance(self._max_steps, int) and self._max_steps > 0)):
            raise ValueError(f"max_episode_steps cannot be {max_episode_steps!r}. Use a whole number from 1.")
        self._games = Games(num_envs, settings)
        self.closed = False
        self._info_types = _INFO_TYPES | ({} if settings.mode == "text" else {"expert_action": np.int64})
        self._steps: NDArray[np.int64] = np.zeros(num_envs, np.int64)
        self._ended: NDArray[np.bool_] = np.zeros(num_envs, bool)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**self.metadata, "autoreset_mode": self.autoreset_mode}
        self.num_envs = num_envs
        self.render_mode = render_mode
        self.words = Words(self._games.words)
        self.answers = Words(self._games.answers)
        self.letters = Words(self._games.letters)
        self.single_observation_space = self._games.observation_space()
        self.single_action_space = self._games.action_space()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_actions(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """Game `i` gets the seed `seed + i`, or `seed[i]`. The option `secret` is one word, or one for each game."""
        secret, mask = reset_options(options, "secret", "reset_mask")
        if mask is not None and not (np.shape(mask) == (self.num_envs,) and np.asarray(mask).dtype == bool):
            raise ValueError(f"reset_mask must be an array of {self.num_envs} booleans, one for each game.")
        if isinstance(seed, np.ndarray):
            seed = seed.tolist()
        if isinstance(seed, Sequence):
            super().reset(seed=next((operator.index(one) for one in seed if one is not None), None))
        else:
            super().reset(seed=seed)
        seed = seed_from_generator(self) if seed is None else seed
        return self._start(seed, [secret] * self.num_envs if isinstance(secret, str) else secret, mask)

    def step(self, actions: Any) -> tuple[Any, Any, Any, Any, dict[str, Any]]:
        """By default, a game that ended in the last step starts again, and its action is ignored."""
        restart = np.flatnonzero(self._ended)
        if self.autoreset_mode is AutoresetMode.DISABLED and len(restart) > 0:
            raise Refused("game-over", f"Game {restart[0]} is over. Start it with reset's option reset_mask.")
        # The server knows which games are over, but not which a limit cut short.
        state = self._games.step(actions, True if self._max_steps is None else restart)
        self._steps = np.where(self._ended, 0, self._steps + 1)
        truncated = state.truncated | (self._max_steps is not None and self._steps >= self._max_steps)
        self._ended = state.terminated | truncated
        observations, info = state.observations, self._info(state)
        if self.autoreset_mode is AutoresetMode.SAME_STEP and self._ended.any():
            observations, info = self._start_ended(state)
        return observations, state.rewards, state.terminated, truncated, info

    def call(self, name: str, *args: Any, **kwargs: Any) -> tuple[Any, ...]:
        """What each game would say as a `Wordle-v0` of its own."""
        if name in ("action_masks", "render"):
            results = getattr(self, name)(*args, **kwargs)
            return (None,) * self.num_envs if results is None else tuple(results)
        if name in ("words", "answers", "letters", "render_mode", "observation_space", "action_space"):
            return (getattr(self, f"single_{name}" if name.endswith("_space") else name),) * self.num_envs
        raise AttributeError(f"Games on one server have no {name!r} of their own. Use vectorization_mode='sync'.")

    def get_attr(self, name: str) -> tuple[Any, ...]:
        return self.call(name)

    def action_masks(self) -> NDArray[np.int8]:
        """A row for each game, with 1 for each of `words` that may be played now."""
        return self._games.masks()

    def render(self) -> Any:
        return self._games.render()

    def close_extras(self, **kwargs: Any) -> None:
        self._games.close()

    def _start(self, seed: Any, secrets: Any, mask: NDArray[np.bool_] | None) -> tuple[Any, dict[str, Any]]:
        """Starts the games of the mask, or else all."""
        state = self._games.reset(seed, secrets, None if mask is None else np.flatnonzero(mask))
        started = slice(None) if mask is None else mask
        self._steps[started], self._ended[started] = 0, False
        return state.observations, self._info(state, mask)

    def _start_ended(self, last: State) -> tuple[Any, dict[str, Any]]:
        """The next boards. What was last seen of the games that ended moves to `final_obs` and `final_info`."""
        ended = self._ended.copy()
        observations, started = self._start(None, None, ended)
        info = self._info(last, ~ended)
        for key, values in started.items():
            info.setdefault(key, values)[ended] = values[ended]
        final = np.full(self.num_envs, None)
        for game in np.flatnonzero(ended):
            final[game] = last.observation(int(game))
        info.update(final_obs=final, _final_obs=ended, final_info=self._info(last, ended), _final_info=ended.copy())
        return observations, info

    def _info(self, state: State, mask: NDArray[np.bool_] | None = None) -> dict[str, Any]:
        """Gymnasium's form: an array for each key, and under `_key` the games that have it, among those of the mask."""
        info: dict[str, Any] = {}
        for key, (games, values) in state.info.items():
            blank = 0 if key in self._info_types else None
            if blank is None:
                column = np.fromiter(values, object, len(values))
            else:
                column = np.asarray(values, self._info_types[key])
            array = np.full((self.num_envs, *column.shape[1:]), blank, column.dtype)
            has_key = np.zeros(self.num_envs, bool)
            array[games], has_key[games] = column, True
            if mask is not None:
                array[~mask], has_key[~mask] = blank, False
            if has_key.any():
                info[key], info[f"_{key}"] = array, has_key
        return info
