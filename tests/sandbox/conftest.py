import os
from io import BytesIO
from pathlib import Path

import aiohttp
import msgspec
import pytest
from PIL import Image
from telegram import Bot
from telegram.request import HTTPXRequest

from sandbox import Sandbox


class Clock:
    def __init__(self):
        self.now = 1_800_000_000.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def telegram(clock, monkeypatch):
    monkeypatch.setenv("PTB_TIMEDELTA", "true")
    reference = os.environ.get("REFERENCE_DATA")
    return Sandbox(spec=Path(reference, "bot-api/api.json") if reference else None, clock=clock)


@pytest.fixture
async def url(telegram):
    async with telegram.serve() as url:
        yield url


@pytest.fixture
async def bot(telegram, url):
    # Loading certificates for a plain connection would take most of each test's time.
    request = HTTPXRequest(httpx_kwargs={"verify": False, "trust_env": False})
    urls = {"base_url": f"{url}/bot", "base_file_url": f"{url}/file/bot"}
    async with Bot(telegram.token, request=request, get_updates_request=request, **urls) as bot:
        yield bot


@pytest.fixture
async def http(url):
    async with aiohttp.ClientSession(url) as session:
        yield session


@pytest.fixture
def call(telegram, bot):
    """Call a method that the library does not know, and get its result as it came."""

    async def call(method, **params):
        result = await bot.do_api_request(method, params)
        if telegram.spec and isinstance(result, dict):
            assert not telegram.spec.check_value("Message", result, "")
        return result

    return call


@pytest.fixture
def heard(telegram, bot):
    """Fetch and confirm the bot's updates, holding the sandbox itself to the specification."""

    async def heard():
        if telegram.spec:
            for update in telegram.updates.pending.values():
                assert not telegram.spec.check_value("Update", msgspec.json.decode(update.body), "")
        updates = await bot.get_updates()
        if updates:
            await bot.get_updates(offset=updates[-1].update_id + 1)
        return updates

    return heard


@pytest.fixture
def alice(telegram):
    return telegram.person("Alice", username="alice", started=True)


@pytest.fixture
def bob(telegram):
    return telegram.person("Bob", language="fa")


@pytest.fixture
def group(telegram, alice, bob):
    return telegram.group("Friends", alice, bob)


@pytest.fixture
def picture():
    file = BytesIO()
    Image.new("RGB", (64, 48), "brown").save(file, "JPEG")
    return file.getvalue()
