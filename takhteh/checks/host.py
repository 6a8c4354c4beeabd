"""The store, the disk, the robot, the ports and the site."""

import shutil
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from typing import Any

import aiohttp
from aiohttp import web

from engine.robot import available
from service.ids import new_id
from service.limits import MINUTE
from storage.backup import BackupError
from storage.documents import FORMAT, UnreadableError, is_new, stored_format
from storage.store import StoreDownError
from takhteh.checks.verdicts import Verdict, failure, note, ok
from takhteh.listening import local_address, serve
from takhteh.ownership import Ownership
from takhteh.public_site import SOCKET, fault_at
from takhteh.settings import Settings, SetupError
from takhteh.stores import BOT, check_usable, describe, store_of
from web.access.clients import renew_cookie

_MB = 10**6
_LEAST_FREE = 200 * _MB


async def running_bot(settings: Settings) -> dict[str, Any] | None:
    """What /healthz says, if a bot is listening at HOST and PORT."""
    with suppress(aiohttp.ClientError, TimeoutError, ValueError):
        url, timeout = local_address(settings.host, settings.port), aiohttp.ClientTimeout(total=5)
        async with aiohttp.request("GET", f"{url}/healthz", timeout=timeout) as response:
            health = await response.json()
            return health if isinstance(health, dict) and "failing" in health else None
    return None


async def check_store(settings: Settings) -> Verdict:
    try:
        async with store_of(settings, BOT) as store:
            await check_usable(settings, store)
            await Ownership(store, settings).check()
            await store.write(
                f"store:check-{new_id()}", b"{}", None, expires=store.clock() + MINUTE
            )
            where, risk = describe(settings, BOT), await store.risk()
            if risk:
                return note("store", f"{risk}, and REDIS_ACCEPT_DATA_LOSS accepts that")
            if await is_new(store):
                return ok("store", f"{where} is new, and takes writes")
            if await stored_format(store) < FORMAT:
                return note(
                    "store",
                    f"the next start will raise {where} to format {FORMAT}",
                    "Make a backup first.",
                )
            return ok("store", f"{where} takes writes")
    except StoreDownError as error:
        advice = (
            "Check REDIS_URL, and Redis's memory and disk."
            if settings.redis_url
            else "Check DATA_DIR, its owner and its disk."
        )
        return failure("store", f"it cannot be used ({error})", advice)
    except (SetupError, BackupError, UnreadableError) as error:
        return failure("store", str(error))


def check_disk(settings: Settings) -> Verdict:
    """A day's backup and SQLite's journal need room beside the store."""
    folder = Path(settings.data_dir).expanduser().absolute()
    free = shutil.disk_usage(next(filter(Path.exists, [folder, *folder.parents]))).free
    needed = _LEAST_FREE + sum(file.stat().st_size for file in folder.glob("*.sqlite3"))
    if free < needed:
        return failure(
            "disk", f"only {free // _MB} MB are free", f"Free {needed // _MB} MB, or move DATA_DIR."
        )
    return ok("disk", f"{free // _MB} MB are free")


def check_robot() -> Verdict:
    if available():
        return ok("robot", "bgsage runs here")
    advice = "It needs an x86-64 processor with AVX2, and `pip install bgsage`."
    return note(
        "robot",
        "bgsage does not run here, so a simple robot stands in and the coach is off",
        advice,
    )


async def check_site(settings: Settings, health: dict[str, Any] | None) -> AsyncIterator[Verdict]:
    """Without a running bot, a stand-in answers in its place meanwhile."""
    async with AsyncExitStack() as stack:
        if health is None:
            try:
                await serve(stack, _stand_in(), settings.host, settings.port, "")
                if settings.metrics_port:
                    await serve(
                        stack,
                        web.Application(),
                        settings.metrics_host,
                        settings.metrics_port,
                        "METRICS_",
                    )
            except SetupError as error:
                yield failure("port", str(error))
                return
            yield ok("port", f"{settings.port} is free")
        elif health["ok"]:
            yield ok("running bot", "it is healthy")
        else:
            causes = "; ".join(f"{name}: {cause}" for name, cause in health["failing"].items())
            yield failure(
                "running bot", causes or "its store or a worker does not answer", "Read its log."
            )
        if not settings.public_url:
            yield note("PUBLIC_URL", "it is not set, so there is no browser board")
        elif fault := await fault_at(settings.public_url):
            yield failure("PUBLIC_URL", fault.cause, fault.advice)
        else:
            yield ok("PUBLIC_URL", "it leads to the bot, and carries WebSockets")


def _stand_in() -> web.Application:
    async def page(request: web.Request) -> web.Response:
        response = web.Response(text="Takhteh is being checked.")
        renew_cookie(request, response, secure=False)
        return response

    async def socket(request: web.Request) -> web.WebSocketResponse:
        response = web.WebSocketResponse()
        await response.prepare(request)
        await response.close()
        return response

    app = web.Application()
    app.add_routes([web.get("/", page), web.get(SOCKET, socket)])
    return app
