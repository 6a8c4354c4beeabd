"""/table and /team on two processes while everything that can go wrong does, and their audit."""

import asyncio
import random
import re
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from service.group_games.line import Line
from storage.documents import Documents
from tests.faults.campaign import Campaign
from tests.faults.harried import HarriedGame
from tests.players import id_of, newest_board
from tests.tournaments.hall import with_button
from tests.voters import Voters, patiently


class GroupGamesCampaign(Campaign):
    def __init__(self, **options):
        super().__init__(processes=2, **options)
        self.played = []

    async def _play(self):
        self.voters = Voters(self.telegram, self.tables, 6)
        await self.voters.begin()
        await asyncio.gather(self._kill_now_and_then(), self._team(), self._line())

    async def _team(self):
        chance = random.Random(self.seed)
        while (table := await self.voters.next_turn()) and len(self.played) < self.games:
            for person in self.voters.people:
                self.voters.vote(table, person, chance)

    async def _line(self):
        people = [self.telegram.person(f"Guest {n}", started=True) for n in range(3)]
        group = self.telegram.group("Tea house", *people)
        self.lines, self.group_id = Documents(self.tables.store, "line", Line), id_of(group)
        people[0].say(group, "/table 1d")
        message, join = await self.telegram.until(
            lambda: with_button(group, "line:join"), self.patience
        )
        for number in range(self.games):
            while not (
                line := await self._line_that(lambda line, n=number: line.games == n)
            ).is_playing:
                # Join also answers a call.
                for person in people:
                    person.press(message, join)
                await self._line_that(lambda now, before=line: now != before)
            await self.telegram.until(lambda t=line.table_id: newest_board(group, t), self.patience)
            table = await patiently(lambda t=line.table_id: self.tables.get(t), bool)
            game = HarriedGame(self.telegram, table, dict.fromkeys(table.people, group))
            chance = random.Random(f"{self.seed} {number}")
            await game.play(chance, self.patience, self._count_tap, self.turns)
            self.played.append(game)

    async def _line_that(self, condition):
        return await patiently(lambda: self.lines.get(self.group_id), condition)

    async def _audit(self, _):
        line = await self._line_that(lambda line: line.games == self.games)
        tables = [await self.tables.need(game.id) for game in self.played]
        assert [table.match for table in tables] == [game.match for game in self.played]
        winners = [table.seats[table.winner].person for table in tables]
        assert all(
            winner in table.people for winner, table in zip(winners, tables[1:], strict=False)
        )
        assert line.record.wins == max(len(list(run)) for _, run in groupby(winners))
        assert await self.voters.miscounted() == 0
        for bot in self.bots:
            assert not re.search(r"Traceback.*\n(?!.*<string>)", bot.log), bot.log
        self.tally["games at the table"] = len(tables)
        self.tally["votes"] = sum(map(len, self.voters.cast.values()))


@click.command(help=__doc__)
@click.option("--games", default=6, type=click.IntRange(2), show_default=True)
@click.option("--turns", default=6, type=click.IntRange(2), help="Give each game up after so many.")
@click.option("--kills", default=8, type=click.IntRange(0), show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--limits/--no-limits", default=True, help="Telegram's sending limits.")
def main(**options):
    with TemporaryDirectory() as folder:
        for what, count in asyncio.run(GroupGamesCampaign(**options).run(Path(folder))).items():
            click.echo(f"{count:>7} {what}")


if __name__ == "__main__":
    main()
