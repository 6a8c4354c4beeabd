"""How often a player has rolled each face, and doubles, beside what chance gives."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw

from rendering import lettering
from rendering.dice import die
from rendering.palette import BONE, BRASS, MARK, STRIP_COLOUR
from rendering.picture import encode
from rendering.sprites import digits, stamp

_WIDTH, _HEIGHT = 1008, 600
_FLOOR, _TALLEST, _BAR = 470, 310, 92
_COLUMNS = 96, 216, 336, 456, 576, 696, 884


class Legend(NamedTuple):
    bars: str
    line: str
    digits: str
    right_to_left: bool


def roll_chart(faces: Sequence[int], doubles: int, legend: Legend) -> bytes:
    counts, rolls = [*faces, doubles], sum(faces) / 2
    expected = [rolls / 3] * 6 + [rolls / 6]
    scale = _TALLEST / max(*counts, *expected)
    image = Image.new("RGB", (_WIDTH, _HEIGHT), STRIP_COLOUR)
    pen = ImageDraw.Draw(image)
    for x, count, chance in zip(_COLUMNS, counts, expected, strict=True):
        top, level = _FLOOR - round(count * scale), _FLOOR - round(chance * scale)
        pen.rectangle((x - _BAR // 2, top, x + _BAR // 2, _FLOOR), BRASS)
        pen.line((x - 60, level, x + 60, level), MARK, 7)
        number = "".join(legend.digits[int(digit)] for digit in str(count))
        stamp(image, digits(number, 44, BONE), (x, min(top, level) - 32))
    for face, x in enumerate(_COLUMNS[:6], 1):
        stamp(image, die(0, face, True, 86), (x, _FLOOR + 64))
    for x in _COLUMNS[6] - 46, _COLUMNS[6] + 46:
        stamp(image, die(0, 6, True, 86), (x, _FLOOR + 64))
    for text, colour, middle in (legend.bars, BRASS, 270), (legend.line, MARK, 738):
        words = lettering.ink(text, 40, 460, right_to_left=legend.right_to_left)
        image.paste(colour, (middle - words.width // 2, 22), words)
    return encode(image)
