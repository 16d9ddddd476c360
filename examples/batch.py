#!/usr/bin/env python3
"""Solves the 81-character lines on standard input with libnonet, through ctypes.

Usage: batch.py [PATH_TO_LIBNONET] < puzzles.txt
"""
import ctypes
import sys
from ctypes import c_char_p, c_int, c_size_t, c_void_p

CELLS = 81
UNIQUE = KERNEL_BEST = 0
# A grid is 81 bytes with the values 0 to 9. The library answers "invalid" to any other value.
TO_CELLS = bytes.maketrans(b".0123456789", bytes([0, *range(10)]))
TO_TEXT = bytes.maketrans(bytes(range(10)), b".123456789")


def load(path: str) -> ctypes.CDLL:
    library = ctypes.CDLL(path)
    library.nonet_batch_create.argtypes = [c_int]
    library.nonet_batch_create.restype = c_void_p
    library.nonet_batch_free.argtypes = [c_void_p]
    library.nonet_batch_free.restype = None
    library.nonet_batch_solve.argtypes = [
        c_void_p, c_char_p, c_size_t, c_void_p, c_char_p, c_char_p]
    library.nonet_status_name.argtypes = [c_int]
    library.nonet_status_name.restype = c_char_p
    return library


def solve_all(library: ctypes.CDLL, puzzles: list[bytes]) -> list[bytes]:
    """Returns, for each puzzle, its one solution or else the reason that there is not one."""
    if any(len(puzzle) != CELLS for puzzle in puzzles):
        raise ValueError("a puzzle is 81 characters")
    solutions = ctypes.create_string_buffer(CELLS * len(puzzles))
    verdicts = ctypes.create_string_buffer(len(puzzles))
    batch = library.nonet_batch_create(KERNEL_BEST)
    if not batch:
        raise MemoryError
    # ctypes lets go of the interpreter lock here, so threads with a batch each run in parallel.
    library.nonet_batch_solve(
        batch, b"".join(puzzles).translate(TO_CELLS), len(puzzles), None, solutions, verdicts)
    library.nonet_batch_free(batch)
    text = solutions.raw.translate(TO_TEXT)
    return [
        text[i * CELLS:(i + 1) * CELLS] if verdict == UNIQUE else library.nonet_status_name(verdict)
        for i, verdict in enumerate(verdicts.raw)
    ]


if __name__ == "__main__":
    nonet = load(sys.argv[1] if len(sys.argv) > 1 else "libnonet.so.2")
    for answer in solve_all(nonet, sys.stdin.buffer.read().split()):
        print(answer.decode())
