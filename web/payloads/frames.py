"""The moments between two states of a match, so that the page can act them out."""

from collections.abc import Iterator
from dataclasses import replace

from msgspec import Struct

from engine.match import Cube, Match
from engine.record import Doubled, Entry, Played, Result, Took
from engine.steps import Stage, Step
from rendering.scene import Scene, scene_of
from service.tables.table import Challenge, Running, Table
from service.wording import names_at
from texts import narration
from texts.catalogue import Words
from web.payloads.pictures import Picture, as_seen_by, picture_of

_MOST = 24
_BETWEEN_STEPS, _AFTER_A_PLAY, _TO_READ, _AFTER_A_GAME = 40, 350, 1100, 2400


class Frame(Struct, frozen=True):
    picture: Picture
    caption: str
    pause: int
    """Milliseconds to stay, once everything has come to rest."""


_Moment = tuple[Scene, Entry | Result, int]


def frames_between(say: Words, before: Table, table: Table, viewer: int | None) -> list[Frame]:
    """What happened since it was shown as `before`, short of the table as it is now."""
    if not isinstance(before, Running) or isinstance(table, Challenge):
        return []
    old, new = before.match, table.match
    names = names_at(say, table)
    return [
        Frame(
            picture_of(say, as_seen_by(table, viewer, scene)),
            " ".join(narration.told(say, event, new, names, viewer)),
            pause,
        )
        for scene, event, pause in list(_moments(old, new, viewer))[-_MOST:]
    ]


def _moments(old: Match, new: Match, viewer: int | None) -> Iterator[_Moment]:
    bottom, known = viewer or 0, len(old.game.entries)
    scene, seen = scene_of(old, bottom), old.moving.steps if old.moving else None
    for game in new.games[len(old.games) - 1 :]:
        cube = Cube() if new.rules.cube and not game.crawford else None
        score = game.score if new.length > 1 else None
        for index, (entry, position) in enumerate(game.replay()):
            if cube and isinstance(entry, Took):
                cube = Cube(2 * cube.value, entry.side)
            if index < known:
                continue
            before = Scene(position, entry.side, bottom, cube=cube, score=score, length=new.length)
            for scene, pause in _acted_out(entry, before, seen, own=entry.side == viewer):
                yield scene, entry, pause
            seen = None
        if game.result and game is not new.game:
            yield replace(scene, roll=None, doubling=False), game.result, _AFTER_A_GAME
        known, seen = 0, None


def _acted_out(
    entry: Entry, before: Scene, seen: tuple[Step, ...] | None, *, own: bool
) -> Iterator[tuple[Scene, int]]:
    """`seen` is the steps that were on the board already, or None if not even the roll was."""
    if isinstance(entry, Doubled):
        yield replace(before, doubling=True), _AFTER_A_PLAY
    elif isinstance(entry, Took):
        yield before, _AFTER_A_PLAY
    elif isinstance(entry, Played):
        steps, start = entry.steps, Stage(before.position, entry.roll.dice)
        first = len(seen) + 1 if seen is not None and steps[: len(seen)] == seen else 0
        if own and not entry.forced:
            first = max(first, len(steps))
        for made in range(first, len(steps) + 1):
            position, unused = start.after(*steps[:made])
            scene = replace(
                before,
                position=position,
                roll=entry.roll,
                unused=unused,
                arrows=steps[:made],
                arrows_side=entry.side,
            )
            last = _AFTER_A_PLAY if steps else _TO_READ
            yield scene, last if made == len(steps) else _BETWEEN_STEPS
