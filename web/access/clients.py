"""Who is at the other end: a messenger's user, a guest with a cookie, or a mere onlooker."""

import hashlib
import re
import secrets
from dataclasses import dataclass

from aiohttp import web

from service.learning.orders import Asker
from service.limits import DAY
from service.tables.table import Table
from service.tables.visitor import Visitor
from texts.direction import clean_name
from web.access.init_data import TelegramUser
from web.access.refusals import TurnedAwayError

COOKIE = "takhteh_guest"
_COOKIE_LIFE = 90 * DAY


@dataclass(frozen=True)
class Client:
    address: str
    person: str | None
    user: TelegramUser | None = None
    key: str = ""

    @property
    def asker(self) -> Asker:
        network = "network-" + hashlib.sha256(self.address.encode()).hexdigest()[:32]
        return Asker(self.person or network, None if self.user else network)

    def check_may_see(self, table: Table) -> None:
        table.check_visible_to(self.person, key=self.key)

    def visitor(self, request: str, guest_name: str) -> Visitor:
        if user := self.user:
            name = clean_name(f"{user.first_name} {user.last_name}".strip())
            return Visitor(str(user.id), name, request, user.username)
        if not self.person:
            raise TurnedAwayError("no-cookie")
        return Visitor(self.person, clean_name(guest_name), request, guest=True)


def guest_of(request: web.Request) -> str | None:
    """Only a hash is stored, so a copy of the store opens nobody's seat."""
    cookie = _cookie_of(request)
    return cookie and "g" + hashlib.sha256(cookie.encode()).hexdigest()[:32]


def renew_cookie(request: web.Request, response: web.Response, *, secure: bool) -> None:
    cookie = _cookie_of(request) or secrets.token_hex(32)
    response.set_cookie(
        COOKIE, cookie, max_age=_COOKIE_LIFE, httponly=True, samesite="Lax", secure=secure
    )


def _cookie_of(request: web.Request) -> str | None:
    cookie = request.cookies.get(COOKIE, "")
    return cookie if re.fullmatch("[0-9a-f]{64}", cookie) else None
