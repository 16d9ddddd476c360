"""New puzzles."""
import ctypes
import time
from collections.abc import Sequence
from ctypes import c_bool, c_char_p, c_int, c_uint64

from . import _native
from ._cores import cores
from ._input import PuzzleLike, text_of
from ._native import call_here, on_threads, seconds_of, unsigned
from ._results import InputError, items_of
from ._single import seed_of

SYMMETRIES = (None, "none", "rotational", "quarter", "mirror", "diagonal")
LARGEST_CHUNK = 1024


class Request(ctypes.Structure):
    _fields_ = [("seed", c_uint64), ("effort", c_uint64),
                ("level", c_char_p), ("pattern", c_char_p), ("technique", c_char_p),
                ("lowest_rating", c_int), ("highest_rating", c_int),
                ("fewest_givens", c_int), ("most_givens", c_int),
                ("symmetry", c_int), ("recipe", c_int), ("minimal", c_bool)]


def bounds(name: str, value: float | Sequence[float] | None, scale: int) -> list[int]:
    if value is None:
        return [0, 0]
    low, high = value if isinstance(value, Sequence) else (value, value)
    return [unsigned(name, round(bound * scale), 1, 16) for bound in (low, high)]


def generate(n: int = 1, difficulty: str | Sequence[str] | None = None, *,
             seed: int | None = None, start: int = 0,
             rating: float | tuple[float, float] | None = None, symmetry: str | None = None,
             minimal: bool = False, givens: int | tuple[int, int] | None = None,
             pattern: PuzzleLike | None = None, technique: str | None = None,
             recipe: int | None = None, effort: int | None = None, threads: int | None = None,
             timeout: float | None = None) -> list[str]:
    """`n` puzzles, or `n` of each level named: those of `nonet generate` with the same options.

    Raises TimeoutError when time runs out, and RuntimeError when `effort` does.
    """
    deadline = time.monotonic() + seconds_of(timeout)
    levels = difficulty.split(",") if isinstance(difficulty, str) else list(difficulty or ())
    if levels and rating is not None:
        raise InputError("give a difficulty or a rating, not both")
    if len(levels) > 1 and recipe == 1:
        raise InputError("a list of levels needs recipe 2")
    if symmetry not in SYMMETRIES:
        raise InputError(f"the symmetries are {', '.join(filter(None, SYMMETRIES))}")
    unsigned("start + n", unsigned("start", start) + unsigned("n", n))
    shared = (None if pattern is None else text_of(pattern),
              None if technique is None else technique.encode(),
              *bounds("rating", rating, 10), *bounds("givens", givens, 1),
              SYMMETRIES.index(symmetry),
              unsigned("recipe", recipe or (2 if len(levels) > 1 else 0), 0, 16), minimal)
    chosen = seed_of(seed)
    names: list[bytes | None] = [level.encode() for level in levels]
    requests = [Request(chosen, unsigned("effort", effort or 0), name, *shared)
                for name in names or [None]]
    size = min(LARGEST_CHUNK, n // (4 * cores()) + 1)

    def make(chunk: tuple[Request, int]) -> list[str]:
        request, first = chunk
        count = min(size, n - first)
        answer, stopped = call_here(_native.generate, (ctypes.byref(request), start + first, count),
                                    deadline - time.monotonic())
        made = [item["puzzle"] for item in items_of(answer)]
        if len(made) < count:
            missing = f"puzzle {start + first + len(made)} was not found"
            raise TimeoutError(f"{missing} in time") if stopped else RuntimeError(
                f"{missing} within the effort; ask for less, or raise the effort")
        return made

    chunks = [(request, first) for request in requests for first in range(0, n, size)]
    return [puzzle for made in on_threads(make, chunks, threads) for puzzle in made]
