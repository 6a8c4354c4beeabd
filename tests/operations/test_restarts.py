"""Whatever stops, the games go on."""

import asyncio
import signal

import aiohttp
import pytest

from sandbox import Fault
from service import queues
from service.tables.tables import Tables
from storage.redis_store import RedisStore
from takhteh.stores import BOT
from tests.balancer import fleet
from tests.chat.talk import arrival, read
from tests.players import Game
from tests.programs import RedisServer
from tests.running import Process, until_stored


@pytest.mark.parametrize("store_kind", ["sqlite", "redis"])
async def test_after_kill_9_in_mid_turn_the_same_buttons_work(telegram, settings, tables, tmp_path):
    async with Process(settings, tmp_path) as bot:
        game = await Game.in_new_group(telegram, tables)
        board, taps = game.board, game.turn()
        person, data = next(taps)
        await person.press(board, data)
        await bot.kill()
        person, data = next(taps)
        while_down = person.press(board, data)
        await bot.start()
        await while_down
        for person, data in taps:
            await person.press(board, data)
        assert await game.settled() is board
    assert (await tables.need(game.id)).match == game.match


@pytest.mark.parametrize("store_kind", ["redis"])
async def test_a_restart_never_leaves_the_robot_stuck(telegram, settings, tables, tmp_path):
    async with Process(settings, tmp_path) as bot:
        alice = telegram.person("Alice")
        alice.say(alice.private, "/robot 5")
        game = await Game.find(tables, alice.private)
        game.match = (await until_stored(tables, game.id, lambda t: not t.on_turn.level)).match
        while game.match.waiting_for == 0:
            await game.take_turn()
        await bot.kill()
        await bot.start()
        table = await until_stored(tables, game.id, lambda table: not table.on_turn.level)
    assert table.match.game.entries[len(game.match.game.entries) - 1] == game.match.game.entries[-1]
    assert len(table.match.game.entries) > len(game.match.game.entries)


@pytest.mark.parametrize("store_kind", ["redis"])
async def test_sigterm_finishes_the_work_in_hand(telegram, settings, tables, tmp_path):
    telegram.faults.hang_seconds = 1
    async with Process(settings, tmp_path) as bot:
        game = await Game.in_new_group(telegram, tables)
        telegram.fail_next("answerCallbackQuery", fault=Fault.HANG)
        person, data = next(game.turn())
        person.press(game.board, data)
        await until_stored(tables, game.id, lambda table: table.match.phase.taps)
        assert await bot.stop(signal.SIGTERM) == 0
    assert "Traceback" not in bot.log
    assert not await tables.store.peek(queues.EVENTS, str(game.board.chat.id))


@pytest.mark.parametrize("updates", ["polling", "webhook"])
async def test_while_the_store_is_down_nothing_is_acknowledged_or_lost(
    request, telegram, settings, tmp_path, updates
):
    redis = RedisServer(tmp_path / "redis", "--appendonly", "yes", "--appendfsync", "always")
    request.addfinalizer(redis.kill)
    settings = settings | {"REDIS_URL": redis.url}
    by_webhook = updates == "webhook"
    async with (
        fleet(1, settings, tmp_path) if by_webhook else Process(settings, tmp_path) as running,
        RedisStore(redis.url, BOT) as store,
        aiohttp.ClientSession() as http,
    ):
        bot = running.processes[0] if by_webhook else running
        game = await Game.in_new_group(telegram, Tables(store))
        await telegram.until(lambda: not telegram.updates.pending)
        await asyncio.to_thread(redis.kill)
        person, data = next(game.turn())
        toast = person.press(game.board, data)
        if by_webhook:
            await telegram.until(lambda: "503" in str(telegram.updates.webhook.last_error))
        else:
            await bot.said("The store is down")
        health = await http.get(f"{bot.address}/healthz")
        assert (health.status, (await health.json())["store"]) == (503, False)
        assert len(telegram.updates.pending) == 1
        assert not toast.done()

        await asyncio.to_thread(redis.start)

        await toast
        assert "So far" in read(await arrival(game.board.chat, "So far"))
        assert (await http.get(f"{bot.address}/healthz")).status == 200
