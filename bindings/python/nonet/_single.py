"""The functions that take one puzzle."""
import os
from collections.abc import Iterable
from pathlib import Path

from . import _native
from ._input import PuzzleLike, text_of
from ._native import InputError, Show
from ._position import position_text
from ._request import ask, ask_for_list, lines_of, names_of, seed_of
from ._results import (Candidates, Canon, Count, Derived, Description, Explanation, Hint, Puzzle,
                       Rating, Report, Solution, Technique, Verification, decode_flat, result_of,
                       results_of)


def read(source: PuzzleLike, *, keep: bool = False) -> list[Puzzle]:
    """Every puzzle of a text, or of a file by its name or Path, in any form that the command reads.

    With `keep`, each has its record's own fields too, such as its id, as text.
    """
    is_line = isinstance(source, str) and "\n" not in source
    is_file = is_line and os.path.isfile(str(source))
    text = text_of(Path(str(source)) if is_file else source)
    answer, _ = _native.call(_native.read, (text, len(text), keep), None)
    if answer:
        return results_of(Puzzle, answer)
    raise InputError("no puzzle found" + (", and no file of that name" if is_line and not is_file
                                          else ""))


def solve(puzzle: PuzzleLike, *, timeout: float | None = None) -> Solution:
    """Solves a puzzle, and looks for a second solution."""
    # Most puzzles take less time to solve than the calls under ask() take to make.
    if timeout is None and type(puzzle) is str and puzzle.isascii():
        address, limits = _native.workspace.parts
        limits.seconds = _native.INLINE_SECONDS
        answer = _native.solve(address, puzzle.encode(), len(puzzle))
        if answer:
            solution = Solution(decode_flat(answer.decode(), 0)[0])
            if solution["status"] not in ("invalid", "timeout"):
                return result_of(Solution, answer) if "rules" in solution else solution
    return ask(Solution, "solve", puzzle, timeout)


def count(puzzle: PuzzleLike, limit: int | None = None, *, timeout: float | None = None) -> Count:
    """Counts solutions up to `limit`: 100,000 by default, and 0 for no limit."""
    return ask(Count, "count", puzzle, timeout, limit=limit)


def solutions(puzzle: PuzzleLike, limit: int | None = None, *,
              timeout: float | None = None) -> list[str]:
    """Lists solutions up to `limit`: 1,000 by default, and 0 for no limit.

    Raises TimeoutError when time runs out.
    """
    lines, ending = ask_for_list(Show.SOLUTION, "solutions", text_of(puzzle), timeout, limit=limit)
    if ending.get("status") == "timeout":
        raise TimeoutError("not all the solutions were listed in time")
    return lines_of(lines)


def candidates(puzzle: PuzzleLike, *, timeout: float | None = None) -> Candidates:
    """The digits that each cell has in some solution, however many solutions there are."""
    return ask(Candidates, "candidates", puzzle, timeout)


def check(puzzle: PuzzleLike, limit: int | None = None, *, timeout: float | None = None) -> Report:
    """Says whether a puzzle is proper, and if not, which change to one cell would mend it."""
    return ask(Report, "check", puzzle, timeout, limit=limit)


def verify(puzzle: PuzzleLike, solution: PuzzleLike | None, *,
           timeout: float | None = None) -> Verification:
    """Marks a proposed solution, or a whole reply that holds one, "right" or "wrong"."""
    return ask(Verification, "verify", puzzle, timeout, reply=text_of(solution))


def rate(puzzle: PuzzleLike, *, timeout: float | None = None) -> Rating:
    """Rates a puzzle as Sudoku Explainer does. One that runs out of time gets a lower bound."""
    return ask(Rating, "rate", puzzle, timeout)


def hint(puzzle: PuzzleLike, position: PuzzleLike | None = None, *,
         timeout: float | None = None) -> Hint:
    """What is wrong in the player's digits or pencil marks, or how to find one more digit."""
    return ask(Hint, "hint", puzzle, timeout, position=position_text(puzzle, position))


def explain(puzzle: PuzzleLike, *, teach: bool = True, compact: bool = False,
            timeout: float | None = None) -> Explanation:
    """Every step to the solution: a teacher's, or with `teach=False`, those that are rated.

    A `compact` step has only its technique, its place and its result.
    """
    return ask(Explanation, "explain", puzzle, timeout, teach=bool(teach), compact=bool(compact))


def steps(puzzle: PuzzleLike, position: PuzzleLike | None = None, *,
          techniques: str | Iterable[str] = (), most: int | None = None,
          timeout: float | None = None) -> Explanation:
    """Every step that applies in a position, simplest first; or those of some technique ids."""
    return ask(Explanation, "steps", puzzle, timeout, position=position_text(puzzle, position),
               technique=names_of(techniques), most=most)


def techniques() -> list[Technique]:
    """The catalogue of techniques, in the order in which they are best learnt."""
    return results_of(Technique, ask_for_list(Show.JSON, "techniques", None)[0])


def canon(puzzle: PuzzleLike) -> Canon:
    """The canonical form (minlex), which equivalent puzzles share."""
    return ask(Canon, "canon", puzzle)


def describe(puzzle: PuzzleLike, *, timeout: float | None = None) -> Description:
    """A puzzle's solution, number of givens, rating and canonical form."""
    return ask(Description, "describe", puzzle, timeout)


def shuffle(puzzle: PuzzleLike, n: int = 1, *, seed: int | None = None) -> list[Derived]:
    """`n` random equivalent puzzles."""
    if n == 0:
        return []
    lines, _ = ask_for_list(Show.JSON, "shuffle", text_of(puzzle), number=n, seed=seed_of(seed))
    return results_of(Derived, lines)


def minimize(puzzle: PuzzleLike, *, seed: int = 0, timeout: float | None = None) -> Derived:
    """A minimal puzzle with the same solution and no new given."""
    return ask(Derived, "minimize", puzzle, timeout, seed=seed_of(seed))
