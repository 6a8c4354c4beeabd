"""Hints and reviews, as the page shows them."""

from msgspec import Struct

from engine.robot.coach import Advice
from engine.robot.review import Mistake
from engine.situation import Situation
from rendering.routes import Route, routes
from rendering.scene import scene_of_action
from service.learning.reviews import Report
from service.tables.table import Begun
from service.wording import name_of
from texts import coaching
from texts.catalogue import Words
from web.payloads.pictures import Picture, picture_of

_PLAYS_HINTED = 3


class HintView(Struct, frozen=True):
    lines: list[str]
    routes: list[Route]
    passing: bool = False
    """Whether it holds only until the next move or Undo."""


class MistakeView(Struct, frozen=True):
    where: str
    cost: str
    boards: list[tuple[str, Picture]]
    """What was done and then what was best, each with its caption."""
    why: list[str] = []


class Standing(Struct, frozen=True):
    name: str
    side: int
    performance: str
    mistakes: list[MistakeView]


class ReviewView(Struct, frozen=True, tag="review"):
    percent: int
    standings: list[Standing] = []
    refusal: str | None = None


def hint_view(say: Words, situation: Situation, advice: Advice) -> HintView:
    steps = advice.plays[0].steps if advice.plays and not advice.better else ()
    # A turn that has begun takes one line for its heading.
    most = _PLAYS_HINTED - 1 if advice.begun else _PLAYS_HINTED
    return HintView(
        list(coaching.advice(say, situation, advice, most)),
        routes(scene_of_action(situation, steps, 0)),
        passing=advice.begun and not advice.better,
    )


def review_view(say: Words, report: Report, table: Begun, viewer: int) -> ReviewView:
    if not (review := report.review):
        return ReviewView(report.percent, [], say("refused-no-coach") if report.failed else None)
    standings = [
        Standing(
            name_of(say, table.seats[side]),
            side,
            coaching.performance(say, review.sides[side]),
            [_mistake(say, mistake, side) for mistake in review.sides[side].mistakes],
        )
        for side in (viewer, 1 - viewer)
    ]
    return ReviewView(report.percent, standings)


def _mistake(say: Words, mistake: Mistake, side: int) -> MistakeView:
    where, made, best, cost = coaching.mistake(say, mistake)
    boards = [
        (caption, picture_of(say, scene_of_action(mistake.situation, action, side)))
        for caption, action in ((say.joined(made, cost), mistake.done), (best, mistake.best))
    ]
    brief = coaching.brief_cost(say, mistake)
    return MistakeView(where, brief, boards, list(coaching.why(say, mistake)))
