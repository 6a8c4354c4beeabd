"""The colours of the board. Whatever must be told apart differs in lightness, not only in hue."""

from typing import NamedTuple

Colour = tuple[int, int, int]


class Timber(NamedTuple):
    late: Colour
    """The dark lines of the grain."""
    early: Colour
    """The pale wood between them."""


class Livery(NamedTuple):
    """The colours of one side's checkers, dice and plates."""

    body: Colour
    edge: Colour
    ink: Colour


FRAME = Timber((44, 24, 14), (104, 63, 36))
FIELD = Timber((112, 70, 40), (188, 138, 88))
DARK_POINT = Timber((84, 28, 22), (134, 54, 38))
PALE_POINT = Timber((196, 158, 104), (230, 200, 148))
STRINGING: Colour = (62, 36, 18)
STRIP_COLOUR: Colour = (34, 20, 13)
FELT: Colour = (24, 86, 86)

SIDES = (
    Livery(body=(246, 238, 218), edge=(104, 78, 48), ink=(30, 20, 16)),
    Livery(body=(36, 30, 31), edge=(176, 150, 110), ink=(255, 248, 230)),
)

BONE: Colour = (250, 238, 208)
EBONY: Colour = (24, 15, 11)
BRASS: Colour = (208, 166, 84)
DULL_BRASS: Colour = (122, 88, 38)
TURQUOISE: Colour = (40, 122, 118)
MADDER: Colour = (150, 52, 36)

ARROW: Colour = (74, 218, 210)
ARROW_EDGE: Colour = (6, 48, 54)
HIT: Colour = (228, 40, 36)
MARK: Colour = (96, 240, 226)
LAMPLIGHT: Colour = (255, 232, 160)
MISTAKE: Colour = (134, 28, 32)
BEST: Colour = (50, 146, 88)
