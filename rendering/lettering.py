"""Words in pictures, in Latin, Greek, Cyrillic and Arabic script.

Pillow's own shaping needs libraries that a slim host lacks. So letters are joined and ordered
here, and drawn by its basic layout with the fonts that come as dependencies.
"""

import unicodedata
from functools import lru_cache
from itertools import groupby

import fontpkg
from arabic_reshaper import reshape
from bidi import get_display
from PIL import Image, ImageDraw, ImageFont

_FAMILIES = "Noto Sans", "Noto Sans Arabic"
_WEIGHT = 600
_UNASSIGNED = "\uffff"
_SAMPLE_SIZE = 100
_ARROW_WIDTH, _EMOJI_WIDTH = 0.9, 1.25
"""In ems. An app draws an arrow, and whatever else the fonts lack, about this wide."""
_BASELINE, _LINE = 0.98, 1.34
"""In ems."""


@lru_cache(maxsize=32)
def _font(family: str, size: int) -> ImageFont.FreeTypeFont:
    path = str(fontpkg.path(family))
    font = ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
    font.set_variation_by_axes([_WEIGHT])
    return font


@lru_cache(maxsize=4096)
def _family_of(letter: str) -> str | None:
    """The first that has a glyph for it. A font draws every letter that it lacks alike."""
    for family in _FAMILIES:
        font = _font(family, 16)
        if letter == " " or bytes(font.getmask(letter)) != bytes(font.getmask(_UNASSIGNED)):
            return family
    return None


def _is_invisible(letter: str) -> bool:
    return unicodedata.category(letter) in ("Cf", "Mn", "Cc")


def _in_drawing_order(text: str, *, right_to_left: bool) -> str:
    """Joined, from left to right, and without what the fonts lack."""
    joined = reshape(unicodedata.normalize("NFKC", text))
    ordered = str(get_display(joined, base_dir="R" if right_to_left else "L"))
    kept = (letter for letter in ordered if not _is_invisible(letter) and _family_of(letter))
    return " ".join("".join(kept).split())


@lru_cache(maxsize=1024)
def ink(text: str, size: int, room: int, *, right_to_left: bool = False) -> Image.Image:
    """One line as a mask, always of the same height. What is wider than `room` ends in dots."""
    runs = _runs(text, size, right_to_left)
    while text and sum(font.getlength(run) for font, run in runs) > room:
        text = text[:-1]
        runs = _runs(f"{text.rstrip()}…", size, right_to_left)
    widths = [font.getlength(run) for font, run in runs]
    mask = Image.new("L", (round(sum(widths)) + 1, round(size * _LINE)))
    pen, x = ImageDraw.Draw(mask), 0.0
    for (font, run), width in zip(runs, widths, strict=True):
        pen.text((round(x), round(size * _BASELINE)), run, 255, font, "ls")
        x += width
    return mask


def _runs(text: str, size: int, right_to_left: bool) -> list[tuple[ImageFont.FreeTypeFont, str]]:
    letters = _in_drawing_order(text, right_to_left=right_to_left)
    return [
        (_font(family, size), "".join(run))
        for family, run in groupby(letters, _family_of)
        if family
    ]


@lru_cache(maxsize=4096)
def width_in_ems(text: str) -> float:
    """How wide an app shows a line, such as a button's label."""
    return sum(_advance(letter) for letter in reshape(text) if not _is_invisible(letter))


@lru_cache(maxsize=4096)
def _advance(letter: str) -> float:
    if letter == "→":
        return _ARROW_WIDTH
    family = _family_of(letter)
    return _font(family, _SAMPLE_SIZE).getlength(letter) / _SAMPLE_SIZE if family else _EMOJI_WIDTH
