"""Runs every check in order. One that fails leaves out only those that depend on it."""

import asyncio
import platform
from collections.abc import AsyncIterator, Sequence
from importlib.metadata import version
from typing import NamedTuple

from bot.chat_bot import Connection
from bot.messengers.messenger import Messenger
from service.address import Address
from service.ids import messenger_of
from takhteh.checks import host, messengers
from takhteh.checks.live import Trials
from takhteh.checks.verdicts import Verdict, failure, note, ok
from takhteh.connections import connections_of
from takhteh.environment import ENV_FILE, misspelt_names
from takhteh.settings import Settings
from takhteh.stores import BOT, store_of
from texts.catalogue import words


class Live(NamedTuple):
    chats: Sequence[int]
    patience: float


async def verdicts(settings: Settings, live: Live | None) -> AsyncIterator[Verdict]:
    system = f"Python {platform.python_version()} on {platform.system()} {platform.machine()}"
    yield ok("Takhteh", f"version {version('takhteh')}, {system}")
    health, connections = await host.running_bot(settings), connections_of(settings)
    for slip in misspelt_names(ENV_FILE):
        yield failure("settings", slip.removesuffix("?"), "Correct that line, or delete it.")
    if not connections:
        yield failure(
            "tokens",
            "none is set, so only the sandbox would run",
            "Put one in .env, which `takhteh init` writes.",
        )
    if not settings.owners:
        yield note(
            "OWNERS",
            "it is not set, so nobody hears of troubles or reports",
            "Send /id to the bot.",
        )
    in_use = {connection.messenger.number for connection in connections}
    for setting, ids in ("OWNERS", settings.owner_ids), ("--live", live.chats if live else ()):
        if connections and any(messenger_of(str(each)) not in in_use for each in ids):
            advice = "An ID on Bale is written bale:ID."
            yield failure(setting, "it names someone on a messenger that has no token", advice)
    yield host.check_disk(settings)
    yield (stored := await host.check_store(settings))
    yield await asyncio.to_thread(host.check_robot)
    for connection in connections:
        messenger = connection.messenger(connection.token, connection.api_url, connection.proxy)
        try:
            for verdict in (reached := await reach(connection, messenger)):
                yield verdict
            if reached[-1].grade == "FAIL":
                continue
            async for verdict in messengers.check_connected(
                settings, messenger, is_running=bool(health)
            ):
                yield verdict
            if live and stored.grade != "FAIL":
                async for verdict in _live(settings, messenger, live, polls=not health):
                    yield verdict
        finally:
            await messenger.close()
    async for verdict in host.check_site(settings, health):
        yield verdict


async def reach(connection: Connection, messenger: Messenger) -> list[Verdict]:
    """The proxy and the token. The last verdict says whether the messenger is connected."""
    found = []
    if connection.proxy:
        found.append(await messengers.check_proxy(messenger.setup.proxy_setting, connection.proxy))
    if not found or found[0].grade != "FAIL":
        found.append(await messengers.check_token(messenger, has_proxy=bool(connection.proxy)))
    return found


async def _live(
    settings: Settings, messenger: Messenger, live: Live, *, polls: bool
) -> AsyncIterator[Verdict]:
    polls = polls and settings.updates == "polling"
    async with store_of(settings, BOT) as store:
        trials = Trials(
            messenger, store, words(settings.default_language), live.patience, polls=polls
        )
        for chat in live.chats:
            if messenger_of(str(chat)) == messenger.number:
                async for verdict in trials.run(Address(chat)):
                    yield verdict
