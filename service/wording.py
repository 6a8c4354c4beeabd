"""The one description of a table in a player's language, for whichever front end shows it."""

from typing import Literal, NamedTuple

from engine import choices
from engine.match import Match
from engine.refusals import Refusal
from engine.starts import Midway
from service import limits
from service.operating.operator import Operator
from service.refusals import BlunderError, RefusedError
from service.tables.table import Begun, Finished, Seat, Table
from service.tables.terms import Terms
from texts import coaching, narration
from texts.catalogue import Words

_ALERT = 200
"""The length of a chat's alert, the smallest place in which a refusal is shown."""


def name_of(say: Words, seat: Seat) -> str:
    return narration.player_name(say, seat.name, seat.level)


def names_at(say: Words, table: Table) -> list[str]:
    return [name_of(say, seat) for seat in table.seats]


def in_brief(say: Words, terms: Terms) -> str:
    parts = [say(f"rules-{terms.rule_set}"), narration.length(say, terms.length)]
    if terms.start != "standard":
        parts.append(say("start-midway" if isinstance(terms.start, Midway) else "start-nackgammon"))
    return say.joined(*parts)


def described(say: Words, terms: Terms, *, timed: bool = True) -> str:
    parts = [in_brief(say, terms)]
    if terms.clock:
        delay, reserve = terms.full_clock
        parts.append(say("clock-terms", delay=int(delay), minutes=int(reserve // limits.MINUTE)))
    elif timed:
        parts.append(say("per-turn", time=say(f"time-{terms.turn_seconds}")))
    if not terms.rated:
        parts.append(say("unrated"))
    return say.joined(*parts)


def terms_line(say: Words, table: Table) -> str:
    return described(say, table.terms, timed=table.way != "robot")


def story(
    say: Words, table: Begun, numbered_for: int | None, reader: int | None = None
) -> list[str]:
    """What has happened last. A match that a ruling has ended was not given up."""
    names = names_at(say, table)
    if isinstance(table, Finished) and table.ruling in ("awarded", "withdrawn", "banned"):
        return [
            say(
                f"ended-{table.ruling}-by-ruling",
                winner=names[table.winner],
                loser=names[1 - table.winner],
            )
        ]
    told = list(narration.story(say, table.match, names, numbered_for, reader))
    return [*told, say("match-void")] if table.ruling == "void" else told


class Stake(NamedTuple):
    """One way to give up the present game."""

    value: Literal[1, 2, 3]
    label: str
    warning: str | None
    enabled: bool


def stakes(say: Words, match: Match, side: int) -> list[Stake]:
    """A single game has one way, which needs no figures."""
    found = []
    for value, points, loses_match, enabled in choices.resignations(match, side):
        label, warning = say("button-resign"), None
        if match.length > 1:
            worth = say("points", count=points)
            label = say("resign-for", value=say(f"value-{value}"), points=worth)
            warning = say("resign-loses-match") if loses_match else None
        found.append(Stake(value, label, warning, enabled))
    return found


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


def apology(say: Words, operator: Operator, message: str) -> str:
    """For a fault of the bot's own. It has been reported only if there is an owner to tell."""
    reported = [say("fault-reported")] if operator.owners else []
    return " ".join([say(message), *reported, *support(say, operator)])


def support(say: Words, operator: Operator) -> list[str]:
    return [say("support", contact=operator.support)] if operator.support else []
