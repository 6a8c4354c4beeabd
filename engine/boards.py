"""Boards as other programs spell them."""

from collections.abc import Sequence

from engine.position import BAR, Position, checked


def read_counts(counts: Sequence[int]) -> Position:
    """The opponent's bar, the mover's points 1 to 24 with the opponent's negative, the mover's bar.

    Raises `ValueError` if no board could look like that.
    """
    if len(counts) != BAR + 1:
        raise ValueError("a board has 24 points and two bars")
    points = counts[1:BAR]
    return checked(
        [*(max(count, 0) for count in points), abs(counts[BAR])],
        [*(max(-count, 0) for count in reversed(points)), abs(counts[0])],
    )


def write_counts(position: Position) -> list[int]:
    points = (position.mover[point] - position.opposing(point) for point in range(1, BAR))
    return [-position.opponent[BAR], *points, position.mover[BAR]]


def read_letters(board: str) -> Position:
    """eXtreme Gammon's spelling of the same counts: `A` is 1, `a` is -1 and `-` is 0."""
    if board[0].isupper() or board[-1].islower():
        raise ValueError("it has checkers on the other side's bar")
    return read_counts([_COUNTS[letter] for letter in board])


def write_letters(position: Position) -> str:
    return "".join(_LETTERS[count] for count in write_counts(position))


_LETTERS = dict(enumerate("ponmlkjihgfedcba-ABCDEFGHIJKLMNOP", -16))
_COUNTS = {letter: count for count, letter in _LETTERS.items()}
