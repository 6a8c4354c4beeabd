"""BGBlitz's .bgf: a line of JSON, then the match in the Smile format. Green is side 0."""

import msgspec
from gvformat.bgf import _SmileDecoder
from msgspec import Struct, field
from msgspec.structs import replace

from engine.boards import read_counts
from engine.match import Cube
from engine.matfile.cells import Cell, Kind
from engine.matfile.limits import check_depth
from engine.matfile.transcript import Transcript, WrittenGame, action, play, setup, win
from engine.matfile.unpacking import unpacked
from engine.position import BAR, OFF
from engine.rules import RULE_SETS

_SMILE = b":)\n"
_SIDES = {-1: 0, 1: 1}
_UNUSED = -1
# In place of dice, a green 7 and a red number mark what is no play.
_MARK = 7
_ACTIONS: dict[int, Kind] = {1: "double", 2: "take", 3: "drop", 4: "lose", 9: "lose"}
_NO_MOVE = 5


class _Move(Struct):
    player: int
    red: int
    green: int
    sources: list[int] = field(name="from")
    targets: list[int] = field(name="to")


class _Start(Struct, rename="camel"):
    points: list[int]
    cube: int = 1
    cube_owner: int = 0


class _Game(Struct, rename="camel"):
    score_red: int
    score_green: int
    initial: _Start
    moves: list[_Move] = []
    is_crawford: bool = False


class _Match(Struct, rename="camel"):
    name_red: str
    name_green: str
    matchlen: int
    final_red: int
    final_green: int
    games: list[_Game]
    use_cube: bool = True
    use_jacoby: bool = False
    use_beaver: bool = False


class _Decoder(_SmileDecoder):  # type: ignore[misc]
    """The library misreads short texts of more than 32 letters, and knows none beyond ASCII."""

    pos: int

    def _read_value(self) -> object:
        if not 0x60 <= (token := self.buf[self.pos]) < 0xC0:
            return super()._read_value()
        self.pos += 1
        return self._read(token - (0x3F if token < 0x80 else 0x7E)).decode(errors="replace")


def read(data: bytes) -> Transcript:
    body = data.partition(b"\n")[2]
    tree = _Decoder(body if body.startswith(_SMILE) else unpacked(body)).decode()
    check_depth([tree], _children)
    match = msgspec.convert(tree, _Match)
    scores = [(game.score_green, game.score_red) for game in match.games]
    later = [*scores[1:], (match.final_green, match.final_red)]
    return Transcript(
        (match.name_green, match.name_red),
        match.matchlen,
        list(map(_game, match.games, scores, later)),
        replace(RULE_SETS["tournament"], cube=match.use_cube),
        jacoby=match.use_jacoby,
        beavers=match.use_beaver,
    )


def _children(parent: object) -> list[object]:
    values = parent.values() if isinstance(parent, dict) else parent
    return [value for value in values if isinstance(value, dict | list)]  # type: ignore[attr-defined]


def _game(game: _Game, score: tuple[int, int], later: tuple[int, int]) -> WrittenGame:
    start = game.initial
    # Green's points from 24 down to 1 with Red's checkers negative, then Green's bar and Red's.
    points, (green_bar, red_bar) = start.points[: BAR - 1], start.points[BAR - 1 : BAR + 1]
    board = read_counts([red_bar, *reversed(points), green_bar])
    cells = [setup(board, Cube(start.cube, _SIDES.get(start.cube_owner)))]
    cells += map(_cell, game.moves)
    # The points that a game states for itself are missing at the end of a session.
    cells += [win(side, later[side] - score[side]) for side in (0, 1) if later[side] > score[side]]
    return WrittenGame(score, cells, crawford=game.is_crawford)


def _cell(move: _Move) -> Cell:
    side = _SIDES[move.player]
    if move.green != _MARK:
        pairs = zip(move.sources, move.targets, strict=True)
        moves = [(source, max(target, OFF)) for source, target in pairs if source != _UNUSED]
        return play(side, (move.red, move.green), moves)
    if move.red == _NO_MOVE:
        return play(side, (move.sources[0], move.targets[0]))
    return action(_ACTIONS[move.red], side)
