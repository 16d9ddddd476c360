#!/usr/bin/env python3
"""Judges `nonet scan` on a folder of pictures. Each line of its labels.txt has a picture's path,
then the 81 large digits and perhaps the 81 givens, or else the cause of the refusal it deserves.
Extras are further grids and markings, which no label has."""

import argparse
import json
import subprocess
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from timing import BUILD

COLUMNS = ["pictures", "right", "refused", "wrong in silence", "givens mistaken", "in silence",
           "with doubts", "with extras"]


def judge(answer: dict[str, Any], label: list[str]) -> list[str]:
    """The columns that one answer counts in."""
    if len(label[0]) != 81:
        is_right = answer.get("cause") == label[0].replace("-", " ")
        is_silent = answer["status"] != "invalid" and not answer["doubtful"]
        return (["right"] * is_right + ["refused"] * (answer["status"] == "invalid")
                + ["wrong in silence"] * is_silent)
    if answer["status"] == "invalid":
        return ["refused"]
    is_silent = not answer["doubtful"]
    columns = [] if is_silent else ["with doubts"]
    if answer["position"] != label[0]:
        return columns + ["wrong in silence"] * is_silent
    if len(label) > 1 and answer["puzzle"] != label[1]:
        columns += ["givens mistaken"] + ["in silence"] * is_silent
    return columns + ["right"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    options = parser.parse_args()
    labels = [line.split() for line in (options.folder / "labels.txt").read_text().splitlines()]
    paths = [str(options.folder / label[0]) for label in labels]
    answers = subprocess.run([BUILD / "nonet", "scan", "-j1", "--format", "json", *paths],
                             capture_output=True, text=True).stdout.splitlines()
    firsts = [answer for answer in map(json.loads, answers) if answer.get("grid", 1) == 1]
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for (name, *label), answer in zip(labels, firsts, strict=True):
        columns = judge(answer, label) + ["with extras"] * ("grid" in answer or "marking" in answer)
        counts[str(Path(name).parent)].update(["pictures", *columns])
        if "right" not in columns:
            print("missed:", name)
    print(f"{'':12}", *COLUMNS, sep="  ")
    for folder, count in counts.items():
        print(f"{folder:12}", *(f"{count[column]:{len(column)}}" for column in COLUMNS), sep="  ")


if __name__ == "__main__":
    main()
