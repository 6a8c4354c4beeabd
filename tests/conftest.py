import os
import secrets
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from storage.redis_store import RedisStore
from storage.sqlite_store import SqliteStore
from tests.programs import Clock, RedisServer, program, redis_cluster
from tests.seeded import seed

pytest_plugins = ["tests.running", "tests.limits"]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def reference():
    if not (folder := os.environ.get("REFERENCE_DATA")):
        pytest.skip("REFERENCE_DATA is not set")
    return Path(folder)


@pytest.fixture(scope="session")
def gnubg():
    return program("gnubg")


@pytest.fixture(scope="session")
def chromium():
    return program("chromium")


@pytest.fixture(scope="session")
def redis_server(tmp_path_factory):
    server = RedisServer(tmp_path_factory.mktemp("redis"))
    yield server
    server.kill()


@pytest.fixture(scope="session")
def cluster(tmp_path_factory):
    with redis_cluster(tmp_path_factory.mktemp("cluster")) as nodes:
        yield nodes


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    seed(monkeypatch.setattr)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def store_kind():
    """Tests that must hold on other stores parametrize this."""
    return "sqlite"


@pytest.fixture
def new_store(request, store_kind, tmp_path, clock):
    """Makes a store that is not yet open. All that one test makes hold the same data."""
    if store_kind == "sqlite":
        return lambda: SqliteStore(tmp_path / "test.sqlite3", clock)
    clustered = store_kind == "cluster"
    found = request.getfixturevalue("cluster" if clustered else "redis_server")
    url, prefix = (found[0] if clustered else found).url, secrets.token_hex(4)
    return lambda: RedisStore(url, prefix, cluster=clustered, clock=clock)


@pytest.fixture
async def store(new_store):
    async with new_store() as store:
        yield store
