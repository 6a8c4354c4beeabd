"""A load balancer without sticky routing, to stand in front of several processes."""

import itertools
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager

import aiohttp
from aiohttp import web

from tests.running import Process


class Fleet:
    def __init__(self, session):
        self.processes = []
        self.accepted = Counter()
        self._session = session
        self._turns = itertools.count()

    async def forward(self, request):
        if not self.processes:
            raise web.HTTPBadGateway
        process = self.processes[next(self._turns) % len(self.processes)]
        try:
            async with self._session.post(
                process.address + request.path, data=await request.read(), headers=request.headers
            ) as response:
                self.accepted[process] += response.ok
                return web.Response(status=response.status)
        except aiohttp.ClientError:
            raise web.HTTPBadGateway from None


@asynccontextmanager
async def fleet(size, settings, folder, **how):
    """Identical processes that take their updates by webhook."""
    async with AsyncExitStack() as stack:
        fleet = Fleet(await stack.enter_async_context(aiohttp.ClientSession()))
        front = web.Application()
        front.router.add_post("/{path:.+}", fleet.forward)
        runner = web.AppRunner(front, access_log=None, shutdown_timeout=1)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        public = {"UPDATES": "webhook", "PUBLIC_URL": f"http://127.0.0.1:{runner.addresses[0][1]}"}
        for _ in range(size):
            process = Process(settings | public, folder, **how)
            fleet.processes.append(await stack.enter_async_context(process))
        yield fleet
