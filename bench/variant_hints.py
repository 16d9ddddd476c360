#!/usr/bin/env python3
"""Measures hints on puzzles of other sizes and rules: how many paths need no forcing step, and how
long a hint takes on the 9x9s, at the start and after every tenth digit of the path.

Each file has a puzzle a line, as JSON. Times are CPU times of whole `nonet hint` processes.

example:
  bench/variant_hints.py killer.jsonl modern.jsonl
"""

import argparse
import json
import tempfile
from pathlib import Path
from typing import Any

from timing import BUILD, timed

NONET = str(BUILD / "nonet")


def hint_times(puzzle: str, steps: list[dict[str, Any]]) -> list[float]:
    starts = [0] + [number + 1 for number, step in enumerate(steps[:-1]) if step["placements"]]
    times = []
    for start in starts[::10]:
        grid, candidates = steps[start]["grid"], steps[start]["candidates"]
        gone = ["".join(sorted(set("123456789") - set(left))) if left else ""
                for left in candidates]
        with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
            json.dump({**json.loads(puzzle), "position": grid, "eliminated": gone}, file)
            file.flush()
            times.append(1000 * timed([NONET, "hint", "--format", "json", file.name])[1])
    return times


def percentile(values: list[float], share: float) -> str:
    return f"{sorted(values)[int(share * (len(values) - 1))]:.0f}" if values else ""


def row(name: str, paths: list[list[str]], times: list[list[float]]) -> str:
    every = [time for own in times for time in own]
    cells = [name, len(paths), sum("forcing" not in path for path in paths),
             sum("search" in path for path in paths), percentile(every, 0.95),
             percentile([own[0] for own in times], 0.95), percentile(every, 1)]
    return "| " + " | ".join(map(str, cells)) + " |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    print("| Set | Puzzles | With no forcing step | With a search | Hint, ms at the 95th percentile"
          " | The same, first hints | Slowest |\n|---|---|---|---|---|---|---|")
    all_paths, all_times = [], []
    for file in parser.parse_args().files:
        paths, times = [], []
        output, _ = timed([NONET, "explain", "--format", "json", "-j1", str(file)])
        for puzzle, line in zip(file.read_text().splitlines(), output.splitlines()):
            answer = json.loads(line)
            if answer["status"] != "unique":
                parser.exit(1, f"variant_hints: {answer['puzzle']} was not solved\n")
            paths.append([step[key] for step in answer["steps"] for key in ("family", "id")])
            if answer.get("size", 9) == 9 and answer["steps"]:
                times.append(hint_times(puzzle, answer["steps"]))
        print(row(file.stem, paths, times), flush=True)
        all_paths += paths
        all_times += times
    print(row("All", all_paths, all_times))


if __name__ == "__main__":
    main()
