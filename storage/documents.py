"""Typed documents: JSON with a format number, changed by compare-and-set."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec

from storage.store import Store, Stored, Work
from storage.unknown_fields import copy_unknown

FORMAT = 3
"""Goes up when an older release could no longer read, or would damage, what this one stores."""

_MARK = "store:format"

Fields = dict[str, Any]


class UnreadableError(Exception):
    """A document is damaged or of a newer format. It is left as it is."""


class NewerFormatError(UnreadableError):
    def __init__(self, what: str, found: int) -> None:
        super().__init__(
            f"{what} has format {found}, and this Takhteh reads up to {FORMAT}: upgrade Takhteh"
        )


class Document(msgspec.Struct, frozen=True, kw_only=True):
    format: int = FORMAT

    @classmethod
    def decoded_as(cls) -> Any:
        """A kind that has several forms returns their union."""
        return cls

    @classmethod
    def migrate(cls, fields: Fields, to: int) -> Fields:
        """One step: the plain JSON of this kind in format `to`, given that of the format before."""
        return fields


D = TypeVar("D", bound=Document)


def decode(body: bytes, kind: type[D], what: str) -> D:
    try:
        document: D = msgspec.json.decode(body, type=kind.decoded_as())
        if document.format == FORMAT:
            return document
    except ValueError:
        pass
    try:
        present = msgspec.json.encode(migrated(body, kind, what))
        document = msgspec.json.decode(present, type=kind.decoded_as())
    except (ValueError, LookupError, TypeError) as error:
        raise UnreadableError(f"{what} cannot be read: {error}") from None
    return document


def migrated(body: bytes, kind: type[Document], what: str) -> Fields:
    """All of a document's fields, known or not, in the present format."""
    if (found := _format_of(body, what)) > FORMAT:
        raise NewerFormatError(what, found)
    fields: Fields = msgspec.json.decode(body)
    for to in range(max(found, 1) + 1, FORMAT + 1):
        fields = kind.migrate(fields, to)
    return {**fields, "format": FORMAT}


def _format_of(body: bytes, what: str) -> int:
    try:
        return msgspec.json.decode(body, type=Document).format
    except ValueError as error:
        raise UnreadableError(f"{what} cannot be read: {error}") from None


async def check_format(store: Store) -> None:
    """Refuse a store that a newer release has written."""
    await _checked_mark(store)


async def is_new(store: Store) -> bool:
    """Whether no bot has been started on a store yet."""
    return await store.read(_MARK) is None


async def stored_format(store: Store) -> int:
    """That of the newest release that has been started on a store."""
    mark = await _checked_mark(store)
    return _format_of(mark.body, _MARK) if mark else 1


async def mark_format(store: Store) -> None:
    """Check a store, and mark it as this release's, so that an older one refuses to start on it."""
    body = msgspec.json.encode(Document())
    while not (mark := await _checked_mark(store)) or _format_of(mark.body, _MARK) < FORMAT:
        await store.write(_MARK, body, mark.version if mark else None)


async def _checked_mark(store: Store) -> Stored | None:
    if mark := await store.read(_MARK):
        decode(mark.body, Document, "the stored data")
    return mark


class Loaded(NamedTuple, Generic[D]):
    stored: Stored
    decoded: Document
    """What `stored` itself holds: the document, unless part of that is kept elsewhere."""
    document: D


class Documents(Generic[D]):
    """All documents of one kind. Subclasses say what follows from a change."""

    kept_for: float | None = None
    """The seconds for which a document lasts after its latest change. None is for ever."""

    def __init__(self, store: Store, kind: str, type_: type[D], *, announce: bool = False) -> None:
        self.store = store
        self._kind = kind
        self._type = type_
        self._announce = announce

    def key(self, name: str) -> str:
        """Also the topic of the notices about a document, if this kind announces its changes."""
        return f"{self._kind}:{name}"

    def work(self, name: str, old: D | None, new: D) -> Sequence[Work]:
        """The work to be saved together with a change."""
        return ()

    def expires(self, new: D) -> float | None:
        return None if self.kept_for is None else self.store.clock() + self.kept_for

    async def get(self, name: str) -> D | None:
        loaded = await self.load(name)
        return loaded.document if loaded else None

    async def put(self, name: str, first: D, edit: Callable[[D], D] = lambda same: same) -> D:
        """Like `change`, but a missing document is created, starting from `first`."""
        saved = await self._edit(name, lambda old: edit(old or first))
        assert saved
        return saved

    async def change(self, name: str, edit: Callable[[D], D]) -> D | None:
        """Save what `edit` makes of a document, calling it afresh if someone else came first."""
        return await self._edit(name, lambda old: old and edit(old))

    async def delete(self, name: str) -> None:
        while stored := await self.store.read(self.key(name)):
            await self.store.write(self.key(name), None, stored.version, announce=self._announce)

    async def load(self, name: str) -> Loaded[D] | None:
        """A document, and what `save` needs in order to replace it without reading it again."""
        if not (stored := await self.store.read(self.key(name))):
            return None
        document = decode(stored.body, self._type, self.key(name))
        return Loaded(stored, document, document)

    async def save(self, name: str, loaded: Loaded[D] | None, new: D) -> bool:
        """One try: false if the document is no longer as it was `loaded` (None: absent)."""
        return bool(await self._write(name, loaded, new, new))

    async def _edit(self, name: str, edit: Callable[[D | None], D | None]) -> D | None:
        while True:
            loaded = await self.load(name)
            old = loaded.document if loaded else None
            new = edit(old)
            if new is None or new == old or await self.save(name, loaded, new):
                return new

    async def _write(self, name: str, loaded: Loaded[D] | None, new: D, kept: Document) -> bytes:
        """Save `new` in the form of `kept`. Returns its body, or nothing if another came first."""
        body = msgspec.json.encode(kept)
        # What encodes to the very bytes that it came from has lost nothing.
        if loaded and msgspec.json.encode(loaded.decoded) != loaded.stored.body:
            fields = msgspec.json.decode(body)
            stored = migrated(loaded.stored.body, type(kept), self.key(name))
            copy_unknown(stored, loaded.decoded, kept, fields)
            body = msgspec.json.encode(fields)
        saved = await self.store.write(
            self.key(name),
            body,
            loaded.stored.version if loaded else None,
            work=self.work(name, loaded.document if loaded else None, new),
            expires=self.expires(new),
            announce=self._announce,
        )
        return body if saved else b""
