"""The limit on how deeply a file may nest."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from engine.matfile.problems import NO_LINE, MatchFileError, Problem

MAX_DEPTH = 100

T = TypeVar("T")


def check_depth(level: list[T], children: Callable[[T], Iterable[T]]) -> None:
    for _ in range(MAX_DEPTH):
        level = [child for parent in level for child in children(parent)]
    if level:
        raise too_deep()


def too_deep() -> MatchFileError:
    return MatchFileError(NO_LINE, Problem.TOO_COSTLY, f"it nests more than {MAX_DEPTH} deep")
