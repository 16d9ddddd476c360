"""Many puzzles, and how the work on them is shared among threads."""
import array
import ctypes
import enum
import importlib
import itertools
import math
import os
import sys
import time
from collections.abc import Callable
from ctypes import c_bool, c_int, c_void_p
from typing import Any, Literal, TypeVar

from . import _native
from ._input import SYMBOLS, text_of
from ._native import InputError, Show, call_here, on_threads
from ._request import lines_of, question

# The solver is at full speed from a few thousand puzzles a call.
QUICK_CHUNK, SLOW_CHUNK = 8192, 128

OUT_OF_RANGE = len(SYMBOLS)
TO_SYMBOLS = bytes.maketrans(bytes(range(OUT_OF_RANGE + 1)), SYMBOLS.encode() + b"Z")
TO_DIGITS = bytes.maketrans(SYMBOLS.encode(), bytes(range(OUT_OF_RANGE)))

Errors = Literal["raise", "mark"]
Value = TypeVar("Value")


class Status(enum.IntEnum):
    """The verdicts of solve_many."""
    UNIQUE = 0
    UNSOLVABLE = 1
    MULTIPLE = 2
    INVALID = 3
    TIMEOUT = 4


class Plan(ctypes.Structure):
    """What is wanted of each puzzle, as native/batch.c lays it out."""
    _fields_ = [("shown", c_int), ("listens", c_bool), ("times_each", c_bool), ("raises", c_bool),
                ("statuses", c_void_p), ("repeats", c_void_p), ("counts", c_void_p)]


def digits_of(puzzles: Any, numpy: Any) -> Any:
    """An array or a table of cells as contiguous bytes. A masked cell or a gap is an empty one."""
    try:
        cells = numpy.asarray(numpy.ma.filled(puzzles, 0))
        if cells.dtype == object:
            cells = puzzles.fillna(0) if hasattr(puzzles, "fillna") else cells
            cells = numpy.asarray(cells, float)
    except (TypeError, ValueError):
        cells = numpy.asarray(puzzles)
    side = math.isqrt(math.prod(cells.shape[1:]))
    if cells.shape[1:] not in ((side * side,), (side, side)) or side < 4 or (
            cells.dtype.kind not in "iuf"):
        raise InputError("an array of puzzles has whole numbers and a shape such as (n, 81) or "
                         f"(n, 9, 9), not {cells.dtype} and {cells.shape}")
    if cells.dtype.kind == "f":
        cells = numpy.nan_to_num(cells)
        cells = numpy.where(cells == cells.round(), cells, -1)
    if cells.dtype != numpy.uint8 or side != 9:
        cells = numpy.where((cells < 0) | (cells > side), OUT_OF_RANGE, cells)
    return numpy.ascontiguousarray(cells, numpy.uint8)


class Batch:
    """Many puzzles: classic grids in an array's own memory, or else a text for each."""

    def __init__(self, puzzles: Any, errors: Errors, threads: int | None,
                 as_text: Callable[[Any], bytes] = text_of) -> None:
        if isinstance(puzzles, (str, bytes, dict, os.PathLike)):
            raise TypeError("expected many puzzles; nonet.read() splits a text or a file into them")
        if errors not in ("raise", "mark"):
            raise ValueError(f'errors is "raise" or "mark", not {errors!r}')
        self.raises = errors == "raise"
        self.threads = threads
        # A caller who has a column has imported this already.
        self.pandas: Any = sys.modules.get("pandas")
        is_column = self.pandas and isinstance(puzzles, self.pandas.Series)
        self.index = puzzles.index if is_column else None
        is_array = getattr(puzzles, "ndim", 1) > 1
        self.numpy: Any = importlib.import_module("numpy") if is_array else None
        self.array: Any = digits_of(puzzles, self.numpy) if is_array else None
        self.is_direct = self.array is not None and self.array.shape[1:] in ((81,), (9, 9))
        self.texts = list(map(as_text, puzzles)) if self.array is None else []
        self.size = len(self.texts if self.array is None else self.array)
        self.statuses = (ctypes.c_uint8 * self.size)()

    def address_of(self, first: int) -> int:
        return int(self.array[first:].ctypes.data)

    def texts_of(self, first: int, count: int) -> list[bytes]:
        if self.array is None:
            return self.texts[first:first + count]
        side = math.isqrt(self.array[0].size)
        return [b'{"size":%d,"puzzle":"%s"}' % (side, cells.tobytes().translate(TO_SYMBOLS))
                for cells in self.array[first:first + count]]

    def plan(self, shown: Show, *, listens: bool = False, times_each: bool = False) -> Plan:
        self.repeats = (ctypes.c_uint8 * self.size)()
        self.counts = (ctypes.c_uint64 * self.size)()
        arrays: tuple[Any, ...] = (self.statuses, self.repeats, self.counts)
        return Plan(shown, listens, times_each, self.raises, *map(ctypes.addressof, arrays))

    def queue(self, asked: bytes, first: int, count: int, seconds: float,
              replies: bytes | None = None) -> None:
        if self.is_direct and replies is None:
            call_here(_native.queue_grids, (asked, self.address_of(first), count), seconds)
            return
        texts = self.texts_of(first, count)
        sizes = array.array("Q", map(len, texts)).tobytes()
        call_here(_native.queue_texts, (asked, b"".join(texts), sizes, count, replies), seconds)

    def answer(self, plan: Plan, first: int, seconds: float) -> bytes:
        """The lines for the puzzles that this thread has queued."""
        try:
            return call_here(_native.answer_queue, (ctypes.byref(plan), first), seconds)[0]
        except InputError as error:
            raise self.error_from(first, error) from None

    def error_from(self, first: int, cause: object) -> InputError:
        number = bytes(self.statuses).index(Status.INVALID, first)
        return InputError(f"puzzle {number if self.index is None else self.index[number]}: {cause}")

    def each_chunk(self, size: int, work: Callable[[int, int], Value]) -> list[Value]:
        return on_threads(lambda first: work(first, min(size, self.size - first)),
                          range(0, self.size, size), self.threads)

    def time_left(self, deadline: float, first: int, count: int) -> float:
        """With none, the chunk's puzzles get the status TIMEOUT."""
        left = max(0, deadline - time.monotonic())
        if not left:
            ctypes.memset(ctypes.byref(self.statuses, first), Status.TIMEOUT, count)
        return left

    def ask_together(self, asked: bytes, shown: Show, deadline: float = math.inf) -> list[str]:
        """A line for each puzzle, worked on side by side under one time limit."""
        plan = self.plan(shown)

        def work(first: int, count: int) -> list[str]:
            if not (left := self.time_left(deadline, first, count)):
                return [""] * count
            self.queue(asked, first, count, left)
            call_here(_native.prepare, (None,), left)
            return lines_of(self.answer(plan, first, left))

        return joined(self.each_chunk(self.quick_chunk(), work))

    def quick_chunk(self) -> int:
        """Only classic grids gain by many at a time. Others take long enough to share out."""
        is_classic = self.is_direct or any(len(it.strip()) in (81, 729) for it in self.texts[:8])
        return QUICK_CHUNK if is_classic else SLOW_CHUNK

    def into_array(self, function: Callable[..., Any], copies: int, deadline: float,
                   more: Callable[[int], tuple[int, ...]] = lambda first: ()) -> Any:
        """Has a function fill a new array straight from the classic grids."""
        # Unlike numpy.zeros, this asks for huge pages, which saves a quarter of the time.
        made = self.numpy.empty((self.size * copies, *self.array.shape[1:]), "uint8")

        def work(first: int, count: int) -> None:
            part = made[first * copies:(first + count) * copies]
            part.fill(0)
            if left := self.time_left(deadline, first, count):
                call_here(function, (self.address_of(first), count, part.ctypes.data,
                                     ctypes.byref(self.statuses, first), *more(first)), left)

        self.each_chunk(QUICK_CHUNK, work)
        if self.raises and Status.INVALID in bytes(self.statuses):
            raise self.error_from(0, "a value is not 0 to 9")
        return made

    def raise_if_unreadable(self) -> None:
        """Comes before long work, all of which a fault in the last puzzle would waste."""
        if self.raises and not (self.is_direct and self.array.max(initial=0) <= 9):
            self.ask_together(question("convert"), Show.NOTHING)

    def column(self, values: list[Any], name: str, copies: int = 1) -> Any:
        """A list, or a column beside the one that was given."""
        if self.index is None:
            return values
        return self.pandas.Series(values, self.index.repeat(copies), None if values else object,
                                  name)

    def array_from(self, lines: list[str]) -> Any:
        """In the shape of the one that was given, with zeros for an empty line."""
        blank = "." * math.prod(self.array.shape[1:])
        digits = bytearray("".join(line or blank for line in lines).encode()).translate(TO_DIGITS)
        return self.numpy.frombuffer(digits, "uint8").reshape(len(lines), *self.array.shape[1:])


def joined(chunks: list[list[Value]]) -> list[Value]:
    return list(itertools.chain.from_iterable(chunks))
