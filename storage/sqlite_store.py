"""The store in one SQLite file, for a single machine."""

import asyncio
import math
import secrets
import sqlite3
import time
from collections.abc import (
    AsyncIterator,
    Callable,
    Collection,
    Coroutine,
    Iterable,
    Iterator,
    Sequence,
)
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial, wraps
from importlib.resources import files
from itertools import islice, product
from pathlib import Path
from typing import Any, Concatenate, NamedTuple, ParamSpec, Self, TypeVar

from storage.sqlite_journal import Journal
from storage.store import (
    ANNEX,
    Claim,
    Clock,
    Copy,
    DocumentCopy,
    RankingCopy,
    Rate,
    Store,
    Stored,
    StoreDownError,
    StoreTooOldError,
    Work,
    WorkCopy,
    shard_of,
)

P = ParamSpec("P")
T = TypeVar("T")


class _Part(NamedTuple):
    """A part of the names in a table. It is indexed, so that `erase` reads only what it deletes."""

    table: str
    label: str
    value: str
    exists: str


_ITEM = "queue = ? AND name = ?"
_OLDEST = 3, 35
"""The first with RETURNING."""
_ALL = -1
"""As a LIMIT."""
_BATCH = 32
_JOURNAL_CHANGES = 300
"""After so many changed rows the journal holds a few megabytes, and is moved into the file."""
_HOME = "SUBSTR({0}, 1, INSTR({0} || '/', '/') - 1)"
_WITHOUT_KIND = "SUBSTR({0}, INSTR({0}, ':') + 1)"
_NAMES = {
    "documents": _WITHOUT_KIND.format("key"),
    "rankings": _WITHOUT_KIND.format("name"),
    "uses": _WITHOUT_KIND.format("allowance"),
    "items": "name",
    "letters": "name",
}
_PARTS = [
    part
    for table, name in _NAMES.items()
    for part in (
        _Part(table, "home", _HOME.format(name), "TRUE"),
        _Part(table, "rest", f"SUBSTR({name}, INSTR({name}, '/') + 1)", f"INSTR({name}, '/')"),
    )
]


def _transaction(
    method: Callable[Concatenate["SqliteStore", P], T],
) -> Callable[Concatenate["SqliteStore", P], Coroutine[Any, Any, T]]:
    """Runs a method atomically on the store's thread, and sends its notices after the commit."""

    @wraps(method)
    async def run(self: "SqliteStore", /, *args: P.args, **kwargs: P.kwargs) -> T:
        def atomically() -> tuple[T, list[str]]:
            self._pending = []
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                result = method(self, *args, **kwargs)
            if self._db.total_changes >= self._next_move:
                self._next_move = self._db.total_changes + _JOURNAL_CHANGES
                self._journal.move()
            return result, self._pending

        result, notices = await self._on_thread(atomically)
        for notice in notices:
            self.notices.deliver(notice)
        return result

    return run


class SqliteStore(Store):
    def __init__(self, path: Path, clock: Clock = time.time) -> None:
        super().__init__(clock)
        self._path = path
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._pending: list[str] = []
        self._next_move = _JOURNAL_CHANGES

    async def __aenter__(self) -> Self:
        if sqlite3.sqlite_version_info < _OLDEST:
            raise StoreTooOldError("SQLite", sqlite3.sqlite_version, _OLDEST)
        await self._on_thread(self._open)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._on_thread(self._close)
        self._thread.shutdown()

    def _open(self) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        # The file holds the secrets of the dice.
        self._path.touch(mode=0o600)
        self._db = sqlite3.connect(self._path, isolation_level=None)
        self._db.executescript((files("storage") / "sqlite_schema.sql").read_text())
        for table, label, value, exists in _PARTS:
            index = f"INDEX IF NOT EXISTS {table}_by_{label} ON {table} ({value})"
            self._sql(f"CREATE {index} WHERE {exists}")
        self._journal = Journal(self._path, self._db)
        self._journal.move()

    def _close(self) -> None:
        with closing(self._journal), closing(self._db), suppress(sqlite3.DatabaseError):
            self._journal.move()

    async def _on_thread(self, job: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, job)
        except (sqlite3.DatabaseError, OSError) as error:
            raise StoreDownError(f"{self._path}: {error}") from error

    def _sql(self, statement: str, *values: object) -> list[Any]:
        return self._db.execute(statement, values).fetchall()

    def _read(self, key: str) -> Stored | None:
        query = "SELECT version, body FROM documents WHERE key = ? AND IFNULL(expires > ?, TRUE)"
        return next((Stored(*row) for row in self._sql(query, key, self.clock())), None)

    def _save(self, key: str, body: bytes, expires: float | None) -> None:
        version = secrets.token_hex(8)
        self._sql(
            """INSERT INTO documents VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE
            SET version = excluded.version, body = excluded.body, expires = excluded.expires""",
            key,
            version,
            body,
            expires,
        )

    def _schedule(self, work: Sequence[Work]) -> None:
        for queue, name, due, payload in work:
            if payload:
                self._append(queue, name, [payload])
                asked = f"SELECT IIF(token IS NULL, due, again) FROM items WHERE {_ITEM}"
                due = min([due, *(at for (at,) in self._sql(asked, queue, name) if at is not None)])
            self._set_due(queue, name, due)

    def _append(self, queue: str, name: str, payloads: Iterable[bytes]) -> None:
        for payload in payloads:
            self._sql("INSERT INTO letters VALUES (NULL, ?, ?, ?)", queue, name, payload)

    def _set_due(self, queue: str, name: str, due: float) -> None:
        self._sql(
            """INSERT INTO items (queue, name, shard, due) VALUES (?, ?, ?, ?) ON CONFLICT
            DO UPDATE SET due = IIF(token IS NULL, excluded.due, due), again = excluded.due""",
            queue,
            name,
            shard_of(name),
            due,
        )
        self._pending.append(f"{queue} {shard_of(name)} {due}")

    def _payloads(self, queue: str, name: str, limit: int = _ALL) -> list[bytes]:
        query = f"SELECT letter FROM letters WHERE {_ITEM} ORDER BY id LIMIT ?"
        return [payload for (payload,) in self._sql(query, queue, name, limit)]

    def _replace_payloads(self, queue: str, name: str, payloads: Iterable[bytes]) -> None:
        self._sql(f"DELETE FROM letters WHERE {_ITEM}", queue, name)
        self._append(queue, name, payloads)

    async def risk(self) -> None:
        """The schema has every write put on disk, and nobody else sets the file up."""

    async def read(self, key: str) -> Stored | None:
        return await self._on_thread(lambda: self._read(key))

    @_transaction
    def write(
        self,
        key: str,
        body: bytes | None,
        expected: str | None,
        *,
        work: Sequence[Work] = (),
        expires: float | None = None,
        announce: bool = False,
    ) -> bool:
        self._sql("DELETE FROM documents WHERE expires <= ?", self.clock())
        stored = self._read(key)
        if (stored.version if stored else None) != expected:
            return False
        if body is None:
            self._sql("DELETE FROM documents WHERE key IN (?, ?)", key, key + ANNEX)
        else:
            self._save(key, body, expires)
        self._schedule(work)
        if announce:
            self._pending.append(key)
        return True

    @_transaction
    def schedule(self, work: Sequence[Work]) -> None:
        self._schedule(work)

    @_transaction
    def unschedule(self, queue: str, name: str) -> None:
        self._sql(f"DELETE FROM items WHERE {_ITEM}", queue, name)
        self._replace_payloads(queue, name, [])

    @_transaction
    def claim(
        self, queue: str, shard: int, limit: int, lease: float, *, all_payloads: bool = False
    ) -> tuple[list[Claim], float]:
        now, token, count = self.clock(), secrets.token_hex(8), _ALL if all_payloads else 1
        items = "FROM items WHERE queue = ? AND shard = ?"
        query = f"SELECT name, due, failures {items} AND due <= ? ORDER BY due LIMIT ?"
        claims = [
            Claim(queue, name, token, due, failures, self._payloads(queue, name, count))
            for name, due, failures in self._sql(query, queue, shard, now, limit)
        ]
        for claim in claims:
            hold = f"UPDATE items SET due = ?, token = ?, again = NULL WHERE {_ITEM}"
            self._sql(hold, now + lease, token, queue, claim.name)
        [(next_due,)] = self._sql(f"SELECT MIN(due) {items}", queue, shard)
        return claims, math.inf if next_due is None else next_due

    async def peek(self, queue: str, name: str) -> list[bytes]:
        return await self._on_thread(lambda: self._payloads(queue, name))

    @_transaction
    def renew(self, claim: Claim, lease: float) -> bool:
        extend = f"UPDATE items SET due = ? WHERE {_ITEM} AND token = ? RETURNING 1"
        return bool(self._sql(extend, self.clock() + lease, *claim[:3]))

    @_transaction
    def finish(
        self,
        claim: Claim,
        *,
        keep: Sequence[bytes] = (),
        again: float | None = None,
        failures: int = 0,
    ) -> None:
        item = claim.queue, claim.name
        release = f"DELETE FROM items WHERE {_ITEM} AND token = ? RETURNING again"
        if not (held := self._sql(release, *item, claim.token)):
            return
        first = f"SELECT id FROM letters WHERE {_ITEM} ORDER BY id LIMIT ?"
        self._sql(f"DELETE FROM letters WHERE id IN ({first})", *item, len(claim.payloads))
        if keep:
            self._replace_payloads(*item, [*keep, *self._payloads(*item)])
        asked = [due for due in (again, held[0][0]) if due is not None]
        if asked or self._payloads(*item, limit=1):
            self._set_due(*item, min(asked, default=self.clock()))
            self._sql(f"UPDATE items SET failures = ? WHERE {_ITEM}", failures, *item)

    @_transaction
    def rank(self, ranking: str, member: str, score: float | None) -> None:
        if score is None:
            self._sql("DELETE FROM rankings WHERE name = ? AND member = ?", ranking, member)
        else:
            self._sql("REPLACE INTO rankings VALUES (?, ?, ?)", ranking, member, score)

    @_transaction
    def ranking(self, ranking: str, limit: int | None = None) -> list[tuple[str, float]]:
        query = "SELECT member, score FROM rankings WHERE name = ? ORDER BY 2 DESC, 1 DESC LIMIT ?"
        return self._sql(query, ranking, limit or _ALL)

    @_transaction
    def spend(self, allowance: str, rates: Sequence[Rate], use: str = "") -> float:
        now = self.clock()
        self._sql("DELETE FROM uses WHERE expires <= ?", now)
        earlier = "DELETE FROM uses WHERE allowance = ? AND name = ? RETURNING 1"
        counted = use and self._sql(earlier, allowance, use)
        free = []
        nth = "FROM uses WHERE allowance = ? AND at NOTNULL ORDER BY at DESC LIMIT 1 OFFSET ?"
        for times, seconds in rates:
            free += self._sql(f"SELECT at + ? {nth}", seconds, allowance, times - 1)
        if (wait := max((float(at) for (at,) in free), default=now) - now) > 0 and not counted:
            return wait
        longest = max(rate.seconds for rate in rates)
        self._sql("INSERT INTO uses VALUES (?, ?, ?, ?)", allowance, now, now + longest, use)
        return 0

    @_transaction
    def search(self, kind: str, text: str) -> list[str]:
        query = "SELECT key FROM documents WHERE key > ? AND key < ? AND INSTR(body, ?)"
        found = self._sql(query, f"{kind}:", f"{kind};", text.encode())
        return [key.partition(":")[2] for (key,) in found]

    @_transaction
    def erase(self, words: Collection[str]) -> None:
        for word, part in product(words, _PARTS):
            self._sql(f"DELETE FROM {part.table} WHERE {part.value} = ? AND {part.exists}", word)

    async def compact(self) -> bool:
        return await self._on_thread(self._journal.empty)

    async def copies(self) -> AsyncIterator[Copy]:
        """A snapshot, read bit by bit on a connection of its own, for which no writer waits."""
        connect = partial(sqlite3.connect, self._path, check_same_thread=False)
        with closing(await self._on_thread(connect)) as db:
            snapshot = _snapshot(db, self.clock())
            while batch := await self._on_thread(lambda: list(islice(snapshot, _BATCH))):
                for copy in batch:
                    yield copy

    @_transaction
    def put(self, copies: Sequence[Copy]) -> None:
        for copy in copies:
            match copy:
                case DocumentCopy(key, body, expires):
                    self._save(key, body.encode(), expires)
                case WorkCopy(queue, name, due, payloads):
                    self._replace_payloads(queue, name, map(str.encode, payloads))
                    self._set_due(queue, name, due)
                case RankingCopy(name, scores):
                    for member, score in scores.items():
                        self._sql("REPLACE INTO rankings VALUES (?, ?, ?)", name, member, score)


def _snapshot(db: sqlite3.Connection, now: float) -> Iterator[Copy]:
    db.execute("BEGIN")
    live = "SELECT key, body, expires FROM documents WHERE IFNULL(expires > ?, TRUE)"
    for key, body, expires in db.execute(live, [now]):
        yield DocumentCopy(key, body.decode(), expires)
    for queue, name, due in db.execute("SELECT queue, name, due FROM items"):
        payloads = db.execute(
            f"SELECT letter FROM letters WHERE {_ITEM} ORDER BY id", [queue, name]
        )
        yield WorkCopy(queue, name, due, [payload.decode() for (payload,) in payloads])
    for (name,) in db.execute("SELECT DISTINCT name FROM rankings"):
        scores = db.execute("SELECT member, score FROM rankings WHERE name = ?", [name])
        yield RankingCopy(name, dict(scores))
