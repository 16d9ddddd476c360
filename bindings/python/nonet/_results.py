"""The library's JSON as objects. The classes only declare its members, and print them."""
import json
from operator import methodcaller
from typing import TYPE_CHECKING, Any, TypeVar

from . import _native
from ._native import InputError as InputError


class Result(dict[str, Any]):
    """A dict whose members are attributes too. One that an answer leaves out is None."""
    __slots__ = ()

    def __init_subclass__(cls) -> None:
        for name in vars(cls).get("__annotations__", ()):
            setattr(cls, name, property(methodcaller("get", name)))

    if not TYPE_CHECKING:
        def __getattr__(self, name):
            if name in self:
                return self[name]
            raise AttributeError(name)

    def __dir__(self) -> list[str]:
        return [*self, *super().__dir__()]

    def __repr__(self) -> str:
        def brief(value: object) -> str:
            return f"[{len(value)} items]" if isinstance(value, list) and len(value) > 8 else repr(
                value)

        members = ", ".join(f"{name}={brief(value)}" for name, value in self.items())
        return f"{type(self).__name__}({members})"


class Answer(Result):
    """A result about one puzzle. It prints as a grid, and draws itself in a notebook."""
    __slots__ = ()
    puzzle: str
    size: int | None  # these three are None for a classic puzzle
    box: list[int] | None
    rules: list[Result] | None
    error: str | None  # why a puzzle could not be read, with errors="mark"

    def _digits(self) -> str:
        return str(self.get("solution") or self.get("position") or self.puzzle)

    def _remarks(self) -> list[str]:
        grids = ("puzzle", "solution", "position", "candidates", "marks", "rules")
        return [", ".join(f"{name}: {value}" for name, value in self.items()
                          if name not in grids and value not in (None, "", []))]

    def __str__(self) -> str:
        if self.puzzle == "-":
            return f"invalid: {self.error}"
        shape = {name: self[name] for name in ("size", "box", "rules") if name in self}
        grids = (json.dumps({"puzzle": cells, **shape}).encode()
                 for cells in (self.puzzle, self._digits()))
        grid, _ = _native.call(_native.draw, tuple(grids), None)
        return (grid.decode() + "\n".join(self._remarks())).rstrip()

    def _repr_html_(self) -> str | None:
        from ._notebook import draw
        if self.puzzle == "-":
            return None
        return draw(self._digits(), self.puzzle, self.get("box", (3, 3)),
                    "\n".join(self._remarks()))


class Puzzle(Answer):
    """A puzzle as it was read. Any function takes it as its puzzle."""
    __slots__ = ()
    candidates: str | None
    position: str | None


class Solution(Answer):
    """`status` is "unique", "multiple", "unsolvable" or "timeout"."""
    __slots__ = ()
    status: str
    solution: str | None


class Candidates(Answer):
    """`candidates` has, for each cell, the digits that it holds in some solution, such as "258"."""
    __slots__ = ()
    status: str
    candidates: list[str] | None


class Count(Answer):
    __slots__ = ()
    count: int
    limit_reached: bool
    status: str | None


class Report(Answer):
    __slots__ = ()
    status: str
    count: int | None
    limit_reached: bool | None
    clashes: list[list[str]] | None
    differing: list[str] | None
    repairs: list[Result] | None
    broken: list[Result] | None
    redundant: list[str] | None
    minimal: bool | None
    summary: str | None
    advice: str | None

    def _remarks(self) -> list[str]:
        return [self.summary or self.status, self.advice or ""]


class Rating(Answer):
    """On the scale of Sudoku Explainer. An improper puzzle has only a status."""
    __slots__ = ()
    status: str
    er: float | None
    ep: float | None
    ed: float | None
    level: str | None
    technique: str | None
    lower_bound: bool | None


class Description(Rating):
    __slots__ = ()
    solution: str | None
    givens: int
    symmetry: str
    canonical: str | None


class Step(Result):
    __slots__ = ()
    id: str
    technique: str
    family: str
    rating: float
    look: str
    text: str
    placements: list[Result]
    eliminations: list[Result]
    cells: list[Result]
    units: list[Result]
    links: list[Result]
    targets: Result
    grid: str
    candidates: list[str]

    def __str__(self) -> str:
        return f"{self.technique} ({self.rating}): {self.text}" if self.text else repr(self)

    def __repr__(self) -> str:
        if not self.text:  # a step of a compact trace
            return super().__repr__()
        return f"Step(id={self.id!r}, rating={self.rating}, text={self.text!r}, ...)"


class Explanation(Answer):
    __slots__ = ()
    status: str
    steps: list[Step]

    def _remarks(self) -> list[str]:
        lines = [f"{number}. {step}" for number, step in enumerate(self.steps, 1)]
        return lines if self.status == "unique" else [*lines, self.status]


class Hint(Explanation):
    """The mistakes, or if there are none, the steps up to the next digit."""
    __slots__ = ()
    mistakes: list[str]
    text: str

    def _digits(self) -> str:
        return self.steps[0].grid if self.steps else self.puzzle

    def _remarks(self) -> list[str]:
        return [self.text] if self.mistakes else super()._remarks()


class Canon(Answer):
    __slots__ = ()
    canonical: str


class Derived(Answer):
    """`puzzle` was made from `original`."""
    __slots__ = ()
    original: str
    status: str | None
    candidates: str | None


class Verification(Answer):
    __slots__ = ()
    status: str
    flaw: str | None
    reason: str | None
    cells_right: int | None
    cells_open: int | None


class Scan(Puzzle):
    """`position` has every large digit. Compare the `doubtful` cells with the picture."""
    __slots__ = ()
    status: str
    doubtful: list[str]
    corners: list[list[int]]
    marking: str | None
    warning: str | None
    grid: int | None
    grids: int | None


class Technique(Result):
    __slots__ = ()
    id: str
    name: str
    family: str
    rating: float
    summary: str
    can_practise: bool


Kind = TypeVar("Kind", bound=Result)

# These are raw_decode, less a call in Python. The second leaves inner objects plain dicts.
decode = vars(json.JSONDecoder(object_hook=Result))["scan_once"]
decode_flat = vars(json.JSONDecoder())["scan_once"]


def typed(kind: type[Kind], result: Kind) -> Kind:
    result.__class__ = kind
    if isinstance(result, Explanation):
        for step in result.get("steps", ()):
            step.__class__ = Step
    return result


def result_of(kind: type[Kind], answer: bytes) -> Kind:
    result: Kind = decode(answer.decode(), 0)[0]
    if result.get("status") == "invalid":
        raise InputError(result["error"])
    return typed(kind, result)


def results_of(kind: type[Kind], lines: bytes) -> list[Kind]:
    """From a line of JSON each, invalid ones among them."""
    text = "[%s]" % lines.decode().replace("\n", ",")[:-1]
    if b"[" not in lines:  # so none has steps or other objects inside it
        return list(map(kind, decode_flat(text, 0)[0]))
    return [typed(kind, result) for result in decode(text, 0)[0]]
