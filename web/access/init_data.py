"""Checks the signed `initData` with which a messenger opens a Mini App."""

import hmac
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import parse_qsl

import msgspec
from msgspec.structs import replace

from service.ids import stored_id, stored_username
from service.limits import DAY, MINUTE
from web.access.refusals import TurnedAwayError

LIFE = DAY
"""A page presents the same data at every reconnection, so it has to outlast a sitting."""
_CLOCK_SKEW = 5 * MINUTE


class TelegramUser(msgspec.Struct, frozen=True):
    id: int
    first_name: str
    last_name: str = ""
    username: str | None = None


class Launcher(NamedTuple):
    """A messenger that opens the Mini App."""

    messenger: int
    token: str
    web_clients: tuple[str, ...] = ()

    def __repr__(self) -> str:
        return f"Launcher({self.messenger})"


def launched_user(init_data: str, launchers: Sequence[Launcher], now: float) -> TelegramUser:
    """Whichever token has signed the data says whose user it is."""
    for messenger, token, _ in launchers:
        try:
            user = verified_user(init_data, token, now)
        except TurnedAwayError as error:
            if error.why != "forged":
                raise
        else:
            username = stored_username(messenger, user.username)
            return replace(user, id=stored_id(messenger, user.id), username=username)
    raise TurnedAwayError("forged")


def verified_user(init_data: str, token: str | None, now: float) -> TelegramUser:
    try:
        pairs = parse_qsl(init_data, keep_blank_values=True, strict_parsing=True)
        fields = dict(pairs)
        if not token or len(fields) < len(pairs):
            raise TurnedAwayError("forged")
        claimed = fields.pop("hash")
        checked = "\n".join(f"{key}={value}" for key, value in sorted(fields.items()))
        secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
        expected = hmac.digest(secret, checked.encode(), "sha256").hex()
        if not hmac.compare_digest(expected.encode(), claimed.encode()):
            raise TurnedAwayError("forged")
        if not -_CLOCK_SKEW <= now - int(fields["auth_date"]) <= LIFE:
            raise TurnedAwayError("outdated")
        return msgspec.json.decode(fields["user"], type=TelegramUser)
    except (KeyError, ValueError):
        raise TurnedAwayError("forged") from None
