"""Documents that an older or a newer release has written."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import Struct, to_builtins
from msgspec.structs import replace

from storage.documents import FORMAT, Document, Documents, UnreadableError, decode, mark_format
from storage.unknown_fields import copy_unknown


class Chair(Struct, frozen=True):
    who: str
    moves: int = 0


class Thinking(Struct, frozen=True, tag="thinking"):
    seconds: int = 0


class Done(Struct, frozen=True, tag="done"):
    pass


class Entry(Struct, frozen=True, array_like=True, tag="entry"):
    by: Chair


class Room(Document, frozen=True):
    title: str = ""
    chairs: tuple[Chair, ...] = ()
    by_number: dict[int, Chair] = {}
    phase: Thinking | Done | None = None
    entries: tuple[Entry, ...] = ()
    seen: frozenset[int] = frozenset()

    @classmethod
    def migrate(cls, fields, to):
        if to == 2:
            fields["title"] = fields.pop("words")[0]
        return fields


NEWER = {
    "format": FORMAT,
    "title": "a",
    "chairs": [{"who": "a", "moves": 0, "hat": 1}, {"who": "b", "moves": 0, "hat": 2}],
    "by_number": {"1": {"who": "a", "moves": 0, "hat": 3}},
    "phase": {"type": "thinking", "seconds": 0, "about": {"deep": [None, 1.5]}},
    "entries": [["entry", {"who": "a", "moves": 0, "hat": 4}, "more"]],
    "seen": [2, 1],
    "clock": {"reserve": 90},
}


async def changed(store, fields, **changes):
    await store.write("room:a", json.dumps(fields).encode(), None)
    await Documents(store, "room", Room).change("a", lambda room: replace(room, **changes))
    return json.loads((await store.read("room:a")).body)


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"title": "b"}, {"title": "b"}),
        (
            {"chairs": (Chair("a", 1), Chair("b"), Chair("c"))},
            {
                "chairs": [
                    {"who": "a", "moves": 1, "hat": 1},
                    {"who": "b", "moves": 0, "hat": 2},
                    {"who": "c", "moves": 0},
                ]
            },
        ),
        ({"chairs": (Chair("b"),)}, {"chairs": [{"who": "b", "moves": 0, "hat": 2}]}),
        (
            {"by_number": {2: Chair("a"), 1: Chair("z")}},
            {"by_number": {"1": {"who": "z", "moves": 0, "hat": 3}, "2": {"who": "a", "moves": 0}}},
        ),
        ({"by_number": {}}, {"by_number": {}}),
        ({"phase": Thinking(5)}, {"phase": NEWER["phase"] | {"seconds": 5}}),
        ({"phase": Done()}, {"phase": {"type": "done"}}),
        ({"phase": None}, {"phase": None}),
        (
            {"entries": (Entry(Chair("a", 2)),)},
            {"entries": [["entry", {"who": "a", "moves": 2, "hat": 4}, "more"]]},
        ),
        ({"seen": frozenset({2})}, {"seen": [2]}),
    ],
)
async def test_a_newer_releases_fields_stay_with_what_holds_them(store, changes, expected):
    assert await changed(store, NEWER, **changes) == NEWER | {"seen": [1, 2]} | expected


async def test_a_loaded_document_is_saved_only_if_nobody_came_first(store):
    rooms = Documents(store, "room", Room)
    assert await rooms.save("a", await rooms.load("a"), Room("first"))
    loaded = await rooms.load("a")
    assert await rooms.save("a", loaded, Room("second"))
    assert not await rooms.save("a", loaded, Room("late"))
    assert await rooms.get("a") == Room("second")


chairs = st.builds(Chair, st.sampled_from("abc"), st.integers(0, 1))
rooms = st.builds(
    Room,
    chairs=st.lists(chairs).map(tuple),
    by_number=st.dictionaries(st.integers(0, 2), chairs),
    phase=st.sampled_from([None, Done(), Thinking(), Thinking(1)]),
    entries=st.lists(st.builds(Entry, chairs)).map(tuple),
)


@given(rooms, rooms)
def test_unknown_fields_never_alter_the_known_ones(old, new):
    stored = json.loads(json.dumps(to_builtins(old)).replace('"who"', '"hat": 1, "who"'))
    written = json.loads(json.dumps(to_builtins(new)))
    copy_unknown(stored, old, new, written)
    assert decode(json.dumps(written).encode(), Room, "a room") == new


async def test_an_older_document_is_migrated_once_and_saved_in_the_present_format(store):
    saved = await changed(store, {"format": 1, "words": ["old"], "clock": 9}, phase=Done())
    assert (saved["format"], saved["title"], saved["clock"]) == (FORMAT, "old", 9)
    assert "words" not in saved
    assert (await Documents(store, "room", Room).get("a")).title == "old"


@pytest.mark.parametrize("body", [b'{"format":1}', b'{"format":1,"words":7}', b"[]", b'"\xff"'])
def test_what_cannot_be_migrated_is_unreadable(body):
    with pytest.raises(UnreadableError, match="a room cannot be read"):
        decode(body, Room, "a room")


@pytest.mark.parametrize("mark", [None, b'{"format":1}'])
async def test_the_mark_is_raised_to_the_present_format(store, mark):
    await store.write("store:format", mark, None)
    await mark_format(store)
    assert json.loads((await store.read("store:format")).body) == {"format": FORMAT}
