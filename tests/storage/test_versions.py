"""A store that is too old is refused when it is opened, not when a command first fails."""

import pytest

from storage.redis_store import RedisStore
from storage.store import StoreTooOldError
from tests.programs import RedisServer


async def refusal(store):
    with pytest.raises(StoreTooOldError) as refused:
        await store.__aenter__()
    return str(refused.value)


async def test_an_old_sqlite_is_refused_before_a_file_is_made(new_store, monkeypatch, tmp_path):
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr("sqlite3.sqlite_version", "3.34.1")
    assert await refusal(new_store()) == "SQLite 3.34.1 is too old: Takhteh needs 3.35 or newer"
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("store_kind", ["redis", "cluster"])
async def test_an_old_redis_is_refused(new_store, redis_server, monkeypatch):
    monkeypatch.setattr("storage.redis_store._OLDEST", (99, 2))
    version = redis_server.client().info()["redis_version"]
    assert await refusal(new_store()) == f"Redis {version} is too old: Takhteh needs 99.2 or newer"


@pytest.mark.parametrize("command", ["HELLO", "INFO"])
async def test_a_redis_that_lacks_a_greeting_is_used_in_silence(tmp_path, caplog, command):
    server = RedisServer(tmp_path, "--rename-command", command, "")
    try:
        async with RedisStore(server.url, "test") as store:
            assert await store.write("note:a", b"x", None)
    finally:
        server.kill()
    assert not caplog.text
