"""Calls into the C library. native/workspace.h is the other side."""
import ctypes
import enum
import math
import operator
import threading
import weakref
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from ctypes import c_bool, c_char_p, c_double, c_int, c_size_t, c_uint64, c_void_p
from pathlib import Path
from typing import Any, TypeVar

from ._cores import cores

Item = TypeVar("Item")
Value = TypeVar("Value")

# Python cannot answer Ctrl-C while its own thread is in C. A call that outlasts this starts again
# on another thread.
INLINE_SECONDS = 0.03

library = ctypes.CDLL(str(Path(__file__).with_name("native.lib")))


def declare(name: str, *parameters: Any, result: Any = c_char_p) -> Callable[..., Any]:
    """A function that takes a workspace, and then `parameters`."""
    function = library[f"nonet_py_{name}"]
    function.argtypes = [c_void_p, *parameters]
    function.restype = result
    return function


class InputError(ValueError):
    """Input that cannot be read, or a request that cannot be met. The message names the cause."""
    __module__ = "nonet"


class Show(enum.IntEnum):
    """What the line for each of many results holds."""
    JSON = 0
    PUZZLE = 1
    SOLUTION = 2
    NOTHING = 3


ARRAYS = (c_void_p, c_size_t, c_void_p, c_void_p)

solve = declare("solve", c_char_p, c_size_t)
ask = declare("ask", c_char_p, c_char_p, c_size_t, c_int)
read = declare("read", c_char_p, c_size_t, c_bool)
queue_texts = declare("queue_texts", c_char_p, c_char_p, c_char_p, c_size_t, c_char_p)
queue_grids = declare("queue_grids", c_char_p, c_void_p, c_size_t)
prepare = declare("prepare", c_void_p)
answer_queue = declare("answer_queue", c_void_p, c_size_t)
solve_grids = declare("solve_grids", *ARRAYS)
shuffle_grids = declare("shuffle_grids", *ARRAYS, c_uint64, c_uint64, c_uint64)
refusal = declare("refusal", c_char_p)
draw = declare("draw", c_char_p, c_char_p)
scan = declare("scan", c_char_p, c_int, c_int, c_int, c_void_p)

free = declare("free", result=None)
free_set = declare("free_set", result=None)
library.nonet_py_create.restype = library.nonet_py_create_set.restype = c_void_p
library.nonet_py_version.restype = c_char_p
VERSION: str = library.nonet_py_version().decode()


class Limits(ctypes.Structure):
    """The start of a workspace."""
    _fields_ = [("seconds", c_double), ("cancelled", c_void_p), ("stopped", c_bool),
                ("error", c_char_p)]


class Workspace(threading.local):
    """Each thread that touches this gets a workspace of its own, until it ends."""

    def __init__(self) -> None:
        address = library.nonet_py_create()
        if not address:
            raise MemoryError
        limits = Limits.from_address(address)
        limits.seconds = INLINE_SECONDS
        # At exit, a daemon thread may still be using its own.
        weakref.finalize(limits, free, address).atexit = False
        self.parts: tuple[int, Limits] = address, limits


workspace = Workspace()


def unsigned(name: str, value: int, least: int = 0, bits: int = 64) -> int:
    """ctypes would wrap a number that is out of range."""
    if not least <= operator.index(value) < 1 << bits:
        raise ValueError(f"{name} must be from {least} to {(1 << bits) - 1}, not {value}")
    return operator.index(value)


def seconds_of(timeout: float | None) -> float:
    if timeout is not None and not timeout > 0:
        raise ValueError(f"timeout must be more than 0 seconds, not {timeout}")
    return math.inf if timeout is None else timeout


def call_here(function: Callable[..., Any], arguments: Iterable[object],
              seconds: float) -> tuple[bytes, bool]:
    """The answer, and whether it was cut short."""
    address, limits = workspace.parts
    limits.seconds = seconds
    answer = function(address, *arguments)
    if answer is None:
        raise MemoryError
    if limits.error:
        raise InputError(limits.error.decode(errors="replace"))
    return answer, limits.stopped


def on_threads(work: Callable[[Item], Value], items: Iterable[Item],
               threads: int | None) -> list[Value]:
    """Does the work on each item. An error or Ctrl-C stops the calls that are under way."""
    cancelled = c_int(0)

    def prepare() -> None:
        workspace.parts[1].cancelled = ctypes.addressof(cancelled)

    size = cores() if threads is None else unsigned("threads", threads, 1, 16)
    pool = ThreadPoolExecutor(size, initializer=prepare)
    try:
        return list(pool.map(work, items))
    finally:
        cancelled.value = 1
        pool.shutdown(cancel_futures=True)


def call(function: Callable[..., Any], arguments: tuple[object, ...],
         timeout: float | None) -> tuple[bytes, bool]:
    """As call_here, but it answers Ctrl-C."""
    if timeout is not None and seconds_of(timeout) <= INLINE_SECONDS:
        return call_here(function, arguments, timeout)
    outcome = call_here(function, arguments, INLINE_SECONDS)
    if not outcome[1]:
        return outcome
    seconds = seconds_of(timeout)
    return on_threads(lambda _: call_here(function, arguments, seconds), [None], 1)[0]
