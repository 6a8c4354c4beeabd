"""The backups that the bot makes of its SQLite file by itself."""

import asyncio
import logging
import os
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NoReturn

from service.limits import DAY, MINUTE
from service.troubles import Trouble
from storage.backup import BackupError, EmptyStoreError
from storage.documents import FORMAT, stored_format
from storage.store import Store, StoreDownError
from takhteh.settings import Settings
from takhteh.stores import back_up_all

log = logging.getLogger(__name__)


class DailyBackups:
    def __init__(self, settings: Settings, store: Store) -> None:
        self._settings = settings
        self._store = store
        self._folder = Path(settings.data_dir).expanduser() / "backups"
        self.trouble = Trouble("backups")

    async def before_upgrade(self) -> None:
        """Raises `BackupError`, so that no format rises without a way back."""
        if await stored_format(self._store) < FORMAT:
            now = datetime.fromtimestamp(self._store.wall_clock(), UTC)
            await self._make(f"before-format-{FORMAT}-{now:%Y-%m-%d-%H%M%S}")

    async def run(self) -> NoReturn:
        while True:
            await asyncio.sleep(MINUTE)
            await self.look()

    async def look(self) -> None:
        """Make today's if there is none, and only then delete the old ones."""
        now = self._store.wall_clock()
        try:
            await self._make(datetime.fromtimestamp(now, UTC).date().isoformat())
            await asyncio.to_thread(self._delete_older_than, now - self._settings.backup_days * DAY)
        except (BackupError, StoreDownError, OSError) as error:
            self.trouble.failed(str(error))
        else:
            self.trouble.worked()

    async def _make(self, name: str) -> None:
        # In a thread of its own, because compressing would hold up the taps.
        await asyncio.to_thread(self._write, self._folder / f"takhteh-{name}.backup")

    def _write(self, file: Path) -> None:
        if file.exists():
            return
        self._folder.mkdir(mode=0o700, exist_ok=True)
        with suppress(EmptyStoreError):
            asyncio.run(back_up_all(self._settings, file))
            os.utime(file, (now := self._store.wall_clock(), now))
            log.info("Made the backup %s", file)

    def _delete_older_than(self, time: float) -> None:
        for file in self._folder.glob("takhteh-*.backup"):
            if file.stat().st_mtime < time:
                file.unlink(missing_ok=True)
