"""The document that is sent as a widget. `npm run build` makes it from `source/`."""

from importlib.resources import files

HTML = (files("widget") / "board.min.html").read_text(encoding="utf-8")

HEIGHT = 0
"""Telegram's word for "as tall as it turns out": the board grows with the bubble's width."""
