#!/usr/bin/env python3
"""Times the Python package beside the command and the C call, on a file of plain lines.

Usage: bench/python.py BUILD_FOLDER PUZZLES
"""
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy

import nonet

RUNS, ARRAY_SIZE, SINGLE_CALLS = 5, 1_000_000, 40_000


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def compare(title: str, work: Callable[[], object], command: list[str], lines: list[str]) -> None:
    with tempfile.NamedTemporaryFile("w") as file:
        print(*lines, sep="\n", file=file, flush=True)
        pairs = [(seconds(work), seconds(lambda: subprocess.run(
            [*command, file.name], stdout=subprocess.DEVNULL, check=True))) for _ in range(RUNS)]
    ratios = [ours / theirs for ours, theirs in pairs]
    each = statistics.median(ours for ours, _ in pairs) / len(lines) * 1e6
    print(f"{title}: {each:.2f} us a puzzle, {statistics.median(ratios):.2f} times as long "
          f"({min(ratios):.2f} to {max(ratios):.2f})")


def main(build: str, path: str) -> None:
    lines = Path(path).read_text().split()
    lines = (lines * (ARRAY_SIZE // len(lines) + 1))[:ARRAY_SIZE]
    cells = numpy.frombuffer("".join(lines).replace(".", "0").encode(), numpy.uint8)
    array = cells.reshape(-1, 81) - ord("0")
    compare("solve_many on an array, beside nonet solve", lambda: nonet.solve_many(array),
            [f"{build}/nonet", "solve"], lines)
    some = lines[:SINGLE_CALLS]
    compare("solve, beside the C call", lambda: [nonet.solve(line).solution for line in some],
            [f"{build}/one-by-one"], some)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
