"""What is checked of a request before it is looked at, and what a page may do once loaded."""

from collections.abc import Iterable
from contextlib import suppress
from ipaddress import ip_address, ip_network

from aiohttp import web
from yarl import URL

_WEB_CLIENTS = [f"https://{name}.telegram.org" for name in ("web", "webk", "weba", "webz")]


def page_headers(framed_by: Iterable[str] = ()) -> dict[str, str]:
    """`framed_by` are the origins of the messengers' web clients, by default Telegram's."""
    policy = (
        "default-src 'none'",
        *(f"{kind}-src 'self'" for kind in ("script", "style", "img", "connect", "manifest")),
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors " + " ".join(list(framed_by) or _WEB_CLIENTS),
        "require-trusted-types-for 'script'",
    )
    return {
        "Content-Security-Policy": "; ".join(policy),
        # The address of a match is all it takes to watch it.
        "Referrer-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
        "Cache-Control": "no-store",
    }


PAGE_HEADERS = page_headers()


def check_origin(request: web.Request, public_url: str | None) -> None:
    """Browsers send cookies along with another site's requests, but cannot hide where from."""
    # Behind a proxy that ends TLS, the request's own scheme is not the page's.
    own = [f"{scheme}://{request.host}" for scheme in ("http", "https")]
    if public_url:
        own.append(str(URL(public_url).origin()))
    if request.headers.get("Origin") not in own:
        raise web.HTTPForbidden(text="This request comes from another site.")


def address_of(request: web.Request, *, proxied: bool) -> str:
    """Whom to count a request against. One IPv6 subscriber has a whole /64 to choose from."""
    try:
        address = ip_address(request.remote or "")
    except ValueError:
        return "unknown"
    if proxied and address.is_private:
        # The proxy appends the peer that it saw. Anything before that is the client's own word.
        forwarded = ",".join(request.headers.getall("X-Forwarded-For", ()))
        with suppress(ValueError):
            address = ip_address(forwarded.rpartition(",")[2].strip())
    if address.version == 4:
        return str(address)
    return str(address.ipv4_mapped or ip_network((address.packed, 64), strict=False))
