"""A tournament on two processes while everything that can go wrong does, and then its audit."""

import asyncio
import random
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from engine.tournaments.draw import FORMATS
from engine.tournaments.standings import champion
from service.members.people import People
from service.members.standings import Standings
from service.timing.uptime import Uptime
from service.tournaments.documents import TournamentDocuments
from storage.store import StoreDownError
from tests.faults.campaign import Campaign
from tests.faults.harried import HarriedGame
from tests.players import id_of
from tests.tournaments.hall import Hall


class TournamentCampaign(Campaign):
    def __init__(self, *, format_, players, **options):
        # Every format has at least this many matches, which is what the kills are spread over.
        super().__init__(games=players - 1, processes=2, **options)
        self.format, self.players, self.played = format_, players, {}

    async def _play(self):
        store, names = self.tables.store, [f"Player {n}" for n in range(self.players)]
        tournaments = TournamentDocuments(store, Uptime(store))
        self.hall = hall = Hall(self.telegram, tournaments, names, patience=self.patience)
        await hall.open(f"{self.format} simple 1")
        # Any toast may be lost, so nobody waits for one.
        for person in hall.people:
            person.say(person.private, f"/start enter-{hall.id}")
        await hall.stored(lambda tournament: len(tournament.entrants) == self.players)
        hall.organiser.press(*await hall.button(hall.group, ":start"))
        self.begun = await hall.stored(lambda tournament: tournament.draw)
        await asyncio.gather(self._kill_now_and_then(), hall.play_all(self._match))
        return await hall.stored()

    async def _match(self, key, *pair):
        table_id, table = self.begun.table_id(key), None
        for person in pair:
            call = await self.hall.button(person.private, f"ready:{self.hall.id}:{key}")
            person.press(*call)
            person.press(*call)
        await self.hall.board(pair[0], table_id)
        while not table:
            with suppress(StoreDownError):
                table = await self.tables.need(table_id)
        game = HarriedGame(self.telegram, table, {id_of(p): p.private for p in pair})
        self.played[key] = game
        chance = random.Random(f"{self.seed} {key}")
        await game.play(chance, self.patience, self._count_tap, self.turns)

    async def _audit(self, tournament):
        draw, standings = tournament.draw, Standings(self.tables, People(self.tables.store))
        pairings = [pairing for pairing in draw.pairings if len(pairing.players) == 2]
        assert {pairing.key for pairing in pairings} == self.played.keys()
        for pairing in pairings:
            game = self.played[pairing.key]
            table = await self.tables.need(game.id)
            assert table.match == game.match, f"{pairing}: the record is not what was played"
            assert table.seats[table.winner].person == tournament.entrant(pairing.winner).person
        for seed, entrant in enumerate(tournament.entrants, 1):
            own = {self.played[pairing.key].id for pairing in pairings if seed in pairing.players}
            assert {table.id for table in await self.tables.every(entrant.person)} == own
            assert sorted((await standings.of(entrant.person)).counted) == sorted(own)
        name = tournament.entrant(champion(draw)).name
        await self.hall.says(self.hall.group, f"{name} is the champion")
        for bot in self.bots:
            assert "Traceback" not in bot.log, bot.log
        self.tally["matches"] = len(pairings)


@click.command(help=__doc__)
@click.option("--format", "format_", default="knockout", type=click.Choice(FORMATS))
@click.option("--players", default=16, type=click.IntRange(3), show_default=True)
@click.option(
    "--turns", default=6, type=click.IntRange(2), help="Give each match up after so many."
)
@click.option("--kills", default=8, type=click.IntRange(0), show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--limits/--no-limits", default=True, help="Telegram's sending limits.")
def main(**options):
    with TemporaryDirectory() as folder:
        for what, count in asyncio.run(TournamentCampaign(**options).run(Path(folder))).items():
            click.echo(f"{count:>7} {what}")


if __name__ == "__main__":
    main()
