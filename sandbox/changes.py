"""Telling waiting tests and open pages that something changed."""

import asyncio
from collections.abc import Callable
from typing import Any, Protocol


class InChat(Protocol):
    @property
    def chat(self) -> object: ...


class Changes:
    def __init__(self) -> None:
        self.viewers: set[Callable[[Any], None]] = set()
        self._waiting: dict[object, set[asyncio.Future[None]]] = {}

    async def next(self, chat: object) -> None:
        """Wait for a change in this chat, or for any change at all."""
        future = asyncio.get_running_loop().create_future()
        waiting = self._waiting.setdefault(chat, set())
        waiting.add(future)
        try:
            await future
        finally:
            waiting.discard(future)

    def wake(self, chat: object = None) -> None:
        for key in (chat, None):
            for future in self._waiting.pop(key, ()):
                if not future.done():
                    future.set_result(None)

    def show(self, message: InChat | None = None) -> None:
        """A message changed or, without one, the people, chats or menus did."""
        for viewer in self.viewers:
            viewer(message)
        self.wake(message.chat if message else None)
