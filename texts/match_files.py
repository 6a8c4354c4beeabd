"""What there is to say about a match file, as plain text."""

from collections.abc import Iterator

from engine.matfile import MAX_MATCHES, MatchFileError, MatchRecord, Problem, SeveralMatchesError
from texts.catalogue import Words
from texts.direction import clean_name, isolated

_MOST_NOTES = 5
_OF_THE_WHOLE_FILE = (
    Problem.TOO_LARGE,
    Problem.TOO_COSTLY,
    Problem.TOO_LONG,
    Problem.TOO_MANY,
    Problem.SEVERAL,
    Problem.NOT_A_MATCH,
    Problem.DAMAGED,
)


def refusal(say: Words, error: MatchFileError, most_moves: int) -> str:
    """`most_moves` is the limit that `read_match` was given."""
    count = len(error.titles) if isinstance(error, SeveralMatchesError) else MAX_MATCHES
    if error.line or error.problem in _OF_THE_WHOLE_FILE:
        return say(f"file-{error.problem}", line=error.line, moves=most_moves, count=count)
    return say(f"file-{error.problem}-without-line", game=error.game, move=error.move)


def titles(say: Words, error: SeveralMatchesError) -> list[str]:
    return [
        f"{say.number(n)}) {isolated(clean_name(title))}" for n, title in enumerate(error.titles, 1)
    ]


def notes(say: Words, record: MatchRecord) -> Iterator[str]:
    """A line for each thing in a file that deserves a remark; none for an ordinary match."""
    for note in record.notes[:_MOST_NOTES]:
        yield say(f"file-note-{note.oddity}", game=note.game, move=note.move)
    if (more := len(record.notes) - _MOST_NOTES) > 0:
        yield say("file-note-more", count=more)
