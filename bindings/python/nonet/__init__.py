"""Solve, rate, explain and generate Sudoku, with the C library of the same name.

A puzzle is text in any form that the `nonet` command reads, a Path to such text, an array or a
dict. Results have the members of the command's JSON. Input that cannot be read raises InputError;
an improper puzzle is a result with its `status`. A `timeout` is in seconds.
"""
from . import _native
from ._batch import Status
from ._collections import dedupe, shuffle_many
from ._generate import generate
from ._input import PuzzleLike
from ._many import (canon_many, check_many, count_many, describe_many, explain_many, minimize_many,
                    rate_many, solve_many, verify_many)
from ._results import (Candidates, Canon, Count, Derived, Description, Explanation, Hint,
                       InputError, Puzzle, Rating, Report, Result, Scan, Solution, Step, Technique,
                       Verification)
from ._scan import scan, scan_all
from ._single import (candidates, canon, check, count, describe, explain, hint, minimize, rate,
                      read, shuffle, solutions, solve, steps, techniques, verify)

__version__ = _native.VERSION

__all__ = [
    "Candidates", "Canon", "Count", "Derived", "Description", "Explanation", "Hint", "InputError",
    "Puzzle", "PuzzleLike", "Rating", "Report", "Result", "Scan", "Solution", "Status", "Step",
    "Technique", "Verification", "candidates", "canon", "canon_many", "check", "check_many",
    "count", "count_many", "dedupe", "describe", "describe_many", "explain", "explain_many",
    "generate", "hint", "minimize", "minimize_many", "rate", "rate_many", "read", "scan",
    "scan_all", "shuffle", "shuffle_many", "solutions", "solve", "solve_many", "steps",
    "techniques", "verify", "verify_many",
]
