"""Keeps the fields that a newer release has added when this one changes a document."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import Any

from msgspec import Struct, json


def copy_unknown(stored: Any, old: object, new: object, written: Any) -> None:
    """Add to `written`, the plain JSON of `new`, all of `stored` that decoding `old` left out.

    A field stays with the struct that holds it, and goes if that is removed or changes its type.
    """
    if type(old) is not type(new):
        return
    match old, new:
        case Struct(), Struct():
            _copy_fields(stored, old, new, written)
        case dict(), dict():
            for (key, value), place in zip(new.items(), written, strict=True):
                if key in old and place in stored:
                    copy_unknown(stored[place], old[key], value, written[place])
        case list() | tuple(), list() | tuple():
            for before, after in _same_items(old, new):
                copy_unknown(stored[before], old[before], new[after], written[after])


def _copy_fields(stored: Any, old: Struct, new: Struct, written: Any) -> None:
    config, names = new.__struct_config__, new.__struct_fields__
    fields: dict[Any, str]
    if config.array_like:
        fields = dict(enumerate(names, start=0 if config.tag is None else 1))
        shared = fields.keys() & range(min(len(stored), len(written)))
        written += stored[len(written) :]
    else:
        fields = dict(zip(new.__struct_encode_fields__, names, strict=True))
        shared = fields.keys() & stored.keys() & written.keys()
        written |= {key: value for key, value in stored.items() if key not in fields}
    for place in shared:
        name = fields[place]
        copy_unknown(stored[place], getattr(old, name), getattr(new, name), written[place])


def _same_items(old: Sequence[object], new: Sequence[object]) -> Iterator[tuple[int, int]]:
    """Where each item was and is: equal items first, and those between them in order."""
    before, after = ([json.encode(item) for item in items] for items in (old, new))
    for _, start, end, to, until in SequenceMatcher(None, before, after, False).get_opcodes():
        yield from zip(range(start, end), range(to, until), strict=False)
