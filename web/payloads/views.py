"""A table as one viewer may see it. Nothing else of a table ever reaches a page."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.match import DoubleOffered, Match, MayDouble, Moving, Over, ResignationOffered
from engine.position import START
from engine.remarks import remark
from engine.rules import RuleSet
from rendering.scene import Scene, scene_of
from service import wording
from service.limits import CLOCK_WARNING
from service.tables.table import Begun, Challenge, Finished, Running, Table, is_open
from service.tables.time_control import Clock
from service.talk.lines import TableTalk, line_text
from service.wording import name_of, names_at, terms_line
from texts import narration
from texts.catalogue import Words
from web.payloads import choices
from web.payloads.pictures import Picture, as_seen_by, picture_of

Stage = Literal[
    "inviting", "calling-robot", "invited", "awaiting-answer", "open", "closed", "playing", "over"
]

_LINES = 8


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
    key: str = ""
    """What a link to this match needs, if it is a private one."""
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
    notice: str | None = None
    """What the opponent has done that this player must not miss."""
    stakes: str | None = None
    may_react: bool = False
    muted: bool = False
    talk: list[tuple[int, str]] = []
    """What has been said lately, and by which side."""
    writing: Literal["free", "ask", "asked"] = "free"
    """Whether they may write, or first have to allow that, or wait for the opponent to."""
    rule_set: RuleSet = "simple"


class TimeView(Struct, frozen=True, tag="time"):
    """Apart from the table's view, which is the same whenever it is sent."""

    clocks: list[Clock]
    running: int | None
    warning: int = CLOCK_WARNING


def time_view(table: Begun, taken: float) -> TimeView:
    side = table.side_on_turn if isinstance(table, Running) and not table.adjourned else None
    clocks = [table.clock_of(s).after(taken if s == side else 0) for s in (0, 1)]
    if (result := table.match.game.result) and result.ending == "timed-out":
        clocks[1 - result.winner] = Clock(0)
    return TimeView(clocks, side)


def table_view(
    say: Words, table: Table, person: str | None, rematch: Table | None, talk: TableTalk
) -> TableView:
    side = table.side_of(person)
    if isinstance(table, Challenge):
        fairness = Fairness(table.commitment, None, None)
        stage, status = _challenge(say, table, person)
        players = [Player(name, None, False) for name in names_at(say, table)]
        bottom = 1 if stage == "invited" else 0
        picture = picture_of(say, Scene(START, bottom, bottom))
        return TableView(stage, side, players, terms_line(say, table), picture, status, fairness)
    match, fairness = table.match, Fairness(table.commitment, table.seed, table.revealed_secret)
    if is_open(rematch) and rematch.invited and rematch.invited.is_unheard:
        rematch = rematch if person in rematch.people else None
    offered = is_open(rematch) and rematch.side_of(person) is None
    scores = [say.number(points) if match.length > 1 else None for points in match.final_score]
    view = TableView(
        stage="over" if table.ended else "playing",
        side=side,
        players=[
            Player(name, scores[at], at == match.waiting_for)
            for at, name in enumerate(names_at(say, table))
        ],
        terms=terms_line(say, table),
        picture=picture_of(say, as_seen_by(table, side, scene_of(match, side or 0))),
        status=_status(say, table, match, side),
        fairness=fairness,
        key=table.viewing_key if table.is_private else "",
        question=match.question,
        story=_story(say, table, match, side),
        remark=say(f"remark-{remark(match, side)}"),
        winner=table.winner if isinstance(table, Finished) else None,
        rule_set=table.terms.rule_set,
        rematch=rematch.id if rematch and not rematch.ended and not offered else None,
    )
    if side is None:
        return view
    opponent, notice = table.seats[1 - side], None
    if offered:
        notice = say("web-rematch-offered", name=name_of(say, opponent))
    elif match.declined[side] and not isinstance(match.phase, ResignationOffered | Over):
        notice = say("web-resignation-declined", name=name_of(say, opponent))
    return replace(
        view,
        moves=choices.moves(say, match, side),
        buttons=choices.buttons(say, match, side),
        resignations=choices.resignations(say, match, side),
        stakes=choices.stakes(say, match, side),
        coached=bool(opponent.level),
        reviewable=any(game.result for game in match.games),
        notice=notice,
        may_react=not opponent.level,
        muted=side in talk.muted,
        talk=[
            (line.side, line_text(say, table, talk, line)) for line in talk.heard_by(side)[-_LINES:]
        ],
        writing="free" if talk.is_free_at(table) else "asked" if side in talk.allowing else "ask",
    )


def _story(say: Words, table: Begun, match: Match, side: int | None) -> list[str]:
    story = wording.story(say, table, side)
    if match.moving and match.moving.steps:
        play = narration.so_far(say, match, match.side if side is None else side)
        story = [say("web-so-far", play=play)]
    if isinstance(table, Running) and table.adjourned:
        story.append(say("adjourned"))
    if side is None:
        story.append(say("web-watching"))
    if match.game.crawford and not table.ended:
        story.append(say("crawford-game"))
    return story


def _challenge(say: Words, table: Challenge, person: str | None) -> tuple[Stage, str]:
    if table.closed:
        expired = table.closed == "expired"
        return "closed", say(f"refused-challenge-{'expired' if expired else 'withdrawn'}")
    if not table.in_browser:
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
            return say(message, roll=narration.roll_name(say, roll))
        case MayDouble() if match.side == side:
            return say("web-roll-or-double" if match.may_double(side) else "you-to-roll")
        case DoubleOffered() if match.waiting_for == side:
            name = name_of(say, table.seats[match.side])
            return say("web-take-or-pass", name=name, cube=2 * match.cube.value)
        case Over(winner) if winner == side and match.length == 1:
            return say("web-you-win")
        case Over(winner) if match.is_forfeited and match.length > 1:
            points = match.final_score
            score = say("score", first=points[winner], second=points[1 - winner])
            return say("web-won-by-forfeit", name=name_of(say, table.seats[winner]), score=score)
        case _:
            return narration.status(say, match, names_at(say, table))
