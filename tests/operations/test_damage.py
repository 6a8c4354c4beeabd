"""Data that cannot be read and updates that cannot be handled stop nothing else."""

import aiohttp
import pytest

from bot.incoming.routes import COMMANDS
from storage.documents import FORMAT
from takhteh.app import App
from takhteh.settings import read_settings
from tests.chat.talk import ask, labels, read
from tests.players import Game
from tests.programs import free_port
from tests.running import Process, until_stored


async def test_a_store_of_a_newer_format_is_refused_and_left_alone(settings, tables, tmp_path):
    await tables.store.write("store:format", b'{"format":99}', None)
    before = [copy async for copy in tables.store.copies()]
    process = await Process(settings, tmp_path).launch()
    assert await process.ended() == 1
    assert process.log == (
        f"Error: the stored data has format 99, and this Takhteh reads up to {FORMAT}:"
        " upgrade Takhteh\n"
    )
    assert [copy async for copy in tables.store.copies()] == before


@pytest.mark.parametrize("body", [b'{"id": 7', b'{"format":99,"id":[]}', b"\xff"])
async def test_an_unreadable_match_is_reported_and_left_alone(app, telegram, caplog, body):
    store = app.club.store
    damaged, sound = [await Game.in_new_group(telegram, app.club.tables) for _ in range(2)]
    key = app.club.tables.key(damaged.id)
    await store.write(key, body, (await store.read(key)).version)

    person, data = next(damaged.turn())
    assert "cannot read what is stored" in await person.press(damaged.board, data)
    assert f"table:{damaged.id}" in caplog.text
    assert "no game running" in read(await ask(person, person.private, "/games"))
    await sound.take_turn()
    await sound.settled()
    assert (await store.read(key)).body == body
    caplog.clear()


async def test_an_update_that_always_fails_is_set_aside(
    telegram, settings, pool, monkeypatch, caplog
):
    async def broken(visit, text):
        raise ZeroDivisionError

    monkeypatch.setitem(COMMANDS, "tips", COMMANDS["tips"]._replace(handler=broken))
    async with App(read_settings(settings), pool) as app:
        alice = telegram.person("Alice")
        alice.say(alice.private, "/tips")
        alice.say(alice.private, "/start")
        await telegram.until(lambda: "Play the robot" in " ".join(labels(alice.private.last)))
        assert "that did not work" in alice.private.messages[-2].text
        [aside] = [c async for c in app.club.store.copies() if "aside:" in getattr(c, "key", "")]
    assert "/tips" in aside.body
    assert f"set aside as {aside.key}" in caplog.text


@pytest.mark.parametrize("more_settings", [{"METRICS_PORT": str(free_port())}], ids=[""])
async def test_health_metrics_and_log(app, telegram, settings, caplog):
    caplog.set_level("INFO")
    game = await Game.in_new_group(telegram, app.club.tables)
    await game.take_turn()
    await game.settled()
    await game.mover.tap(await ask(game.mover, game.board.chat, "/resign"), "Resign")
    await until_stored(app.club.tables, game.id, lambda table: table.counted)
    assert f"Match {game.id} has ended" in caplog.text
    async with aiohttp.ClientSession() as http:
        metrics = await http.get(f"http://127.0.0.1:{settings['METRICS_PORT']}/metrics")
        lines = (await metrics.text()).splitlines()
        figures = dict(line.rsplit(" ", 1) for line in lines if line.startswith("takhteh"))
        assert float(figures["takhteh_taps_total"]) >= 3
        assert float(figures["takhteh_tap_to_board_seconds_count"]) >= 1
        assert float(figures['takhteh_queue_age_seconds_count{queue="lanes"}']) >= 1
        assert "takhteh_telegram_429_total" in figures

        assert (await http.get(f"{app.address}/healthz")).status == 200
        app.club.workers[0].stop()
        await ask(game.mover, game.board.chat, "/help")
        health = await http.get(f"{app.address}/healthz")
        assert (health.status, (await health.json())["workers"]["clocks"]) == (503, False)
