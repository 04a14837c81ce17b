"""One game at a time."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from .games import Games, State, Words, reset_options, seed_from_generator
from .options import RENDER_MODES, Options


class WordleEnv(gymnasium.Env[Any, Any]):
    """`Wordle-v0`. In every mode, a step takes letter codes, an index into `words`, or a word."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        self._games = Games(1, Options(render_mode, **options))
        self.render_mode = render_mode
        self.words = Words(self._games.words)
        self.answers = Words(self._games.answers)
        self.letters = Words(self._games.letters)
        self.observation_space = self._games.observation_space()
        self.action_space = self._games.action_space()

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        """`options={"secret": "apple"}` sets the secret."""
        [secret] = reset_options(options, "secret")
        super().reset(seed=seed)
        seed = seed_from_generator(self) if seed is None else seed
        state = self._games.reset(seed, None if secret is None else [secret])
        return state.observation(0), _info(state)

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        # A policy often gives its one action as a batch of one.
        is_batch = getattr(action, "ndim", 0) > 0 and len(action) == 1
        state = self._games.step(action if is_batch else [action])
        reward, terminated, truncated = float(state.rewards[0]), bool(state.terminated[0]), bool(state.truncated[0])
        return state.observation(0), reward, terminated, truncated, _info(state)

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each of `words` that may be played now, as `action_space.sample` takes it."""
        return self._games.masks().ravel()

    def render(self) -> Any:
        """Prints the board and the keyboard, or returns the text or image that `render_mode` names."""
        boards = self._games.render()
        return boards and boards[0]

    def close(self) -> None:
        self._games.close()


class ClassicWordleEnv(WordleEnv):
    """`WordleClassic-v0`, for loops written for the old `gym`."""

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> Any:
        """Gives the observation alone."""
        return super().reset(seed=seed, options=options)[0]

    def step(self, action: Any) -> Any:
        """Gives `observation, reward, done, info`."""
        observation, reward, terminated, truncated, info = super().step(action)
        return observation, reward, terminated or truncated, info

    def render(self, mode: str = "human") -> Any:
        if mode != "human":
            raise ValueError(f"render cannot take the mode {mode!r}. Pass render_mode='ansi' or 'rgb_array' to make.")
        return super().render()


def _info(state: State) -> dict[str, Any]:
    return {key: column.values[0] for key, column in state.info.items()}
