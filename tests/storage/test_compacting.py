from storage.redis_store import RedisStore
from tests.programs import RedisServer


async def test_redis_rewrites_its_append_only_file_without_what_was_erased(tmp_path):
    server = RedisServer(tmp_path, "--appendonly", "yes", "--appendfsync", "always")

    def on_disk():
        return any(b"Alice" in file.read_bytes() for file in tmp_path.rglob("*.aof"))

    try:
        async with RedisStore(server.url, "test") as store:
            await store.write("person:77", b"Alice", None)
            await store.erase({"77"})
            assert on_disk()
            assert await store.compact()
            assert any("rewrite finished successfully" in line for line in server.process.stdout)
            assert not on_disk()
    finally:
        server.kill()
