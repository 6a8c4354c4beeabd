"""Freezes the present format's backup: `python -m tests.operations.phases`.

It holds games in every phase and work in every queue. Beside it goes a list of the buttons that
were in the chats and of what the work must bring about. Never run it for a released format.
"""

import asyncio
import json
import math
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.match import MayDouble
from sandbox import Sandbox
from service.limits import RATED_AFTER_TURNS
from service.robot_pool import RobotPool
from storage.documents import FORMAT
from storage.store import WorkCopy
from takhteh.app import App
from takhteh.settings import read_settings
from takhteh.stores import back_up_all
from tests.chat.talk import arrival, ask, showing
from tests.players import Game, table_id
from tests.running import NO_LIMITS, until_stored

BACKUPS = Path(__file__).with_name("backups")


async def play_every_phase(telegram, tables):
    """For each phase: its table, who taps which button next, and the toast that must follow."""
    phases = {}

    def note(phase, person, message, label, toast):
        chat, data = message.chat.id, message.button(label).data
        found = {"person": person.id, "chat": chat, "data": data, "toast": toast}
        phases[phase] = {"table": table_id(message), **found}

    async def before_a_roll():
        game = await Game.in_new_group(telegram, tables, "/play tournament 5")
        await game.take_turn()
        assert isinstance(game.match.phase, MayDouble)
        return game, await game.settled()

    sara, guest = telegram.person("سارا", "fa"), telegram.person("Guest", username="guest")
    card = await ask(sara, telegram.group("دوستان", sara), "/play iranian @guest 3d")
    note("invited", guest, card, "بازی می‌کنم", "بازی شروع شد. خوش‌تاس باشید!")
    card = await ask(guest, guest.private, "/challenge")
    note("link", guest, card, "Cancel", "The challenge was cancelled.")

    game = await Game.in_new_group(telegram, tables)
    person, data = next(game.turn())
    await person.press(game.board, data)
    note("in mid-turn", person, game.board, "Undo", "Taken back.")

    game, board = await before_a_roll()
    note("may double", game.mover, board, "Roll", "Rolled.")

    game, board = await before_a_roll()
    await game.mover.tap(board, "Double")
    await showing(board, "to take or pass")
    note("double offered", game.waiter, board, "Take", "Taken. The cube is yours.")

    game, board = await before_a_roll()
    await game.mover.tap(await ask(game.mover, board.chat, "/resign"), "Gammon")
    await showing(board, "offers to resign")
    note("resignation offered", game.waiter, board, "Accept", "Accepted.")

    game, board = await before_a_roll()
    await game.mover.tap(board, "Double")
    await showing(board, "to take or pass")
    await game.waiter.tap(board, "Pass")
    game.match = (await tables.need(game.id)).match
    note("second game", game.mover, await game.settled(), "Undo", "There is nothing to undo.")

    game = await Game.in_new_group(telegram, tables)
    await showing(await game.finish(), "Rating:")
    await game.person(0).tap(game.board, "Review")
    await arrival(game.board.chat, "luck")
    note("over", game.person(0), game.board, "Rematch", "Rematch offered.")

    guest.say(guest.private, "/robot 2")
    game = await Game.find(tables, guest.private)
    await until_stored(tables, game.id, lambda table: not table.on_turn.level)
    await telegram.until(lambda: game.board.button("Undo"))
    note("robot", guest, game.board, "Undo", "There is nothing to undo.")
    return phases


class Hold:
    """Keeps an app's workers from taking anything out of some queues."""

    def __init__(self, store):
        self._store, self._queues, claim = store, set(), store.claim

        async def unless_held(queue, *arguments, **options):
            if queue in self._queues:
                return [], math.inf
            return await claim(queue, *arguments, **options)

        store.claim = unless_held

    def add(self, *queues):
        self._queues.update(queues)

    async def until(self, queue, home, payloads=0):
        """Wait until a queue has an item whose name holds `home`."""
        scheduled = asyncio.Event()
        with self._store.notices.subscribed(queue, lambda _: scheduled.set()):
            async with asyncio.timeout(60):
                while not [
                    item
                    async for item in self._store.copies()
                    if isinstance(item, WorkCopy) and item.queue == queue
                    if str(home) in item.name and len(item.payloads) >= payloads
                ]:
                    await scheduled.wait()
                    scheduled.clear()


async def queue_every_work(telegram, tables):
    """For each kind of work: its table, its chat, and words that it must bring there."""
    work, hold = {}, Hold(tables.store)

    def note(kind, chat, words, game=None):
        work[kind] = {"table": game and game.id, "chat": chat.id, "words": words}

    ended, reviewed, moved, tapped = [await Game.in_new_group(telegram, tables) for _ in range(4)]
    await showing(await reviewed.finish(), "Rating:")
    lone, reader, asker = (telegram.person(name) for name in ("Lone", "Reader", "Asker"))
    lone.say(lone.private, "/robot 2")
    against_robot = await Game.find(tables, lone.private)
    table = await until_stored(tables, against_robot.id, lambda table: not table.on_turn.level)
    against_robot.match = table.match

    hold.add("robots")
    await against_robot.take_turn()
    await hold.until("robots", against_robot.id)
    note("robot turn", lone.private, "Your turn", against_robot)

    for _ in range(2 * RATED_AFTER_TURNS):
        await ended.take_turn()
    hold.add("results")
    await ended.mover.tap(await ask(ended.mover, ended.board.chat, "/resign"), "Resign")
    await hold.until("results", ended.id)
    note("result", ended.board.chat, "Rating:", ended)

    hold.add("reviews", "lanes")
    await reviewed.person(0).tap(reviewed.board, "Review")
    await hold.until("lanes", reviewed.board.chat.id)
    note("review", reviewed.board.chat, "luck", reviewed)

    for person, data in moved.turn():
        await person.press(moved.board, data)
    await hold.until("lanes", moved.board.chat.id)
    note("board", moved.board.chat, moved.mover.name, moved)

    reader.say(reader.private, "/glossary prime")
    await hold.until("lanes", reader.id)
    note("reply with a picture", reader.private, "Prime")
    exporter = reviewed.person(0)
    exporter.say(exporter.private, "/export")
    await hold.until("lanes", exporter.id)
    note("reply with a file", exporter.private, "")

    hold.add("events")
    asker.say(asker.private, "/privacy")
    await hold.until("events", asker.id)
    note("waiting command", asker.private, "🔐")
    taps = list(tapped.turn())
    presses = [person.press(tapped.board, data) for person, data in taps]
    await hold.until("events", tapped.board.chat.id, len(taps))
    for press in presses:
        press.cancel()
    note("waiting taps", tapped.board.chat, tapped.mover.name, tapped)
    for kind, game in ("board", moved), ("waiting taps", tapped):
        work[kind]["question"] = game.match.question
    work["robot turn"]["question"] = against_robot.match.question + 1
    return work


async def main():
    telegram, name = Sandbox(), f"format-{FORMAT}"
    with TemporaryDirectory() as folder, RobotPool() as pool:
        async with telegram.serve() as url:
            bot = {"TELEGRAM_BOT_TOKEN": telegram.token, "TELEGRAM_API_URL": url, "PORT": "0"}
            settings = read_settings(bot | NO_LIMITS | {"DATA_DIR": folder})
            async with App(settings, pool) as app:
                phases = await play_every_phase(telegram, app.club.tables)
                work = await queue_every_work(telegram, app.club.tables)
        await back_up_all(settings, BACKUPS / f"{name}.backup")
    found = {"time": time.time(), "people": list(telegram.people), "phases": phases, "work": work}
    listing = json.dumps(found, indent=1, ensure_ascii=False)
    (BACKUPS / f"{name}.json").write_text(listing + "\n", encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(main())
