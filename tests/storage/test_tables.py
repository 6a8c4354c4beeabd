"""A table's finished games are kept apart, and nobody who reads it can tell."""

import asyncio
import json
from itertools import count
from random import Random

import pytest
from msgspec.structs import replace

from benchmarks.long_match import new_table
from engine import commands as do
from engine import referee
from service.tables.table_documents import TableDocuments
from storage.documents import UnreadableError
from storage.sqlite_store import SqliteStore
from storage.store import ANNEX, StoreDownError

EVERY_STORE = pytest.mark.parametrize("store_kind", ["sqlite", "redis", "cluster"])


def next_game(table, loser=None):
    match = table.match
    loser = len(match.games) % 2 if loser is None else loser
    match = referee.apply(match, loser, do.Resign(1), table.dice)
    return replace(table, match=referee.apply(match, 1 - loser, do.Accept(), table.dice))


def after(games):
    return next_game(after(games - 1)) if games else new_table()


def touched(table):
    return replace(table, asked=table.asked + 1)


async def fresh(store):
    """The table as a process reads it that has just started."""
    return await TableDocuments(store).get("a")


async def keys(store):
    return sorted([copy.key async for copy in store.copies()])


class Watched:
    """A store that awaits `before(method, key)` ahead of every read and write."""

    def __init__(self, store, before):
        self._store, self._before = store, before

    async def read(self, key):
        await self._before("read", key)
        return await self._store.read(key)

    async def write(self, key, *arguments, **options):
        await self._before("write", key)
        return await self._store.write(key, *arguments, **options)


def at_step(store, step, action):
    """Tables whose call number `step` to the store is preceded by `action`."""
    steps = count()

    async def before(*_):
        if next(steps) == step:
            await action()

    return TableDocuments(Watched(store, before))


@pytest.fixture
async def tables(store):
    tables = TableDocuments(store)
    await tables.put("a", after(2))
    return tables


@EVERY_STORE
async def test_a_match_reads_whole_and_is_deleted_whole(store, tables):
    for games in range(3, 6):
        assert await tables.change("a", next_game) == after(games)
        assert await tables.get("a") == await fresh(store) == after(games)
    assert await keys(store) == ["table:a", f"table:a{ANNEX}"]
    await tables.delete("a")
    assert (await tables.get("a"), await store.read(f"table:a{ANNEX}")) == (None, None)


async def test_a_tap_reads_and_writes_no_finished_game(store):
    calls = []

    async def note(*call):
        calls.append(call)

    tables = TableDocuments(Watched(store, note))
    await tables.put("a", after(30))
    await tables.get("a")
    calls.clear()
    await tables.change("a", touched)
    assert calls == [("read", "table:a"), ("write", "table:a")]
    assert len(json.loads((await store.read("table:a")).body)["match"]["games"]) == 1


@pytest.mark.parametrize("step", range(3, 7))
@pytest.mark.parametrize("error", [asyncio.CancelledError, StoreDownError])
async def test_a_crash_while_a_game_is_moved_loses_nothing(store, tables, step, error):
    async def crash():
        raise error

    crashing = at_step(store, step, crash).change("a", next_game)
    [outcome] = await asyncio.gather(crashing, return_exceptions=True)
    assert outcome == after(3) if error is StoreDownError else isinstance(outcome, error)
    assert await fresh(store) == after(3)
    await tables.change("a", next_game)
    assert await tables.get("a") == await fresh(store) == after(4)


@pytest.mark.parametrize("step", range(6))
async def test_a_table_deleted_at_any_step_leaves_nothing(store, step):
    await TableDocuments(store).put("a", after(0))
    delete = TableDocuments(store).delete
    await at_step(store, step, lambda: delete("a")).change("a", next_game)
    assert await keys(store) == []


@pytest.mark.parametrize("step", range(7))
async def test_a_match_that_is_replaced_at_any_step_shows_none_of_its_games(store, tables, step):
    other = next_game(next_game(next_game(new_table(), 0), 0), 0)
    await tables.get("a")
    racing = at_step(store, step, lambda: tables.change("a", lambda _: other))
    await racing.change("a", next_game)
    expected = next_game(other) if step <= 2 else other
    assert await tables.get("a") == await racing.get("a") == await fresh(store) == expected


@EVERY_STORE
async def test_processes_that_race_agree_on_the_match(store, tables):
    chance, winners = Random(1), []

    async def dawdle(*_):
        for _ in range(chance.randrange(3)):
            await store.read("note:a")

    async def process(side):
        own = TableDocuments(Watched(store, dawdle))
        for _ in range(5):
            games = (await own.change("a", lambda table: next_game(table, side))).match.games
            winners.append([game.result.winner for game in games[:-1]])

    await asyncio.gather(*map(process, (0, 1, 0, 1)))
    final = [game.result.winner for game in (await fresh(store)).match.games[:-1]]
    assert sorted(winners, key=len) == [final[:games] for games in range(3, 23)]


@EVERY_STORE
@pytest.mark.parametrize("games", [0, 2])
async def test_a_backup_taken_as_a_game_ends_holds_a_whole_match(store, tmp_path, games):
    tables = TableDocuments(store)
    await tables.put("a", after(games))
    await store.write("first:a", b"{}", None)
    copies = []
    async for copy in store.copies():
        copies.append(copy)
        await tables.change("a", next_game)
    async with SqliteStore(tmp_path / "restored") as restored:
        await restored.put(copies)
        assert await fresh(restored) in (after(games), after(games + 1))


async def test_a_newer_releases_fields_move_with_their_game(store, tables):
    stored = await store.read("table:a")
    newer = stored.body.replace(b'"score"', b'"clock":7,"score"')
    await store.write("table:a", newer.replace(b'"way"', b'"round":3,"way"'), stored.version)
    for _ in range(2):
        await tables.change("a", next_game)
    archive = json.loads((await store.read(f"table:a{ANNEX}")).body)
    assert [game.get("clock") for game in archive["games"]] == [None, None, 7, None]
    assert json.loads((await store.read("table:a")).body)["round"] == 3


async def test_a_table_without_its_finished_games_is_unreadable(store, tables):
    await store.write(f"table:a{ANNEX}", None, (await store.read(f"table:a{ANNEX}")).version)
    with pytest.raises(UnreadableError, match="finished games are missing"):
        await fresh(store)


async def test_only_so_many_games_stay_in_memory(store, monkeypatch):
    monkeypatch.setattr("service.tables.table_documents._CACHED_GAMES", 6)
    decoded = []

    async def note(_, key):
        decoded.extend([key[6]] if key.endswith(ANNEX) else [])

    tables = TableDocuments(Watched(store, note))
    for name in "abc":
        await TableDocuments(store).put(name, after(2))
    for name in "abacab":
        assert await tables.get(name) == after(2)
    assert decoded == list("abcb")


@EVERY_STORE
async def test_a_table_is_decoded_again_only_when_another_process_has_changed_it(store, tables):
    saved = await tables.change("a", touched)
    assert await tables.get("a") is saved
    await TableDocuments(store).change("a", touched)
    assert await tables.get("a") == touched(saved)
