"""What is forwarded after a match: its result as a card, and its turning point as an animation."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image, ImageDraw, ImageEnhance, ImageFilter

from rendering import lettering
from rendering.geometry import WIDTH
from rendering.palette import BONE, BRASS, MARK
from rendering.picture import draw, encode
from rendering.scene import Scene

LARGEST_ANIMATION = 1_000_000
_WIDTHS = 672, 504, 336
"""Of an animation: the first with which it is small enough."""
_LINES = (BRASS, 44, 250), (BONE, 92, 330), (MARK, 76, 480), (BONE, 44, 600), (BRASS, 34, 690)
"""The colour, the size and the top of each line of a card."""


def result_card(scene: Scene, lines: Sequence[str], *, right_to_left: bool) -> bytes:
    """Five lines of words over the final board."""
    card = draw(scene)
    panel = 56, 200, WIDTH - 56, 780
    behind = card.crop(panel).filter(ImageFilter.GaussianBlur(10))
    card.paste(ImageEnhance.Brightness(behind).enhance(0.25), panel)
    ImageDraw.Draw(card).rectangle(panel, outline=BRASS, width=5)
    for text, (colour, size, top) in zip(lines, _LINES, strict=True):
        room = WIDTH - 160
        natural = lettering.ink(text, size, 10 * room, right_to_left=right_to_left).width
        size = max(size * room // max(natural, room), size * 2 // 3)
        words = lettering.ink(text, size, room, right_to_left=right_to_left)
        card.paste(colour, ((WIDTH - words.width) // 2, top), words)
    return encode(card)


def animation(frames: Sequence[tuple[Scene, int]]) -> bytes:
    """A GIF of scenes, each with the milliseconds that it stays."""
    pictures, file = [draw(scene) for scene, _ in frames], BytesIO()
    for width in _WIDTHS:
        size = width, pictures[0].height * width // WIDTH
        small = [picture.resize(size, Image.Resampling.LANCZOS) for picture in pictures]
        # With one palette for all, a frame holds only what has changed.
        sample = Image.new("RGB", (width * len(small), size[1]))
        for number, picture in enumerate(small):
            sample.paste(picture, (number * width, 0))
        palette = sample.quantize(255, Image.Quantize.FASTOCTREE)
        first, *rest = (p.quantize(palette=palette, dither=Image.Dither.NONE) for p in small)
        file = BytesIO()
        times = [time for _, time in frames]
        first.save(file, "GIF", save_all=True, append_images=rest, duration=times, loop=0)
        if file.tell() <= LARGEST_ANIMATION:
            break
    return file.getvalue()
