#!/usr/bin/env python3
"""Times `nonet generate` beside Simon Tatham's Solo, kind by kind, in alternating runs.

Each is asked for the level that `nonet rate` gives most of Solo's puzzles. Times are processor time
on one thread, for the whole process.
"""
import argparse
import collections
import json
import statistics

from timing import BUILD, timed

# Solo's parameters, how many puzzles take it about half a second, and Nonet's options.
KINDS = [
    ("2x3db", 1000, "--size 6"),
    ("3x3xdb", 600, "--variant diagonal"),
    ("3x3k", 300, "--variant killer"),
    ("3x3kda", 20, "--variant killer"),
    ("9jdb", 40, "--variant jigsaw"),
    ("9jda", 10, "--variant jigsaw"),
    ("4x4di", 10, "--size 16"),
]
# So many more puzzles are asked of Nonet, for its runs to be long enough to time.
MORE = 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nonet", default=str(BUILD / "nonet"))
    parser.add_argument("--solo", default="/usr/games/sgt-solo")
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()

    print("| Solo | `nonet generate` | Solo, ms each | Nonet, ms each | Times Solo |")
    print("|---|---|---|---|---|")
    for parameters, count, words in KINDS:
        pairs = []
        level = ""
        for seed in range(options.runs):
            game = f"{parameters}#{seed}"
            puzzles, theirs = timed([options.solo, "--generate", str(count), game])
            if not level:
                ratings = timed([options.nonet, "rate", "--format", "json"], puzzles)[0]
                levels = collections.Counter(json.loads(it)["level"] for it in ratings.splitlines())
                level = levels.most_common(1)[0][0]
            ours = timed([options.nonet, "generate", *words.split(), "--difficulty", level, "-j1",
                          "-n", str(MORE * count), "--seed", str(seed)])[1] / MORE
            pairs.append((1000 * theirs / count, 1000 * ours / count))
        solo, nonet = (statistics.median(times) for times in zip(*pairs))
        ratios = [theirs / ours for theirs, ours in pairs]
        print(f"| `{parameters}` | `{words} -d {level}` | {solo:.3g} | {nonet:.2g} |"
              f" {statistics.median(ratios):.1f} ({min(ratios):.1f} to {max(ratios):.1f}) |")


if __name__ == "__main__":
    main()
