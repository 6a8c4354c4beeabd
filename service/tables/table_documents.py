"""How tables are kept in the store: finished games apart, so that a tap never touches them.

The table's document holds the present game, and says how many games of its archive come before.
"""

from contextlib import suppress
from typing import NamedTuple, cast

import msgspec
from cachetools import LRUCache
from msgspec.structs import replace

from engine.record import Game
from service.tables.table import AnyTable, Archived, Challenge, Finished, Running, Table, as_begun
from storage.documents import Document, Documents, Loaded, UnreadableError, decode, migrated
from storage.store import ANNEX, Store, Stored, StoreDownError

_CACHED_GAMES = 1000
"""About 20 MB. Past this, the tables that were read longest ago have to be decoded again."""


class _Archive(Document, frozen=True):
    id: str
    """Under one ID, a game that its table has counted never changes."""
    games: tuple[Game, ...]


class _Known(NamedTuple):
    """What a table's body decodes to, without and with its archive."""

    body: bytes
    kept: Table
    table: Table

    @property
    def games(self) -> int:
        return 1 if isinstance(self.table, Challenge) else len(self.table.match.games)


class TableDocuments(Documents[Table]):
    def __init__(self, store: Store) -> None:
        super().__init__(store, "table", Challenge, announce=True)
        self._cache: LRUCache[str, _Known] = LRUCache(_CACHED_GAMES, lambda known: known.games)
        """Those read or saved last. One is used only while the store still has its body."""

    async def load(self, name: str) -> Loaded[Table] | None:
        key, tried = self.key(name), None
        # An archive that does not fit is damaged only if the table has not changed meanwhile.
        while (stored := await self.store.read(key)) and stored != tried:
            known = self._cache.get(name)
            if not (known and known.body == stored.body):
                known = await self._decoded(key, stored.body, known)
            if known:
                self._cache[name] = known
                return Loaded(stored, known.kept, known.table)
            tried = stored
        if stored:
            raise UnreadableError(f"{key} cannot be read: its finished games are missing")
        return None

    async def _decoded(self, key: str, body: bytes, before: _Known | None) -> _Known | None:
        """None if the archive does not hold the games that the table counts on."""
        kept = _decode(body, key)
        if isinstance(kept, Challenge) or not (archived := kept.archived):
            return _Known(body, kept, kept)
        games: tuple[Game, ...] = ()
        if before and _archived(before.kept) == archived:
            games = as_begun(before.table).match.games
        elif stored := await self.store.read(key + ANNEX):
            archive = decode(stored.body, _Archive, key + ANNEX)
            games = archive.games if archive.id == archived.id else ()
        if len(games) < archived.games:
            return None
        match = replace(kept.match, games=games[: archived.games] + kept.match.games)
        return _Known(body, kept, replace(kept, match=match, archived=None))

    async def save(self, name: str, loaded: Loaded[Table] | None, new: Table) -> bool:
        kept = _without_archived(new, loaded)
        if not (body := await self._write(name, loaded, new, kept)):
            return False
        self._cache[name] = _Known(body, kept, new)
        if not isinstance(kept, Challenge) and len(kept.match.games) > 1:
            # The change is safe already, and the next one tries this again.
            with suppress(StoreDownError, UnreadableError):
                await self._archive(name)
        return True

    async def _archive(self, name: str) -> None:
        """Copy a table's finished games to its archive, and only then take them out of it.

        The archive is read first. So if writing it succeeds, no table that was saved since this
        one was read can count on more of it than this one does.
        """
        key = self.key(name)
        annex, stored = await self.store.read(key + ANNEX), await self.store.read(key)
        if not (stored and (bodies := _split(key, stored, annex))):
            return
        table, archive = bodies
        if not await self.store.write(key + ANNEX, archive, annex.version if annex else None):
            return
        if not await self.store.write(key, table, stored.version):
            # Only if the table has been deleted does this succeed, and take the archive along.
            await self.store.write(key, None, None)


def _decode(body: bytes, key: str) -> Table:
    return cast(Table, decode(body, AnyTable, key))


def _archived(kept: Document) -> Archived | None:
    return kept.archived if isinstance(kept, Running | Finished) else None


def _without_archived(table: Table, loaded: Loaded[Table] | None) -> Table:
    """A change that rewrites a finished game makes the table hold all of its games again."""
    if isinstance(table, Challenge) or not loaded or not (archived := _archived(loaded.decoded)):
        return table
    games, count = table.match.games, archived.games
    if len(games) <= count or games[:count] != as_begun(loaded.document).match.games[:count]:
        return table
    return replace(table, match=replace(table.match, games=games[count:]), archived=archived)


def _split(key: str, stored: Stored, annex: Stored | None) -> tuple[bytes, bytes] | None:
    """The bodies of a table and its archive after the move. As plain JSON, no field is lost."""
    kept = _decode(stored.body, key)
    if isinstance(kept, Challenge) or len(kept.match.games) < 2:
        return None
    table = migrated(stored.body, AnyTable, key)
    # All who start from this version of the table must write the same archive.
    archive = msgspec.json.decode(msgspec.json.encode(_Archive(stored.version, ())))
    if kept.archived:
        archive = migrated(annex.body, _Archive, key + ANNEX) if annex else archive
        if archive["id"] != kept.archived.id or len(archive["games"]) < kept.archived.games:
            return None
        del archive["games"][kept.archived.games :]
    *finished, present = table["match"]["games"]
    archive["games"] += finished
    table["match"]["games"] = [present]
    table["archived"] = Archived(archive["id"], len(archive["games"]))
    return msgspec.json.encode(table), msgspec.json.encode(archive)
