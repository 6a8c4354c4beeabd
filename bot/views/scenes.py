"""The picture of a table on one of its screens."""

from dataclasses import replace

from rendering.scene import Look, Nameplate, Scene, scene_of
from service.tables.preferences import Preferences
from service.tables.screen import Screen
from service.tables.table import Begun, Finished
from service.wording import name_of
from texts.catalogue import Words


def own_side(table: Begun, screen: Screen) -> int | None:
    """The side of the player whose own board this is. None for one that is shared."""
    return table.side_of(screen.viewer) if screen.viewer else None


def scene_for(say: Words, table: Begun, screen: Screen) -> Scene:
    """One's own board keeps its numbers. A shared one has those of the player on turn."""
    side = own_side(table, screen)
    # An inline message borrows this picture, and both players read their moves from it.
    is_lent = any(other.is_inline for other in table.screens.values())
    if side is None or is_lent:
        return _named(say, table, scene_of(table.match, side or 0), Preferences())
    return seen_from(say, table, side, table.seats[side].preferences)


def seen_from(say: Words, table: Begun, side: int, preferences: Preferences) -> Scene:
    return _named(say, table, replace(scene_of(table.match, side), numbers_stay=True), preferences)


def _named(say: Words, table: Begun, scene: Scene, preferences: Preferences) -> Scene:
    scene = replace(scene, look=Look(say.digits, preferences.home_on_left, preferences.shows_pips))
    if isinstance(table, Finished):
        return with_nameplates(say, table, scene, table.winner, say("plate-winner"))
    return with_nameplates(say, table, scene, table.side_on_turn, say("plate-turn"))


def with_nameplates(say: Words, table: Begun, scene: Scene, marked: int, badge: str) -> Scene:
    """The side that is `marked` gets the badge."""

    def nameplate(side: int) -> Nameplate:
        pips = scene.position.pips[side != scene.side]
        return Nameplate(
            name_of(say, table.seats[side]),
            badge if side == marked else "",
            say("plate-score", points=scene.score[side], length=scene.length)
            if scene.score
            else "",
            say("plate-pips", pips=pips) if pips and scene.look.shows_pips else "",
            say.is_right_to_left,
        )

    return replace(scene, nameplates=(nameplate(0), nameplate(1)))
