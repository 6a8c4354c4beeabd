"""The page and its files, compressed once and kept in memory."""

import asyncio
import gzip
import hashlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import msgspec
from aiohttp import web

from engine.position import START
from rendering.picture import jpeg
from rendering.scene import Scene
from texts.catalogue import LANGUAGES, Language, language_of, words
from web.page import phrases
from web.page.layout import layout
from web.page.templates import template
from web.page.woodwork import empty_board

_STATIC = Path(__file__).parents[1] / "static"
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
}
_FIRST_SCREEN = (
    "main.js",
    "main.css",
    "board.svg",
    "icon.svg",
    *(f"{code}/words.json" for code in LANGUAGES),
)
"""The page names these with their versions, so that a second visit asks for none of them."""


class _Asset(NamedTuple):
    plain: bytes
    compressed: bytes
    tag: str


class Assets:
    def __init__(self, public_url: str | None, language: Language, *, sandbox: bool) -> None:
        self._public_url, self._language, self._sandbox = public_url, language, sandbox
        self._made: dict[str, _Asset] = {}
        self._making = asyncio.Lock()
        self._sources: dict[str, Callable[[], bytes]] = {
            file.name: file.read_bytes for file in _STATIC.iterdir()
        }
        self._sources |= {"board.svg": empty_board, "preview.jpg": partial(jpeg, Scene(START))}
        for code in LANGUAGES:
            self._sources[f"{code}/words.json"] = partial(phrases.page_words, code)
            self._sources[f"{code}/book.json"] = partial(phrases.book, code)
            self._sources[f"{code}/glossary.json"] = partial(phrases.glossary, code)
            self._sources[f"{code}/manifest.json"] = partial(_manifest, code)

    async def page(self, request: web.Request) -> web.Response:
        """In the language that the page will probably choose. Its preview names no player."""
        wish = request.query.get("lang") or request.headers.get("Accept-Language", "")[:2]
        language, is_game = language_of(wish, self._language), request.path.startswith("/m/")
        urls = {name: f"/static/{name}?v={(await self._file(name)).tag}" for name in _FIRST_SCREEN}
        fill = partial(self._fill_page, language, is_game, urls)
        return _response(request, "page.html", await self._asset(f"{language} {is_game}", fill))

    async def serve(self, request: web.Request) -> web.Response:
        if (name := request.match_info["name"]) not in self._sources:
            raise web.HTTPNotFound
        asset = await self._file(name)
        fresh = any(tag.value == asset.tag for tag in request.if_none_match or ())
        response = web.Response(status=304) if fresh else _response(request, name, asset)
        # Without its version a browser must ask each time, or it would mix two releases.
        caching = (
            "max-age=31536000, immutable" if request.query.get("v") == asset.tag else "no-cache"
        )
        response.headers.update({"ETag": f'W/"{asset.tag}"', "Cache-Control": caching})
        return response

    async def _file(self, name: str) -> _Asset:
        return await self._asset(name, self._sources[name])

    async def _asset(self, name: str, source: Callable[[], bytes]) -> _Asset:
        if name not in self._made:
            async with self._making:
                if name not in self._made:
                    self._made[name] = await asyncio.to_thread(_prepare, source)
        return self._made[name]

    def _fill_page(self, language: Language, is_game: bool, urls: dict[str, str]) -> bytes:
        setup = {
            "origin": self._public_url,
            "language": self._language,
            "languages": LANGUAGES,
            "sandbox": self._sandbox,
            "layout": layout(),
            "urls": urls,
        }
        page = template("page.html").render(say=words(language), is_game=is_game, setup=setup)
        return page.encode()


def _manifest(language: Language) -> bytes:
    """What lets a phone put the page on its home screen."""
    say = words(language)
    return msgspec.json.encode(
        {
            "name": say("web-title"),
            "description": say("web-tagline"),
            "lang": language,
            "start_url": "/",
            "scope": "/",
            "display": "standalone",
            "background_color": "#16100c",
            "icons": [{"src": "/static/icon.png", "sizes": "512x512", "type": "image/png"}],
        }
    )


def _prepare(source: Callable[[], bytes]) -> _Asset:
    plain = source()
    return _Asset(plain, gzip.compress(plain), hashlib.sha256(plain).hexdigest()[:16])


def _response(request: web.Request, name: str, asset: _Asset) -> web.Response:
    headers = {
        "Content-Type": _TYPES[Path(name).suffix],
        "X-Content-Type-Options": "nosniff",
        "Vary": "Accept-Encoding",
    }
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return web.Response(body=asset.compressed, headers={**headers, "Content-Encoding": "gzip"})
    return web.Response(body=asset.plain, headers=headers)
