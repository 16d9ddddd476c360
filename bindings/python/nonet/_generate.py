"""New puzzles."""
import math
import time
from collections.abc import Iterable, Sequence

from . import _native
from ._cores import cores
from ._input import PuzzleLike
from ._native import Show, call_here, on_threads, seconds_of
from ._request import (answerable, lines_of, list_and_ending, names_of, optional_text, question,
                       seed_of, value_of)

LARGEST_CHUNK = 1024


def range_of(bounds: object) -> object:
    """As the library takes it, such as "2.5-4", with nothing for an open end."""
    if not isinstance(bounds, Iterable) or isinstance(bounds, str):
        return bounds
    return b"-".join(b"" if end in (None, math.inf) else value_of(end) for end in bounds)


def generate(n: int = 1, difficulty: str | Sequence[str] | None = None, *,
             size: int | None = None, variant: str | Sequence[str] | None = None,
             seed: int | None = None, start: int = 0,
             rating: float | tuple[float, float] | None = None, symmetry: str | None = None,
             minimal: bool = False, givens: int | tuple[int, int] | None = None,
             pattern: PuzzleLike | None = None, technique: str | None = None,
             recipe: int | None = None, effort: int | None = None, threads: int | None = None,
             timeout: float | None = None) -> list[str]:
    """`n` puzzles, or `n` of each level named: those of `nonet generate` with the same options.

    One that is not classic is a line of its cells and its rules, which every function takes.
    Raises TimeoutError when time runs out, and RuntimeError when `effort` does.
    """
    deadline = time.monotonic() + seconds_of(timeout)
    levels = names_of(difficulty)
    options = dict(number=n, difficulty=levels, seed=seed_of(seed), start=start,
                   rating=range_of(rating), symmetry=symmetry, minimal=bool(minimal),
                   givens=range_of(givens), pattern=optional_text(pattern), technique=technique,
                   recipe=recipe, effort=effort, size=size, variant=names_of(variant))
    answerable(question("generate", **options))
    total = int(n) * (len(levels.replace(b",", b" ").split()) if levels else 1)
    chunk = min(LARGEST_CHUNK, total // (4 * cores()) + 1)

    def make(first: int) -> list[str]:
        arguments = (question("generate", **options, skip=first, take=chunk), None, 0, Show.PUZZLE)
        answer, _ = call_here(_native.ask, arguments, deadline - time.monotonic())
        made, ending = list_and_ending(answer)
        if ending.get("status") == "timeout":
            raise TimeoutError("not all the puzzles were found in time")
        if "error" in ending:
            raise RuntimeError(ending["error"])
        return lines_of(made)

    return [puzzle for made in on_threads(make, range(0, total, chunk), threads) for puzzle in made]
