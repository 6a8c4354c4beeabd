"""What a ban does to a person's games."""

from contextlib import suppress

from msgspec.structs import replace

from engine.commands import Concede
from service.club import Club
from service.refusals import RefusedError
from service.tables.table import Challenge, Finished, Running, Table
from service.tables.visitor import Visitor


async def withdraw_offers(club: Club, person: str, request: str) -> None:
    """Nobody is to be paired with someone who cannot move."""
    for table in await club.tables.current(person):
        if isinstance(table, Challenge):
            with suppress(RefusedError):
                await club.challenges.cancel(Visitor(person, "", request), table.id)


async def end_games(club: Club, person: str) -> int:
    """Returns how many they have lost by it."""

    def ended(table: Running) -> Table:
        return club.play.applied(replace(table, ruling="banned"), table.seated(person), Concede())

    running = await club.tables.running(person)
    for table in running:
        await club.tables.change_running(table.id, ended)
    for tournament in await club.tournaments.of(person):
        await club.tournaments.drop(person, tournament.id)
    return len(running)


async def give_points_back(club: Club, person: str) -> int:
    """Strike every rated match that they have won. Returns how many those are."""
    won = [
        table
        for table in await club.tables.every(person)
        if isinstance(table, Finished)
        and table.rating_changes
        and table.winner == table.side_of(person)
    ]
    for table in won:
        await club.standings.strike(table.id)
    return len(won)
