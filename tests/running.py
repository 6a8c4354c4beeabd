"""The whole product, running: in this process, or as the real command in one of its own."""

import asyncio
import os
import re
import signal
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from bot.labels import fit
from bot.outgoing.budget import Budget
from bot.outgoing.waiting import PAYLOADS
from engine.dice import Roll
from engine.match import Moving
from engine.position import START
from sandbox import BaleSandbox, Sandbox
from service.lanes import LANES
from service.queues import serving
from service.robot_pool import RobotPool
from takhteh.app import App
from takhteh.settings import NAMES, read_settings
from tests.tdlib import active_in_users_text, html_in

ROOT = Path(__file__).parent.parent
SANDBOXES = {"telegram": Sandbox, "bale": BaleSandbox}
NO_LIMITS = dict.fromkeys(
    ("GROUP_MESSAGES_PER_MINUTE", "CHAT_MESSAGES_PER_SECOND", "TOTAL_MESSAGES_PER_SECOND"), "1e6"
)


class Process:
    """`takhteh` with these settings and no others. `log` is all that it has printed."""

    def __init__(self, settings, folder, *arguments, module="tests.seeded", installed=None):
        self.settings, self.folder = settings, folder
        program = [installed] if installed else [sys.executable, "-m", module]
        self._command = *program, *map(str, arguments)
        self._path = "" if installed else str(ROOT)
        self.log = ""
        self._printed = asyncio.Event()

    async def launch(self):
        inherited = {name: value for name, value in os.environ.items() if name not in NAMES}
        self.process = await asyncio.create_subprocess_exec(
            *self._command,
            cwd=self.folder,
            env={**inherited, "PYTHONPATH": self._path, **self.settings},
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self._since = len(self.log)
        self._reading = asyncio.create_task(self._read())
        return self

    async def _read(self):
        async for line in self.process.stdout:
            self.log += line.decode()
            self._printed.set()
        self._printed.set()

    async def said(self, pattern):
        """Wait until it has printed this since it was last launched."""
        while not (found := re.search(pattern, self.log[self._since :])):
            assert not self._reading.done(), f"it ended without {pattern!r}:\n{self.log}"
            self._printed.clear()
            await self._printed.wait()
        return found

    async def start(self):
        """Launch it and wait for its `address`, which stays the same after a restart."""
        await self.launch()
        found = await self.said(r"at (http://[\d.]+:(\d+))")
        self.address, self.settings = found[1], {**self.settings, "PORT": found[2]}
        return self

    async def ended(self):
        await self._reading
        return await self.process.wait()

    async def stop(self, how=signal.SIGTERM):
        if self.process.returncode is None:
            self.process.send_signal(how)
        return await self.ended()

    async def kill(self):
        return await self.stop(signal.SIGKILL)

    async def __aenter__(self):
        return await self.start()

    async def __aexit__(self, *_):
        await self.kill()


async def until_stored(documents, name, condition):
    """Wait until a document that announces its changes meets a condition, and return it."""
    changed = asyncio.Event()
    with documents.store.notices.subscribed(documents.key(name), lambda _: changed.set()):
        async with asyncio.timeout(60):
            while not condition(document := await documents.get(name)):
                await changed.wait()
                changed.clear()
    return document


async def until_idle(app, lane):
    """Wait until no message waits in a chat's lane."""
    store, queue = app.club.store, serving(LANES, lane)
    async with asyncio.timeout(60):
        while True:
            payloads = map(PAYLOADS.decode, await store.peek(queue, lane))
            if all(isinstance(payload, Budget) for payload in payloads):
                return


@pytest.fixture(scope="session")
def pool():
    # At its usual priority it would starve beside the other tests.
    with RobotPool(niceness=0) as pool:
        yield pool


on_both = pytest.mark.parametrize("messenger", ["telegram", "bale"])


@pytest.fixture
def messenger():
    """Which one `telegram` plays. Tests that must hold on Bale too are marked `on_both`."""
    return "telegram"


@pytest.fixture
def telegram(clock, messenger):
    reference = os.environ.get("REFERENCE_DATA") if messenger == "telegram" else None
    spec = Path(reference, "bot-api/api.json") if reference else None
    telegram = SANDBOXES[messenger](spec=spec, clock=clock)
    yield telegram
    assert not telegram.violations
    assert not cut_labels(telegram)
    captions = html_in([call.params for call in telegram.calls])
    assert not [html for html in captions if active_in_users_text(html)]


def cut_labels(telegram):
    """The rows of buttons, of all that the bot has sent, that a phone would not show whole."""
    keyboards = (call.params.get("reply_markup") or {} for call in telegram.calls)
    rows = (row for keyboard in keyboards for row in keyboard.get("inline_keyboard", ()))
    return [row for row in {tuple(key["text"] for key in row) for row in rows} if not fit(row)]


def connected(sandbox, url):
    """The settings that point the bot at a sandbox."""
    name = sandbox.name.upper()
    return {f"{name}_BOT_TOKEN": sandbox.token, f"{name}_API_URL": url}


@pytest.fixture
def more_settings():
    """Tests that need other settings override or parametrize this."""
    return {}


@pytest.fixture
async def settings(request, telegram, store_kind, tmp_path, more_settings):
    """For a bot that talks to `telegram`, on an empty store of `store_kind`."""
    store = {"DATA_DIR": str(tmp_path / "data")}
    if store_kind != "sqlite":
        clustered = store_kind == "cluster"
        found = request.getfixturevalue("cluster" if clustered else "redis_server")
        nodes = found if clustered else [found]
        for node in nodes:
            node.client().flushall()
        store |= {"REDIS_URL": nodes[0].url, "REDIS_CLUSTER": str(clustered)}
        # These servers keep no files, which would only slow the tests.
        store |= {"REDIS_ACCEPT_DATA_LOSS": "true"}
    async with telegram.serve() as url:
        bot = connected(telegram, url) | {"PORT": "0"}
        yield bot | store | NO_LIMITS | {"ANALYSED_GAMES_PER_HOUR": "0"} | more_settings


@pytest.fixture
async def app(settings, pool, clock, caplog):
    async with App(read_settings(settings), pool, clock) as app:
        yield app
    logged = caplog.get_records("call")
    # A test that expects errors clears them.
    assert not [record.getMessage() for record in logged if record.levelname == "ERROR"]


@pytest.fixture
def skip_time(app, clock, telegram):
    """Moves the clock on, as if the bot had been running all the while."""

    def skip(seconds):
        app.club.uptime.longest_silence += seconds
        clock.skipped += seconds
        app.club.store.notices.wake_all()
        # Time counts only up to the latest poll that has returned.
        telegram.updates.end_poll()

    return skip


@pytest.fixture
def outage(app, clock, telegram):
    """Moves the clock on, as if the bot had been down all the while."""

    async def outage(seconds):
        await app.club.uptime.beat_all()
        clock.skipped += seconds
        await app.club.uptime.beat_all()
        app.club.store.notices.wake_all()
        telegram.updates.end_poll()

    return outage


@pytest.fixture
def arrange(app):
    """Puts a position and a roll, or any other phase, on a table's board, with light to act."""

    async def arrange(table_id, position=START, roll=(3, 1), **changes):
        def edit(table):
            question = table.match.question + 100
            given = {"phase": Moving(Roll(*roll)), "side": 0, "position": position, **changes}
            return replace(table, match=replace(table.match, question=question, **given))

        return await app.club.tables.change(table_id, edit)

    return arrange
