"""Erases a person, and leaves their opponents their own games."""

from contextlib import suppress

from msgspec.structs import replace

from engine.commands import Concede
from service.club import Club
from service.refusals import RefusedError
from service.tables.table import NOBODY, Challenge, Finished, Table
from service.tables.tables import naming
from service.tables.visitor import Visitor


async def forget(club: Club, visitor: Visitor) -> None:
    """Running matches are conceded first, so that being forgotten is no way out of a loss."""
    person = visitor.person

    async def concede(visitor: Visitor, table_id: str) -> Table:
        return await club.play.act(visitor, table_id, Concede())

    def anonymous(table: Table) -> Table:
        if (side := table.side_of(person)) is not None:
            table = table.with_seat(side, replace(table.seats[side], person=NOBODY, name=""))
        if isinstance(table, Challenge) and table.invited and table.invited.admits(visitor):
            table = replace(table, invited=None)
        screens = {a: screen for a, screen in table.screens.items() if screen.viewer != person}
        return replace(table, screens=screens)

    await club.tournaments.erase(person)
    owners = [person, *map(naming, visitor.aliases)]
    for table in [table for owner in owners for table in await club.tables.every(owner)]:
        if table.counted:
            continue
        for end in club.challenges.decline, club.challenges.cancel, concede:
            with suppress(RefusedError):
                await end(visitor, table.id)
        await club.standings.count(table.id)
    # What they won comes first, because it is set off against what their opponents won.
    tables = [table for owner in owners for table in await club.tables.every(owner)]
    for table in sorted(tables, key=lambda table: not _has_won(person, table)):
        if isinstance(table, Finished):
            await club.reviews.erase(table)
            await club.conversations.delete(table.id)
            if set(table.people) <= {person}:
                await club.tables.erase(table)
                continue
            await club.standings.settle(table, person)
        await club.tables.change(table.id, anonymous)
        for owner in owners:
            await club.tables.unlist(owner, table.id)
    await club.reviews.forget(person)
    await club.puzzles.erase(person)
    await club.winner_stays.erase(person)
    await club.teams.erase(person)
    await club.blocks.erase(visitor)
    await club.people.delete(person)
    await club.standings.erase(person)
    await club.traces.erase(visitor)


def _has_won(person: str, table: Table) -> bool:
    return isinstance(table, Finished) and table.winner == table.side_of(person)
