"""A team's board in its group. However many vote, it changes only every few seconds."""

import asyncio

from bot.outgoing.displays import Display, Leave, Show, Wanted
from bot.outgoing.kinds.place import Parts, Place
from bot.views.teams import team_board, team_card
from service.group_games.teams import team_key
from service.lanes import Priority
from service.limits import MINUTE
from service.tables.screen import Screen
from service.tables.table import Challenge, Running, Table

_SHARE = 0.3
"""Of the group's messages."""


async def team_message(parts: Parts, place: Place, table: Table, screen: Screen) -> Wanted:
    club, say, old = parts.club, place.chat.say, place.old
    if isinstance(table, Challenge):
        # A game against the robot is a challenge only for a moment.
        if table.way == "robot":
            return Leave()
        return Show(
            team_card(say, table, parts.links), str(screen.raised), Priority.CARD, loud=True
        )
    soonest = old and max(old.posted, old.edited) + MINUTE / (
        _SHARE * parts.limits.group_per_minute
    )
    if soonest and old and old.question and place.now < soonest:
        return Leave(again=soonest)
    if old and old.question and isinstance(table, Running) and table.on_turn.level:
        return Leave()

    side, question = table.seated(screen.viewer or ""), table.match.question
    ballot, roster = await asyncio.gather(club.teams.ballot(table), club.teams.rosters.of(table.id))
    ends = None
    if ballot and isinstance(table, Running):
        ends = round(club.store.wall_clock() + ballot.closes - club.uptime.on_turn(table).now(), -1)
    own_board = parts.links.start(f"vote-{table.id}-{team_key(table, side)}")

    async def start_the_time(_: Display) -> None:
        if isinstance(table, Running):
            await club.receipts.note(table, screen.viewer)

    is_new_turn = not old or old.question != question
    return Show(
        team_board(say, table, side, ballot, roster, own_board, ends, club.store.wall_clock()),
        str(screen.raised),
        Priority.CARD,
        screen.loud,
        question=question,
        afresh=is_new_turn and place.may_be_buried,
        shown=start_the_time,
    )
