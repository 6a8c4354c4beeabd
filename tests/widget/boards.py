"""The built document's script in QuickJS, tapped and read as a player would."""

import json
import re
from collections import Counter
from pathlib import Path

import quickjs

from engine.position import BAR, OFF, Position
from widget.document import HTML

SCRIPT = re.search(r"<script>(.*)</script>", HTML, re.DOTALL)[1]
RUNTIME = (Path(__file__).parent / "runtime.js").read_text()
MEMORY = 8 * 2**20
REPLAY, RETRY = 20_000, 6000
"""Milliseconds that are sure to be enough for each."""


class Board:
    def __init__(self, chat_data, stored=None):
        self.chat_data = chat_data
        self._context = quickjs.Context()
        self._context.set_memory_limit(MEMORY)
        self._context.eval(RUNTIME)
        self._call("prepare", chat_data, stored)
        self._context.eval(SCRIPT)

    def _call(self, name, *arguments):
        result = self._context.eval(f"JSON.stringify([outside.{name}(...{json.dumps(arguments)})])")
        while self._context.execute_pending_job():
            pass
        return json.loads(result)[0]

    def restarted(self):
        return Board(self.chat_data, self._call("app", "stored"))

    def push(self, chat_data):
        self.chat_data = chat_data
        self._call("push", chat_data)

    def resolve(self, result):
        self._call("settle", "resolve", {"result": result})

    def reject(self, code):
        self._call("settle", "reject", {"code": code})

    def wait(self, milliseconds=REPLAY):
        self._call("pass", milliseconds)

    def tap(self, *points):
        self._call("tap", points)

    def press(self, label):
        self._call("press", label)

    @property
    def request(self):
        """The one that waits for its answer."""
        return self._call("request")

    @property
    def asked(self):
        return self._call("app", "asked")

    @property
    def haptics(self):
        return self._call("app", "haptics")

    @property
    def line(self):
        return self._call("line")

    @property
    def labels(self):
        return [label for label, _ in self._call("buttons") if label]

    @property
    def enabled(self):
        return {label for label, enabled in self._call("buttons") if label and enabled}

    def pieces(self, look):
        """The classes, place and text of each piece of one class."""
        return [
            (classes.split(), tuple(map(float, place.replace("em", "").split())), text)
            for classes, place, text in self._call("pieces")
            if look in classes.split()
        ]

    def points(self, look):
        return {_point(*place) for _, place, _ in self.pieces(look)}

    @property
    def dice(self):
        """Each die, and whether it is still to be played."""
        return [(int(look[1][-1]), "used" not in look) for look, _, _ in self.pieces("die")]

    def position(self, colour="light"):
        """As it is drawn, with the viewer, who has this colour, as the mover."""
        near, far = Counter(), Counter()
        for look, place, _ in self.pieces("checker") + self.pieces("slab"):
            point = _point(*place)
            if colour in look:
                near[point] += 1
            else:
                far[point if point in (OFF, BAR) else BAR - point] += 1
        return Position(*(bytes(side[point] for point in range(BAR + 1)) for side in (near, far)))


def _point(x, y):
    """The viewer's number for what lies at a place, in em from the middle of the bar."""
    if x == 0 or x > 13:
        return OFF if x else BAR
    lower = [12, 10, 8, 6, 4, 2, -2, -4, -6, -8, -10, -12].index(x) + 1
    return lower if y > 0 else BAR - lower
