"""A table as one viewer may see it. Nothing else of a table ever reaches a page."""

from typing import Literal

from msgspec import Struct

from engine.match import DoubleOffered, Match, MayDouble, Moving, Over
from engine.position import START
from engine.remarks import remark
from rendering.scene import Scene, scene_of
from service.limits import DAY
from service.table import Table
from service.wording import name_of, names_at
from texts import narration
from texts.catalogue import Words
from web import choices
from web.pictures import Picture, picture_of
from web.requests import opened_in_browser

Stage = Literal[
    "inviting", "calling-robot", "invited", "awaiting-answer", "open", "closed", "playing", "over"
]


class Player(Struct, frozen=True):
    name: str
    score: str | None
    on_turn: bool


class Fairness(Struct, frozen=True):
    commitment: str
    seed: str | None
    secret: str | None


class TableView(Struct, frozen=True):
    stage: Stage
    side: int | None
    """None for someone who watches."""
    players: list[Player]
    terms: str
    picture: Picture
    status: str
    fairness: Fairness
    question: int = 0
    story: list[str] = []
    remark: str | None = None
    moves: list[choices.MoveChoice] = []
    buttons: list[choices.Button] = []
    resignations: list[choices.Button] = []
    coached: bool = False
    reviewable: bool = False
    winner: int | None = None
    rematch: str | None = None
    """The table of a rematch that has begun, or that this viewer has offered."""


def table_view(say: Words, table: Table, person: str | None, rematch: Table | None) -> TableView:
    side, match, terms = table.side_of(person), table.match, table.terms
    fairness = Fairness(table.commitment, table.seed if match else None, table.revealed_secret)
    described = [say(f"rules-{terms.rule_set}"), narration.length(say, terms.length)]
    if terms.turn_seconds < DAY:
        described.append(say("web-turn-time", time=say(f"time-{terms.turn_seconds}")))
    if not match:
        stage, status = _challenge(say, table, person)
        players = [Player(name, None, False) for name in names_at(say, table)]
        bottom = int(stage == "invited")
        picture = picture_of(say, Scene(START, bottom, bottom))
        return TableView(stage, side, players, say.joined(*described), picture, status, fairness)
    story = list(narration.story(say, match, names_at(say, table)))
    if match.moving and match.moving.steps:
        story = [say("web-so-far", play=narration.play(say, match.moving.steps))]
    if side is None:
        story.append(say("web-watching"))
    if match.game.crawford and not table.ended:
        story.append(say("crawford-game"))
    offered = rematch and rematch.is_open and rematch.side_of(person) is None
    if rematch and offered and rematch.seats:
        story.append(say("web-rematch-offered", name=name_of(say, rematch.seats[0])))
    return TableView(
        stage="over" if table.ended else "playing",
        side=side,
        players=[
            Player(name, say.number(points) if match.length > 1 else None, at == match.waiting_for)
            for at, (name, points) in enumerate(zip(names_at(say, table), match.score, strict=True))
        ],
        terms=say.joined(*described),
        picture=picture_of(say, scene_of(match, side or 0)),
        status=_status(say, table, match, side),
        fairness=fairness,
        question=match.question,
        story=story,
        remark=say(f"remark-{remark(match, side)}"),
        moves=[] if side is None else choices.moves(say, match, side),
        buttons=[] if side is None else choices.buttons(say, match, side),
        resignations=[] if side is None else choices.resignations(say, match, side),
        coached=side is not None and bool(table.seats[1 - side].level),
        reviewable=side is not None and any(game.result for game in match.games),
        winner=table.winner,
        rematch=rematch.id if rematch and not rematch.ended and not offered else None,
    )


def _challenge(say: Words, table: Table, person: str | None) -> tuple[Stage, str]:
    if table.closed:
        expired = table.closed == "expired"
        return "closed", say(f"refused-challenge-{'expired' if expired else 'withdrawn'}")
    if not opened_in_browser(table):
        return "open", say("web-refused-chat-challenge")
    own, invited = table.side_of(person) is not None, table.invited
    if table.way == "robot":
        return "calling-robot" if own else "open", say("web-starting")
    if invited and (person is None or invited.person != person):
        name = narration.player_name(say, invited.name, 0)
        return "awaiting-answer" if own else "open", say("web-waiting-for", name=name)
    if own:
        return "inviting", say("web-inviting")
    return "invited", say("web-invited", name=name_of(say, table.seats[0]))


def _status(say: Words, table: Table, match: Match, side: int | None) -> str:
    match match.phase:
        case Moving(roll) if match.side == side:
            message = "web-your-turn" if match.moves else "web-your-play-is-complete"
            return say(message, roll=narration.roll(roll))
        case MayDouble() if match.side == side:
            return say("web-roll-or-double")
        case DoubleOffered() if match.waiting_for == side:
            name = name_of(say, table.seats[match.side])
            return say("web-take-or-pass", name=name, cube=2 * match.cube.value)
        case Over(winner) if winner == side and match.length == 1:
            return say("web-you-win")
        case _:
            return narration.status(say, match, names_at(say, table))
