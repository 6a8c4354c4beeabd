"""Telegram's HTML: a few tags, properly nested, and nothing forgiven."""

import re
import sys
from collections.abc import Callable

from sandbox.addresses import parse_url
from sandbox.content.entities import Entity, Text, User, compose, utf16_length
from sandbox.refusals import Refusal, bad_request

_TAGS = {
    "a": "text_link",
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "span": "spoiler",
    "tg-spoiler": "spoiler",
    "tg-time": "date_time",
    "code": "code",
    "pre": "pre",
    "blockquote": "blockquote",
}
_ESCAPES = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_ESCAPE = re.compile(r"&(?:(lt|gt|amp|quot)(?![a-zA-Z])|#([0-9]{1,7})|#x([0-9a-fA-F]{1,6}));?")
_NAME = re.compile(r"<(/?)([^\s>]*)")
_ATTRIBUTE = re.compile(r"""\s+([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([A-Za-z0-9.-]+)))?""")
_END = re.compile(r"\s*>")
_USER_LINK = re.compile(r"tg://user\?id=([0-9]{1,19})")

Users = Callable[[int], User | None]


def parse_html(source: str, users: Users) -> Text:
    pieces: list[str] = []
    entities: list[Entity] = []
    opened: list[tuple[str, int, dict[str, str]]] = []
    at = size = 0
    while (start := source.find("<", at)) >= 0:
        pieces.append(_unescape(source[at:start]))
        size += utf16_length(pieces[-1])
        closing, name, attributes, at = _read_tag(source, start)
        if not closing:
            opened.append((name, size, attributes))
            continue
        if not opened:
            raise _unparsable("Unexpected end tag", source, start)
        expected, offset, attributes = opened.pop()
        if name and name != expected:
            detail = f', expected "</{expected}>", found "</{name}>"'
            raise _unparsable("Unmatched end tag", source, start, detail)
        if entity := _entity(expected, attributes, offset, size - offset, users):
            entities.append(entity)
    if opened:
        raise bad_request(
            "can't parse entities: "
            f'Can\'t find end tag corresponding to start tag "{opened[-1][0]}"'
        )
    return compose("".join(pieces) + _unescape(source[at:]), entities)


def _read_tag(source: str, start: int) -> tuple[bool, str, dict[str, str], int]:
    head = _NAME.match(source, start)
    assert head is not None
    closing, name, at = bool(head[1]), head[2].lower(), head.end()
    if not closing and name not in _TAGS:
        raise _unparsable(f'Unsupported start tag "{name}"', source, start)
    attributes = {}
    while not closing and (attribute := _ATTRIBUTE.match(source, at)):
        value = attribute[2] or attribute[3] or attribute[4] or ""
        attributes[attribute[1].lower()] = _unescape(value)
        at = attribute.end()
    if not (end := _END.match(source, at)):
        raise _unparsable(f"Unclosed {'end' if closing else 'start'} tag", source, start)
    if not closing and name == "span" and attributes.get("class") != "tg-spoiler":
        raise _unparsable('Tag "span" must have class "tg-spoiler"', source, start)
    return closing, name, attributes, end.end()


def _entity(
    tag: str, attributes: dict[str, str], offset: int, length: int, users: Users
) -> Entity | None:
    if tag == "blockquote" and "expandable" in attributes:
        return Entity("expandable_blockquote", offset, length)
    if tag == "tg-time":
        unix = attributes.get("unix", "")
        time = int(unix) if re.fullmatch(r"[0-9]{1,10}", unix) else None
        form = attributes.get("format")
        return Entity("date_time", offset, length, unix_time=time, date_time_format=form)
    if tag != "a":
        return Entity(_TAGS[tag], offset, length)
    # Telegram drops a link that leads nowhere and keeps its text.
    url = attributes.get("href", "")
    if link := _USER_LINK.fullmatch(url):
        user = users(int(link[1]))
        return Entity("text_mention", offset, length, user=user) if user else None
    if parse_url(url).scheme in ("http", "https", "tg"):
        return Entity("text_link", offset, length, url=url)
    return None


def _unescape(text: str) -> str:
    return _ESCAPE.sub(_character, text) if "&" in text else text


def _character(escape: re.Match[str]) -> str:
    if escape[1]:
        return _ESCAPES[escape[1]]
    code = int(escape[2]) if escape[2] else int(escape[3], 16)
    if 0xD800 <= code <= 0xDFFF:
        raise bad_request("can't parse entities: Text contains invalid Unicode characters")
    return chr(code) if 0 < code <= sys.maxunicode else escape[0]


def _unparsable(problem: str, source: str, at: int, detail: str = "") -> Refusal:
    offset = len(source[:at].encode())
    return bad_request(f"can't parse entities: {problem} at byte offset {offset}{detail}")
