"""Stretches of text with a meaning. Telegram measures them in UTF-16 code units."""

import re
from collections.abc import Iterable

import msgspec


class User(msgspec.Struct, frozen=True, omit_defaults=True):
    id: int
    is_bot: bool
    first_name: str
    last_name: str | None = None
    username: str | None = None
    language_code: str | None = None


class Entity(msgspec.Struct, frozen=True, omit_defaults=True):
    type: str
    offset: int
    length: int
    url: str | None = None
    user: User | None = None
    unix_time: int | None = None
    date_time_format: str | None = None


class Text(msgspec.Struct, frozen=True):
    plain: str = ""
    entities: tuple[Entity, ...] = ()


_NOTICED = re.compile(
    r"(?P<url>(?:https?://|\bt\.me/)[!#-;=?-~]*[A-Za-z0-9_/=#-])"
    r"|(?P<bot_command>(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?(?![\w/<>]))"
    r"|(?P<mention>(?<!\w)@[A-Za-z0-9_]{3,32}(?!\w))"
)
_LITERAL = frozenset({"code", "pre", "text_link", "text_mention", "date_time"})


def utf16_length(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode("utf-16-le")) // 2


def compose(text: str, entities: Iterable[Entity] = ()) -> Text:
    """Trim the text and mark its commands, mentions and links, as Telegram does."""
    plain = text.strip()
    shift = len(text) - len(text.lstrip())
    size = utf16_length(plain)
    kept = []
    for entity in entities:
        start = max(entity.offset - shift, 0)
        end = min(entity.offset + entity.length - shift, size)
        if start < end:
            kept.append(msgspec.structs.replace(entity, offset=start, length=end - start))
    if "/" in plain or "@" in plain:
        kept += _noticed(plain, [entity for entity in kept if entity.type in _LITERAL])
    return Text(plain, tuple(sorted(kept, key=lambda entity: (entity.offset, -entity.length))))


def _noticed(text: str, literal: list[Entity]) -> Iterable[Entity]:
    for match in _NOTICED.finditer(text):
        start, length = utf16_length(text[: match.start()]), len(match[0])
        if not any(e.offset < start + length and start < e.offset + e.length for e in literal):
            yield Entity(str(match.lastgroup), start, length)
