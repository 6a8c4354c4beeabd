"""The document in which the page runs a widget."""

from functools import cache
from pathlib import Path

from sandbox.content.widgets import Widget

# `sandbox` gives the document an origin of its own even if it is opened outside the page.
POLICY = (
    "sandbox allow-scripts; default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; "
    "style-src 'unsafe-inline'; img-src data:; base-uri 'none'; frame-ancestors 'self'"
)


def frame_document(widget: Widget, static: Path) -> str:
    return _runtime(static) + widget.html


@cache
def _runtime(static: Path) -> str:
    """Written into the document, because the policy lets it load nothing."""
    style, limits, api = (
        (static / f"widget-{name}").read_text("utf-8")
        for name in ("defaults.css", "limits.js", "api.js")
    )
    scripts = "".join(f'<script>"use strict";{{{script}}}</script>' for script in (limits, api))
    return f"<!doctype html><style>{style}</style>{scripts}"
