"""Action spaces whose samples are accepted words: five random letters make one only once in 900 times."""

import copy
import string
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import CustomSpaceError
from gymnasium.vector.utils import batch_space, create_shared_memory
from numpy.typing import NDArray


def _draw(random: np.random.Generator, words: int, games: tuple[int, ...], mask: NDArray[Any] | None) -> Any:
    """A word's index for each game."""
    if mask is None:
        return random.integers(words, size=games)
    if mask.shape != (*games, words):
        raise ValueError(f"The mask has the shape {mask.shape}, not {(*games, words)}. Pass that of action_masks().")
    return np.reshape([random.choice(np.flatnonzero(row)) for row in mask.reshape(-1, words)], games)


class Letters(spaces.MultiDiscrete):
    """Letter codes, of one game or of several."""

    def __init__(self, codes: NDArray[Any], letters: int, games: tuple[int, ...] = ()) -> None:
        super().__init__(np.full((*games, codes.shape[1]), letters))
        self.codes = codes

    def sample(self, mask: Any = None, probability: Any = None) -> NDArray[Any]:
        """An accepted word, among those of `action_masks()` if given. Masks of letters go to the base class."""
        if isinstance(mask, tuple) and len(self.shape) > 1 and isinstance(mask[0], np.ndarray):
            mask = np.stack(mask)  # As a vector's `call("action_masks")` gives them.
        if isinstance(mask, tuple) or probability is not None:
            return super().sample(mask, probability)
        return np.array(self.codes[_draw(self.np_random, len(self.codes), self.shape[:-1], mask)], self.dtype)


@batch_space.register(Letters)
def _batch_letters(space: Letters, n: int = 1) -> Letters:
    return Letters(space.codes, int(space.nvec.flat[0]), (n, *space.shape[:-1]))


class AnyText(spaces.Text):
    """A model may write anything, and a prompt may quote it."""

    def __init__(self, words: Sequence[str]) -> None:
        super().__init__(1 << 14, min_length=0, charset="".join(sorted(set(string.printable + "…" + "".join(words)))))

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)


@create_shared_memory.register(AnyText)
def _refuse_shared_memory(*_: Any, **__: Any) -> None:
    """The async vector would hand out blank prompts. On this error it advises `shared_memory=False`."""
    raise CustomSpaceError("Prompts cannot pass through shared memory.")


class Reply(AnyText):
    """A model's reply."""

    def __init__(self, words: Sequence[str]) -> None:
        super().__init__(words)
        self.words = words

    def sample(self, mask: Any = None, probability: Any = None) -> str:
        """An accepted word, among those of `action_masks()` if given."""
        if isinstance(mask, tuple) or probability is not None:
            return super().sample(mask, probability)
        return self.words[int(_draw(self.np_random, len(self.words), (), mask))]

    def __deepcopy__(self, memo: dict[int, Any]) -> "Reply":
        """A vector has a copy for each game, and they can share the words."""
        twin = copy.copy(self)
        twin._np_random = copy.deepcopy(self._np_random)
        return twin


class _Indexes(spaces.MultiDiscrete):
    def sample(self, mask: Any = None, probability: Any = None) -> NDArray[Any]:
        return super().sample(mask if mask is None else tuple(mask), probability)


class _Replies(spaces.Tuple):
    def sample(self, mask: Any = None, probability: Any = None) -> tuple[Any, ...]:
        return super().sample(mask if mask is None else tuple(mask), probability)


def batch_actions(space: spaces.Space[Any], games: int) -> spaces.Space[Any]:
    """As `batch_space`, whose spaces take masks only as a tuple, and so not those of `action_masks()`."""
    batch = batch_space(space, games)
    if isinstance(batch, spaces.Tuple):
        return _Replies(batch.spaces)
    return _Indexes(np.full(games, space.n)) if isinstance(space, spaces.Discrete) else batch
