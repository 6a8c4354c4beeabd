"""Backups: gzipped JSON lines that any store can write and any store can read.

The first line is a header. Each store's copies follow a line that names it.
"""

import gzip
import hashlib
import os
import zlib
from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path

import msgspec

from storage.documents import Document, Documents, UnreadableError, decode, stored_format
from storage.store import Copy, DocumentCopy, Store

_RESTORING = "restoring"


class BackupError(Exception):
    pass


class EmptyStoreError(BackupError):
    pass


class _Header(Document, frozen=True):
    backup_of: str


class _Restoring(Document, frozen=True):
    """Stands in a store from before the first record of a restore until after the last."""

    backup: str
    """The digest of the file."""


class _Part(msgspec.Struct, tag="part"):
    name: str


async def check_whole(store: Store) -> None:
    """Refuse a store that holds only a part of a backup."""
    if await _marks(store).get(_RESTORING):
        raise BackupError(
            "a restore into this store has not finished: "
            "run `takhteh restore` again with the same file"
        )


def _marks(store: Store) -> Documents[_Restoring]:
    return Documents(store, "store", _Restoring)


async def back_up(stores: Mapping[str, Store], path: Path) -> int:
    """Write everything to a file, which appears only once it is whole. Returns how many things."""
    _check_replaceable(path)
    count = 0
    # The stores' own format, so that the release which wrote them can restore them.
    header = _Header(
        backup_of="takhteh",
        format=max([await stored_format(s) for s in stores.values()], default=1),
    )
    partial = path.with_name(f"{path.name}.partial")
    try:
        with open(partial, "wb", opener=_private) as file:  # noqa: ASYNC230
            with gzip.open(file, "wb") as lines:
                lines.write(_line(header))
                for name, store in stores.items():
                    lines.write(_line(_Part(name)))
                    async for copy in store.copies():
                        lines.write(_line(copy))
                        count += not _housekeeping(copy)
            file.flush()
            os.fsync(file.fileno())
        # A mistyped setting must not replace a good backup with an empty one.
        if not count:
            raise EmptyStoreError("the store is empty: check DATA_DIR and REDIS_URL")
        partial.replace(path)
    except OSError as error:
        raise BackupError(f"cannot write {path}: {error.strerror}") from None
    finally:
        partial.unlink(missing_ok=True)
    return count


def _check_replaceable(path: Path) -> None:
    """A slip in the name must not cost the settings, or the store itself."""
    if path.is_file() and path.stat().st_size:
        try:
            with gzip.open(path) as lines:
                msgspec.json.decode(lines.readline(), type=_Header)
        except (OSError, zlib.error, EOFError, ValueError):
            raise BackupError(f"{path} is not a Takhteh backup, so it is not replaced") from None


def _line(value: msgspec.Struct) -> bytes:
    return msgspec.json.encode(value) + b"\n"


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def parts_of(path: Path) -> set[str]:
    """The stores of which a backup holds anything. It is read through, so damage shows here."""
    return {part for part, copy in _read(path) if not _housekeeping(copy)}


async def restore(stores: Mapping[str, Store], path: Path) -> int:
    """Fill empty stores from the parts of their names. Returns how many things they got.

    A restore that was interrupted is finished by running it again.
    """
    mark = _Restoring(_digest(path))
    for store in stores.values():
        if await _marks(store).get(_RESTORING) != mark:
            await check_whole(store)
            await _check_empty(store)
    for store in stores.values():
        await _marks(store).put(_RESTORING, mark)
    count = 0
    for name, store in stores.items():
        copies = (copy for part, copy in _read(path) if part == name)
        while batch := list(islice(copies, 500)):
            for copy in batch:
                if not (key := _housekeeping(copy)):
                    count += 1
                elif stored := await store.read(key):
                    await store.write(key, None, stored.version)
            await store.put(batch)
    for store in stores.values():
        await _marks(store).delete(_RESTORING)
    return count


async def _check_empty(store: Store) -> None:
    async for copy in store.copies():
        if not _housekeeping(copy):
            raise BackupError("the store already holds data, and restore never overwrites")


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _housekeeping(copy: Copy) -> str | None:
    """The key, if this is what a bot leaves in a store just by having been started."""
    return copy.key if isinstance(copy, DocumentCopy) and copy.key.startswith("store:") else None


def _read(path: Path) -> Iterator[tuple[str, Copy]]:
    part = ""
    try:
        with gzip.open(path) as lines:
            decode(lines.readline(), _Header, str(path))
            for line in lines:
                found = msgspec.json.decode(line, type=Copy | _Part)
                if isinstance(found, _Part):
                    part = found.name
                else:
                    yield part, found
    except UnreadableError as error:
        raise BackupError(str(error)) from None
    except (gzip.BadGzipFile, zlib.error, EOFError, ValueError) as error:
        raise BackupError(f"{path} is damaged, or is not a Takhteh backup: {error}") from None
    except OSError as error:
        raise BackupError(f"cannot read {path}: {error.strerror}") from None
