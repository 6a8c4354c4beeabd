"""Match files in the formats of backgammon programs and sites. Only .mat is written."""

from engine.matfile.problems import MatchFileError, Problem
from engine.matfile.proof import WrongRoll, verify
from engine.matfile.reader import MAX_BYTES, read_match
from engine.matfile.record import MatchRecord, Note, Oddity, Proof, move_number
from engine.matfile.writer import write_match

__all__ = [
    "MAX_BYTES",
    "MatchFileError",
    "MatchRecord",
    "Note",
    "Oddity",
    "Problem",
    "Proof",
    "WrongRoll",
    "move_number",
    "read_match",
    "verify",
    "write_match",
]
