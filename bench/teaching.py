#!/usr/bin/env python3
"""Measures the teacher's path beside the rating's: how many steps, chains and words it takes.

Each line of the file starts with a puzzle. Another solver's counts may follow its rating, separated
by tabs: steps other than singles, the chains among them, and the forcing steps among those.
Times are CPU times of whole processes. In the peer's command, {} stands for a file of the puzzles.

examples:
  bench/teaching.py puzzles.txt
  bench/teaching.py --peer 'other-teacher {}' paths.tsv
"""

import argparse
import json
import shlex
import sys
import tempfile
from pathlib import Path
from statistics import mean
from typing import NamedTuple, Optional

from timing import BUILD, timed

ROWS = ["Steps other than singles", "Chains among them", "Puzzles with no chain",
        "Puzzles with no forcing step", "Words in those steps", "Milliseconds"]


class Counts(NamedTuple):
    steps: int
    chains: int
    forcing: int
    words: Optional[int] = None


def count_path(line: str) -> Counts:
    answer = json.loads(line)
    if answer["status"] != "unique":
        sys.exit(f"teaching: {answer['puzzle']} was not solved")
    steps = [step for step in answer["steps"] if step["family"] != "single"]
    return Counts(
        steps=len(steps),
        chains=sum(step["family"] in ("chain", "forcing") for step in steps),
        # A death blossom has several branches too.
        forcing=sum(step["family"] == "forcing" or step["id"] == "death-blossom" for step in steps),
        words=sum(len(step["text"].split()) for step in steps))


def column(paths: list[Counts], milliseconds: Optional[float]) -> list[str]:
    time = "" if milliseconds is None else f"{milliseconds:.1f}"
    if not paths:
        return [""] * (len(ROWS) - 1) + [time]
    words = [path.words for path in paths if path.words is not None]
    return [f"{mean(path.steps for path in paths):.1f}",
            f"{mean(path.chains for path in paths):.2f}",
            f"{mean(not path.chains for path in paths):.1%}",
            f"{mean(not path.forcing for path in paths):.1%}",
            f"{mean(words):.0f}" if words else "",
            time]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--peer", metavar="COMMAND", help="another solver to time")
    options = parser.parse_args()
    rows = [line.split("\t") for line in options.file.read_text().splitlines()
            if line.strip() and not line.startswith("#")]
    if not rows:
        sys.exit(f"teaching: {options.file} holds no puzzle")
    columns = {}
    with tempfile.NamedTemporaryFile("w", suffix=".txt") as puzzles:
        puzzles.writelines(row[0][:81] + "\n" for row in rows)
        puzzles.flush()
        orders: dict[str, list[str]] = {"Teacher": [], "Rating": ["--no-teach"]}
        for name, flags in orders.items():
            output, seconds = timed(
                [str(BUILD / "nonet"), "explain", *flags, "-j1", "--format", "json", puzzles.name])
            paths = [count_path(line) for line in output.splitlines()]
            columns[name] = column(paths, 1000 * seconds / len(rows))
        known = [Counts(*map(int, row[2:5])) for row in rows if len(row) >= 5]
        milliseconds = None
        if options.peer:
            command = [word.replace("{}", puzzles.name) for word in shlex.split(options.peer)]
            milliseconds = 1000 * timed(command)[1] / len(rows)
        if known or options.peer:
            columns["Peer"] = column(known, milliseconds)
    print(f"| For each of {len(rows)} puzzles | {' | '.join(columns)} |")
    print("|---" * (len(columns) + 1) + "|")
    for row in zip(ROWS, *columns.values()):
        print(f"| {' | '.join(row)} |")


if __name__ == "__main__":
    main()
