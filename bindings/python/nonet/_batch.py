"""The functions that take many puzzles, and share them among threads."""
import array
import ctypes
import enum
import math
import sys
import time
from typing import Any, Literal

from . import _native
from ._input import text_of
from ._native import Show, call_here, on_threads, seconds_of
from ._request import answerable, ask, lines_of, question
from ._results import Canon, Description, InputError, Kind, Puzzle, Rating, results_of

# The solver is at full speed from a few thousand puzzles a call.
QUICK_CHUNK, SLOW_CHUNK = 8192, 128

Errors = Literal["raise", "mark"]


class Status(enum.IntEnum):
    """The verdicts of solve_many."""
    UNIQUE = 0
    UNSOLVABLE = 1
    MULTIPLE = 2
    INVALID = 3
    TIMEOUT = 4


class Batch:
    """Many puzzles: classic grids in an array's own memory, or else a text for each."""

    def __init__(self, puzzles: Any, errors: Errors, threads: int | None) -> None:
        if isinstance(puzzles, (str, bytes)):
            raise TypeError("expected many puzzles; nonet.read() splits a text into them")
        if errors not in ("raise", "mark"):
            raise ValueError(f'errors is "raise" or "mark", not {errors!r}')
        self.raises = errors == "raise"
        self.threads = threads
        # A caller who has an array or a column has imported these already.
        self.numpy: Any = sys.modules.get("numpy")
        self.pandas: Any = sys.modules.get("pandas")
        is_column = self.pandas and isinstance(puzzles, self.pandas.Series)
        self.index = puzzles.index if is_column else None
        self.grids: Any = None
        self.texts: list[bytes] = []
        if getattr(puzzles, "ndim", 1) > 1:
            # A masked cell is an empty one, whatever lies under the mask.
            self.take_array(self.numpy.asarray(self.numpy.ma.filled(puzzles, 0)))
        else:
            self.texts = list(map(text_of, puzzles))
        self.size = len(self.texts if self.grids is None else self.grids)
        self.statuses = bytearray(self.size)
        self.counts: Any = None

    def take_array(self, cells: Any) -> None:
        if cells.shape[1:] not in ((81,), (9, 9)) or cells.dtype.kind not in "iu":
            raise InputError("an array of puzzles has whole numbers and the shape (n, 81) or "
                             f"(n, 9, 9), not {cells.dtype} and {cells.shape}")
        if cells.dtype != self.numpy.uint8:
            cells = self.numpy.where((cells < 0) | (cells > 9), 10, cells)
        self.grids = self.numpy.ascontiguousarray(cells, self.numpy.uint8)

    def statuses_from(self, first: int) -> Any:
        return ctypes.byref(ctypes.c_uint8.from_buffer(self.statuses, first))

    def ask_chunk(self, asked: bytes, shown: Show, first: int, count: int, seconds: float,
                  time_each: bool) -> list[str]:
        counts = (ctypes.c_uint64 * count)() if self.counts is None else ctypes.byref(
            self.counts, 8 * first)
        rest = (count, shown, time_each, self.statuses_from(first), counts)
        if self.grids is None:
            texts = self.texts[first:first + count]
            sizes = array.array("Q", map(len, texts)).tobytes()
            return lines_of(
                call_here(_native.ask_texts, (asked, b"".join(texts), sizes, *rest), seconds)[0])
        address = self.grids[first:].ctypes.data
        return lines_of(call_here(_native.ask_grids, (asked, address, *rest), seconds)[0])

    def ask_all(self, asked: bytes, shown: Show, deadline: float = math.inf) -> list[str]:
        """A line for each puzzle, worked on side by side. Those not reached have no time."""
        def work(first: int) -> list[str]:
            count, left = min(QUICK_CHUNK, self.size - first), deadline - time.monotonic()
            if left > 0:
                return self.ask_chunk(asked, shown, first, count, left, False)
            self.statuses[first:first + count] = bytes([Status.TIMEOUT]) * count
            return [""] * count

        chunks = on_threads(work, range(0, self.size, QUICK_CHUNK), self.threads)
        self.raise_if_invalid()
        return [line for chunk in chunks for line in chunk]

    def ask_each(self, kind: type[Kind], verb: str, timeout: float | None) -> list[Kind]:
        """The result for each puzzle, which has the whole timeout to itself."""
        asked, seconds = question(verb), seconds_of(timeout)

        def work(first: int) -> list[Kind]:
            count = min(SLOW_CHUNK, self.size - first)
            return results_of(kind, self.ask_chunk(asked, Show.JSON, first, count, seconds, True))

        self.raise_if_unreadable()
        chunks = on_threads(work, range(0, self.size, SLOW_CHUNK), self.threads)
        results = [result for chunk in chunks for result in chunk]
        if self.raises and Status.INVALID in self.statuses:
            number = self.statuses.index(Status.INVALID)
            raise self.error_at(number, results[number]["error"])
        return results

    def solve_grids(self, deadline: float) -> Any:
        solved = self.numpy.empty_like(self.grids)

        def work(first: int) -> None:
            count, left = min(QUICK_CHUNK, self.size - first), deadline - time.monotonic()
            if left > 0:
                call_here(_native.solve_grids, (self.grids[first:].ctypes.data, count,
                          solved[first:].ctypes.data, self.statuses_from(first)), left)
            else:
                self.statuses[first:first + count] = bytes([Status.TIMEOUT]) * count
                solved[first:first + count] = 0

        on_threads(work, range(0, self.size, QUICK_CHUNK), self.threads)
        self.raise_if_invalid()
        return solved

    def error_at(self, number: int, cause: object) -> InputError:
        return InputError(f"puzzle {number if self.index is None else self.index[number]}: {cause}")

    def raise_if_invalid(self) -> None:
        if self.raises and Status.INVALID in self.statuses:
            number = self.statuses.index(Status.INVALID)
            if self.grids is not None:
                raise self.error_at(number, "a value is not 0 to 9")
            try:
                ask(Puzzle, "convert", self.texts[number])
            except InputError as error:
                raise self.error_at(number, error) from None

    def raise_if_unreadable(self) -> None:
        """Comes before long work, all of which a fault in the last puzzle would waste."""
        if self.raises and (self.grids is None or self.grids.max(initial=0) > 9):
            self.ask_all(question("convert"), Show.NOTHING)

    def column(self, values: list[Any], name: str) -> Any:
        """A list, or a column beside the one that was given."""
        if self.index is None:
            return values
        return self.pandas.Series(values, self.index, None if values else object, name)


def solve_many(puzzles: Any, *, threads: int | None = None, timeout: float | None = None,
               errors: Errors = "raise") -> tuple[Any, Any]:
    """Solves a list of puzzles, a pandas column, or an array of shape (n, 81) or (n, 9, 9).

    Returns the solutions and a Status for each, as the same kind of thing. A puzzle with no
    solution gets None, or zeros in an array. `timeout` is for the whole call. With
    `errors="mark"`, a puzzle that cannot be read gets Status.INVALID and raises nothing.
    """
    deadline = time.monotonic() + seconds_of(timeout)
    batch = Batch(puzzles, errors, threads)
    if batch.grids is not None:
        return batch.solve_grids(deadline), batch.numpy.frombuffer(batch.statuses, "uint8")
    lines = batch.ask_all(question("solve"), Show.SOLUTION, deadline)
    known = list(Status)
    return (batch.column([line or None for line in lines], "solution"),
            batch.column([known[status] for status in batch.statuses], "status"))


def count_many(puzzles: Any, limit: int | None = None, *, threads: int | None = None,
               timeout: float | None = None) -> Any:
    """Counts each puzzle's solutions up to `limit`, as count() does. Takes what solve_many takes.

    Raises TimeoutError unless all are counted within `timeout`.
    """
    deadline = time.monotonic() + seconds_of(timeout)
    asked = answerable(question("count", limit=limit))
    batch = Batch(puzzles, "raise", threads)
    batch.raise_if_unreadable()
    batch.counts = (ctypes.c_uint64 * batch.size)()
    batch.ask_all(asked, Show.NOTHING, deadline)
    if Status.TIMEOUT in batch.statuses:
        raise TimeoutError("not all the puzzles were counted in time")
    if batch.grids is not None:
        return batch.numpy.frombuffer(batch.counts, "uint64")
    return batch.column(list(batch.counts), "count")


def rate_many(puzzles: Any, *, threads: int | None = None, timeout: float | None = None,
              errors: Errors = "raise") -> list[Rating]:
    """rate() for each of what solve_many takes. `timeout` is for each puzzle."""
    return Batch(puzzles, errors, threads).ask_each(Rating, "rate", timeout)


def describe_many(puzzles: Any, *, threads: int | None = None, timeout: float | None = None,
                  errors: Errors = "raise") -> list[Description]:
    """describe() for each of what solve_many takes. `timeout` is for each puzzle."""
    return Batch(puzzles, errors, threads).ask_each(Description, "describe", timeout)


def canon_many(puzzles: Any, *, threads: int | None = None,
               errors: Errors = "raise") -> list[Canon]:
    """canon() for each of what solve_many takes."""
    return Batch(puzzles, errors, threads).ask_each(Canon, "canon", None)
