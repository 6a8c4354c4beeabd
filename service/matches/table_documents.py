"""How tables are kept in the store: finished games apart, so that a tap never touches them.

The table's document holds the present game, and says how many games of its archive come before.
"""

from collections import OrderedDict
from contextlib import suppress
from typing import NamedTuple

import msgspec
from msgspec.structs import asdict, replace

from engine.record import Game
from service.matches.table import Table
from storage.documents import Document, Documents, Loaded, UnreadableError, decode, migrated
from storage.store import ANNEX, Store, Stored, StoreDownError

_CACHED_GAMES = 1000
"""About 20 MB. Past this, the tables that were read longest ago have to be decoded again."""


class _Archive(Document, frozen=True):
    id: str
    """Under one ID, a game that its table has counted never changes."""
    games: tuple[Game, ...]


class _Archived(msgspec.Struct, frozen=True):
    id: str
    games: int


class _StoredTable(Table, frozen=True, kw_only=True):
    archived: _Archived | None = None


class _Known(NamedTuple):
    """What a table's body decodes to, without and with its archive."""

    body: bytes
    kept: _StoredTable
    table: Table

    @property
    def games(self) -> int:
        return len(self.table.match.games) if self.table.match else 1


class TableDocuments(Documents[Table]):
    def __init__(self, store: Store) -> None:
        super().__init__(store, "table", Table, announce=True)
        self._cache = _Cache()

    async def load(self, name: str) -> Loaded[Table] | None:
        key, tried = self.key(name), None
        # An archive that does not fit is damaged only if the table has not changed meanwhile.
        while (stored := await self.store.read(key)) and stored != tried:
            known = self._cache.get(name)
            if not (known and known.body == stored.body):
                known = await self._decoded(key, stored.body, known)
            if known:
                self._cache.put(name, known)
                return Loaded(stored, known.kept, known.table)
            tried = stored
        if stored:
            raise UnreadableError(f"{key} cannot be read: its finished games are missing")
        return None

    async def _decoded(self, key: str, body: bytes, before: _Known | None) -> _Known | None:
        """None if the archive does not hold the games that the table counts on."""
        kept = decode(body, _StoredTable, key)
        fields = asdict(kept)
        if (archived := fields.pop("archived")) and kept.match:
            if before and before.table.match and before.kept.archived == archived:
                games = before.table.match.games
            elif stored := await self.store.read(key + ANNEX):
                archive = decode(stored.body, _Archive, key + ANNEX)
                games = archive.games if archive.id == archived.id else ()
            else:
                games = ()
            if len(games) < archived.games:
                return None
            fields["match"] = replace(kept.match, games=games[: archived.games] + kept.match.games)
        return _Known(body, kept, Table(**fields))

    async def save(self, name: str, loaded: Loaded[Table] | None, new: Table) -> bool:
        kept = _without_archived(new, loaded)
        if not (body := await self._write(name, loaded, new, kept)):
            return False
        self._cache.put(name, _Known(body, kept, new))
        if kept.match and len(kept.match.games) > 1:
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


def _without_archived(table: Table, loaded: Loaded[Table] | None) -> _StoredTable:
    """A change that rewrites a finished game makes the table hold all of its games again."""
    fields = asdict(table)
    match loaded:
        case Loaded(_, _StoredTable(archived=_Archived(games=count) as archived), old) if (
            old.match
            and table.match
            and len(table.match.games) > count
            and table.match.games[:count] == old.match.games[:count]
        ):
            match = replace(table.match, games=table.match.games[count:])
            fields |= {"match": match, "archived": archived}
    return _StoredTable(**fields)


def _split(key: str, stored: Stored, annex: Stored | None) -> tuple[bytes, bytes] | None:
    """The bodies of a table and its archive after the move. As plain JSON, no field is lost."""
    kept = decode(stored.body, _StoredTable, key)
    if not kept.match or len(kept.match.games) < 2:
        return None
    table = migrated(stored.body, _StoredTable, key)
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
    table["archived"] = _Archived(archive["id"], len(archive["games"]))
    return msgspec.json.encode(table), msgspec.json.encode(archive)


class _Cache:
    """The tables that were read or saved last. One is used only while the store has its body."""

    def __init__(self) -> None:
        self._tables: OrderedDict[str, _Known] = OrderedDict()
        self._games = 0
        self.get = self._tables.get

    def put(self, name: str, known: _Known) -> None:
        old = self._tables.pop(name, None)
        self._tables[name] = known
        self._games += known.games - (old.games if old else 0)
        while self._games > _CACHED_GAMES:
            self._games -= self._tables.popitem(last=False)[1].games
