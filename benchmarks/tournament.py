"""A knockout in one group, in real time, at Telegram's limits and with a 0.3 s round trip.

Nobody has started the bot before. Players think for 3 seconds a turn and give a match up after a
set number of turns. Whoever is knocked out watches a match that is still running.
"""

import asyncio
import time
from bisect import bisect_right

import click
import uvloop

from benchmarks.rig import Rig, rig
from benchmarks.verdicts import Verdicts
from sandbox import Limits, Line, Person, Sandbox
from service.timing.uptime import Uptime
from service.tournaments.documents import TournamentDocuments
from tests.players import Game
from tests.tournaments.hall import Hall

_ROUND_TRIP = 0.3
_THINKING = 3
_PATIENCE = 300


class Knockout:
    def __init__(self, players: int, turns: int) -> None:
        self.names, self.turns = [f"Player {n}" for n in range(1, players + 1)], turns
        self.telegram = Sandbox(Limits(), keep_photos=False)
        self.telegram.line = Line(_ROUND_TRIP)
        self.hand_overs: list[float] = []
        self.first_boards: list[float] = []

    async def run(self) -> None:
        async with rig(self.telegram, {}) as running:
            store = running.tables.store
            tournaments = TournamentDocuments(store, Uptime(store))
            self.hall = hall = Hall(self.telegram, tournaments, self.names, patience=_PATIENCE)
            await hall.begin("knockout simple 5")
            await hall.play_all(lambda *called: self._match(running, *called))
            self.tournament = await hall.stored()

    async def _match(self, running: Rig, key: str, *pair: Person) -> None:
        await asyncio.sleep(_THINKING)
        table_id, ready = await self.hall.ready(key, *pair), time.monotonic()
        for person in pair:
            await self.hall.board(person, table_id)
        self.first_boards.append(time.monotonic() - ready)
        chats = {str(person.id): person.private for person in pair}
        game = Game(self.telegram, await running.tables.need(table_id), chats)
        for _ in range(self.turns):
            await asyncio.sleep(_THINKING)
            for person, data in game.turn():
                board, tapped = await game.shown(person, data, _PATIENCE), time.monotonic()
                await person.press(board, data)
            await game.shown(game.mover, f"a:{game.id}:{game.match.question}:", _PATIENCE)
            self.hand_overs.append(time.monotonic() - tapped)
        await self.hall.concede(game.mover, table_id)
        self._watch_later(game.mover)

    def _watch_later(self, person: Person) -> None:
        def watch() -> None:
            buttons = self.hall.group.last.buttons
            if links := [button.url for button in buttons if "watch-" in (button.url or "")]:
                person.open_link(links[person.id % len(links)])

        asyncio.get_running_loop().call_later(30, watch)

    def report(self, verdicts: Verdicts) -> None:
        calls, waits = self.telegram.calls, sorted(self.hand_overs)
        sent = [
            call.time
            for call in calls
            if call.chat is self.hall.group and call.method.startswith(("send", "edit"))
        ]
        busiest = max(bisect_right(sent, at + 60) - index for index, at in enumerate(sent))
        verdicts.note("matches", len(self.first_boards))
        verdicts.note("turns", len(waits))
        verdicts.note("boards after the second Ready, longest, s", max(self.first_boards))
        verdicts.at_most("hand-over, nine turns of ten, s", waits[int(0.9 * (len(waits) - 1))], 3)
        verdicts.at_most("hand-over, longest, s", waits[-1], 10)
        verdicts.at_most("messages to the group in its busiest minute", busiest, 6)
        verdicts.at_most("calls refused with 429", sum(call.status == 429 for call in calls), 0)
        missed = [
            p for p in self.tournament.draw.pairings if p.result.how not in ("forfeit", "bye")
        ]
        verdicts.at_most("matches that were not played", len(missed), 0)


@click.command(help=__doc__)
@click.option("--players", default=32, type=click.IntRange(3, 128), show_default=True)
@click.option("--turns", default=9, type=click.IntRange(1, 20), show_default=True)
def main(players: int, turns: int) -> None:
    knockout = Knockout(players, turns)
    with Verdicts() as verdicts:
        uvloop.run(knockout.run())
        knockout.report(verdicts)


if __name__ == "__main__":
    main()
