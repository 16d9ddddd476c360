"""The functions that work on a collection as a whole."""
import math
import threading
from collections.abc import Mapping
from typing import Any

from . import _native
from ._batch import Batch, joined
from ._input import text_of
from ._native import InputError, Show, call_here
from ._request import answerable, lines_of, question, seed_of

DEDUPE_CHUNK, SHUFFLE_CHUNK = 1024, 4096


def compare(batch: Batch, asked: bytes, seen: int) -> None:
    """Threads find the forms side by side, and then take turns with the set."""
    plan = batch.plan(Show.NOTHING)
    turns = [threading.Event() for _ in range(batch.size // DEDUPE_CHUNK + 2)]
    turns[0].set()

    def work(first: int, count: int) -> None:
        turn = first // DEDUPE_CHUNK
        try:
            batch.queue(asked, first, count, math.inf)
            call_here(_native.prepare, (seen,), math.inf)
            turns[turn].wait()
            batch.answer(plan, first, math.inf)
        finally:
            turns[turn].wait()
            turns[turn + 1].set()

    batch.each_chunk(DEDUPE_CHUNK, work)


def dedupe(puzzles: Any, against: Any = (), *, exact: bool = False, solutions: bool = False,
           threads: int | None = None) -> list[int]:
    """The indices to keep, from 0: all but those equivalent to an earlier one or one in `against`.

    Both are what solve_many takes. With `solutions`, a puzzle also goes if its solution is
    equivalent to that of one in `against`. `exact` compares cell by cell.
    """
    def asking(use: str) -> bytes:
        return question("dedupe", exact=bool(exact), solutions=use if solutions else None)

    batch = Batch(puzzles, "raise", threads)
    seen = _native.library.nonet_py_create_set()
    if not seen:
        raise MemoryError
    try:
        try:
            tests = Batch(() if against is None else against, "raise", threads)
            compare(tests, asking("add"), seen)
        except InputError as error:
            raise InputError(f"against: {error}") from None
        compare(batch, asking("compare"), seen)
    finally:
        _native.free_set(seen)
    return [number for number, is_repeat in enumerate(bytes(batch.repeats)) if not is_repeat]


def shuffled(batch: Batch, n: int, seed: int) -> Any:
    if batch.is_direct:
        return batch.into_array(_native.shuffle_grids, n, math.inf, lambda first: (first, n, seed))
    plan = batch.plan(Show.PUZZLE, listens=True)

    def work(first: int, count: int) -> list[str]:
        batch.queue(question("shuffle", number=n, seed=seed, start=first), first, count, math.inf)
        return lines_of(batch.answer(plan, first, math.inf))

    return joined(batch.each_chunk(SHUFFLE_CHUNK, work))


def solution_text(solution: Any) -> bytes:
    """A result stands for its solution here, and for its puzzle anywhere else."""
    is_result = isinstance(solution, Mapping) and "solution" in solution
    return text_of(solution["solution"] if is_result else solution)


def shuffle_many(puzzles: Any, n: int = 1, *, seed: int | None = None, solutions: Any = None,
                 threads: int | None = None) -> Any:
    """`n` random equivalent puzzles for each of what solve_many takes, as the same kind of thing.

    They are those of `nonet shuffle`, with each puzzle's copies together. With `solutions`, this
    returns the puzzles and the solutions, each moved as its puzzle is; a None stays None.
    """
    chosen = seed_of(seed)
    answerable(question("shuffle", number=n, seed=chosen))
    n, chosen = int(n), int(chosen)
    batch = Batch(puzzles, "raise", threads)
    made = shuffled(batch, n, chosen)
    made = made if batch.is_direct else batch.column(made, "puzzle", n)
    if solutions is None:
        return made
    keys = Batch(solutions, "raise", threads, solution_text)
    if keys.size != batch.size:
        raise ValueError(f"there are {batch.size} puzzles and {keys.size} solutions")
    are_gaps = [not text for text in keys.texts]
    keys.texts = [text or b"." * 81 for text in keys.texts]
    try:
        moved = shuffled(keys, n, chosen)
    except InputError as error:
        raise InputError(f"solutions: {error}") from None
    if keys.is_direct:
        return made, moved
    lines = [None if are_gaps[number // n] else line for number, line in enumerate(moved)]
    return made, keys.column(lines, "solution", n)
