"""A backup of SQLite, taken while others write."""

import tracemalloc

from storage.store import DocumentCopy, Work


async def test_writers_go_on_and_the_backup_sees_none_of_it(store, new_store):
    await store.put([DocumentCopy(f"note:{n}", "old", None) for n in range(100)])
    await store.write("note:a", b"old", None, work=[Work("jobs", "a", 1.0, b"one")])
    await store.rank("best", "a", 1)
    before = [copy async for copy in store.copies()]

    copies = store.copies()
    during = [await anext(copies)]
    async with new_store() as other:
        for writer in store, other:
            version = (await writer.read("note:a")).version
            assert await writer.write("note:a", b"new", version, work=[Work("jobs", "a", 2, b"2")])
            await writer.rank("best", "a", 2)
    assert during + [copy async for copy in copies] == before


async def test_a_backup_holds_little_of_the_store_in_memory(store):
    await store.put([DocumentCopy(f"note:{n}", "x" * 5000, None) for n in range(2000)])
    tracemalloc.start()
    try:
        size = sum([len(copy.body) async for copy in store.copies()])
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert size == 10_000_000
    assert peak < size / 10
