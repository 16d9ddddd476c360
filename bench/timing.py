"""What the benchmarks share."""

import os
import resource
import subprocess
import sys
from pathlib import Path

BUILD = Path(os.environ.get("NONET_BUILD", Path(__file__).resolve().parent.parent / "build"))


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed(command: list[str], text: str = "") -> tuple[str, float]:
    """Runs a command on some input, and returns its output and its processor time."""
    before = children_seconds()
    done = subprocess.run(command, input=text, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{command[0]} ended with status {done.returncode}\n{done.stderr}")
    return done.stdout, children_seconds() - before
