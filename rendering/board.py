"""The empty board."""

from functools import cache

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from rendering import geometry as at
from rendering import khatam, palette
from rendering.geometry import HEIGHT, INLAY, POINT_LENGTH, POINT_WIDTH, RAIL, WIDTH, Box
from rendering.layers import Layers
from rendering.scene import Scene
from rendering.sprites import FINE, blend, digits, shadowed, sheet, stamp
from rendering.wood import plank

_POINTS = range(1, 25)


def number_points(picture: Layers, scene: Scene) -> None:
    near = scene.numbered_for == scene.bottom
    for lower in True, False:
        rail = _numbers(near, lower, picture.mirrored, scene.look.digits)
        picture.paste(palette.BONE, (0, HEIGHT - RAIL if lower else 0), rail)


@cache
def board() -> Image.Image:
    """The board without numbers. It is shared: never draw on it."""
    image = _frame()
    veneer = plank(at.LEFT_FIELD.size, palette.FIELD, seed=11)
    # The halves are book-matched: two leaves of one cut, opened like a book.
    image.paste(veneer, at.LEFT_FIELD)
    image.paste(ImageOps.mirror(veneer), at.RIGHT_FIELD)
    _inlay_points(image)
    for field in at.LEFT_FIELD, at.RIGHT_FIELD:
        _sink(image, field)
    for near in True, False:
        image.paste(palette.FELT, at.tray(near))
        _sink(image, at.tray(near))
        stamp(image, _hinge(), at.hinge_spot(near))
    stamp(image, khatam.rosette(68), at.cube_spot(None))
    return image


@cache
def _numbers(near: bool, lower: bool, mirrored: bool, script: str) -> Image.Image:
    """One rail's, as a mask."""
    rail = Image.new("RGBA", (WIDTH, RAIL))
    for point in _POINTS:
        if at.column(point, near)[1] == lower:
            text = "".join(script[int(digit)] for digit in str(point))
            number, (x, y) = digits(text, at.NUMBER, palette.BONE), at.number_spot(point, near)
            left = (WIDTH - x if mirrored else x) - number.width // 2
            rail.paste(number, (left, y % (HEIGHT - RAIL) - number.height // 2))
    return rail.getchannel("A")


def _frame() -> Image.Image:
    image = Image.new("RGB", (WIDTH, HEIGHT))
    posts = (0, at.LEFT_FIELD.left), at.BAR_BOX[::2], (at.RIGHT_FIELD.right, WIDTH)
    for left, right in posts:
        image.paste(plank((right - left, HEIGHT), palette.FRAME, left, rings=1.5), (left, 0))
    for top in 0, HEIGHT - RAIL:
        rail = plank((RAIL, WIDTH), palette.FRAME, top, rings=1.5)
        image.paste(rail.transpose(Image.Transpose.ROTATE_90), (0, top))
    pen = ImageDraw.Draw(image, "RGBA")
    pen.rectangle((at.BAR_X - 1, 0, at.BAR_X, HEIGHT), (*palette.EBONY, 230))
    pen.line((at.BAR_X + 1, 0, at.BAR_X + 1, HEIGHT), (*palette.BONE, 40))
    khatam.edge(image, INLAY)
    return image


def _inlay_points(image: Image.Image) -> None:
    size = POINT_WIDTH, POINT_LENGTH
    outline, inside = _triangle(0), _triangle(1.6)
    timbers = palette.PALE_POINT, palette.DARK_POINT
    stock = [plank((6 * POINT_WIDTH, POINT_LENGTH), timber, 3, rings=2) for timber in timbers]
    for point in _POINTS:
        cut = point // 2 % 6 * POINT_WIDTH
        piece = stock[point % 2].crop((cut, 0, cut + POINT_WIDTH, POINT_LENGTH))
        piece = Image.composite(piece, Image.new("RGB", size, palette.STRINGING), inside)
        piece.putalpha(outline)
        x, lower = at.column(point, near=True)
        centre = x, at.inward(RAIL + POINT_LENGTH // 2, lower)
        stamp(image, ImageOps.flip(piece) if lower else piece, centre)


def _triangle(inset: float) -> Image.Image:
    mask = Image.new("L", (POINT_WIDTH * FINE, POINT_LENGTH * FINE))
    side = (1 + inset) * FINE
    tip = mask.height - inset * FINE * 2 * POINT_LENGTH / POINT_WIDTH
    ImageDraw.Draw(mask).polygon([(side, 0), (mask.width - side, 0), (mask.width / 2, tip)], 255)
    return mask.reduce(FINE)


def _sink(image: Image.Image, well: Box) -> None:
    """Makes an area lie below the frame, which shades it and catches the light on its rim."""
    width, height = well.size
    for reach, drop, darkness in (26, 0, 70), (5, 4, 190):
        margin = 2 * reach
        shade = Image.new("L", (width + 2 * margin, height + 2 * margin), darkness)
        shade.paste(0, (margin + drop // 2, margin + drop, margin + width, margin + height + drop))
        shade = ImageOps.crop(shade.filter(ImageFilter.GaussianBlur(reach)), margin)
        image.paste((28, 12, 4), well, shade)
    pen = ImageDraw.Draw(image, "RGBA")
    left, top, right, bottom = well
    pen.rectangle((left - 1, top - 1, right, bottom), outline=(*palette.EBONY, 220))
    pen.rectangle((left - 3, top - 3, right + 2, bottom + 2), None, (*palette.BRASS, 110), 2)


def _hinge() -> Image.Image:
    width, height = 46, 84
    image, pen = sheet(width, height)
    right, bottom, middle = image.width - 1, image.height - 1, image.width // 2
    pen.rounded_rectangle((0, 0, right, bottom), 9 * FINE, palette.DULL_BRASS)
    for y in range(FINE, bottom - FINE):
        # Polished metal shows a streak of light rather than an even colour.
        glint = max(0.0, 1 - abs(y / bottom - 0.3) * 1.5)
        pen.line((FINE, y, right - FINE, y), blend(palette.DULL_BRASS, palette.BRASS, glint))
    for x in range(-5 * FINE, 5 * FINE):
        glint = max(0.0, 1 - abs(x / FINE + 1) / 5)
        shine = blend(palette.STRINGING, blend(palette.BRASS, palette.BONE, 0.6), glint)
        pen.line((middle + x, 0, middle + x, bottom), shine)
    for joint in range(1, 5):
        y = joint * bottom // 5
        pen.line((middle - 5 * FINE, y, middle + 5 * FINE, y), palette.STRINGING, FINE)
    for x in 9 * FINE, right - 9 * FINE:
        for y in bottom // 6, bottom // 2, 5 * bottom // 6:
            pen.circle((x, y), 3.6 * FINE, palette.BRASS, palette.STRINGING, FINE)
            pen.line((x - 2 * FINE, y + FINE, x + 2 * FINE, y - FINE), palette.STRINGING, FINE)
    outline = Image.new("L", image.size)
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, right, bottom), 9 * FINE, 255)
    image.putalpha(outline)
    return shadowed(image.reduce(FINE), blur=1.5, drop=1)
