"""Limits on the shape of a file, which keep one that is small in bytes quick to read."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from engine.matfile.problems import NO_LINE, MatchFileError, Problem

MAX_DEPTH = 100
MAX_PARTS = 30_000
MAX_MATCHES = 50
MAX_BYTES = 1024 * 1024

T = TypeVar("T")


def check_count(count: int, parts: str) -> None:
    if count > MAX_PARTS:
        raise MatchFileError(NO_LINE, Problem.TOO_LONG, f"it has more than {MAX_PARTS} {parts}")


def check_matches(count: int) -> None:
    if count > MAX_MATCHES:
        detail = f"it holds more than {MAX_MATCHES} matches"
        raise MatchFileError(NO_LINE, Problem.TOO_MANY, detail)


def check_depth(level: list[T], children: Callable[[T], Iterable[T]]) -> None:
    for _ in range(MAX_DEPTH):
        level = [child for parent in level for child in children(parent)]
    if level:
        raise too_deep()


def too_deep() -> MatchFileError:
    return MatchFileError(NO_LINE, Problem.TOO_COSTLY, f"it nests more than {MAX_DEPTH} deep")
