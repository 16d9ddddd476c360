"""Puzzles from pixels."""
import ctypes
from collections.abc import Sequence
from typing import Any

from . import _native
from ._results import InputError, Scan, result_of


def scan(pixels: Any, width: int | None = None, height: int | None = None, *,
         corners: Sequence[Sequence[float]] | None = None, timeout: float | None = None) -> Scan:
    """Reads the puzzle in a photo or a screenshot.

    `pixels` is a Pillow image; an array of bytes of shape (height, width) or (height, width, 3 or
    4); or grey, RGB or RGBA bytes with `width` and `height`. `corners` are four points (x, y) near
    those of the grid, if it cannot be found without them. A picture with no whole 9x9 grid raises
    InputError, and running out of time raises TimeoutError.
    """
    if hasattr(pixels, "getbands"):
        width, height = pixels.size
        pixels = (pixels if pixels.mode in ("L", "RGB") else pixels.convert("RGBA")).tobytes()
    view = memoryview(pixels)
    if view.ndim > 1 and view.shape:
        height, width = view.shape[:2]
    if not width or not height or view.format != "B" or view.nbytes % (width * height):
        raise InputError("pixels are bytes, as many for each of `width` by `height`")
    if corners is not None and [len(corner) for corner in corners] != [2] * 4:
        raise InputError("corners are four points (x, y)")
    points = None if corners is None else (ctypes.c_int * 8)(
        *(round(value) for corner in corners for value in corner))
    sides = [_native.unsigned("a side", side, 1, 31) for side in (width, height)]
    answer, stopped = _native.call(
        _native.scan, (view.tobytes(), *sides, view.nbytes // (width * height), points), timeout)
    if stopped:
        raise TimeoutError("the picture was not read in time")
    if not answer:
        raise InputError("a picture has 1, 3 or 4 bytes a pixel, and its corners lie near it")
    return result_of(Scan, answer)
