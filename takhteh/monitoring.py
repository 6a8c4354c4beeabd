"""What operators ask a process: /healthz, and Prometheus' metrics."""

import asyncio
import math
from collections.abc import Sequence
from contextlib import suppress

from aiohttp import web
from prometheus_client.aiohttp import make_aiohttp_handler

from service import metrics
from service.club import Club
from service.operating.census import all_groups, all_people
from service.troubles import Trouble
from storage.store import SHARDS, Store, StoreDownError, shard_of
from storage.worker import Worker
from takhteh.logs import without_secrets

_PATIENCE = 3
_BETWEEN_COUNTS = 300
# In a cluster each shard may be on a node of its own.
_PROBES = {shard_of(str(n)): f"store:{n}" for n in range(8 * SHARDS)}.values()


class Health:
    def __init__(
        self, store: Store, workers: Sequence[Worker], troubles: Sequence[Trouble] = ()
    ) -> None:
        self._troubles = troubles
        self._store = store
        self._workers = workers

    async def tell(self, _: web.Request) -> web.Response:
        store = await self._store_answers()
        workers = {worker.queue: worker.is_alive for worker in self._workers}
        failing = {t.name: without_secrets(t.cause) for t in self._troubles if t.cause}
        healthy = store and all(workers.values()) and not failing
        report = {"ok": healthy, "store": store, "workers": workers, "failing": failing}
        return web.json_response(report, status=200 if healthy else 503)

    async def _store_answers(self) -> bool:
        try:
            async with asyncio.timeout(_PATIENCE):
                for key in _PROBES:
                    await self._store.read(key)
        except (StoreDownError, TimeoutError):
            return False
        return True


def metrics_app(club: Club) -> web.Application:
    tell, counted = make_aiohttp_handler(), -math.inf

    async def count_and_tell(request: web.Request) -> web.StreamResponse:
        nonlocal counted
        if club.store.clock() > counted + _BETWEEN_COUNTS:
            counted = club.store.clock()
            with suppress(StoreDownError):
                await _count(club)
        response: web.StreamResponse = await tell(request)
        return response

    app = web.Application()
    app.router.add_get("/metrics", count_and_tell)
    return app


async def _count(club: Club) -> None:
    metrics.KNOWN.labels("players").set(len(await all_people(club.store)))
    metrics.KNOWN.labels("groups").set(len(await all_groups(club.store)))
    [today] = await club.census.latest(1)
    for what, count in today._asdict().items():
        metrics.TODAY.labels(what).set(count)
