"""The functions that answer each of many puzzles."""
import time
from collections.abc import Iterable
from typing import Any

from . import _native
from ._batch import SLOW_CHUNK, Batch, Errors, Status, joined
from ._input import text_of
from ._native import Show, call_here, seconds_of
from ._request import answerable, question, value_of
from ._results import (Canon, Derived, Description, Explanation, Kind, Rating, Report, Verification,
                       results_of)

# A chunk of replies and their results should fit in the cache.
REPLIES_CHUNK = 512


def solve_many(puzzles: Any, *, threads: int | None = None, timeout: float | None = None,
               errors: Errors = "raise") -> tuple[Any, Any]:
    """Solves a list of puzzles, a pandas column, or an array of shape (n, 81), (n, 9, 9) or so.

    Returns the solutions and a Status for each, as the same kind of thing. A puzzle with no
    solution gets None, or zeros in an array. `timeout` is for the whole call. With
    `errors="mark"`, a puzzle that cannot be read gets Status.INVALID and raises nothing.
    """
    deadline = time.monotonic() + seconds_of(timeout)
    batch = Batch(puzzles, errors, threads)
    if batch.array is None:
        lines = batch.ask_together(question("solve"), Show.SOLUTION, deadline)
        known = list(Status)
        return (batch.column([line or None for line in lines], "solution"),
                batch.column([known[status] for status in bytes(batch.statuses)], "status"))
    if batch.is_direct:
        solved = batch.into_array(_native.solve_grids, 1, deadline)
    else:
        solved = batch.array_from(batch.ask_together(question("solve"), Show.SOLUTION, deadline))
    return solved, batch.numpy.frombuffer(batch.statuses, "uint8")


def count_many(puzzles: Any, limit: int | None = None, *, threads: int | None = None,
               timeout: float | None = None) -> Any:
    """Counts each puzzle's solutions up to `limit`, as count() does. Takes what solve_many takes.

    Raises TimeoutError unless all are counted within `timeout`.
    """
    deadline = time.monotonic() + seconds_of(timeout)
    asked = answerable(question("count", limit=limit))
    batch = Batch(puzzles, "raise", threads)
    batch.raise_if_unreadable()
    batch.ask_together(asked, Show.NOTHING, deadline)
    if Status.TIMEOUT in bytes(batch.statuses):
        raise TimeoutError("not all the puzzles were counted in time")
    if batch.array is None:
        return batch.column(list(batch.counts), "count")
    return batch.numpy.frombuffer(batch.counts, "uint64")


def ask_each(kind: type[Kind], verb: str, batch: Batch, timeout: float | None,
             **options: object) -> list[Kind]:
    """The result for each puzzle, which has the whole timeout to itself."""
    asked, seconds = answerable(question(verb, **options)), seconds_of(timeout)
    batch.raise_if_unreadable()
    plan = batch.plan(Show.JSON, times_each=True)

    def work(first: int, count: int) -> list[Kind]:
        batch.queue(asked, first, count, seconds)
        return results_of(kind, batch.answer(plan, first, seconds))

    return joined(batch.each_chunk(min(SLOW_CHUNK, batch.size // 16 + 1), work))


def rate_many(puzzles: Any, *, threads: int | None = None, timeout: float | None = None,
              errors: Errors = "raise") -> list[Rating]:
    """rate() for each of what solve_many takes. `timeout` is for each puzzle."""
    return ask_each(Rating, "rate", Batch(puzzles, errors, threads), timeout)


def describe_many(puzzles: Any, *, threads: int | None = None, timeout: float | None = None,
                  errors: Errors = "raise") -> list[Description]:
    """describe() for each of what solve_many takes. `timeout` is for each puzzle."""
    return ask_each(Description, "describe", Batch(puzzles, errors, threads), timeout)


def check_many(puzzles: Any, limit: int | None = None, *, threads: int | None = None,
               timeout: float | None = None, errors: Errors = "raise") -> list[Report]:
    """check() for each of what solve_many takes. `timeout` is for each puzzle."""
    return ask_each(Report, "check", Batch(puzzles, errors, threads), timeout, limit=limit)


def explain_many(puzzles: Any, *, teach: bool = True, compact: bool = False,
                 threads: int | None = None, timeout: float | None = None,
                 errors: Errors = "raise") -> list[Explanation]:
    """explain() for each of what solve_many takes. `timeout` is for each puzzle."""
    return ask_each(Explanation, "explain", Batch(puzzles, errors, threads), timeout,
                    teach=bool(teach), compact=bool(compact))


def minimize_many(puzzles: Any, *, seed: int = 0, threads: int | None = None,
                  timeout: float | None = None, errors: Errors = "raise") -> list[Derived]:
    """minimize() for each of what solve_many takes. `timeout` is for each puzzle."""
    return ask_each(Derived, "minimize", Batch(puzzles, errors, threads), timeout, seed=seed)


def canon_many(puzzles: Any, *, threads: int | None = None,
               errors: Errors = "raise") -> list[Canon]:
    """canon() for each of what solve_many takes."""
    return ask_each(Canon, "canon", Batch(puzzles, errors, threads), None)


def terminated(replies: list[Any]) -> bytes:
    """The replies end to end, each with a NUL after it and none inside."""
    try:
        if "\0" not in "".join(replies):
            return text_of("\0".join(replies))
    except TypeError:
        pass  # not all are strings
    return b"\0".join([value_of(text_of(reply)) for reply in replies])


def verify_many(puzzles: Any, replies: Iterable[Any], *, threads: int | None = None,
                timeout: float | None = None, errors: Errors = "raise") -> list[Verification]:
    """verify() for each of what solve_many takes, with the reply in the same place.

    No reply raises an error: one that is None, or has no grid, is wrong. `errors` is about puzzles,
    and `timeout` is for each.
    """
    if isinstance(replies, (str, bytes, dict)):
        raise TypeError("expected a reply for each puzzle")
    batch, seconds, asked = Batch(puzzles, errors, threads), seconds_of(timeout), question("verify")
    every = list(getattr(replies, "values", replies) if hasattr(replies, "columns") else replies)
    if len(every) != batch.size:
        raise ValueError(f"there are {batch.size} puzzles and {len(every)} replies")
    plan = batch.plan(Show.JSON, times_each=True)

    def work(first: int, count: int) -> list[Verification]:
        batch.queue(asked, first, count, seconds, terminated(every[first:first + count]))
        if timeout is None:
            call_here(_native.prepare, (None,), seconds)
        return results_of(Verification, batch.answer(plan, first, seconds))

    return joined(batch.each_chunk(REPLIES_CHUNK, work))
