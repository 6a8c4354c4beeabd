"""Asks PUBLIC_URL for the site, as a player's browser would."""

import asyncio
import ssl
from collections.abc import Sequence
from typing import NamedTuple, NoReturn

import aiohttp

from bot.messengers.links import Links
from service.troubles import Trouble
from web.access.clients import COOKIE

SOCKET = f"/m/{'0' * 20}/socket"
BETWEEN_LOOKS = 20.0
_TIMEOUT = aiohttp.ClientTimeout(total=8)


class Fault(NamedTuple):
    cause: str
    advice: str
    is_certain: bool = True
    """Some networks do not let a machine reach its own public address, while all others can."""


async def fault_at(public_url: str) -> Fault | None:
    to_the_bot = "Point the reverse proxy at HOST and PORT."
    try:
        async with aiohttp.ClientSession(timeout=_TIMEOUT) as http:
            async with http.get(public_url) as page:
                if not page.ok:
                    return Fault(f"it answers with status {page.status}", to_the_bot)
                if COOKIE not in page.cookies:
                    return Fault("another site answers there, or cookies are dropped", to_the_bot)
            async with http.ws_connect(public_url + SOCKET, origin=public_url):
                return None
    except aiohttp.WSServerHandshakeError as error:
        advice = "Have the reverse proxy pass on the headers Upgrade, Connection and Origin."
        return Fault(f"WebSockets do not get through (status {error.status})", advice)
    except ssl.SSLCertVerificationError as error:
        cause = getattr(error, "certificate_error", error).verify_message
        advice = "Get one for this name from a public authority, and serve its whole chain."
        return Fault(f"its certificate is not trusted: {cause}", advice)
    except aiohttp.ClientSSLError:
        return Fault("it does not speak HTTPS", "Give the reverse proxy a certificate.")
    except aiohttp.ClientConnectorDNSError:
        return Fault("its name is not found", "Check the name, and its DNS record.", False)
    except TimeoutError:
        advice = (
            "Open the port in the firewall. If it opens on a phone, only this host is shut out."
        )
        return Fault("it does not answer in time", advice, False)
    except aiohttp.ClientError:
        return Fault(
            "nothing accepts a connection there", "Start the reverse proxy, and open its port."
        )


async def watch_site(public_url: str, trouble: Trouble, links: Sequence[Links]) -> NoReturn:
    """While the address is sure to lead nowhere, no message offers it."""
    while True:
        await asyncio.sleep(BETWEEN_LOOKS)
        if (fault := await fault_at(public_url)) and fault.is_certain:
            trouble.failed(f"PUBLIC_URL: {fault.cause}")
        else:
            trouble.worked()
        for each in links:
            each.public_url = None if trouble.cause else public_url
