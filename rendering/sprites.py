"""Small smooth-edged pictures that are made once and pasted many times."""

from functools import lru_cache

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from rendering import lettering
from rendering.geometry import Spot
from rendering.layers import Surface
from rendering.palette import Colour

FINE = 4
"""Pillow draws shapes with hard edges, so sprites are drawn this much larger and then reduced."""


def sheet(width: int, height: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    """A transparent sheet, `FINE` times the size, and a pen for it."""
    image = Image.new("RGBA", (width * FINE, height * FINE))
    return image, ImageDraw.Draw(image)


def tablet(width: int, height: int, radius: int, body: Colour, edge: Colour) -> Image.Image:
    """A piece with rounded corners and a bevel, lit from above."""
    image, pen = sheet(width, height)
    right, bottom = image.width - 1, image.height - 1
    pen.rounded_rectangle((0, 0, right, bottom), radius * FINE, edge)
    face = Image.new("RGB", image.size, blend(body, (0, 0, 0), 0.3))
    bevel = min(width, height) * FINE // 16
    lit = ImageDraw.Draw(face)
    lit.rounded_rectangle(
        (bevel // 2, 0, right - bevel // 2, bottom // 2),
        radius * FINE,
        blend(body, (255, 255, 255), 0.3),
    )
    lit.rounded_rectangle((bevel, bevel, right - bevel, bottom - bevel), radius * FINE, body)
    rim = 3 * FINE // 2
    inside = Image.new("L", image.size)
    ImageDraw.Draw(inside).rounded_rectangle(
        (rim, rim, right - rim, bottom - rim), radius * FINE - rim, 255
    )
    image.paste(face.filter(ImageFilter.BoxBlur(bevel // 2)), mask=inside)
    return image.reduce(FINE)


def shadowed(piece: Image.Image, blur: float, drop: int) -> Image.Image:
    """A piece in the middle of a larger sprite, above its own soft shadow."""
    margin = round(2 * blur)
    size = piece.width + 2 * margin, piece.height + 2 * (margin + drop)
    shade = Image.new("L", size)
    shade.paste(170, (margin, margin + 2 * drop), piece)
    sprite = Image.new("RGBA", size, (16, 6, 0))
    sprite.putalpha(shade.filter(ImageFilter.GaussianBlur(blur)))
    sprite.alpha_composite(piece, (margin, margin + drop))
    return sprite


@lru_cache(maxsize=256)
def digits(text: str, size: int, colour: Colour) -> Image.Image:
    """A number, cut to its ink."""
    glyphs = [_glyph(char, size) for char in text]
    gap = size * FINE // 18
    width = sum(glyph.width + gap for glyph in glyphs) - gap
    ink, x = Image.new("L", (width, glyphs[0].height)), 0
    for glyph in glyphs:
        ink.paste(glyph, (x, 0))
        x += glyph.width + gap
    ink = ink.crop(ink.getbbox()).reduce(FINE)
    sprite = Image.new("RGBA", ink.size, colour)
    sprite.putalpha(ink)
    return sprite


@lru_cache(maxsize=128)
def _glyph(char: str, size: int) -> Image.Image:
    image = Image.new("L", (size * FINE, size * FINE * 5 // 4))
    if char.isascii():
        font = ImageFont.load_default(size * FINE)
        # The built-in font has no bold, and its regular weight is lost in a chat bubble.
        ImageDraw.Draw(image).text((size // 2, 0), char, 255, font, stroke_width=size * FINE // 42)
    else:
        image.paste(lettering.ink(char, size * FINE, image.width))
    left, _, right, _ = image.getbbox() or (0, 0, image.width, 0)
    return image.crop((left, 0, right, image.height))


def inscribed(piece: Image.Image, inscription: Image.Image) -> Image.Image:
    """A copy of a piece with something in its middle, narrowed if it would not fit."""
    if inscription.width > (room := piece.width - 10):
        inscription = inscription.resize((room, inscription.height))
    piece = piece.copy()
    corner = (piece.width - inscription.width) // 2, (piece.height - inscription.height) // 2
    piece.alpha_composite(inscription, corner)
    return piece


def stamp(picture: Surface, sprite: Image.Image, centre: Spot) -> None:
    width, height = sprite.size
    pin(picture, sprite, centre[0] - width // 2, centre[1] - height // 2)


def pin(picture: Surface, sprite: Image.Image, left: int, top: int) -> None:
    picture.paste(sprite, (left, top), sprite)


def blend(colour: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue
