"""What every store promises."""

import asyncio
import math

import pytest

from storage.backup import back_up, restore
from storage.relay import relay_worker
from storage.sqlite_store import SqliteStore
from storage.store import ANNEX, Rate, Work, shard_of
from storage.worker import Worker

pytestmark = pytest.mark.parametrize("store_kind", ["sqlite", "redis", "cluster"])


async def schedule(store, due, payload=None):
    stored = await store.read("note:a")
    work = [Work("jobs", "a/1", due, payload)]
    assert await store.write("note:a", b"{}", stored and stored.version, work=work)


async def claim(store):
    claims, _ = await store.claim("jobs", shard_of("a"), 10, 30)
    return claims


async def payloads(store):
    found = []
    while claims := await claim(store):
        found.append(claims[0].payloads[0])
        await store.finish(claims[0])
    return found


async def test_a_write_needs_the_present_version(store):
    assert await store.write("note:a", b"one", None)
    assert not await store.write("note:a", b"other", None)
    first = await store.read("note:a")
    assert await store.write("note:a", b"two", first.version)
    assert not await store.write("note:a", b"late", first.version)
    assert not await store.write("note:a", None, first.version)
    second = await store.read("note:a")
    assert second.body == b"two"
    assert await store.write("note:a", None, second.version)
    assert await store.read("note:a") is None


async def test_one_of_many_simultaneous_writers_wins(store):
    wins = await asyncio.gather(*(store.write("note:a", b"%d" % n, None) for n in range(200)))
    assert wins.count(True) == 1
    assert (await store.read("note:a")).body == b"%d" % wins.index(True)


async def test_an_annex_is_copied_and_deleted_with_its_document(store):
    async def bodies():
        return sorted([copy.body async for copy in store.copies()])

    await store.write("note:a", b"main", None)
    await store.write(f"note:a{ANNEX}", b"annex", None)
    assert not await store.write("note:a", None, None)
    assert await bodies() == ["annex", "main"]
    assert await store.write("note:a", None, (await store.read("note:a")).version)
    assert await store.read(f"note:a{ANNEX}") is None
    assert await bodies() == []


async def test_an_expired_document_is_gone(store, clock):
    await store.write("note:old", b"x", None, expires=clock() - 1)
    await store.write("note:new", b"x", None, expires=clock() + 100)
    assert await store.read("note:old") is None
    assert await store.read("note:new")
    assert await store.write("note:old", b"y", None)


async def test_work_is_saved_with_its_document_or_not_at_all(store, clock):
    await store.write("note:a", b"x", None)
    assert not await store.write("note:a", b"y", None, work=[Work("jobs", "a/1", clock())])
    assert await claim(store) == []


async def test_work_for_another_shard_arrives_with_its_payloads_in_order(store):
    arrived = asyncio.Queue()

    async def handle(name, payload):
        arrived.put_nowait((name, payload))

    assert shard_of("a") != shard_of("b")
    workers = [relay_worker(store), Worker.by_payload(store, "jobs", handle, 1)]
    running = [asyncio.create_task(worker.run()) for worker in workers]
    work = [Work("jobs", "b", 0, payload) for payload in (b"1", b"2")]
    await store.write("note:a", b"x", None, work=work)
    assert [await arrived.get() for _ in work] == [("b", b"1"), ("b", b"2")]
    for worker in workers:
        worker.stop()
    await asyncio.gather(*running)


@pytest.mark.parametrize("is_claimed", [False, True])
async def test_a_payload_never_puts_its_item_off(store, clock, is_claimed):
    await schedule(store, clock(), b"1")
    held = await claim(store) if is_claimed else []
    await schedule(store, clock() + 10, b"2")
    await schedule(store, clock() + 100, b"3")
    for each in held:
        await store.finish(each)
    clock.skipped += 11
    assert len(await claim(store)) == 1


async def test_kept_payloads_stay_before_those_that_came_meanwhile(store, clock):
    await store.schedule([Work("jobs", "a/1", 0, payload) for payload in (b"1", b"2")])
    [held], _ = await store.claim("jobs", shard_of("a"), 10, 30, all_payloads=True)
    assert held.payloads == [b"1", b"2"]
    await schedule(store, clock(), b"3")
    await store.finish(held, keep=[b"x", b"y"])
    assert await store.peek("jobs", "a/1") == [b"x", b"y", b"3"]
    await store.unschedule("jobs", "a/1")
    assert (await claim(store), await store.peek("jobs", "a/1")) == ([], [])


async def test_an_item_is_handed_out_when_due_and_to_one_worker(store, clock):
    due = clock() + 100
    await schedule(store, due)
    assert await store.claim("jobs", shard_of("a"), 10, 30) == ([], pytest.approx(due, abs=1e-3))
    clock.skipped += 100
    [held] = await claim(store)
    assert await claim(store) == []
    await store.finish(held)
    assert await store.claim("jobs", shard_of("a"), 10, 30) == ([], math.inf)


async def test_an_item_scheduled_while_claimed_runs_again(store, clock):
    await schedule(store, clock())
    [held] = await claim(store)
    await schedule(store, clock())
    assert await claim(store) == []
    await store.finish(held, again=clock() + 100)
    assert len(await claim(store)) == 1


async def test_a_lease_that_is_not_renewed_passes_on(store, clock):
    await schedule(store, clock(), b"letter")
    [first] = await claim(store)
    clock.skipped += 20
    assert await store.renew(first, 30)
    clock.skipped += 20
    assert await claim(store) == []
    clock.skipped += 20
    [second] = await claim(store)
    assert not await store.renew(first, 30)
    await store.finish(first)
    await store.finish(second, keep=second.payloads, failures=2)
    [third] = await claim(store)
    assert (third.payloads, third.failures) == ([b"letter"], 2)


async def test_payloads_come_in_order_until_done(store, clock):
    for payload in b"1", b"2", b"3":
        await schedule(store, clock(), payload)
    [held] = await claim(store)
    await schedule(store, clock(), b"4")
    await store.finish(held)
    await store.finish(held)
    assert await payloads(store) == [b"2", b"3", b"4"]


async def test_payloads_can_be_seen_without_taking_them(store, clock):
    assert await store.peek("jobs", "a/1") == []
    for payload in b"1", b"2":
        await schedule(store, clock(), payload)
    assert await store.peek("jobs", "a/1") == [b"1", b"2"]
    [held] = await claim(store)
    assert await store.peek("jobs", "a/1") == [b"1", b"2"]
    await store.finish(held)
    assert await store.peek("jobs", "a/1") == [b"2"]
    assert await store.peek("others", "a/1") == await store.peek("jobs", "a/2") == []


async def test_nothing_freezes_when_the_clock_is_set_back(store, clock):
    await schedule(store, store.clock() + 50)
    await store.spend("chat", [Rate(1, 50)])
    clock.skipped -= 3600
    assert await claim(store) == []
    await store.write("note:b", b"x", None, expires=store.clock() + 1000)
    clock.skipped += 60
    assert len(await claim(store)) == 1
    assert await store.spend("chat", [Rate(1, 50)]) == 0
    clock.skipped += 40
    assert len(await claim(store)) == 1, "the lease has run out"
    assert await store.read("note:b")


async def test_a_store_catches_up_with_a_time_that_has_passed(store, clock):
    await schedule(store, due := clock() + 3600)
    store.catch_up(due)
    assert len(await claim(store)) == 1
    await store.write("note:b", b"x", None, expires=due - 1)
    assert await store.read("note:b") is None


async def test_rankings_are_sorted_from_the_top(store):
    for member, score in {"a": 1.5, "b": 3, "c": 2, "d": 9}.items():
        await store.rank("best", member, score)
    await store.rank("best", "d", None)
    assert await store.ranking("best") == [("b", 3), ("c", 2), ("a", 1.5)]
    assert await store.ranking("best", 1) == [("b", 3)]


async def test_an_allowance_holds_every_rate(store, clock):
    rates = [Rate(2, 100), Rate(3, 1000)]
    assert [await store.spend("chat", rates) > 0 for _ in range(3)] == [False, False, True]
    clock.skipped += 100
    assert await store.spend("chat", rates) == 0
    assert await store.spend("chat", rates) > 100
    assert await store.spend("another chat", rates) == 0


async def test_a_use_that_is_counted_again_moves_to_the_present(store, clock):
    rates = [Rate(1, 100)]
    assert await store.spend("chat", rates, "slow") == 0
    clock.skipped += 60
    assert await store.spend("chat", rates, "slow") == 0
    clock.skipped += 60
    assert await store.spend("chat", rates, "next") > 0
    clock.skipped += 60
    assert await store.spend("chat", rates, "next") == 0


async def test_notices_tell_of_documents_and_work(store, clock):
    changed, scheduled = asyncio.Queue(), asyncio.Queue()
    with (
        store.notices.subscribed("note:a", changed.put_nowait),
        store.notices.subscribed("jobs", scheduled.put_nowait),
    ):
        if not isinstance(store, SqliteStore):
            assert await changed.get() == await scheduled.get() == "", "sent on subscribing"
        await store.write("note:a", b"x", None, work=[Work("jobs", "a", 12.5)], announce=True)
        assert await changed.get() == ""
        assert await scheduled.get() == f"{shard_of('a')} 12.5"


async def test_work_that_is_due_before_all_other_is_always_told_of(store):
    scheduled = asyncio.Queue()
    with store.notices.subscribed("jobs", scheduled.put_nowait):
        if not isinstance(store, SqliteStore):
            assert await scheduled.get() == "", "sent on subscribing"
        for name, due in ("a/1", 20), ("a/2", 30), ("a/3", 10), ("a/2", 5):
            await store.write(f"note:{name}-{due}", b"x", None, work=[Work("jobs", name, due)])
        told = []
        while 5 not in told:
            told.append(float((await scheduled.get()).split()[1]))
    assert [due for due in told if due != 30] == [20, 10, 5]


async def test_a_backup_carries_everything_in_and_out(store, tmp_path, clock):
    async with SqliteStore(tmp_path / "from.sqlite3") as source:
        await source.write("note:ب", "سلام".encode(), None, expires=clock() + 1000)
        await schedule(source, 5.0, b"one")
        await schedule(source, 5.0, b"two")
        await source.rank("best", "a", 1500.25)
        await back_up({"all": source}, tmp_path / "in")
    await restore({"all": store}, tmp_path / "in")
    await back_up({"all": store}, tmp_path / "out")
    async with SqliteStore(tmp_path / "to.sqlite3", clock) as target:
        assert await restore({"all": target}, tmp_path / "out") == 4
        assert (await target.read("note:ب")).body.decode() == "سلام"
        assert await target.ranking("best") == [("a", 1500.25)]
        assert await payloads(target) == [b"one", b"two"]
        clock.skipped += 2000
        assert await target.read("note:ب") is None


async def test_erasing_takes_what_is_named_by_a_word_and_nothing_like_it(store):
    gone, kept = ["77", "77/a", "a/77"], ["777", "-77", "a/b-77", "a:77"]
    for name in gone + kept:
        await store.write(f"note:{name}", b"{}", None, work=[Work("jobs", name, 0, b"letter")])
        await store.rank(f"list:{name}", "a", 1)
        await store.spend(f"uses:{name}", [Rate(1, 60)])
    await store.erase({"77"})
    for name in gone + kept:
        found = [
            await store.read(f"note:{name}"),
            await store.peek("jobs", name),
            name in [claim.name for claim in (await store.claim("jobs", shard_of(name), 9, 0))[0]],
            await store.ranking(f"list:{name}"),
            await store.spend(f"uses:{name}", [Rate(1, 60)]),
        ]
        assert {bool(each) for each in found} == {name in kept}, name
    assert await store.compact()


async def test_a_search_finds_the_documents_of_one_kind_that_hold_a_text(store):
    for key, body in ("note:a", "«سارا»"), ("note:b", "«سا.ا»"), ("notes:c", "«سارا»"):
        await store.write(key, body.encode(), None)
    assert await store.search("note", "سارا") == ["a"]
    assert await store.search("note", "سا.ا") == ["b"]
