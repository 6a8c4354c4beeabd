"""Seats and refusals in a player's language, for whichever front end shows them."""

from engine.refusals import Refusal
from service import limits
from service.learning.tutor import BlunderError
from service.matches.table import Seat, Table
from service.refusals import RefusedError
from texts import coaching, narration
from texts.catalogue import Words

_ALERT = 200
"""The length of a chat's alert, the smallest place in which a refusal is shown."""


def name_of(say: Words, seat: Seat) -> str:
    return narration.player_name(say, seat.name, seat.level)


def names_at(say: Words, table: Table) -> list[str]:
    return [name_of(say, seat) for seat in table.seats]


def refusal(say: Words, refused: RefusedError) -> str:
    if isinstance(why := refused.why, Refusal):
        return narration.refusal(say, why)
    if isinstance(refused, BlunderError):
        return coaching.warning(say, refused.blunder, _ALERT)
    names = (narration.player_name(say, *player) for player in refused.players)
    return say(
        f"refused-{why}",
        count=refused.count,
        challenges=limits.OPEN_CHALLENGES,
        moves=limits.REVIEWING.times,
        **dict(zip(("first", "second"), names, strict=False)),
    )
