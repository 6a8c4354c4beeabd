"""Bale's Markdown, in which every text is read. It has no escapes, and refuses nothing."""

import re

from sandbox.content.entities import Entity, Text, compose, utf16_length
from sandbox.content.formatting import Users

_MARKED = re.compile(
    r"```\n?(?P<pre>(?s:.+?))\n?```"
    r"|\[(?P<label>[^\]]+)\]\((?P<target>[^)]+)\)"
    r"|(?<!\S)\*(?P<bold>[^*\n]+)\*(?!\S)"
    r"|(?<!\S)_(?P<italic>[^\n]+?)_(?!\S)"
    r"|(?P<hashtag>(?<![\w/])#\w+)"
    r"|(?P<url>(?:https?://)?(?:[\w-]+\.)+[A-Za-z]{2,}(?:[:/?][!-~]*)?)"
)


def parse_markdown(source: str, users: Users) -> Text:
    entities: list[Entity] = []

    def read(text: str, offset: int) -> str:
        plain, at = "", 0
        for found in _MARKED.finditer(text):
            plain, at = plain + text[at : found.start()], found.end()
            kind, start = str(found.lastgroup), offset + utf16_length(plain)
            shown = found["label"] or found[kind]
            if kind in ("bold", "italic"):
                shown = read(shown, start)
            span = start, utf16_length(shown)
            if mention := re.fullmatch("uid:([0-9]{1,19})", found["target"] or ""):
                entities.append(Entity("text_mention", *span, user=users(int(mention[1]))))
            elif kind == "target":
                entities.append(Entity("text_link", *span, url=found["target"]))
            else:
                entities.append(Entity(kind, *span))
            plain += shown
        return plain + text[at:]

    text = compose(read(source, 0), entities)
    return Text(text.plain, tuple(dict.fromkeys(text.entities)))
