"""Whatever is given as a puzzle, as text for the library's reader."""
import json
import os
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol


class Array(Protocol):
    def tolist(self) -> Any: ...


PuzzleLike = str | bytes | os.PathLike[str] | Sequence[Any] | Mapping[str, Any] | Array

# How a line writes each digit, from the empty cell.
SYMBOLS = ".123456789ABCDEFGHIJKLMNOP"


def is_missing(value: object) -> bool:
    """Whether this is a gap in a list or a table: None, NaN, pandas.NA or a masked item."""
    if value is None or isinstance(value, float):
        return value is None or value != value
    # A caller who has such a value has imported its module.
    gaps = (("pandas", "NA"), ("pandas", "NaT"), ("numpy.ma", "masked"))
    return any(value is getattr(sys.modules.get(module), name, None) for module, name in gaps)


def plain(value: Any) -> Any:
    """What JSON can hold of a value that it does not know."""
    if is_missing(value):
        return None
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "columns"):  # a table of cells
        return value.to_numpy()
    if not hasattr(value, "tolist"):
        raise TypeError(f"a puzzle is text, an array or a dict, not {type(value).__name__}")
    return value.tolist()


as_json = json.JSONEncoder(default=plain, separators=(",", ":")).encode


def text_of(puzzle: PuzzleLike | None) -> bytes:
    """Whatever is not text goes as JSON. A gap is an empty text."""
    if isinstance(puzzle, str):
        return puzzle.encode(errors="replace")
    if isinstance(puzzle, (bytes, bytearray)):
        return bytes(puzzle)
    if isinstance(puzzle, os.PathLike):
        return Path(puzzle).read_bytes()
    return b"" if is_missing(puzzle) else as_json(puzzle).encode()
