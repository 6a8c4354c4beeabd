"""Telegram and Bale in one process and one store."""

import re

import aiohttp
import pytest

from engine.position import START
from sandbox import Fault, Faults, Refusal
from service.ids import messenger_of, own_id, stored_id
from service.limits import MINUTE
from takhteh.app import App
from takhteh.settings import read_settings
from tests.chat.talk import arrival, ask, read
from tests.players import Game, id_of
from tests.running import until_stored
from tests.web.guests import Guest


async def links_on_card(person, terms=""):
    card = await ask(person, person.private, f"/challenge {terms}")
    return re.findall(r"https://\S+", card.text)


@pytest.fixture
def across(app, alice, nima):
    async def across(terms=""):
        await ask(nima, nima.private, "/start")
        _, on_bale = await links_on_card(alice, terms)
        nima.open_link(on_bale)
        return await Game.find(app.club.tables, alice.private, nima.private)

    return across


@pytest.mark.parametrize("own", [1, 7, 2**52, -(2**52)])
def test_no_number_on_one_messenger_is_one_on_another(own):
    assert (stored_id(0, own), messenger_of(str(own))) == (own, 0)
    for stored in stored_id(1, own), -stored_id(1, own):
        assert (own_id(1, stored), messenger_of(f"{stored}:12")) == (own, 1)


async def test_a_whole_match_across_them_moves_one_pool_of_ratings(app, across, alice, nima):
    game = await across()
    await game.finish()
    table = await until_stored(app.club.tables, game.id, lambda table: table.counted)
    assert table.people == ["7", id_of(nima)]
    points = [(await app.club.standings.of(person)).rating.points for person in table.people]
    assert points[table.winner] > 1500 > points[1 - table.winner]
    assert "Alice:" in read(await ask(nima, nima.private, "/stats"))


async def test_strangers_are_paired_across_them(app, alice, nima):
    await ask(nima, nima.private, "/random iranian 3")
    alice.say(alice.private, "/random iranian 3")
    game = await Game.find(app.club.tables, alice.private, nima.private)
    await game.take_turn()
    assert "Iranian" in read(await game.settled())


async def test_equal_numbers_and_usernames_are_different_people(app, telegram, alice, nima):
    bob = telegram.person("Bob", started=True)
    [link] = await links_on_card(bob, "@same")
    assert "kept for" in read(await ask(nima, nima.private, f"/start {link.split('=')[1]}"))
    await ask(nima, nima.private, "/language fa")
    await nima.tap(await ask(nima, nima.private, "/forget"), "🗑")
    await arrival(nima.private, "پاک شد")
    alice.open_link(link)
    assert "Alice" in read(await arrival(alice.private, "⚫ Alice"))


async def test_an_outage_stops_only_its_own_players_clocks(
    app, across, arrange, bale, telegram, alice, nima, skip_time
):
    game, bob = await across("2m"), telegram.person("Bob", started=True)
    game.match = (await arrange(game.id, START, side=1)).match
    await game.settled(nima)
    alice.open_link((await links_on_card(bob, "2m"))[0])
    other = await Game.find(app.club.tables, bob.private, alice.private)
    await other.settled()
    on_bale = app.club.uptime.of(id_of(nima))
    bale.faults, failed = Faults(bad_gateway=1), bale.counts["getUpdates", 502]
    bale.updates.end_poll()
    await bale.until(lambda: bale.counts["getUpdates", 502] > failed + 1)
    assert "Welcome" in read(await ask(alice, alice.private, "/start"))
    skip_time(3 * MINUTE)
    assert (await until_stored(app.club.tables, other.id, lambda t: t.ended)).match.is_forfeited

    await app.club.uptime.beat_all()
    app.club.uptime.longest_silence = 10
    bale.faults = Faults()
    await ask(nima, nima.private, "/help")
    assert await on_bale.beat() is not None
    await app.club.clocks.check(game.id)
    await game.take_turn()
    assert (await app.club.tables.need(game.id)).match == game.match


async def test_a_flood_limit_on_one_holds_up_nothing_on_the_other(app, bale, alice, nima):
    bale.faults.retry_after = 3600
    bale.fail_next("sendMessage", nima.private, Fault.FLOOD)
    nima.say(nima.private, "/start")
    await bale.until(lambda: bale.counts["sendMessage", 429])
    assert "Welcome" in read(await ask(alice, alice.private, "/start"))
    queues = [worker.queue for bot in app.bots.values() for worker in bot.workers]
    assert len(set(queues)) == len(queues)


@pytest.mark.parametrize("bale_settings", [{"BALE_BOT_TOKEN": "1:not-the-right-one"}])
async def test_a_refused_token_leaves_the_other_messenger_alone(
    settings, pool, telegram, bale, caplog
):
    async with App(read_settings(settings), pool) as app:
        await bale.until(lambda: bale.counts["getMe", 401])
        alice = telegram.person("Alice")
        assert len(re.findall("https:", (await ask(alice, alice.private, "/challenge")).text)) == 1
        async with aiohttp.ClientSession(app.address) as http:
            failing = (await (await http.get("/healthz")).json())["failing"]
            assert (await http.get("/livez")).ok
    assert failing["receiving (Bale)"].startswith("Bale refused BALE_BOT_TOKEN")
    assert "not-the-right-one" not in caplog.text


@pytest.mark.parametrize("bale_settings", [{"PUBLIC_URL": "https://127.0.0.1:9"}])
async def test_the_mini_app_knows_whose_user_it_has(app, across, telegram, bale, alice, nima):
    game = await across()
    assert (await game.settled(nima)).button("Open board").web_app
    async with aiohttp.ClientSession(app.address, headers={"Origin": app.address}) as http:
        assert "https://*.bale.ai" in (await http.get("/")).headers["Content-Security-Policy"]
        for side, init_data in enumerate([telegram.init_data(alice), bale.init_data(nima)]):
            await (guest := Guest(http)).sit(game.id, init_data=init_data)
            assert guest.view["side"] == side


@pytest.mark.parametrize("status", [400, 403, 404, 501])
async def test_an_odd_reply_to_a_poll_ends_nothing(app, bale, alice, nima, caplog, status):
    bale.fail_next("getUpdates", fault=Refusal(status, "Something new"))
    bale.updates.end_poll()
    await bale.until(lambda: bale.counts["getUpdates", status])
    for person in alice, nima:
        assert "🔐" in read(await ask(person, person.private, "/privacy"))
    assert "Receiving (Bale) fails" in caplog.text


@pytest.mark.parametrize(
    ("kind", "payload"),
    [
        ("message", {"text": "/start"}),
        ("message", {"message_id": 1, "chat": {"id": "x", "type": "private"}, "from": 5}),
        ("callback_query", {"id": 1}),
        ("callback_query", {"id": 1, "from": {"id": 1, "username": 2}, "data": "x"}),
    ],
)
async def test_an_update_that_cannot_be_read_holds_up_no_other(app, alice, nima, kind, payload):
    for person in alice, nima:
        person.telegram.updates.add(kind, person.id, payload)
        assert "🔐" in read(await ask(person, person.private, "/privacy"))
