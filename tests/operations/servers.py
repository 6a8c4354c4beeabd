"""Small real servers that stand between the bot and the world, sound or broken."""

import ssl
from contextlib import asynccontextmanager

import aiohttp
import trustme
from aiohttp import web
from aiohttp.test_utils import RawTestServer


def certificate_of(authority, name="127.0.0.1"):
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert(name).configure_cert(context)
    return context


@asynccontextmanager
async def serving(handler, *, untrusted=False):
    """Yields its address."""
    server = RawTestServer(handler)
    await server.start_server(ssl=certificate_of(trustme.CA()) if untrusted else None)
    try:
        yield str(server.make_url("")).rstrip("/")
    finally:
        await server.close()


def answering(status, text="<html>Welcome to nginx!</html>"):
    async def handle(_):
        return web.Response(status=status, text=text)

    return handle


def forwarding(to, **headers):
    """As a reverse proxy does by default, it drops Upgrade. `headers` are added to its replies."""

    async def handle(request):
        kept = {k: v for k, v in request.headers.items() if k not in ("Upgrade", "Connection")}
        url, body = to + request.path, await request.read()
        async with aiohttp.request(request.method, url, headers=kept, data=body) as reply:
            passed = {k: v for k, v in reply.headers.items() if k in ("Set-Cookie", "Content-Type")}
            return web.Response(
                status=reply.status, body=await reply.read(), headers=passed | headers
            )

    return handle
