#!/usr/bin/env python3
"""Builds a training set that leaks nothing of its test set, and scores replies to the test set.

Usage: dataset.py FOLDER [PUZZLES]

Writes train.jsonl and test.jsonl in FOLDER, from a file of puzzles in any form, or from new ones.
"""
import json
import sys
from pathlib import Path
from typing import Any

import nonet

TEST_SHARE, COPIES, SEED = 0.2, 4, 1


def split(puzzles: list[str]) -> tuple[list[str], list[str]]:
    """No training puzzle is a test puzzle in disguise, or has the solution of one in disguise."""
    _, statuses = nonet.solve_many(puzzles)
    proper = [it for it, status in zip(puzzles, statuses) if status == nonet.Status.UNIQUE]
    distinct = [proper[i] for i in nonet.dedupe(proper)]
    cut = round(len(distinct) * TEST_SHARE)
    test, rest = distinct[:cut], distinct[cut:]
    return [rest[i] for i in nonet.dedupe(rest, against=test, solutions=True)], test


def write(path: Path, puzzles: list[str], solutions: list[str]) -> None:
    # A trace names cells and digits, so each disguised copy needs its own.
    traces = nonet.explain_many(puzzles, compact=True)
    with path.open("w") as file:
        for trace, solution in zip(traces, solutions):
            row = {"puzzle": trace.puzzle, "solution": solution, "trace": trace.steps}
            print(json.dumps(row), file=file)


def ask_model(number: int, puzzle: str, solution: str) -> str | None:
    """Put your model here. This one is right, slips, repeats the puzzle and fails, in turn."""
    slipped = solution.translate(str.maketrans("12", "21"))
    return [f"A first try: {slipped}\nNo, it is <answer>{solution}</answer>",
            f"<answer>{slipped}</answer>", f"The puzzle is {puzzle}", None][number % 4]


def score(marks: list[Any]) -> str:
    solved = sum(mark.status == "right" for mark in marks)
    cells = sum(mark.cells_right for mark in marks) / sum(mark.cells_open for mark in marks)
    return f"{solved} of {len(marks)} solved, {cells:.0%} of the cells right"


def main(folder: str, source: str | None = None) -> None:
    if source:
        puzzles = [record.puzzle for record in nonet.read(Path(source))]
    else:
        puzzles = nonet.generate(n=100, difficulty="medium", seed=SEED)
    train, test = split(puzzles)
    print(f"{len(puzzles)} puzzles: {len(train)} to train on, {len(test)} to test")

    # Copies are made after the split, so that none lands on the other side.
    solved, _ = nonet.solve_many(train)
    keys, _ = nonet.solve_many(test)
    Path(folder).mkdir(parents=True, exist_ok=True)
    write(Path(folder, "train.jsonl"),
          *nonet.shuffle_many(train, COPIES, seed=SEED, solutions=solved))
    write(Path(folder, "test.jsonl"), test, keys)

    replies = [ask_model(number, *pair) for number, pair in enumerate(zip(test, keys))]
    print(score(nonet.verify_many(test, replies)))


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(*sys.argv[1:])
