"""Reads a match file of any format, checking every move and every score."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from engine.matfile import bgammon, mat, packed, sgf
from engine.matfile.encoding import decode
from engine.matfile.games import replayed
from engine.matfile.limits import MAX_BYTES, check_matches
from engine.matfile.problems import NO_LINE, MatchFileError, Problem, SeveralMatchesError
from engine.matfile.record import MAX_NAME, MatchRecord
from engine.matfile.transcript import Transcript
from engine.matfile.unpacking import files_in

_ZIP = b"PK\3\4"


def read_match(data: bytes, most_moves: int | None = None, number: int = 0) -> MatchRecord:
    """The format is told by the content. Raises `MatchFileError` with the place that is wrong.

    A file of more than `most_moves` numbered moves is refused before any is replayed. One of
    several matches is read only by its `number`, from 1.
    """
    if len(data) > MAX_BYTES:
        raise MatchFileError(1, Problem.TOO_LARGE, "a match file may have at most 1 MB")
    files = files_in(data) if data.startswith(_ZIP) else {"": data}
    found: list[_Found] = []
    for name, content in files.items():
        if name and _is_a_note(content):
            continue
        found += _matches_in(name, content, most_moves)
        check_matches(len(found))
    if not found:
        raise MatchFileError(NO_LINE, Problem.NOT_A_MATCH, "the archive holds no match file")
    if len(found) > 1 and not 0 < number <= len(found):
        raise SeveralMatchesError([match.title() for match in found])
    return found[number - 1 if len(found) > 1 else 0].read()


def _is_a_note(data: bytes) -> bool:
    """An archive may hold a readme beside its matches."""
    if packed.recognises(data) or sgf.recognises(text := decode(data)) or bgammon.recognises(text):
        return False
    try:
        mat.read(text)
    except MatchFileError as error:
        return error.problem is Problem.NOT_A_MATCH
    return False


class _Found(NamedTuple):
    """A match that has not been checked yet."""

    title: Callable[[], str]
    read: Callable[[], MatchRecord]


def _matches_in(name: str, data: bytes, most_moves: int | None) -> list[_Found]:
    def written(transcript: Transcript) -> _Found:
        return _Found(partial(_title, transcript), partial(_checked, transcript, most_moves))

    if packed.recognises(data):
        return [_Found(lambda: name, lambda: _checked(packed.read(data), most_moves))]
    text = decode(data).rstrip("\x1a\0")
    if sgf.recognises(text):
        return list(map(written, sgf.read(text)))
    if bgammon.recognises(text):
        return [written(bgammon.read(text))]
    return [
        _Found(partial(_title_of_mat, name, part), partial(_read_mat, part, most_moves))
        for part in mat.split(text)
    ]


def _title(transcript: Transcript) -> str:
    return " – ".join(transcript.names)[:MAX_NAME]


def _title_of_mat(name: str, text: str) -> str:
    try:
        return _title(mat.read(text))
    except MatchFileError:
        return name


def _read_mat(text: str, most_moves: int | None) -> MatchRecord:
    try:
        return _checked(mat.read(text), most_moves)
    except MatchFileError as error:
        raise mat.explained(error, text) from None


def _checked(transcript: Transcript, most_moves: int | None) -> MatchRecord:
    cells = (cell for game in transcript.games for cell in game.cells)
    turns = (cell for cell in cells if cell.kind not in ("setup", "win", "lose"))
    moves = [cell for cell in turns if cell.alone or not cell.column]
    if most_moves and len(moves) > most_moves:
        detail = f"the match goes on beyond {most_moves} moves"
        raise MatchFileError(moves[most_moves].line, Problem.TOO_LONG, detail)
    return replayed(transcript)
