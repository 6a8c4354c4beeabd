"""After /forget, a search of the raw store finds neither the person's name nor their ID."""

import asyncio
import json
from unittest.mock import ANY

import pytest
from msgspec.structs import replace

from bot.upgrade import upgrade
from engine.commands import Concede
from service import privacy
from service.learning.reviews import Report
from service.tables.records import export, finished_games
from storage.documents import Document, Documents
from storage.worker import SetAside, SetAsideItems
from tests.chat.talk import arrival, ask, showing
from tests.past_matches import analysed, play_match, visitor_of
from tests.players import id_of
from tests.running import until_stored
from texts.direction import isolated

_CONTENT = {
    b"string": lambda redis, key: [redis.get(key) or b""],
    b"list": lambda redis, key: redis.lrange(key, 0, -1),
    b"zset": lambda redis, key: redis.zrange(key, 0, -1),
    b"hash": lambda redis, key: redis.hkeys(key),
    b"none": lambda redis, key: [],
}


@pytest.fixture
def raw(request, store_kind, tmp_path):
    """All that SQLite's files hold, free pages and journal too, or every key of Redis."""

    def raw():
        if store_kind == "sqlite":
            return [file.read_bytes() for file in (tmp_path / "data").glob("*.sqlite3*")]
        redis = request.getfixturevalue("redis_server").client()
        keys = redis.scan_iter()
        return [b" ".join([key, *_CONTENT[redis.type(key)](redis, key)]) for key in keys]

    return raw


@pytest.fixture
def forget(app, monkeypatch):
    """Returns when the last step is done."""
    store, compacted = app.club.store, asyncio.Event()

    async def compact(real=store.compact):
        done = await real()
        compacted.set()
        return done

    async def forget(person, then=None):
        person.say(person.private, "/forget")
        question = await arrival(person.private, "Erase your name")
        await person.tap(question, "Erase my data")
        await showing(question, "Your data is erased.")
        if then:
            await ask(person, person.private, then)
        await compacted.wait()

    monkeypatch.setattr(store, "compact", compact)
    return forget


@pytest.mark.parametrize("store_kind", ["sqlite", "redis"])
async def test_nothing_of_a_person_is_left(
    app, raw, forget, game, start, telegram, group, alice, bob, carol
):
    club = app.club
    table = await play_match(club, visitor_of(alice), visitor_of(bob), turns=14)
    bobs = await club.standings.of(id_of(bob))
    assert bobs.record.won == 1
    await ask(alice, alice.private, "/review")
    await analysed(club, table)
    for chat in alice.private, group:
        alice.send_file(chat, *export(table), caption="/review")
        await arrival(chat, "luck")
    watched = await start(telegram.group("Others", bob, carol), bob, carol)
    for command in f"/start watch-{watched.id}", "/history", "/stats", "/challenge", "/robot 1":
        await ask(alice, alice.private, command)
    await ask(bob, group, "/play @alice")
    await ask(bob, group, "/play", reply_to=alice.say(group, "again?"))
    await alice.tap(await ask(alice, group, "/play"), "Cancel")
    await alice.ask_inline(group)
    for number, payload in enumerate([json.dumps({"from": {"id": alice.id}}), isolated("Alice")]):
        item = SetAside("lanes", id_of(group), payload, "KeyError", club.store.clock())
        await SetAsideItems(club.store).put(str(number), item)

    def traces(*words):
        found = ((text, text.lower().find(word.encode())) for text in raw() for word in words)
        return [text[max(0, at - 120) : at + 60] for text, at in found if at >= 0]

    assert traces("alice")
    assert traces(id_of(alice))
    await forget(alice)
    assert traces("alice", id_of(alice)) == []
    assert traces("bob")
    assert traces(id_of(bob))
    assert await club.standings.of(id_of(bob)) == replace(
        bobs, rivals={}, counted=ANY, rolls=ANY, from_forgotten=10
    )
    assert (await ask(bob, bob.private, "/history")).button("PR")


async def test_someone_who_comes_back_at_once_keeps_their_new_game(app, forget, alice, bob):
    await play_match(app.club, visitor_of(alice), visitor_of(bob), turns=2)
    await forget(alice, then="/robot 1")
    assert len(await app.club.tables.current(id_of(alice))) == 1
    assert await app.club.history.matches(id_of(alice), 10) == []


async def test_what_nobody_else_has_a_part_in_is_erased(app, raw, forget, alice, bob):
    club = app.club
    await ask(alice, alice.private, "/robot 1")
    [robots] = await club.tables.current(id_of(alice))
    await club.play.act(replace(visitor_of(alice), request="end"), robots.id, Concede())
    await until_stored(club.tables, robots.id, lambda table: table.counted)
    link = await club.history.link(await club.history.match(id_of(alice), robots.id))
    shared = await play_match(club, visitor_of(alice), visitor_of(bob), turns=2)
    await forget(alice)
    assert await club.history.replay(link) is None
    assert [await club.tables.get(robots.id), await club.analyses.get(robots.id)] == [None, None]
    assert await club.tables.get(shared.id)
    await privacy.forget(club, visitor_of(bob))
    assert await club.tables.get(shared.id) is None


@pytest.mark.parametrize("between", [1, 8])
async def test_an_account_that_keeps_erasing_itself_feeds_nobody(app, alice, bob, between):
    club = app.club
    for _ in range(40 // between):
        for _ in range(between):
            await play_match(club, visitor_of(alice), visitor_of(bob), turns=11, group_id="-5")
        await privacy.forget(club, visitor_of(alice))
    standing = await club.standings.of(id_of(bob))
    league = await club.standings.leagues.of("-5")
    for entry in standing, league.all_time[id_of(bob)], league.this_season[id_of(bob)]:
        assert 1540 < entry.rating.points <= 1550
    assert standing.record.won == league.all_time[id_of(bob)].won <= 6


async def test_a_review_of_format_2_is_found_too(app, alice, bob):
    table = await play_match(app.club, visitor_of(alice), visitor_of(bob), turns=2)
    old = Report(finished_games(table), app.club.store.clock(), uploader=id_of(alice), failed=True)
    await app.club.reviews.put("upload", old)
    await Documents(app.club.store, "store", Document).delete("format")
    await upgrade(app.club.store)
    await privacy.forget(app.club, visitor_of(alice))
    assert await app.club.reviews.get("upload") is None
