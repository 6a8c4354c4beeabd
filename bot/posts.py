"""A message as the bot means it, before it is paced, drawn and sent.

Its text is in a few tags of HTML, which each messenger spells in its own way.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Literal

from msgspec import Struct, structs

from bot import labels
from rendering.scene import Scene
from service.ids import messenger_of
from service.talk.lines import Media
from texts.catalogue import Language, Markup, Words
from texts.direction import directed, with_users_text

CAPTION_LENGTH = 1024
MENTION = re.compile(r'<a href="tg://user\?id=([0-9]+)">(.*?)</a>')
_SPLIT_AFTER = re.compile(r"[./@#$:](?=[^\s\u2069])|[0-9](?=(?:[ -]*[0-9]){6})")
"""The signs of an address, a command or a tag, and the digits of a phone's or a card's number."""


class Key(Struct, frozen=True, omit_defaults=True):
    """A button. It has its label, one action, and perhaps a style."""

    label: str
    data: str | None = None
    url: str | None = None
    mini_app: str | None = None
    pick_contact: str | None = None
    """Opens the contact picker, and then asks this inline query."""
    inline_query: str | None = None
    """Starts this inline query in the same chat."""
    copy: str | None = None
    style: Literal["success", "danger", "primary"] | None = None


Row = Sequence[Key]


class Post(Struct, frozen=True, omit_defaults=True):
    html: str
    rows: tuple[tuple[Key, ...], ...] = ()
    scenes: tuple[Scene, ...] = ()
    """One board, or two: a play that was made and the best one."""
    file: tuple[str, bytes] | None = None
    picture: bytes | None = None
    """A finished JPEG, in place of scenes."""
    widget: str | None = None
    """The state of the touch board, which then stands in place of a picture."""
    language: Language | None = None
    media: Media | None = None
    """Someone's sticker or voice note, which the messenger has already."""


def post(
    say: Words,
    *lines: str,
    rows: Iterable[Row] = (),
    scenes: Iterable[Scene] = (),
    file: tuple[str, bytes] | None = None,
) -> Post:
    """Lines that are not `Markup` are escaped."""
    text = with_users_text("\n".join(map(Markup.escape, lines)).strip("\n"), _inert)
    keys = tuple(part for row in rows if row for part in _uncut(tuple(row)))
    scenes = (replace(scene, look=scene.look._replace(digits=say.digits)) for scene in scenes)
    text = directed(text, right_to_left=say.is_right_to_left)
    return Post(text, keys, tuple(scenes), file, language=say.language)


def _uncut(row: tuple[Key, ...]) -> Iterator[tuple[Key, ...]]:
    """A row that is too wide for a phone is split, and a name that is too long is shortened."""
    if labels.fit([key.label for key in row]):
        yield row
    elif len(row) > 1:
        middle = (len(row) + 1) // 2
        yield from (*_uncut(row[:middle]), *_uncut(row[middle:]))
    else:
        yield (structs.replace(row[0], label=labels.shortened(row[0].label)),)


def _inert(users_text: str) -> str:
    """Apps find links, commands and mentions in any text, unless a word joiner splits them."""
    return _SPLIT_AFTER.sub("\\g<0>\u2060", users_text)


def bold(text: str) -> Markup:
    return Markup("<b>{}</b>").format(text)


def code(text: str) -> Markup:
    return Markup("<code>{}</code>").format(text)


def mention(name: str, person: str) -> Markup:
    """A name in the form that notifies its person, where they can be notified."""
    if not person.isdigit():
        return Markup.escape(name)
    return Markup('<a href="tg://user?id={}">{}</a>').format(person, name)


def with_mentions_of(messenger: int, text: str) -> str:
    """Another messenger's people are only named."""
    return MENTION.sub(lambda found: found[0 if messenger_of(found[1]) == messenger else 2], text)


def moment(time: float, form: str, fallback: str) -> Markup:
    """A time that each reader's app shows in its own zone, in one of Telegram's formats."""
    return Markup('<tg-time unix="{}" format="{}">{}</tg-time>').format(int(time), form, fallback)


def without_moments(text: str) -> str:
    return re.sub("</?tg-time[^>]*>", "", text)


def clipped(text: str, limit: int) -> str:
    """Telegram measures a text in UTF-16 code units, of which an emoji takes two."""
    return text.encode("utf-16-le")[: 2 * limit].decode("utf-16-le", "ignore")


def in_rows(keys: Sequence[Key], width: int) -> list[Row]:
    return [keys[start : start + width] for start in range(0, len(keys), width)]
