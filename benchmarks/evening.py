"""A club evening in one group, in real time, at Telegram's limits and with a 0.3 s round trip.

Players think for 3 seconds a turn, one member pages the rules and another taps at random. Half
of the challengers have never started the bot. Whoever plays in their own chat says something at
every third turn. Each row has a bot and a Redis of its own.
"""

import asyncio
import random
import re
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from statistics import median

import click
import uvloop

from benchmarks.rig import Rig, rig
from benchmarks.verdicts import Verdicts
from sandbox import Fault, Group, Limits, Line, Person, Sandbox
from tests.chat.talk import ask
from tests.club import ClubGame
from tests.players import Game

_ROUND_TRIP = 0.3
_GAMES = 1, 2, 4, 8, 16
_THINKING = 3
_TURNS_APART = 30
_PATIENCE = 300


@dataclass
class Evening:
    games: int
    seconds: float
    patient: bool = False
    """Whether players wait for the picture after every tap."""
    uplink: int | None = None
    uploads_fail: bool = False
    hand_overs: list[float] = field(default_factory=list)
    in_group: list[float] = field(default_factory=list)
    in_own_chats: list[float] = field(default_factory=list)
    talk: list[float] = field(default_factory=list)
    pictures: list[float] = field(default_factory=list)
    played: list[ClubGame] = field(default_factory=list)
    forfeits: int = 0

    async def run(self) -> None:
        self.telegram = telegram = Sandbox(Limits(), keep_photos=False)
        telegram.line = Line(_ROUND_TRIP, self.uplink)
        telegram.faults.uploads = Fault.BAD_GATEWAY if self.uploads_fail else None
        reader, bystander = telegram.person("Reader"), telegram.person("Bystander")
        group = telegram.group("Club", reader, bystander)
        async with rig(telegram, {}) as running:
            await telegram.until(lambda: telegram.profile.menu(reader, group))
            self._end = time.monotonic() + self.seconds
            others = [self._page(reader, group), self._tap_about(bystander, group)]
            await asyncio.gather(
                *others, *(self._play(running, group, n) for n in range(self.games))
            )

    async def _play(self, running: Rig, group: Group, number: int) -> None:
        first, second = (self.telegram.person(f"Player {number}{seat}") for seat in "ab")
        if number % 2:
            first.say(first.private, "/start")
        await asyncio.sleep(number * _THINKING)
        game = await ClubGame.begin(running.tables, group, first, second, "5 2m", _PATIENCE, True)
        self.played.append(game)
        await game.shown(game.mover, f"a:{game.id}:", _PATIENCE)
        while time.monotonic() < self._end:
            await asyncio.gather(asyncio.sleep(_THINKING), self._talk(game))
            for person, data in game.turn():
                board = await game.shown(person, data, _PATIENCE)
                caption, tapped = board.text, time.monotonic()
                await person.press(board, data)
                if self.patient and data.startswith("m:"):
                    await self._until(lambda p=person, c=caption: game.board_of(p).text != c)
                    self.pictures.append(time.monotonic() - tapped)
            board = await game.shown(game.mover, f"a:{game.id}:{game.match.question}:", _PATIENCE)
            self.hand_overs.append(time.monotonic() - tapped)
            where = self.in_group if board.chat is group else self.in_own_chats
            where.append(self.hand_overs[-1])
        self.forfeits += (await running.tables.need(game.id)).match.is_forfeited

    async def _talk(self, game: ClubGame) -> None:
        are_apart = all(game.has_own_board(each) for each in (game.waiter, game.mover))
        if are_apart and game.match.question % 3 == 0:
            self.talk.append(await _time_to_say(game))

    async def _until(self, condition: Callable[[], bool]) -> None:
        await self.telegram.until(condition, _PATIENCE)

    async def _page(self, reader: Person, group: Group) -> None:
        chance = random.Random(1)
        while time.monotonic() < self._end:
            seen = [*group.seen_by(reader), *reader.private.messages]
            books = [m for m in seen if any("page:" in str(b.data) for b in m.buttons)]
            if books:
                await reader.press(books[-1], chance.choice(books[-1].buttons).data)
            else:
                reader.say(group, "/rules")
            await asyncio.sleep(_THINKING)

    async def _tap_about(self, bystander: Person, group: Group) -> None:
        """Any button but those that would start a game of their own."""
        chance = random.Random(2)
        while time.monotonic() < self._end:
            buttons = [(m, b.data) for m in group.seen_by(bystander) for b in m.buttons if b.data]
            harmless = [b for b in buttons if not b[1].startswith(("join", "menu:ch", "language"))]
            if harmless:
                bystander.press(*chance.choice(harmless))
            await asyncio.sleep(0.5)

    def report(self, verdicts: Verdicts) -> None:
        calls, is_plain = self.telegram.calls, not self.uplink and not self.uploads_fail
        at_most = verdicts.at_most if is_plain else lambda what, n, _: verdicts.note(what, n)
        verdicts.note("turns", len(self.hand_overs))
        for where, waits in ("", self.hand_overs), (" in the group", self.in_group):
            if waits:
                at_most(f"hand-over{where}, nine turns of ten, s", _ninth_decile(waits), 1.5)
                at_most(f"hand-over{where}, longest, s", max(waits), 10)
        for what, waits in ("hand-over in own chats", self.in_own_chats), ("talk", self.talk):
            if waits:
                at_most(f"{what}, nine in ten, round trips", _ninth_decile(waits) / _ROUND_TRIP, 2)
                verdicts.note("  median", median(waits) / _ROUND_TRIP)
        if self.patient:
            at_most("picture after a tap, longest, s", max(self.pictures), 7)
        verdicts.note("card after /play, longest, s", max(game.card_wait for game in self.played))
        verdicts.at_most("calls refused with 429", sum(c.status == 429 for c in calls), 0)
        verdicts.at_most("forfeits", self.forfeits, 0)
        if self.uplink:
            uploads = [call for call in calls if call.uploads]
            shown = sum(call.status == 200 for call in uploads)
            verdicts.at_most("uploads for each picture shown", len(uploads) / shown, 1.1)


async def _time_to_say(game: Game) -> float:
    talker, hearer = game.waiter, game.mover
    line, said = f"Hurry up, it is turn {game.match.question}", time.monotonic()
    talker.say(talker.private, f"/say {line}")
    await game.telegram.until(
        lambda: any(line in message.text for message in hearer.private.messages), _PATIENCE
    )
    return time.monotonic() - said


def _ninth_decile(waits: list[float]) -> float:
    return sorted(waits)[int(0.9 * (len(waits) - 1))]


async def behind_a_bystander(verdicts: Verdicts) -> None:
    telegram = Sandbox(Limits(), keep_photos=False)
    telegram.line = Line(_ROUND_TRIP)
    alice, bob, carol = map(telegram.person, ("Alice", "Bob", "Carol"))
    async with rig(telegram, {}) as running:
        game = await ClubGame.begin(running.tables, telegram.group("Club", alice), alice, bob)
        board, (person, data) = await game.settled(), next(game.turn())
        for _ in range(50):
            carol.press(board, data)
        tapped = time.monotonic()
        await person.press(board, data)
        trips = (time.monotonic() - tapped) / _ROUND_TRIP
    click.echo("behind 50 taps of a bystander")
    verdicts.at_most("a player's toast, round trips", trips, 4)


async def in_own_chats(verdicts: Verdicts) -> None:
    """One game by link, and no other traffic that keeps the poll in flight."""
    telegram = Sandbox(Limits(), keep_photos=False)
    telegram.line = Line(_ROUND_TRIP)
    alice, bob = map(telegram.person, ("Alice", "Bob"))
    hand_overs, talk = [], []
    async with rig(telegram, {}) as running:
        card = await ask(alice, alice.private, "/challenge")
        bob.open_link(re.findall(r"https://\S+", card.text)[0])
        game = await Game.find(running.tables, alice.private, bob.private)
        for turn in range(_TURNS_APART):
            await asyncio.sleep(_THINKING)
            for person, data in game.turn():
                board, tapped = await game.shown(person, data), time.monotonic()
                await person.press(board, data)
            await game.settled()
            hand_overs.append(time.monotonic() - tapped)
            if turn % 3 == 0:
                talk.append(await _time_to_say(game))
    click.echo("one game in its players' own chats")
    for what, waits in ("hand-over", hand_overs), ("talk", talk):
        verdicts.at_most(f"{what}, nine in ten, round trips", _ninth_decile(waits) / _ROUND_TRIP, 2)


async def measure(rows: dict[str, Evening], verdicts: Verdicts) -> None:
    await behind_a_bystander(verdicts)
    await in_own_chats(verdicts)
    await asyncio.gather(*(evening.run() for evening in rows.values()))
    for name, evening in rows.items():
        click.echo(name)
        evening.report(verdicts)


@click.command(help=__doc__)
@click.option("--seconds", default=240, show_default=True)
@click.argument("names", nargs=-1)
def main(seconds: int, names: tuple[str, ...]) -> None:
    rows = {
        **{f"{games}-games": Evening(games, seconds) for games in _GAMES},
        **{f"{games}-patient": Evening(games, seconds, patient=True) for games in _GAMES},
        "uploads-fail": Evening(16, seconds, uploads_fail=True),
        "1-mbit": Evening(16, seconds, uplink=1_000_000),
    }
    if unknown := set(names) - rows.keys():
        raise click.UsageError(f"there is no {min(unknown)}: choose from {', '.join(rows)}")
    with Verdicts() as verdicts:
        uvloop.run(measure({name: rows[name] for name in names or rows}, verdicts))


if __name__ == "__main__":
    main()
