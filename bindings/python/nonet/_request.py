"""A verb and its options go to the library as text. It checks them, and words the errors."""
import codecs
import secrets
from collections.abc import Iterable

from . import _native
from ._input import PuzzleLike, text_of
from ._native import Show, call
from ._results import InputError, Kind, Result, result_of


def value_of(option: object) -> bytes:
    if isinstance(option, bytes):
        # An option's text is UTF-8, and a NUL would end it early.
        if option.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            option = option.decode("utf-16", "replace").encode()
        return option.replace(b"\0", "\N{REPLACEMENT CHARACTER}".encode())
    if isinstance(option, float):
        return b"%.15g" % option  # 2.6 + 0.1 is 2.7
    if isinstance(option, Iterable) and not isinstance(option, str):
        return b",".join(map(value_of, option))
    text = str(option)
    return value_of(text_of(text.lower() if text in ("True", "False") else text))


def names_of(names: str | Iterable[str] | None) -> bytes | None:
    """One name or several. With none, the option keeps its default."""
    return None if names is None else value_of(names) or None


def question(verb: str, **options: object) -> bytes:
    """As native/workspace.h describes it. An option that is None keeps its default."""
    asked = verb.encode() + b"\0"
    for name, option in options.items():
        if option is not None:
            asked += b"%s\0%s\0" % (name.encode(), value_of(option))
    return asked


def answerable(asked: bytes) -> bytes:
    """Raises the library's refusal of a question, before any work is shared out."""
    if error := call(_native.refusal, (asked,), None)[0]:
        raise InputError(error.decode(errors="replace"))
    return asked


def seed_of(seed: int | None) -> int:
    return secrets.randbits(64) if seed is None else seed


def optional_text(puzzle: PuzzleLike | None) -> bytes | None:
    return None if puzzle is None else text_of(puzzle)


def lines_of(answer: bytes) -> list[str]:
    return answer.decode().split("\n")[:-1]


def ask(kind: type[Kind], verb: str, puzzle: PuzzleLike, timeout: float | None = None,
        **options: object) -> Kind:
    text = text_of(puzzle)
    arguments = (question(verb, **options), text, len(text), Show.NOTHING)
    return result_of(kind, call(_native.ask, arguments, timeout)[0])


def list_and_ending(answer: bytes) -> tuple[bytes, Result]:
    """The lines for a verb's many results, and how its work ended."""
    end = answer.rfind(b"\n") + 1
    return answer[:end], result_of(Result, answer[end:])


def ask_for_list(shown: Show, verb: str, text: bytes | None, timeout: float | None = None,
                 **options: object) -> tuple[bytes, Result]:
    arguments = (question(verb, **options), text, len(text or b""), shown)
    return list_and_ending(call(_native.ask, arguments, timeout)[0])
