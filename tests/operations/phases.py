"""Writes a backup with games in every phase: `python -m tests.operations.phases`.

Beside it goes a list of the buttons that were in the chats. Run it once for each new format, and
never again for an old one.
"""

import asyncio
import json
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from service.brain import Brain

from engine.match import MayDouble
from sandbox import Sandbox
from storage.documents import FORMAT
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


async def main():
    telegram, name = Sandbox(), f"format-{FORMAT}"
    with TemporaryDirectory() as folder, Brain() as brain:
        async with telegram.serve() as url:
            bot = {"TELEGRAM_BOT_TOKEN": telegram.token, "TELEGRAM_API_URL": url, "PORT": "0"}
            settings = read_settings(bot | NO_LIMITS | {"DATA_DIR": folder})
            async with App(settings, brain) as app:
                phases = await play_every_phase(telegram, app.club.tables)
        await back_up_all(settings, BACKUPS / f"{name}.backup")
    listing = json.dumps({"time": time.time(), "phases": phases}, indent=1, ensure_ascii=False)
    (BACKUPS / f"{name}.json").write_text(listing + "\n", encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(main())
