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

RUNS, ARRAY_SIZE, SINGLE_CALLS, REPLIES = 5, 1_000_000, 40_000, 200_000
THOUGHT = "In row 4, only r4c7 can hold 5, since columns 2 and 9 have one already.\n"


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


def time_marking(puzzles: list[str]) -> None:
    """Replies of 1 KB, which reason and then give nine rows, with and without tags."""
    solutions, _ = nonet.solve_many(puzzles)
    grids = ["\n".join(" ".join(line[at:at + 9]) for at in range(0, 81, 9)) for line in solutions]
    for title, ending in (("tagged", "<answer>\n{}\n</answer>"), ("bare", "So it is:\n{}\n")):
        replies = [THOUGHT * 12 + ending.format(grid) for grid in grids]
        rates = [len(replies) / seconds(lambda: nonet.verify_many(puzzles, replies, threads=1))
                 for _ in range(RUNS)]
        print(f"verify_many on one thread, {title}: {statistics.median(rates):,.0f} a second "
              f"({min(rates):,.0f} to {max(rates):,.0f})")


def main(build: str, path: str) -> None:
    lines = Path(path).read_text().split()
    lines = (lines * (ARRAY_SIZE // len(lines) + 1))[:ARRAY_SIZE]
    cells = numpy.frombuffer("".join(lines).replace(".", "0").encode(), numpy.uint8)
    array = cells.reshape(-1, 81) - ord("0")
    compare("solve_many on an array, beside nonet solve", lambda: nonet.solve_many(array),
            [f"{build}/nonet", "solve"], lines)
    compare("shuffle_many on an array, beside nonet shuffle",
            lambda: nonet.shuffle_many(array, seed=1), [f"{build}/nonet", "shuffle", "--seed=1"],
            lines)
    time_marking(lines[:REPLIES])
    some = lines[:SINGLE_CALLS]
    compare("solve, beside the C call", lambda: [nonet.solve(line).solution for line in some],
            [f"{build}/one-by-one"], some)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
