"""Moves SQLite's journal into its file, and wipes the stale copies of rows on the way.

`secure_delete` wipes a row that is deleted. But when SQLite repacks a page, old copies of its
rows stay in the page's unallocated middle, where they outlive the rows themselves. No statement
short of `VACUUM` reaches them. So each page that was written is looked at once, here.

The layouts are those of https://sqlite.org/fileformat.html.
"""

import os
import re
import sqlite3
import struct
import threading
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO, ClassVar

_JOURNAL_HEADER, _FRAME_HEADER = 32, 24
_PAGE_HEADERS = {2: 12, 5: 12, 10: 8, 13: 8}
"""By a page's first byte. Any page but a b-tree's begins with 0 or 1 in a file under 128 GB."""
_TEXT = re.compile(rb"[^\0-\x1f]{2}")
"""Leftover pointers to cells never have two such bytes in a row."""
_WIPED = 1
"""The `user_version` of a file that has been wiped throughout."""


class _SharedFile:
    """The one handle of a database's file that this process has beside SQLite's own.

    Closing any handle drops all of the process's locks on the file. Another process would then
    take itself for the only user, and delete the journal. So it stays open for the last store.
    """

    _open: ClassVar[dict[Path, "_SharedFile"]] = {}
    _lock = threading.Lock()

    def __init__(self, path: Path) -> None:
        self.file = path.open("r+b", buffering=0)
        self._users = 0

    @classmethod
    @contextmanager
    def at(cls, path: Path) -> Iterator[BinaryIO]:
        with cls._lock:
            shared = cls._open[path] = cls._open.get(path) or cls(path)
            shared._users += 1
        try:
            yield shared.file
        finally:
            with cls._lock:
                shared._users -= 1
                if not shared._users:
                    cls._open.pop(path).file.close()


class Journal:
    """It must be closed after `db`, so that its file outlasts that connection's locks."""

    def __init__(self, path: Path, db: sqlite3.Connection) -> None:
        self._path = path
        self._db = db
        self._opened = ExitStack()
        self._file = self._opened.enter_context(_SharedFile.at(path.resolve()))
        self._mover = sqlite3.connect(path, isolation_level=None, timeout=0)
        self._opened.callback(self._mover.close)
        self._page_size = self._pragma("page_size")

    def close(self) -> None:
        self._opened.close()

    def move(self) -> bool:
        """False if a reader, such as a backup, still needs the file as it is."""
        is_wiped = self._pragma("user_version") == _WIPED
        with self._db:
            # While this lock is held and the journal is moved whole, nobody writes to the file.
            self._db.execute("BEGIN IMMEDIATE")
            [(busy, frames, moved)] = self._mover.execute("PRAGMA wal_checkpoint(PASSIVE)")
            if busy or moved < frames:
                return False
            if is_wiped:
                self._wipe(set(self._stale_pages(frames)))
            else:
                self._wipe_throughout()
        return True

    def empty(self) -> bool:
        """Leave nothing in the journal, which holds earlier versions of pages."""
        if not self.move():
            return False
        [(busy, _, _)] = self._mover.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        return not busy

    def _stale_pages(self, frames: int) -> Iterator[int]:
        size = _FRAME_HEADER + self._page_size
        with Path(f"{self._path}-wal").open("rb", buffering=2**22) as journal:
            journal.seek(_JOURNAL_HEADER)
            for _ in range(frames):
                frame = journal.read(size)
                if _stale_part(frame[_FRAME_HEADER:]):
                    yield int.from_bytes(frame[:4])

    def _wipe(self, pages: Iterable[int]) -> None:
        for number in pages:
            offset = self._file.seek((number - 1) * self._page_size)
            if stale := _stale_part(self._file.read(self._page_size)):
                self._file.seek(offset + stale.start)
                self._file.write(bytes(len(stale)))
        os.fsync(self._file.fileno())
        # A page that is still in memory would be written back as it was.
        self._db.execute("PRAGMA shrink_memory")

    def _wipe_throughout(self) -> None:
        """Formats 1 and 2 wiped neither such copies nor the pages that they freed."""
        self._wipe(range(1, self._pragma("page_count") + 1))
        self._db.execute("CREATE TABLE filler (zeros)")
        rows = ([self._page_size] for _ in range(self._pragma("freelist_count")))
        self._db.executemany("INSERT INTO filler VALUES (ZEROBLOB(?))", rows)
        self._db.execute("DROP TABLE filler")
        self._db.execute(f"PRAGMA user_version = {_WIPED}")

    def _pragma(self, name: str) -> int:
        [(value,)] = self._db.execute(f"PRAGMA {name}")
        return int(value)


def _stale_part(page: bytes) -> range | None:
    """The unallocated middle of a b-tree's page, if any text is left in it."""
    if not (page and (header := _PAGE_HEADERS.get(page[0]))):
        return None
    cells, end = struct.unpack_from(">HH", page, 3)
    start = header + 2 * cells
    return range(start, end) if _TEXT.search(page, start, end) else None
