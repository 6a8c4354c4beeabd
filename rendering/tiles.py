"""Joins a JPEG from tiles that are encoded already, since one board is much like the last.

Between two restart markers, a JPEG's bytes depend on the pixels of that run of blocks alone. A tile
is a few such runs, one below the other, and is known by the layers that touch it. The result is,
byte for byte, what encoding the whole picture would give.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import chain, product
from math import ceil
from typing import Any

from PIL import Image

from rendering.geometry import WIDTH
from rendering.layers import Layer, Layers

RUN = 7
"""The blocks between restart markers. Shorter runs are reused more, but each costs five bytes."""

_BLOCK, _RUNS_A_TILE = 16, 3
_TILE_WIDTH, _TILE_HEIGHT = RUN * _BLOCK, _RUNS_A_TILE * _BLOCK
_ACROSS = WIDTH // _TILE_WIDTH
_KEPT = 5000
"""Tiles in a generation, of about a kilobyte each."""

_RESTART = re.compile(b"\xff[\xd0-\xd7]")
_SCAN, _SCAN_HEADER, _END = b"\xff\xda", 14, b"\xff\xd9"


class _Placed:
    """A layer and the tiles that it touches. Compared by identity, it makes a cheap key."""

    __slots__ = "box", "mask", "pixels", "places"

    def __init__(self, layer: Layer) -> None:
        self.pixels, self.mask, left, top = layer
        right, bottom = left + self.mask.size[0], top + self.mask.size[1]
        self.box = left, top, right, bottom
        rows = range(max(top // _TILE_HEIGHT, 0), ceil(bottom / _TILE_HEIGHT))
        columns = range(max(left // _TILE_WIDTH, 0), min(ceil(right / _TILE_WIDTH), _ACROSS))
        self.places = [row * _ACROSS + column for row in rows for column in columns]


_placed = lru_cache(maxsize=4096)(_Placed)

_Tile = tuple[Any, ...]
"""Its place, and its layers from the lowest up."""
_Runs = tuple[bytes, ...]
"""Each with the marker that follows it in the whole picture."""


class Tiles:
    def __init__(self, background: Image.Image, encode: Callable[[Image.Image], bytes]) -> None:
        """`encode` must use fixed tables, and put a restart marker after every `RUN` blocks."""
        self._background, self._encode = background, encode
        down = background.height // _TILE_HEIGHT
        self._bare: list[_Tile] = [(place,) for place in range(_ACROSS * down)]
        self._header, scan = _split(encode(background))
        markers = [*_RESTART.findall(scan), _END]
        self._markers = [
            markers[row * _RUNS_A_TILE * _ACROSS + column :: _ACROSS][:_RUNS_A_TILE]
            for row, column in product(range(down), range(_ACROSS))
        ]
        # Two generations cost a hit one look-up, where a list by last use would cost three.
        self._recent: dict[_Tile, _Runs] = {}
        self._earlier: dict[_Tile, _Runs] = {}

    def jpeg(self, layers: Layers) -> bytes:
        """The background with these layers on it."""
        tiles = self._bare.copy()
        for placed in map(_placed, layers.pasted):
            for place in placed.places:
                tiles[place] += (placed,)
        runs = [self._recent.get(tile) or self._revived(tile) for tile in tiles]
        if missing := [tile for tile, found in zip(tiles, runs, strict=True) if not found]:
            for tile, fresh in zip(missing, self._encoded(missing), strict=True):
                runs[tile[0]] = self._recent[tile] = fresh
        if len(self._recent) > _KEPT:
            self._recent, self._earlier = {}, self._recent
        parts = [self._header]
        for first in range(0, len(runs), _ACROSS):
            parts += chain(*zip(*runs[first : first + _ACROSS], strict=True))
        return b"".join(parts)

    def _revived(self, tile: _Tile) -> _Runs:
        if runs := self._earlier.pop(tile, ()):
            self._recent[tile] = runs
        return runs

    def _encoded(self, tiles: list[_Tile]) -> list[_Runs]:
        """The runs of each tile, from one picture that holds them all, one below the other."""
        column = Image.new("RGB", (_TILE_WIDTH, _TILE_HEIGHT * len(tiles)), None)
        for number, tile in enumerate(tiles):
            top = number * _TILE_HEIGHT
            column.im.paste(self._drawn(*tile), (0, top, _TILE_WIDTH, top + _TILE_HEIGHT))
        runs = iter(_RESTART.split(_split(self._encode(column))[1]))
        return [tuple([next(runs) + end for end in self._markers[tile[0]]]) for tile in tiles]

    def _drawn(self, place: int, *layers: _Placed) -> object:
        # The checks in `Image.paste` take as long as blending a small sprite does.
        x, y = place % _ACROSS * _TILE_WIDTH, place // _ACROSS * _TILE_HEIGHT
        tile = self._background.im.crop((x, y, x + _TILE_WIDTH, y + _TILE_HEIGHT))
        for layer in layers:
            left, top, right, bottom = layer.box
            tile.paste(layer.pixels, (left - x, top - y, right - x, bottom - y), layer.mask)
        return tile


def _split(jpeg: bytes) -> tuple[bytes, bytes]:
    """A JPEG's headers, and its runs with the markers between them."""
    start = jpeg.index(_SCAN) + _SCAN_HEADER
    return jpeg[:start], jpeg[start : -len(_END)]
