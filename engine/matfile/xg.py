"""eXtreme Gammon's .xg. Its player 1, whose records carry a +1, is side 0."""

from collections.abc import Iterator
from typing import Any

from gvformat.xg import read_xg

from engine.boards import read_counts
from engine.match import Cube
from engine.matfile.cells import Cell
from engine.matfile.transcript import Transcript, WrittenGame, action, play, setup, win
from engine.matfile.unpacking import unpacked

_Record = dict[str, Any]

_HEADER_BYTES = 8232
_THUMBNAIL_SIZE = slice(20, 24)
_MONEY = 99999
_PASS, _TAKE, _BEAVER = 0, 1, 2


def read(data: bytes) -> Transcript:
    # Only to refuse it in time: the library unpacks the same stream again, without a bound.
    unpacked(data[_HEADER_BYTES + int.from_bytes(data[_THUMBNAIL_SIZE], "little") :])
    (_, match), *records = read_xg(data)
    games: list[WrittenGame] = []
    for kind, record in records:
        if kind == "header_game":
            score = record["score1"], record["score2"]
            games.append(WrittenGame(score, [], crawford=record["is_crawford"]))
        elif kind == "cube" and record["doubled"] == 1:
            games[-1].cells.extend(_double(record))
        elif kind == "move":
            _add_move(games[-1].cells, record)
        elif kind == "footer_game" and record["points"]:
            games[-1].cells.append(win(_side(record["winner"]), record["points"]))
    return Transcript(
        (match["player1"], match["player2"]),
        0 if match["match_length"] == _MONEY else match["match_length"],
        games,
        jacoby=match["jacoby"],
        beavers=match["beaver"],
    )


def _side(player: int) -> int:
    return int(player != 1)


def _cube(code: int) -> Cube:
    """A power of two, with the sign of its owner."""
    return Cube(1 << min(abs(code), 64), int(code < 0) if code else None)


def _double(record: _Record) -> Iterator[Cell]:
    side = _side(record["actif"])
    yield action("double", side)._replace(cube=_cube(record["cube_b"]))
    if record["take"] == _BEAVER:
        yield action("beaver", 1 - side)
    elif record["take"] in (_PASS, _TAKE):
        yield action("take" if record["take"] == _TAKE else "drop", 1 - side)


def _add_move(cells: list[Cell], record: _Record) -> None:
    """The board before a move is as player 1 sees it, and the one after as the mover does."""
    side, before = _side(record["actifp"]), read_counts(record["pos_before"])
    cube = _cube(record["cube_a"])
    if not any(cell.kind == "roll" for cell in cells):
        # The library gives no board but those of the moves, so a double may have come first.
        cells.insert(0, setup(before, cells[0].cube if cells else cube))
    cells.append(setup(before, cube))
    if not all(record["dice"]):
        return
    cell = play(side, record["dice"])
    if any(record["pos_after"]):
        after = read_counts(record["pos_after"])
        cell = cell._replace(board=after.flipped() if side else after)
    cells.append(cell)
