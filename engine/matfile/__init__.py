"""Match files in the formats of backgammon programs and sites. Only .mat is written."""

from engine.matfile.limits import MAX_BYTES, MAX_MATCHES
from engine.matfile.problems import MatchFileError, Problem, SeveralMatchesError
from engine.matfile.proof import WrongRoll, verify
from engine.matfile.reader import read_match
from engine.matfile.record import MatchRecord, Note, Oddity, Proof, move_number
from engine.matfile.writer import write_match

__all__ = [
    "MAX_BYTES",
    "MAX_MATCHES",
    "MatchFileError",
    "MatchRecord",
    "Note",
    "Oddity",
    "Problem",
    "Proof",
    "SeveralMatchesError",
    "WrongRoll",
    "move_number",
    "read_match",
    "verify",
    "write_match",
]
