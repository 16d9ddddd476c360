"""The functions that take many puzzles, and share them among threads."""
import ctypes
import enum
import sys
import time
from collections.abc import Callable, Iterable
from typing import Any, Literal

from . import _native, _single
from ._input import text_of
from ._native import CELLS, call_here, on_threads, seconds_of, unsigned
from ._results import Canon, Description, InputError, Kind, Rating, items_of

SOLVER_CHUNK, ANSWER_CHUNK = 8192, 128
TEXT_DIGITS, TEXT_MARKS, TEXT_FAULT = range(3)
TO_TEXT = bytes.maketrans(bytes(range(10)), b".123456789")

Errors = Literal["raise", "mark"]


class Status(enum.IntEnum):
    """The verdicts of solve_many."""
    UNIQUE = 0
    UNSOLVABLE = 1
    MULTIPLE = 2
    INVALID = 3
    TIMEOUT = 4


class Batch:
    """Puzzles as grids side by side: an array's own memory, or what was read from texts."""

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
        self.array: Any = None
        self.texts: list[bytes] = []
        self.marked: list[int] = []  # those with pencil marks, which are answered one by one
        if getattr(puzzles, "ndim", 1) > 1:
            # A masked cell is an empty one, whatever lies under the mask.
            self.take_array(self.numpy.asarray(self.numpy.ma.filled(puzzles, 0)))
        else:
            self.read_texts(puzzles)

    def take_array(self, array: Any) -> None:
        if array.shape[1:] not in ((CELLS,), (9, 9)) or array.dtype.kind not in "iu":
            raise InputError("an array of puzzles has whole numbers and the shape (n, 81) or "
                             f"(n, 9, 9), not {array.dtype} and {array.shape}")
        if array.dtype != self.numpy.uint8:
            array = self.numpy.where((array < 0) | (array > 9), 10, array)
        self.array = self.numpy.ascontiguousarray(array, self.numpy.uint8)
        self.size, self.address = len(array), self.array.ctypes.data

    def read_texts(self, puzzles: Iterable[Any]) -> None:
        self.texts = texts = [text_of(puzzle) for puzzle in puzzles]
        self.size = len(texts)
        self.grids = ctypes.create_string_buffer(CELLS * self.size)
        self.address = ctypes.addressof(self.grids)
        kinds = ctypes.create_string_buffer(self.size)

        def read(first: int, count: int) -> None:
            joined = b"\0".join(text.replace(b"\0", b"\1") for text in texts[first:first + count])
            _native.read_grids(_native.workspace.parts[0], joined, count, self.grid_at(first),
                               ctypes.addressof(kinds) + first)

        self.each_chunk(SOLVER_CHUNK, read)
        found = kinds.raw
        if self.raises and TEXT_FAULT in found:
            self.refuse(found.index(TEXT_FAULT))
        if TEXT_MARKS in found:
            self.marked = [i for i, kind in enumerate(found) if kind == TEXT_MARKS]

    def fault_of(self, number: int) -> str:
        try:
            if self.texts:
                _single.canon(self.texts[number])
        except InputError as error:
            return str(error)
        return "a value is not 0 to 9"

    def refuse(self, number: int) -> None:
        name = number if self.index is None else self.index[number]
        raise InputError(f"puzzle {name}: {self.fault_of(number)}")

    def check_array(self) -> None:
        if self.raises and self.array is not None and self.array.max(initial=0) > 9:
            self.refuse(int((self.array.reshape(-1) > 9).argmax()) // CELLS)

    def grid_at(self, number: int) -> int:
        return int(self.address) + CELLS * number

    def each_chunk(self, size: int, work: Callable[[int, int], Any]) -> list[Any]:
        return on_threads(lambda first: work(first, min(size, self.size - first)),
                          range(0, self.size, size), self.threads)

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
    verdicts = (ctypes.c_uint8 * batch.size)()
    if batch.array is None:
        solved: Any = ctypes.create_string_buffer(CELLS * batch.size)
        address = ctypes.addressof(solved)
    else:
        solved = batch.numpy.empty(batch.array.shape, batch.numpy.uint8)
        address = solved.ctypes.data

    def solve(first: int, count: int) -> None:
        statuses, left = ctypes.addressof(verdicts) + first, deadline - time.monotonic()
        if left > 0:
            call_here(_native.solve_grids,
                      (batch.grid_at(first), count, address + CELLS * first, statuses), left)
        else:
            ctypes.memset(statuses, Status.TIMEOUT, count)
            ctypes.memset(address + CELLS * first, 0, CELLS * count)

    batch.each_chunk(SOLVER_CHUNK, solve)
    if batch.array is not None:
        if Status.INVALID in bytes(verdicts):
            batch.check_array()
        return solved, batch.numpy.frombuffer(verdicts, batch.numpy.uint8)

    text = solved.raw.translate(TO_TEXT).decode()
    lines = [text[at:at + CELLS] if text[at] != "." else None for at in range(0, len(text), CELLS)]
    known = list(Status)
    statuses = [known[verdict] for verdict in bytes(verdicts)]
    for i in batch.marked:
        answer = _single.solve(batch.texts[i], timeout=max(deadline - time.monotonic(), 1e-9))
        lines[i], statuses[i] = answer.solution, Status[answer.status.upper()]
    return batch.column(lines, "solution"), batch.column(statuses, "status")


def count_many(puzzles: Any, limit: int = 100_000, *, threads: int | None = None,
               timeout: float | None = None) -> Any:
    """Counts each puzzle's solutions up to `limit`; 0 for no limit. Takes what solve_many takes.

    Raises TimeoutError unless all are counted within `timeout`.
    """
    deadline = time.monotonic() + seconds_of(timeout)
    limit = unsigned("limit", limit)
    batch = Batch(puzzles, "raise", threads)
    batch.check_array()
    counts = (ctypes.c_uint64 * batch.size)()

    def count_chunk(first: int, count: int) -> None:
        arguments = (batch.grid_at(first), count, limit, ctypes.addressof(counts) + 8 * first)
        left = deadline - time.monotonic()
        if left <= 0 or call_here(_native.count_grids, arguments, left)[1]:
            raise TimeoutError("not all the puzzles were counted in time")

    batch.each_chunk(SOLVER_CHUNK, count_chunk)
    for i in batch.marked:
        answer = _single.count(batch.texts[i], limit,
                               timeout=max(deadline - time.monotonic(), 1e-9))
        if answer.status == "timeout":
            raise TimeoutError("not all the puzzles were counted in time")
        counts[i] = answer.count
    if batch.array is not None:
        return batch.numpy.frombuffer(counts, batch.numpy.uint64)
    return batch.column(list(counts), "count")


def answer_many(kind: type[Kind], many: Callable[..., Any], one: Callable[..., Any], batch: Batch,
                timeout: float | None) -> list[Kind]:
    batch.check_array()
    seconds = seconds_of(timeout)
    chunks = batch.each_chunk(
        ANSWER_CHUNK, lambda first, count: call_here(many, (batch.grid_at(first), count), seconds))
    answers = [item for chunk, _ in chunks for item in items_of(chunk, kind, checked=False)]
    for i in batch.marked:
        text = batch.texts[i]
        answer, _ = _native.call(one, (text, len(text)), timeout)
        answers[i] = items_of(answer, kind, checked=batch.raises)[0]
    for i, item in enumerate(answers):
        if "error" in item and item["puzzle"] == "-":
            item["error"] = batch.fault_of(i)
    return answers


def rate_many(puzzles: Any, *, threads: int | None = None, timeout: float | None = None,
              errors: Errors = "raise") -> list[Rating]:
    """rate() for each of what solve_many takes. `timeout` is for each puzzle."""
    batch = Batch(puzzles, errors, threads)
    return answer_many(Rating, _native.rate_grids, _native.rate, batch, timeout)


def describe_many(puzzles: Any, *, threads: int | None = None, timeout: float | None = None,
                  errors: Errors = "raise") -> list[Description]:
    """describe() for each of what solve_many takes. `timeout` is for each puzzle."""
    batch = Batch(puzzles, errors, threads)
    return answer_many(Description, _native.describe_grids, _native.describe, batch, timeout)


def canon_many(puzzles: Any, *, threads: int | None = None,
               errors: Errors = "raise") -> list[Canon]:
    """canon() for each of what solve_many takes."""
    batch = Batch(puzzles, errors, threads)
    return answer_many(Canon, _native.canon_grids, _native.canon, batch, None)
