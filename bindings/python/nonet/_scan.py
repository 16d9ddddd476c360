"""Puzzles from pixels."""
import ctypes
import json
import os
import sys
from collections.abc import Sequence
from typing import Any

from . import _native
from ._results import InputError, Scan

Corners = Sequence[Sequence[float]]

MOST_PIXELS = 100_000_000  # NONET_MAX_PIXELS


def eight_bits(image: Any) -> Any:
    """Pillow's own conversion of deep grey makes all above 255 white."""
    image = image.convert("I" if image.mode.startswith("I") else "F")
    scale = 255 / (image.getextrema()[1] or 1)
    return image.point(lambda grey: grey * scale).convert("L")


def pixels_of(image: Any) -> tuple[bytes, int, int]:
    """A Pillow image as a viewer shows it. Its size is known before it is decoded."""
    from PIL import ImageOps

    if image.width * image.height > MOST_PIXELS:
        raise InputError(f"the picture has more than {MOST_PIXELS // 10**6} megapixels")
    try:
        image = ImageOps.exif_transpose(image)
    except OSError as error:
        raise InputError(f"the picture is damaged or cut short: {error}") from error
    if image.mode.startswith(("I", "F")):
        image = eight_bits(image)
    elif image.mode not in ("L", "RGB") or "transparency" in image.info:
        image = image.convert("RGBA")
    return image.tobytes(), image.width, image.height


def bytes_of(view: memoryview) -> bytes:
    if view.format.lstrip("<>=") != "H":
        return view.tobytes()
    is_big_endian = view.format[0] == ">" or (view.format[0] != "<" and sys.byteorder == "big")
    return view.tobytes()[0 if is_big_endian else 1::2]


def scan_all(pixels: Any, width: int | None = None, height: int | None = None, *,
             corners: Corners | None = None, timeout: float | None = None) -> list[Scan]:
    """Reads every grid in a photo or a screenshot, in reading order.

    `pixels` is a Pillow image; an array of 8 or 16 bits, of shape (height, width) or (height,
    width, 3 or 4); or grey, RGB or RGBA bytes with `width` and `height`. `corners` are four points
    (x, y) near those of a grid, if it cannot be found without them. A grid that cannot be read
    keeps its place, with the status "invalid". If none can, that raises InputError, and running out
    of time raises TimeoutError.
    """
    if hasattr(pixels, "getbands"):
        pixels, width, height = pixels_of(pixels)
    if isinstance(pixels, (str, os.PathLike)):
        raise TypeError("a picture is decoded pixels, such as PIL.Image.open(path) gives")
    view = memoryview(pixels)
    if view.ndim > 1 and view.shape:
        height, width = view.shape[:2]
    values = view.nbytes // view.itemsize
    if not width or not height or view.format[-1] not in "BH" or values % (width * height):
        raise InputError("pixels are bytes, as many for each of `width` by `height`")
    if corners is not None and [len(corner) for corner in corners] != [2] * 4:
        raise InputError("corners are four points (x, y)")
    points = None if corners is None else (ctypes.c_int * 8)(
        *(round(value) for corner in corners for value in corner))
    sides = [_native.unsigned("a side", side, 1, 31) for side in (width, height)]
    answer, stopped = _native.call(
        _native.scan, (bytes_of(view), *sides, values // (width * height), points), timeout)
    if stopped:
        raise TimeoutError("the picture was not read in time")
    if not answer:
        raise InputError("a picture has 1, 3 or 4 bytes a pixel, and its corners lie near it")
    grids = [Scan(grid) for grid in json.loads(b"[" + answer.replace(b"}{", b"},{") + b"]")]
    if all(grid.status == "invalid" for grid in grids):
        raise InputError(grids[0]["error"])
    return grids


def area_of(grid: Scan) -> int:
    a, b, c, d = grid.corners
    return abs((c[0] - a[0]) * (d[1] - b[1]) - (c[1] - a[1]) * (d[0] - b[0]))


def scan(pixels: Any, width: int | None = None, height: int | None = None, *,
         corners: Corners | None = None, timeout: float | None = None) -> Scan:
    """The largest grid of `scan_all`, or the first of several alike.

    Its `grids` is their number if there are others, and otherwise None.
    """
    grids = [grid for grid in scan_all(pixels, width, height, corners=corners, timeout=timeout)
             if grid.status != "invalid"]
    largest = max(map(area_of, grids))
    return next(grid for grid in grids if 1.2 * area_of(grid) >= largest)
