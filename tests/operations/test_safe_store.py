"""The bot runs only on a store that is its own, is whole, and keeps what it is given."""

import aiohttp
import pytest

from sandbox import Sandbox
from service.limits import DAY
from storage.backup import BackupError, restore
from storage.store import StoreDownError
from takhteh.app import App
from takhteh.settings import SetupError, read_settings
from takhteh.stores import BOT, store_of
from tests.chat.talk import arrival, ask, read
from tests.operations.phases import BACKUPS
from tests.operations.test_backups import run
from tests.operations.test_starting import only_line
from tests.players import Game
from tests.programs import SAFE, RedisServer
from tests.running import Process, connected


@pytest.fixture
def redis_with(tmp_path):
    servers = []

    def start(*options):
        servers.append(RedisServer(tmp_path / "redis", *options))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ((), "Set `appendonly yes`, `appendfsync always` with"),
        (("--appendonly", "yes"), "appendfsync is everysec"),
        ((*SAFE, "--maxmemory-policy", "allkeys-lru"), "Set `maxmemory-policy noeviction` with"),
        ((*SAFE, "--maxmemory-policy", "volatile-ttl"), "maxmemory-policy is volatile-ttl"),
        ((*SAFE, "--rename-command", "CONFIG", ""), "it does not tell its appendfsync"),
    ],
)
async def test_a_redis_that_could_lose_games_is_refused_unless_that_is_accepted(
    settings, pool, tmp_path, redis_with, options, advice
):
    redis = redis_with(*options)
    settings |= {"REDIS_URL": redis.url}
    line = await only_line(settings, tmp_path)
    assert advice in line
    assert "REDIS_ACCEPT_DATA_LOSS=true" in line
    assert redis.client().dbsize() == 0
    async with App(read_settings(settings | {"REDIS_ACCEPT_DATA_LOSS": "yes"}), pool):
        assert redis.client().dbsize() > 0


@pytest.mark.parametrize("store_kind", ["cluster"])
async def test_every_node_of_a_cluster_is_asked(store, cluster):
    assert "maxmemory-policy" not in await store.risk()
    for node in cluster:
        node.client().config_set("maxmemory-policy", "allkeys-lru")
        risk = await store.risk()
        node.client().config_set("maxmemory-policy", "noeviction")
        assert "maxmemory-policy is allkeys-lru" in risk


async def test_a_redis_is_watched_while_the_bot_runs(settings, tmp_path, redis_with):
    redis = redis_with(*SAFE)
    bot = Process(settings | {"REDIS_URL": redis.url}, tmp_path)
    async with bot, aiohttp.ClientSession() as http:
        redis.client().config_set("appendonly", "no")
        await bot.said("Redis could lose games: appendonly is no")
        health = await http.get(f"{bot.address}/healthz")
        assert (health.status, list((await health.json())["failing"])) == (503, ["safekeeping"])


async def test_the_start_names_the_store_and_says_when_it_is_new(settings, tmp_path):
    del settings["DATA_DIR"]
    for which in "a new, empty store", "the store":
        async with Process(settings, tmp_path) as bot:
            assert f"Using {which}: {tmp_path / 'data/takhteh.sqlite3'}\n" in bot.log


@pytest.mark.parametrize("store_kind", ["sqlite", "redis"])
async def test_an_interrupted_restore_is_not_used_and_can_be_finished(
    settings, pool, tmp_path, monkeypatch
):
    backup, other = BACKUPS / "format-2.backup", BACKUPS / "format-1.backup"
    async with store_of(read_settings(settings), BOT) as store:

        async def put_and_fail(copies, put=store.put):
            await put(copies)
            raise StoreDownError

        with monkeypatch.context() as patch:
            patch.setattr(store, "put", put_and_fail)
            with pytest.raises(StoreDownError):
                await restore({BOT: store}, backup)
        payloads = [copy.payloads async for copy in store.copies() if hasattr(copy, "payloads")]

        assert "restore into this store has not finished" in await only_line(settings, tmp_path)
        assert "has not finished" in (await run(settings, tmp_path, "backup", "half"))[1]
        with pytest.raises(BackupError, match="with the same file"):
            await restore({BOT: store}, other)
        await restore({BOT: store}, backup)
        again = [copy.payloads async for copy in store.copies() if hasattr(copy, "payloads")]
    assert any(payloads)
    assert sorted(again) == sorted(payloads)
    async with App(read_settings(settings), pool):
        pass


async def test_a_mistyped_token_claims_no_store_and_a_new_token_just_works(
    telegram, settings, pool, tmp_path
):
    await only_line(settings | {"TELEGRAM_BOT_TOKEN": "1:mistyped"}, tmp_path)
    alice = telegram.person("Alice")
    for _ in range(2):
        telegram.token += "x"
        async with App(read_settings(settings | {"TELEGRAM_BOT_TOKEN": telegram.token}), pool):
            assert "Welcome" in (await ask(alice, alice.private, "/start")).text


@pytest.mark.parametrize("terms", ["", "fast"])
async def test_another_bot_is_refused_until_it_adopts_the_store(
    telegram, settings, pool, clock, tmp_path, terms
):
    alice, bob = telegram.person("Alice"), telegram.person("Bob")
    async with App(read_settings(settings), pool) as app:
        card = await ask(alice, alice.private, f"/challenge {terms}")
        bob.open_link(next(word for word in read(card).split() if "t.me" in word))
        game = await Game.find(app.club.tables, alice.private, bob.private)
        await game.settled()

    successor = Sandbox(clock=clock)
    successor.token = "42:another-bot"
    mover = successor.person(game.mover.user.first_name, number=game.mover.id)
    async with successor.serve() as url:
        settings |= connected(successor, url)
        with pytest.raises(SetupError, match=r"belongs to the Telegram bot .* `takhteh adopt`"):
            await App(read_settings(settings), pool).__aenter__()
        assert "now belongs to the new bot" in (await run(settings, tmp_path, "adopt"))[1]
        assert "nothing was changed" in (await run(settings, tmp_path, "adopt"))[1]

        async with App(read_settings(settings), pool, clock) as app:
            app.club.uptime.longest_silence = 100 * DAY
            for _ in range(5):
                clock.skipped += 10 * DAY
                await app.club.clocks.check(game.id)
            listing = await ask(mover, mover.private, "/games")
            await mover.press(listing, listing.buttons[0].data)
            assert (await arrival(mover.private, "Your turn:")).photo
