"""Solve, rate, explain and generate Sudoku, with the C library of the same name.

A puzzle is text in any form that the `nonet` command reads, a Path to such text, or an array.
Results have the members of the command's JSON. Input that cannot be read raises InputError; an
improper puzzle is a result with its `status`. A `timeout` is in seconds.
"""
from . import _native
from ._batch import Status, canon_many, count_many, describe_many, rate_many, solve_many
from ._generate import generate
from ._input import PuzzleLike
from ._results import (Canon, Count, Derived, Description, Explanation, Hint, InputError, Puzzle,
                       Rating, Report, Result, Scan, Solution, Step, Technique, Verification)
from ._scan import scan, scan_all
from ._single import (canon, check, count, describe, explain, hint, minimize, rate, read, shuffle,
                      solutions, solve, steps, techniques, verify)

__version__ = _native.VERSION

__all__ = [
    "Canon", "Count", "Derived", "Description", "Explanation", "Hint", "InputError", "Puzzle",
    "PuzzleLike", "Rating", "Report", "Result", "Scan", "Solution", "Status", "Step", "Technique",
    "Verification", "canon", "canon_many", "check", "count", "count_many", "describe",
    "describe_many", "explain", "generate", "hint", "minimize", "rate", "rate_many", "read", "scan",
    "scan_all",
    "shuffle", "solutions", "solve", "solve_many", "steps", "techniques", "verify",
]
