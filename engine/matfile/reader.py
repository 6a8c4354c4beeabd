"""Reads a match file of any format, checking every move and every score."""

from engine.matfile import bgammon, mat, packed, sgf
from engine.matfile.encoding import decode
from engine.matfile.games import replayed
from engine.matfile.problems import MatchFileError, Problem
from engine.matfile.record import MatchRecord
from engine.matfile.transcript import Transcript

MAX_BYTES = 1024 * 1024


def read_match(data: bytes, most_moves: int | None = None) -> MatchRecord:
    """The format is told by the content. Raises `MatchFileError` with the place that is wrong.

    A file of more than `most_moves` numbered moves is refused before any is replayed.
    """
    if len(data) > MAX_BYTES:
        raise MatchFileError(1, Problem.TOO_LARGE, "a match file may have at most 1 MB")
    if packed.recognises(data):
        return _checked(packed.read(data), most_moves)
    text = decode(data).rstrip("\x1a\0")
    for other in sgf, bgammon:
        if other.recognises(text):
            return _checked(other.read(text), most_moves)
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
