"""GNU Backgammon's .sgf. White is side 0."""

import re
from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace
from sgfmill import sgf_grammar

from engine.match import Cube
from engine.matfile.cells import Cell, Kind
from engine.matfile.limits import check_count, check_depth, check_matches
from engine.matfile.problems import NO_LINE, MatchFileError, Problem, cut_off, damaged
from engine.matfile.transcript import Transcript, WrittenGame, action, play, setup, win
from engine.position import BAR, OFF, Position, checked
from engine.rules import RULE_SETS

_Node = dict[str, list[str]]

_SIDES = "WB"
_BACKGAMMON = "6"
_START = re.compile(r"\(\s*;")
_GAME_TYPE = re.compile(r"GM\s*\[\d+\]")
_PLAY = re.compile(r"([1-6])([1-6])((?:[a-z]{2})*)")
_RESULT = re.compile(r"([WB])\+([0-9]{1,5}).*")
_CUBE_ACTIONS: dict[str, Kind] = {"double": "double", "take": "take", "drop": "drop"}


def recognises(text: str) -> bool:
    return bool(_GAME_TYPE.search(text) and _START.search(text))


def read(text: str) -> list[Transcript]:
    """A file has a tree for each game, numbered from 0 within its match."""
    check_count(text.count(";"), "nodes")
    try:
        trees = sgf_grammar.parse_sgf_collection(text.encode(errors="replace"))
    except ValueError as error:
        if "unexpected end" in str(error):
            raise cut_off(NO_LINE, "or damaged in the middle of a game") from None
        raise damaged("it is not well-formed SGF") from None
    check_depth(trees, lambda tree: tree.children)
    games = [[_as_text(node) for node in sgf_grammar.main_sequence_iter(tree)] for tree in trees]
    matches: list[list[list[_Node]]] = []
    for game in games:
        if not matches or "game:0" in game[0].get("MI", ()):
            matches.append([])
        matches[-1].append(game)
    check_matches(len(matches))
    return list(map(_match, matches))


def _match(games: list[list[_Node]]) -> Transcript:
    root = games[0][0]
    if _value(root, "GM") != _BACKGAMMON:
        raise MatchFileError(NO_LINE, Problem.NOT_A_MATCH, "this .sgf file is of another game")
    options = _options(root)
    if variants := [name for name in options if name.startswith("Hyper")]:
        raise MatchFileError(NO_LINE, Problem.UNSUPPORTED, f"{variants[0][:40]!r} is not played")
    try:
        return Transcript(
            (_value(root, "PW") or "White", _value(root, "PB") or "Black"),
            _match_info(root, "length"),
            [_game(nodes) for nodes in games],
            replace(RULE_SETS["tournament"], cube="NoCube" not in options),
            jacoby="Jacoby" in options,
            is_nackgammon="Nackgammon" in options,
        )
    except ValueError as error:
        raise damaged(str(error)[:100]) from None


def _as_text(node: dict[str, list[bytes]]) -> _Node:
    return {
        name: [sgf_grammar.simpletext_value(value).decode().strip() for value in values]
        for name, values in node.items()
    }


def _value(node: _Node, name: str) -> str:
    return node.get(name, [""])[0]


def _options(root: _Node) -> list[str]:
    return _value(root, "RU").split(":")


def _match_info(root: _Node, name: str) -> int:
    pairs = (value.lower().partition(":") for value in root.get("MI", ()))
    return next((_number(number) for key, _, number in pairs if key == name), 0)


def _number(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", text):
        raise ValueError(f"{text[:20]!r} is not a number")
    return int(text)


def _game(nodes: list[_Node]) -> WrittenGame:
    root, cells = nodes[0], list(_cells(nodes))
    if result := _RESULT.fullmatch(_value(root, "RE")):
        cells.append(win(_SIDES.index(result[1]), int(result[2])))
    score = _match_info(root, "ws"), _match_info(root, "bs")
    crawford = "CrawfordGame" in _options(root) if "RU" in root else None
    return WrittenGame(score, cells, crawford=crawford)


def _cells(nodes: list[_Node]) -> Iterator[Cell]:
    downwards, cube, on_turn = _side_moving_down(nodes), Cube(), 0
    rolled: Cell | None = None
    for node in nodes:
        on_turn = int(_value(node, "PL") == "B") if "PL" in node else on_turn
        if "CV" in node or "CP" in node:
            value = _number(_value(node, "CV")) if "CV" in node else cube.value
            owner = {"w": 0, "b": 1, "c": None}.get(_value(node, "CP"), cube.owner)
            cube = Cube(value, owner)
            yield setup(cube=cube)
        if "AW" in node or "AB" in node:
            board = _board(node, downwards)
            # A roll followed by a board is an illegal play, unless the same player then moves.
            if rolled:
                rolled = rolled._replace(board=board)
            else:
                yield setup(board)
        if "DI" in node:
            if rolled and rolled.column != on_turn:
                yield rolled
            rolled = _move(on_turn, _value(node, "DI"), downwards)
        for side, name in enumerate(_SIDES):
            if name in node:
                if rolled:
                    yield setup(rolled.board) if rolled.column == side else rolled
                rolled, on_turn = None, 1 - side
                yield _move(side, _value(node, name), downwards)
    if rolled:
        yield from (setup(rolled.board), rolled._replace(board=None))


def _side_moving_down(nodes: list[_Node]) -> int:
    """The side whose point 1 is `a`. That is White in GNU Backgammon, but not everywhere."""
    votes = Counter(
        side if source > target else 1 - side
        for node in nodes
        for side, name in enumerate(_SIDES)
        for source, target in re.findall("([a-z])([a-z])", _value(node, name))
        if _value(node, name)[0].isdigit() and max(source, target) < "y"
    )
    return int(votes[1] > votes[0])


def _point(letter: str, side: int, downwards: int) -> int:
    number = ord(letter) - ord("a") + 1
    return {"y": BAR, "z": OFF}.get(letter, number if side == downwards else BAR - number)


def _move(side: int, text: str, downwards: int) -> Cell:
    if kind := _CUBE_ACTIONS.get(text):
        return action(kind, side)
    if not (found := _PLAY.fullmatch(text)):
        raise ValueError(f"{text[:20]!r} is not a move")
    points = [_point(letter, side, downwards) for letter in found[3]]
    return play(side, map(int, found.group(1, 2)), zip(points[::2], points[1::2], strict=True))


def _board(node: _Node, downwards: int) -> Position:
    sides = []
    for side, name in enumerate(("AW", "AB")):
        if not all(re.fullmatch("[a-z]", letter) for letter in node.get(name, ())):
            raise ValueError("a checker is set up on no point")
        counts = Counter(_point(letter, side, downwards) for letter in node.get(name, ()))
        sides.append([counts[point] for point in range(1, BAR + 1)])
    return checked(*sides)
