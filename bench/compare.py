#!/usr/bin/env python3
"""Times Nonet beside other programs in alternating runs, and checks that their answers agree.

In a command, {} stands for the input file and {out} for the output file. Without them the
command reads standard input and writes standard output. Times are of whole processes,
but a peer that ends its output with the line "seconds S" is taken at its word, so that it can
leave out starting and warming up. A FILE named *.jsonl, of any sizes and rules, is used as it is.

examples:
  bench/compare.py puzzles.txt
  bench/compare.py --peer 'other-solver {}' --at-least 100000 few.txt
  bench/compare.py --task count --nonet 'count --limit 2' --peer 'other-counter {}' puzzles.txt
  bench/compare.py --peer 'variant-solver {}' killers.jsonl
  bench/compare.py --task generate --nonet 'generate -n 500'
"""

import argparse
import os
import random
import re
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from timing import BUILD

GRID = r"(?<![0-9.])[0-9.]{81}(?![0-9.])"

# What counts as an answer in each task's output.
ANSWERS = {
    "solve": r"(?<![0-9A-P.])[1-9A-P]{16,}(?![0-9A-P.])",
    "count": r"(?m)^\d+",
    "rate": r"(?<![0-9./])\d\d?\.\d(?=/|\s|$)",
    "generate": GRID,
}
DEFAULT_NONET = {"generate": "generate -n 200 --minimal --seed 1"}
DEFAULT_PEERS = {
    "solve": "qqwing --solve --count-solutions --one-line",
    "generate": "qqwing --generate 200 --one-line",
}


def fail(message):
    sys.exit(f"compare: {message}")


def shuffled(puzzle, chance):
    """The same puzzle with its digits renamed and its rows and columns moved."""
    def lines():
        return [3 * band + line
                for band in chance.sample(range(3), 3) for line in chance.sample(range(3), 3)]

    rows, columns = lines(), lines()
    down, across = chance.choice([(9, 1), (1, 9)])
    moved = "".join(puzzle[row * down + column * across] for row in rows for column in columns)
    return moved.translate(str.maketrans("123456789", "".join(chance.sample("123456789", 9))))


def prepare_input(source, at_least, path):
    """Writes plain lines, and rounds of shuffled copies up to `at_least`. Returns how many."""
    try:
        text = Path(source).read_text()
    except (OSError, UnicodeError) as error:
        fail(error)
    if source.endswith(".jsonl"):
        path.write_text(text)
        return len(text.strip().splitlines())
    puzzles = [grid.replace("0", ".") for grid in re.findall("(?m)^" + GRID, text)]
    if not puzzles:
        fail(f"{source} has no line that starts with 81 cells")
    chance = random.Random(1)
    lines = list(puzzles)
    while len(lines) < at_least:
        lines += [shuffled(puzzle, chance) for puzzle in puzzles]
    path.write_text("\n".join(lines) + "\n")
    return len(lines)


def run_once(command, source, output):
    """Returns the seconds that the command took."""
    words = [word.replace("{out}", str(output)).replace("{}", str(source)) for word in command]
    writes_file = any("{out}" in word for word in command)
    output.unlink(missing_ok=True)
    with open(source, "rb") as stdin, open(os.devnull if writes_file else output, "wb") as stdout:
        started = time.perf_counter()
        try:
            ended = subprocess.run(words, stdin=stdin, stdout=stdout, stderr=subprocess.PIPE)
        except OSError as error:
            fail(f"cannot run {words[0]}: {error.strerror}")
        seconds = time.perf_counter() - started
    # Status 1 is a verdict on the puzzles.
    if ended.returncode not in (0, 1) or not output.exists():
        fail(f"{shlex.join(words)} failed: {ended.stderr.decode(errors='replace')}")
    with open(output, "rb") as written:
        written.seek(max(0, output.stat().st_size - 64))
        own_time = re.search(rb"(?m)^seconds ([0-9.e-]+)\s*\Z", written.read())
    return float(own_time[1]) if own_time else seconds


def count_differences(task, ours, theirs):
    """Generators differ by design, so for them it counts the puzzles that are not proper."""
    if task != "generate":
        return sum(a != b for a, b in zip(ours, theirs))
    counts = subprocess.run([BUILD / "nonet", "count", "--limit", "2"], text=True, check=True,
                            input="\n".join(ours + theirs), capture_output=True)
    return sum(count != "1" for count in counts.stdout.split())


def compare(name, commands, source, puzzles, options, folder):
    """Prints a row for each peer. Returns whether they all agreed with Nonet."""
    outputs = [folder / f"output-{i}" for i in range(len(commands))]
    rounds = [[run_once(command, source, output) for command, output in zip(commands, outputs)]
              for _ in range(options.runs)]
    answers = [re.findall(ANSWERS[options.task], output.read_text(errors="replace"))
               for output in outputs]
    all_agree = True
    for peer in range(1, len(commands)):
        if not answers[0] or not answers[peer]:
            fail(f"no answers from {shlex.join(commands[peer if answers[0] else 0])}")
        # A generator may be asked for fewer puzzles than Nonet, to keep the run short.
        counts = {side: puzzles or len(answers[side]) for side in (0, peer)}
        micros = {side: [1e6 * times[side] / counts[side] for times in rounds] for side in counts}
        ratios = sorted(theirs / ours for ours, theirs in zip(micros[0], micros[peer]))
        differences = count_differences(options.task, answers[0], answers[peer])
        if puzzles:
            differences += abs(len(answers[0]) - len(answers[peer]))
        all_agree &= differences == 0
        print(f"| {name} | {counts[0]} | {Path(commands[peer][0]).name}"
              f" | {statistics.median(micros[0]):.3f} | {statistics.median(micros[peer]):.3f}"
              f" | {statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})"
              f" | {f'{differences} differ' if differences else 'agree'} |", flush=True)
    return all_agree


def parse_options():
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="*", metavar="FILE", help="puzzles, one a line")
    parser.add_argument("--task", choices=ANSWERS, default="solve")
    parser.add_argument("--peer", action="append", metavar="COMMAND",
                        help="may be repeated (default: qqwing)")
    ours = parser.add_mutually_exclusive_group()
    ours.add_argument("--nonet", metavar="ARGUMENTS", help="default: the task, on one thread")
    ours.add_argument("--one-by-one", action="store_true",
                      help="solve with one library call for each puzzle")
    parser.add_argument("--runs", type=int, default=5, metavar="N", help="default: 5")
    parser.add_argument("--at-least", type=int, default=0, metavar="N",
                        help="add shuffled copies until a file has N puzzles")
    options = parser.parse_args()
    if bool(options.files) == (options.task == "generate"):
        parser.error("--task generate takes no FILE, and the other tasks need one")
    if not options.peer and options.task not in DEFAULT_PEERS:
        parser.error(f"--task {options.task} needs a --peer")
    if options.runs < 1:
        parser.error("--runs must be 1 or more")
    return options


def nonet_command(options):
    if options.one_by_one:
        return [str(BUILD / "one-by-one"), "{}"]
    name, *rest = shlex.split(options.nonet or DEFAULT_NONET.get(options.task, options.task))
    # A later -j among the arguments overrides this one.
    return [str(BUILD / "nonet"), name, "-j1", *rest] + (["{}"] if options.files else [])


def main():
    options = parse_options()
    peers = options.peer or [DEFAULT_PEERS[options.task]]
    commands = [nonet_command(options)] + [shlex.split(peer) for peer in peers]
    print("| Set | Puzzles | Peer | Nonet, µs each | Peer, µs each | Ratio: median (range)"
          " | Answers |\n|---|---|---|---|---|---|---|")
    all_agree = True
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for file in options.files:
            source = folder / "puzzles.txt"
            puzzles = prepare_input(file, options.at_least, source)
            all_agree &= compare(Path(file).stem, commands, source, puzzles, options, folder)
        if not options.files:
            all_agree = compare("new", commands, os.devnull, 0, options, folder)
    sys.exit(0 if all_agree else 1)


if __name__ == "__main__":
    main()
