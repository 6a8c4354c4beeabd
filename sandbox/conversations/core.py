"""The part of the sandbox that every chat and message relies on, and that knows none of them."""

import itertools
import secrets
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Generic, TypeVar

from sandbox.changes import Changes
from sandbox.content.entities import User
from sandbox.content.files import Files
from sandbox.conversations.accounts import Account
from sandbox.conversations.profile import Profile
from sandbox.network.faults import Faults
from sandbox.network.flood import FloodGate, Limits
from sandbox.network.line import Line
from sandbox.network.updates import Updates

BOT_ID = 7000000001

ChatType = TypeVar("ChatType")


class Core(Generic[ChatType]):
    username = "takhteh_bot"
    name, host = "Telegram", "t.me"

    def __init__(self, clock: Callable[[], float], *, keep_photos: bool) -> None:
        self.token = f"{BOT_ID}:sandbox-token-{secrets.token_urlsafe(24)}"
        self.clock = clock
        self.limits: Limits | None = None
        self.faults = Faults()
        self.line = Line()
        self.has_main_web_app = False
        self.widgets_allowed = True
        self.old_server = False
        """Speak Bot API 10.1: ignore newer fields, and answer newer methods with 404."""
        self.local_files: Path | str | None = None
        """The folder into which getFile puts files, as a self-hosted server in local mode does."""

        self.bot = User(BOT_ID, True, "Takhteh", username=self.username)
        self.profile = Profile()
        self.people: Mapping[int, Account] = {}
        self.chats: dict[int, ChatType] = {}
        self.files = Files(keep_photos=keep_photos)
        self.changes = Changes()
        self.updates = Updates(self)
        self.flood_gate = FloodGate()
        # A bot's store outlives the sandbox, and must not find a stranger under a saved id.
        self.message_ids = itertools.count(1 + int(time.time() * 10) % 2**30)
        """All private chats and basic groups share these."""
