"""What there is to say about a match file, as plain text."""

from collections.abc import Iterator

from engine.matfile import MatchFileError, MatchRecord, Problem
from texts.catalogue import Words

_MOST_NOTES = 5
_OF_THE_WHOLE_FILE = (
    Problem.TOO_LARGE,
    Problem.TOO_COSTLY,
    Problem.TOO_LONG,
    Problem.NOT_A_MATCH,
    Problem.DAMAGED,
)


def refusal(say: Words, error: MatchFileError, most_moves: int) -> str:
    """`most_moves` is the limit that `read_match` was given."""
    if error.line or error.problem in _OF_THE_WHOLE_FILE:
        return say(f"file-{error.problem}", line=error.line, moves=most_moves)
    return say(f"file-{error.problem}-without-line", game=error.game, move=error.move)


def notes(say: Words, record: MatchRecord) -> Iterator[str]:
    """A line for each thing in a file that deserves a remark; none for an ordinary match."""
    for note in record.notes[:_MOST_NOTES]:
        yield say(f"file-note-{note.oddity}", game=note.game, move=note.move)
    if (more := len(record.notes) - _MOST_NOTES) > 0:
        yield say("file-note-more", count=more)
