"""A player's position as the library takes it."""
from collections.abc import Mapping, Sequence, Set
from typing import Any

from ._input import SYMBOLS, PuzzleLike, text_of
from ._request import ask, optional_text
from ._results import InputError, Puzzle


def is_marks(cell: object) -> bool:
    return isinstance(cell, (Sequence, Set))


def are_marks(cells: Sequence[Any], givens: str) -> bool:
    """Strings of one character may be digits. A step's candidates have none where a given is."""
    if len(cells) != len(givens):
        return False
    if not all(isinstance(cell, str) for cell in cells):
        return any(is_marks(cell) and not isinstance(cell, str) for cell in cells)
    return any(len(cell) > 1 for cell in cells) or ("" in cells and not any(
        cell in (".", "0") or (cell and given != ".") for cell, given in zip(cells, givens)))


def position_text(puzzle: PuzzleLike, position: PuzzleLike | None) -> bytes | None:
    """A step, or each cell's marks, says what is left; the library is told what is gone."""
    is_step = isinstance(position, Mapping) and "grid" in position and "candidates" in position
    if not is_step and not isinstance(position, (list, tuple)):
        return optional_text(position)
    whole = ask(Puzzle, "convert", puzzle, settle=True)
    step: Any = position if is_step else {"grid": whole.puzzle, "candidates": position}
    if not is_step and not are_marks(step["candidates"], whole.puzzle):
        return optional_text(position)
    symbols = SYMBOLS[1:1 + (whole.size or 9)]

    def symbol(digit: Any) -> str:
        found = dict(enumerate(symbols, 1)).get(digit, digit)
        if found not in list(symbols):
            raise InputError(f"position: {digit!r} is not one of the puzzle's digits")
        return str(found)

    def gone(cell: Any) -> str:
        left = set(map(symbol, cell)) if is_marks(cell) else ()
        return "".join(digit for digit in symbols if left and digit not in left)

    cells = step["candidates"]
    digits = "".join(symbol(cell) if cell and not is_marks(cell) else held
                     for cell, held in zip(cells, step["grid"]))
    whole.pop("notes", None)
    return text_of({**whole, "position": digits, "eliminated": list(map(gone, cells))})
