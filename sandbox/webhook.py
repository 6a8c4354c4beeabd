"""Delivery by webhook: each chat's updates one at a time, repeated until they are accepted."""

import asyncio
from collections import deque
from typing import Any

import aiohttp

from sandbox.conversations.core import Core
from sandbox.network.updates import Update

FIRST_PAUSE = 0.02
LONGEST_PAUSE = 2


class Webhook:
    def __init__(self, telegram: Core[Any], url: str, secret: str, max_connections: int) -> None:
        self.url = url
        self.max_connections = max_connections
        self.last_error: dict[str, object] = {}
        self._telegram = telegram
        self._lanes: dict[int, deque[Update]] = {}
        self._couriers: set[asyncio.Task[None]] = set()
        headers = {"Content-Type": "application/json"}
        if secret:
            headers["X-Telegram-Bot-Api-Secret-Token"] = secret
        self._session = aiohttp.ClientSession(
            headers=headers,
            connector=aiohttp.TCPConnector(limit=max_connections),
            timeout=aiohttp.ClientTimeout(sock_connect=10, sock_read=60),
        )

    def send(self, update: Update) -> None:
        if update.lane not in self._lanes:
            self._lanes[update.lane] = deque()
            courier = asyncio.create_task(self._drain(update.lane))
            self._couriers.add(courier)
            courier.add_done_callback(self._couriers.discard)
        self._lanes[update.lane].append(update)

    def stop(self) -> None:
        for courier in self._couriers:
            courier.cancel()

    async def close(self) -> None:
        await asyncio.gather(*self._couriers, return_exceptions=True)
        await self._session.close()

    async def _drain(self, lane: int) -> None:
        queue = self._lanes[lane]
        while queue:
            faults = self._telegram.faults
            if len(queue) > 1 and faults.happens(faults.reorder_updates):
                queue[0], queue[1] = queue[1], queue[0]
            update = queue.popleft()
            await self._deliver(update)
            if self._telegram.updates.pending.pop(update.id, None):
                self._telegram.changes.wake()
                if faults.happens(faults.repeat_update):
                    queue.append(update)
        del self._lanes[lane]

    async def _deliver(self, update: Update) -> None:
        pause = FIRST_PAUSE
        while self._telegram.clock() <= update.expires and (error := await self._post(update)):
            now = int(self._telegram.clock())
            self.last_error = {"last_error_date": now, "last_error_message": error}
            self._telegram.changes.wake()
            await asyncio.sleep(pause)
            pause = min(2 * pause, LONGEST_PAUSE)

    async def _post(self, update: Update) -> str | None:
        await self._telegram.line.cross()
        try:
            # A redirect could lead away from this machine.
            async with self._session.post(
                self.url, data=update.body, allow_redirects=False
            ) as response:
                await response.read()
        except (aiohttp.ClientError, TimeoutError) as error:
            return f"Connection failed: {type(error).__name__}"
        await self._telegram.line.cross()
        if response.status // 100 == 2:
            return None
        return f"Wrong response from the webhook: {response.status} {response.reason}"
