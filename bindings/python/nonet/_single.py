"""The functions that take one puzzle."""
import ctypes
import secrets
from collections.abc import Callable, Iterable
from typing import Any

from . import _native
from ._input import PuzzleLike, text_of
from ._native import CELLS, call, unsigned
from ._results import (Canon, Count, Derived, Description, Explanation, Hint, InputError, Kind,
                       Puzzle, Rating, Report, Solution, Technique, Verification, decode_flat,
                       items_of, result_of)


def sized(puzzle: PuzzleLike | None) -> tuple[bytes | None, int]:
    text = None if puzzle is None else text_of(puzzle)
    return text, len(text or b"")


def ask(kind: type[Kind], function: Callable[..., Any], puzzle: PuzzleLike, timeout: float | None,
        *more: object) -> Kind:
    text = text_of(puzzle)
    return result_of(kind, call(function, (text, len(text), *more), timeout)[0])


def seed_of(seed: int | None) -> int:
    return secrets.randbits(64) if seed is None else unsigned("seed", seed)


def read(source: PuzzleLike) -> list[Puzzle]:
    """Every puzzle of a text, or of the file at a Path, in any form that the command reads."""
    puzzles = items_of(call(_native.read, sized(source), None)[0], Puzzle)
    if not puzzles:
        raise InputError("no puzzle found")
    return puzzles


def solve(puzzle: PuzzleLike, *, timeout: float | None = None) -> Solution:
    """Solves a puzzle, and looks for a second solution."""
    # Most puzzles take less time to solve than the calls below take to make.
    if timeout is None and type(puzzle) is str and puzzle.isascii():
        address, limits = _native.workspace.parts
        limits.seconds = _native.INLINE_SECONDS
        answer = _native.solve(address, puzzle.encode(), len(puzzle))
        if answer:
            solution = Solution(decode_flat(answer.decode())[0])
            if solution["status"] not in ("invalid", "timeout"):
                return solution
    return ask(Solution, _native.solve, puzzle, timeout)


def count(puzzle: PuzzleLike, limit: int = 100_000, *, timeout: float | None = None) -> Count:
    """Counts solutions up to `limit`; 0 for no limit."""
    return ask(Count, _native.count, puzzle, timeout, unsigned("limit", limit))


def solutions(puzzle: PuzzleLike, limit: int = 1000, *, timeout: float | None = None) -> list[str]:
    """Lists solutions up to `limit`; 0 for no limit. Raises TimeoutError when time runs out."""
    answer, stopped = call(_native.solutions, (*sized(puzzle), unsigned("limit", limit)), timeout)
    if stopped:
        raise TimeoutError("not all the solutions were listed in time")
    if answer.startswith(b"{"):
        result_of(Puzzle, answer)  # raises the reader's error
    return [answer[at:at + CELLS].decode() for at in range(0, len(answer), CELLS)]


def check(puzzle: PuzzleLike, limit: int = 100_000, *, timeout: float | None = None) -> Report:
    """Says whether a puzzle is proper, and if not, which change to one cell would mend it."""
    return ask(Report, _native.check, puzzle, timeout, unsigned("limit", limit, 2))


def verify(puzzle: PuzzleLike, solution: PuzzleLike) -> Verification:
    """Marks a proposed solution "right" or "wrong", with the reason."""
    return ask(Verification, _native.verify, puzzle, None, *sized(solution))


def rate(puzzle: PuzzleLike, *, timeout: float | None = None) -> Rating:
    """Rates a puzzle as Sudoku Explainer does. One that runs out of time gets a lower bound."""
    return ask(Rating, _native.rate, puzzle, timeout)


def hint(puzzle: PuzzleLike, position: PuzzleLike | None = None, *,
         timeout: float | None = None) -> Hint:
    """What is wrong in the player's digits or pencil marks, or how to find one more digit."""
    return ask(Hint, _native.hint, puzzle, timeout, *sized(position))


def explain(puzzle: PuzzleLike, *, teach: bool = False,
            timeout: float | None = None) -> Explanation:
    """Every step to the solution: those that are rated, or with `teach`, a teacher's."""
    return ask(Explanation, _native.explain, puzzle, timeout, teach)


def steps(puzzle: PuzzleLike, position: PuzzleLike | None = None, *,
          techniques: str | Iterable[str] = (), timeout: float | None = None) -> Explanation:
    """Every step that applies in a position, simplest first; or those of some technique ids."""
    names = techniques.split(",") if isinstance(techniques, str) else list(techniques)
    ids = (ctypes.c_char_p * len(names))(*(name.encode() for name in names))
    return ask(Explanation, _native.steps, puzzle, timeout, *sized(position), ids, len(ids))


def techniques() -> list[Technique]:
    """The catalogue of techniques, in the order in which they are best learnt."""
    return items_of(call(_native.techniques, (), None)[0], Technique)


def canon(puzzle: PuzzleLike) -> Canon:
    """The canonical form (minlex), which equivalent puzzles share."""
    return ask(Canon, _native.canon, puzzle, None)


def describe(puzzle: PuzzleLike, *, timeout: float | None = None) -> Description:
    """A puzzle's solution, number of givens, rating and canonical form."""
    return ask(Description, _native.describe, puzzle, timeout)


def shuffle(puzzle: PuzzleLike, n: int = 1, *, seed: int | None = None) -> list[Derived]:
    """`n` random equivalent puzzles."""
    text, chosen = text_of(puzzle), seed_of(seed)
    return [ask(Derived, _native.shuffle, text, None, chosen, copy)
            for copy in range(unsigned("n", n))]


def minimize(puzzle: PuzzleLike, *, seed: int = 0, timeout: float | None = None) -> Derived:
    """A minimal puzzle with the same solution and no new given."""
    return ask(Derived, _native.minimize, puzzle, timeout, seed_of(seed))
