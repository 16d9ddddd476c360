"""The functions that take one puzzle."""
from collections.abc import Iterable

from . import _native
from ._input import PuzzleLike, text_of
from ._native import Show
from ._request import ask, ask_for_list, lines_of, optional_text, question, seed_of
from ._results import (Canon, Count, Derived, Description, Explanation, Hint, Puzzle, Rating,
                       Report, Solution, Technique, Verification, checked, decode_flat, results_of)


def read(source: PuzzleLike) -> list[Puzzle]:
    """Every puzzle of a text, or of the file at a Path, in any form that the command reads."""
    text = text_of(source)
    answer, _ = _native.call(_native.ask_each_record, (question("convert"), text, len(text)), None)
    if not answer:
        return [ask(Puzzle, "convert", text)]  # raises the library's error
    return [checked(puzzle) for puzzle in results_of(Puzzle, lines_of(answer))]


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
                return solution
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
    return lines


def check(puzzle: PuzzleLike, limit: int | None = None, *, timeout: float | None = None) -> Report:
    """Says whether a puzzle is proper, and if not, which change to one cell would mend it."""
    return ask(Report, "check", puzzle, timeout, limit=limit)


def verify(puzzle: PuzzleLike, solution: PuzzleLike | None) -> Verification:
    """Marks a proposed solution, or a whole reply that holds one, "right" or "wrong"."""
    return ask(Verification, "verify", puzzle, reply=text_of(solution))


def rate(puzzle: PuzzleLike, *, timeout: float | None = None) -> Rating:
    """Rates a puzzle as Sudoku Explainer does. One that runs out of time gets a lower bound."""
    return ask(Rating, "rate", puzzle, timeout)


def hint(puzzle: PuzzleLike, position: PuzzleLike | None = None, *,
         timeout: float | None = None) -> Hint:
    """What is wrong in the player's digits or pencil marks, or how to find one more digit."""
    return ask(Hint, "hint", puzzle, timeout, position=optional_text(position))


def explain(puzzle: PuzzleLike, *, teach: bool = True, timeout: float | None = None) -> Explanation:
    """Every step to the solution: a teacher's, or with `teach=False`, those that are rated."""
    return ask(Explanation, "explain", puzzle, timeout, teach=bool(teach))


def steps(puzzle: PuzzleLike, position: PuzzleLike | None = None, *,
          techniques: str | Iterable[str] = (), most: int | None = None,
          timeout: float | None = None) -> Explanation:
    """Every step that applies in a position, simplest first; or those of some technique ids."""
    ids = techniques if isinstance(techniques, str) else list(techniques)
    return ask(Explanation, "steps", puzzle, timeout, position=optional_text(position),
               technique=ids or None, most=most)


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
    lines, _ = ask_for_list(Show.JSON, "shuffle", text_of(puzzle), number=n, seed=seed_of(seed))
    return results_of(Derived, lines)


def minimize(puzzle: PuzzleLike, *, seed: int = 0, timeout: float | None = None) -> Derived:
    """A minimal puzzle with the same solution and no new given."""
    return ask(Derived, "minimize", puzzle, timeout, seed=seed_of(seed))
