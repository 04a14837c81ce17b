"""The board as an image, for `render_mode="rgb_array"`."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

# Grey, yellow and green, and last an unused tile, whose code is -1.
_COLOURS = np.array([(120, 124, 126), (201, 180, 88), (106, 170, 100), (228, 230, 233)], np.uint8)
# A square of 32 pixels in all, since video encoders want sides that 16 divides.
_TILE, _MARGIN = 28, 2


def picture(board: NDArray[Any]) -> NDArray[np.uint8]:
    """A coloured square for each tile, without letters, as in a shared game."""
    rows, columns = board.shape
    side = _TILE + 2 * _MARGIN
    pixels = np.full((rows, side, columns, side, 3), 255, np.uint8)
    pixels[:, _MARGIN:-_MARGIN, :, _MARGIN:-_MARGIN] = _COLOURS[board][:, None, :, None]
    return pixels.reshape(rows * side, columns * side, 3)
