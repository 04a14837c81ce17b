"""Many games a call, on one server."""

from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from .games import Games, State, only_option
from .options import Options

# The other keys of `info` hold objects. As a float, None becomes NaN.
_INFO_TYPES = {"won": bool, "candidate_count": np.int64, "regret": np.float64, "win_regret": np.float64}


class WordleVectorEnv(VectorEnv[Any, Any, Any]):
    """What `gymnasium.make_vec` gives. It plays as Gymnasium's own vectors of `Wordle-v0` do, only faster."""

    metadata = {"render_modes": ["human", "ansi"], "render_fps": 1, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs: int = 1, render_mode: str | None = None, **options: Any) -> None:
        # Some releases of Gymnasium close a vector when it is collected, even one that failed to start.
        self.closed = True
        settings = Options(render_mode, **options)
        self._games = Games(num_envs, settings)
        self.closed = False
        self._info_types = _INFO_TYPES | ({} if settings.mode == "text" else {"expert_action": np.int64})
        self.num_envs = num_envs
        self.render_mode = render_mode
        self.words = self._games.words
        self.letters = self._games.letters
        self.single_observation_space = self._games.observation_space()
        self.single_action_space = self._games.action_space()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        """Game `i` gets the seed `seed + i`. `options={"secret": ...}` takes one word, or one for each game."""
        secret = only_option(options, "secret")
        super().reset(seed=seed)
        state = self._games.reset(seed, [secret] * self.num_envs if isinstance(secret, str) else secret)
        return state.observations, self._info(state)

    def step(self, actions: Any) -> tuple[Any, Any, Any, Any, dict[str, Any]]:
        """A game that ended in the last step starts again, and its action is ignored."""
        state = self._games.step(actions, restart=True)
        return state.observations, state.rewards, state.terminated, state.truncated, self._info(state)

    def action_masks(self) -> NDArray[np.int8]:
        """A row for each game, with 1 for each of `words` that may be played now."""
        return self._games.masks()

    def render(self) -> Any:
        return self._games.render()

    def close_extras(self, **kwargs: Any) -> None:
        self._games.close()

    def _info(self, state: State) -> dict[str, Any]:
        """Gymnasium's form: an array for each key, and under `_key` the games that have it."""
        info: dict[str, Any] = {}
        for key, (games, values) in state.info.items():
            if key in self._info_types:
                column = np.asarray(values, self._info_types[key])
                info[key] = np.zeros((self.num_envs, *column.shape[1:]), column.dtype)
            else:
                column = np.fromiter(values, object, len(values))
                info[key] = np.full(self.num_envs, None)
            info[f"_{key}"] = np.zeros(self.num_envs, bool)
            info[key][games], info[f"_{key}"][games] = column, True
        return info
