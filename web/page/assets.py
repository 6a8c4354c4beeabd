"""The page and its files, compressed once and kept in memory."""

import asyncio
import gzip
import hashlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from aiohttp import web

from texts.catalogue import LANGUAGES, Language, words
from web.page import phrases
from web.page.layout import layout
from web.page.templates import template
from web.page.woodwork import empty_board

_HERE = Path(__file__).parent
_STATIC = _HERE.parent / "static"
_PAGE = "page.html"
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}
# The page names every module, or each level of imports would cost a round trip.
_LINKS = {".js": "modulepreload", ".css": "stylesheet"}


class _Asset(NamedTuple):
    plain: bytes
    compressed: bytes
    tag: str


class Assets:
    def __init__(self, public_url: str | None, language: Language, *, sandbox: bool) -> None:
        self._setup = {
            "origin": public_url,
            "language": language,
            "languages": LANGUAGES,
            "sandbox": sandbox,
        }
        self._language = language
        self._made: dict[str, _Asset] = {}
        self._making = asyncio.Lock()
        self._sources: dict[str, Callable[[], bytes]] = {
            file.relative_to(_STATIC).as_posix(): file.read_bytes
            for file in sorted(_STATIC.rglob("*"))
            if file.suffix in _TYPES
        }
        self._sources |= {_PAGE: self._fill_page, "board.svg": empty_board}
        for code in LANGUAGES:
            self._sources[f"{code}/words.json"] = partial(phrases.page_words, code)
            self._sources[f"{code}/book.json"] = partial(phrases.book, code)
            self._sources[f"{code}/glossary.json"] = partial(phrases.glossary, code)

    async def page(self, request: web.Request) -> web.Response:
        return _response(request, _PAGE, await self._asset(_PAGE))

    async def serve(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        if name == _PAGE or name not in self._sources:
            raise web.HTTPNotFound
        asset = await self._asset(name)
        fresh = any(tag.value == asset.tag for tag in request.if_none_match or ())
        response = web.Response(status=304) if fresh else _response(request, name, asset)
        # Names carry no version, so a browser must ask each time or it would mix two releases.
        response.headers.update({"ETag": f'W/"{asset.tag}"', "Cache-Control": "no-cache"})
        return response

    async def _asset(self, name: str) -> _Asset:
        if name not in self._made:
            async with self._making:
                if name not in self._made:
                    self._made[name] = await asyncio.to_thread(_prepare, self._sources[name])
        return self._made[name]

    def _fill_page(self) -> bytes:
        page = template(_PAGE).render(
            say=words(self._language),
            links=[
                (_LINKS[kind], name)
                for name in self._sources
                if (kind := Path(name).suffix) in _LINKS
            ],
            setup={**self._setup, "layout": layout()},
        )
        return page.encode()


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
