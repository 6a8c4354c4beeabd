"""The IDs by which players pass positions around: GNU Backgammon's, the XGID and the OGID."""

import base64
import re

from msgspec.structs import replace

from engine.boards import read_counts, read_letters
from engine.dice import Roll
from engine.match import Cube, Match, Over
from engine.notation import read_roll
from engine.pasted import find
from engine.position import CHECKERS, Position
from engine.position_id import position_id, read_position_id
from engine.refusals import Flaw, PositionError
from engine.rules import MAX_LENGTH, RULE_SETS
from engine.situation import Situation, away_of, owner_of, situation_of

MAX_IDENTIFIER = 10_000
"""The most characters of an ID together with whatever was pasted around it."""
MAX_CUBE = 4096

# The fields of a Match ID and their widths in bits, least significant first.
_FIELDS = {
    "cube": 4,
    "owner": 2,
    "mover": 1,
    "crawford": 1,
    "state": 3,
    "asked": 1,
    "doubled": 1,
    "resigned": 2,
    "first": 3,
    "second": 3,
    "length": 15,
    "score0": 15,
    "score1": 15,
    "no_jacoby": 1,
}
_MATCH_ID_BYTES = 9
_CENTRE = 3
_PLAYING, _OVER = 1, 2

_XGID = re.compile(
    r"(?P<board>[-a-pA-P]{26}):(?P<cube>[0-9]{1,2}):(?P<owner>-1|0|1)"
    r":(?P<turn>-1|1):(?P<dice>00|[1-6]{2}|[DBR]):(?P<score0>[0-9]{1,5}):(?P<score1>[0-9]{1,5})"
    r":(?P<flags>[0-3]):(?P<length>[0-9]{1,5})(?::[0-9]{1,2})?"
)
_OGID_OVER = ("P", "G", "M", "F", "RG", "RM", "FF")
_ONLY_A_ROLL = re.compile(r"[\s:,;]*([0-9]\S{0,3}?|[0-9] [0-9])[\s.?؟]*")
_ROLL_AND_WORDS = re.compile(r"[ :,;]+([1-6]-?[1-6])(?![0-9/%]|\.[0-9])")


def gnubg_id(match: Match) -> str:
    """`PositionID:MatchID` for the start of the present turn."""
    state = _OVER if isinstance(match.phase, Over) else _PLAYING
    return _written(situation_of(match), match.side, match.length, match.score, state)


def identifier_of(situation: Situation) -> str:
    """The same for a situation, in the shortest match that can have its score."""
    own, other = situation.away or (0, 0)
    length = max(own, other)
    return _written(situation, 0, length, (length - own, length - other), _PLAYING)


def _written(
    situation: Situation, mover: int, length: int, score: tuple[int, int], state: int
) -> str:
    first, second = situation.roll.dice[:2] if situation.roll else (0, 0)
    values = {
        "cube": situation.cube.bit_length() - 1,
        "owner": {"centre": _CENTRE, "mover": mover, "opponent": 1 - mover}[situation.owner],
        "mover": mover,
        "crawford": situation.crawford,
        "state": state,
        "asked": mover ^ situation.doubled,
        "doubled": situation.doubled,
        "first": first,
        "second": second,
        "length": length,
        "score0": score[0],
        "score1": score[1],
        "no_jacoby": not (length or situation.jacoby),
    }
    bits = 0
    for name, width in reversed(_FIELDS.items()):
        bits = bits << width | values.get(name, 0)
    match_id = base64.b64encode(bits.to_bytes(_MATCH_ID_BYTES, "little")).decode()
    return f"{position_id(situation.position)}:{match_id}"


def holds_identifier(text: str) -> bool:
    """Whether a message is about a position, which `read_identifier` then reads or refuses."""
    found = find(text[:MAX_IDENTIFIER])
    return found is not None and found.certain


def read_identifier(text: str) -> Situation:
    """Finds an XGID, an OGID or a Position ID with or without a Match ID; a roll may follow.

    Raises `ValueError`, naming the cause, unless it is a game that can still be played.
    """
    if len(text) > MAX_IDENTIFIER:
        raise ValueError(f"an ID and the text around it have at most {MAX_IDENTIFIER} characters")
    if not (found := find(text)):
        raise ValueError("give a Position ID such as 4HPwATDgc/ABMA, or a GNUbg ID, XGID or OGID")
    if found.kind == "gnubg":
        situation = _read_gnubg(found.identifier, found.match_id)
    else:
        situation = (_read_xgid if found.kind == "xgid" else _read_ogid)(found.identifier)
    if situation.position.is_over:
        raise PositionError(Flaw.OVER, "the game is over: one side has no checker left")
    if situation.doubled and (situation.crawford or situation.owner == "opponent"):
        raise PositionError(Flaw.IMPOSSIBLE, "it shows a double by a player who may not double")
    roll = _ONLY_A_ROLL.fullmatch(found.rest)
    if not roll and not situation.roll and not situation.doubled:
        roll = _ROLL_AND_WORDS.match(found.rest)
    if not roll:
        return situation
    if situation.doubled:
        raise PositionError(
            Flaw.IMPOSSIBLE, "a double is waiting for its answer, so there can be no roll"
        )
    return replace(situation, roll=read_roll(roll[1]))


def _read_gnubg(board: str, match_id: str) -> Situation:
    position = read_position_id(board)
    if not match_id:
        return Situation(position)
    if len(match_id) != _MATCH_ID_BYTES * 8 // 6:
        raise ValueError(f"{match_id[:20]!r} is neither a Match ID of 12 characters nor a roll")
    return _read_match_id(position, match_id)


def _read_match_id(position: Position, text: str) -> Situation:
    bits, field = int.from_bytes(base64.b64decode(text), "little"), {}
    for name, width in _FIELDS.items():
        bits, field[name] = divmod(bits, 1 << width)
    if field["state"] > _PLAYING:
        raise PositionError(Flaw.OVER, "the game is over, according to the Match ID")
    roll = Roll(field["first"], field["second"]) if field["first"] or field["second"] else None
    if roll and (field["doubled"] or not 1 <= min(roll) <= max(roll) <= 6):
        raise PositionError(Flaw.IMPOSSIBLE, "the Match ID holds impossible dice")
    if field["owner"] not in (0, 1, _CENTRE):
        raise PositionError(
            Flaw.IMPOSSIBLE, "the Match ID gives the cube to neither player nor the centre"
        )
    return _in_match(
        Situation(position, roll, doubled=bool(field["doubled"])),
        field["mover"],
        Cube(1 << field["cube"], None if field["owner"] == _CENTRE else field["owner"]),
        (field["score0"], field["score1"]),
        field["length"],
        crawford=bool(field["crawford"]),
        jacoby=not field["no_jacoby"],
    )


def _read_xgid(text: str) -> Situation:
    if not (found := _XGID.fullmatch(text)):
        raise ValueError(
            "this is not a whole XGID, such as XGID=-b----E-C---eE---c-e----B-:0:0:1:65:0:0:0:7:10"
        )
    if (dice := found["dice"]) in ("B", "R"):
        raise PositionError(Flaw.UNSUPPORTED, "beavers and raccoons are not played here")
    # Capitals are side 0.
    mover = int(found["turn"] == "-1")
    try:
        board = read_letters(found["board"])
    except ValueError as error:
        raise PositionError(
            Flaw.IMPOSSIBLE, f"the XGID is not a possible position: {error}"
        ) from None
    # One flag stands for the Crawford game in a match, and for the Jacoby rule in money play.
    flag = bool(int(found["flags"]) & 1)
    position = board.flipped() if mover else board
    return _in_match(
        Situation(position, None if dice in ("00", "D") else read_roll(dice), doubled=dice == "D"),
        mover,
        Cube(1 << int(found["cube"]), {"0": None, "1": 0, "-1": 1}[found["owner"]]),
        (int(found["score0"]), int(found["score1"])),
        int(found["length"]),
        crawford=flag,
        jacoby=flag,
    )


def _read_ogid(text: str) -> Situation:
    # Imported here, because the library takes as long to load as the whole engine.
    from gvformat import parse_ogid

    try:
        state = parse_ogid(text)
        # While a double waits, the library's player on roll is the one who must answer.
        doubled = state.cube_action == "O"
        state = state.flipped() if doubled else state
        position = read_counts(state.board)
        # The library adds up the two sides, so checkers that share a point would vanish.
        white, black = map(set, text.split(":")[:2])
        if white & black:
            raise ValueError("both sides have checkers on one point")
    except ValueError as error:
        detail = f"the OGID is not a possible position: {error}"
        raise PositionError(Flaw.IMPOSSIBLE, detail) from None
    if state.game_state in _OGID_OVER or state.cube_action == "P":
        raise PositionError(Flaw.OVER, "the game is over, according to the OGID")
    if state.nrof_checkers != CHECKERS:
        raise PositionError(Flaw.UNSUPPORTED, f"each side has {CHECKERS} checkers here")
    roll = Roll(state.die1, state.die2) if state.die1 and not doubled else None
    scores = state.score_white, state.score_black
    return _in_match(
        Situation(position, roll, doubled=doubled),
        0,
        Cube(state.cube_value, {"player": 0, "opponent": 1}.get(state.cube_owner)),
        scores if state.mover_is_white else scores[::-1],
        state.match_length,
        crawford=state.crawford,
        jacoby=False,
    )


def _in_match(
    situation: Situation,
    mover: int,
    cube: Cube,
    score: tuple[int, int],
    length: int,
    *,
    crawford: bool,
    jacoby: bool,
) -> Situation:
    if cube.value > MAX_CUBE:
        raise PositionError(Flaw.UNSUPPORTED, f"the cube is above {MAX_CUBE}")
    away = away_of(length, score, mover)
    if away and min(away) < 1:
        raise PositionError(
            Flaw.OVER, f"the match is over: the score is {score[0]}-{score[1]} of {length}"
        )
    if away and max(away) > MAX_LENGTH:
        raise PositionError(
            Flaw.UNSUPPORTED,
            f"a player needs more than {MAX_LENGTH} points, the longest match here",
        )
    if away and crawford and (min(away) > 1 or cube.value > 1):
        raise PositionError(
            Flaw.IMPOSSIBLE, "a Crawford game needs a player at match point and an unturned cube"
        )
    return replace(
        situation,
        rules=RULE_SETS["tournament"],
        cube=cube.value,
        owner=owner_of(cube, mover),
        away=away,
        crawford=crawford and away is not None,
        jacoby=jacoby and away is None,
    )
