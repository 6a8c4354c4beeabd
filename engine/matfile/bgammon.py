"""The .match replays of bgammon.org. Player 1 is side 0, and all points are in their numbering."""

import re

from engine.matfile.cells import Cell
from engine.matfile.problems import MatchFileError, Problem
from engine.matfile.transcript import Transcript, WrittenGame, action, play, win
from engine.position import BAR, OFF

_MARK = "bgammon-replay"
_N = r"([0-9]{1,5})"
_GAME = re.compile(rf"i [0-9]+ (\S+) (\S+) {_N} {_N} {_N} ([0-2]) {_N} {_N}")
_POINT = r"(?:[0-9]{1,2}|bar|off)"
_ROLL = re.compile(rf"([12]) r ([1-6])-([1-6])((?: {_POINT}/{_POINT})*)")
_DOUBLE = re.compile(rf"([12]) d {_N} ([01])")
_RESIGNATION = re.compile(r"([12]) t")


def recognises(text: str) -> bool:
    return text.lstrip().startswith(_MARK)


def read(text: str) -> Transcript:
    games: list[WrittenGame] = []
    names, length, points = ("", ""), 0, 0
    for line, row in enumerate(text.splitlines(), 1):
        if not (words := " ".join(row.split())) or words.startswith(_MARK):
            continue
        if found := _GAME.fullmatch(words):
            if int(found[8]):
                raise MatchFileError(line, Problem.UNSUPPORTED, "this variant is not played")
            names, length, points = (found[1], found[2]), int(found[3]), int(found[7])
            games.append(WrittenGame((int(found[4]), int(found[5])), [], line, crawford=False))
        elif games and (cells := _cells(words, points)):
            games[-1].cells.extend(cell._replace(line=line) for cell in cells)
        else:
            raise MatchFileError(line, Problem.UNREADABLE, f"{words[:60]!r} is not a move")
    return Transcript(names, length, games, line=1)


def _cells(words: str, points: int) -> list[Cell]:
    side = int(words[0] == "2")
    if found := _ROLL.fullmatch(words):
        moves = (move.split("/") for move in found[4].split())
        own = [(_point(source, side), _point(target, side)) for source, target in moves]
        return [play(side, map(int, found.group(2, 3)), own)]
    if found := _DOUBLE.fullmatch(words):
        return [action("double", side), action("take" if found[3] == "1" else "drop", 1 - side)]
    return [win(1 - side, max(points, 1))] if _RESIGNATION.fullmatch(words) else []


def _point(name: str, side: int) -> int:
    if name.isdigit():
        return BAR - int(name) if side else int(name)
    return BAR if name == "bar" else OFF
