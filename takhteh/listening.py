"""Opens a port, or says why that cannot be done."""

import errno
from contextlib import AsyncExitStack

from aiohttp import web
from yarl import URL

from takhteh.settings import SetupError


async def serve(
    stack: AsyncExitStack, app: web.Application, host: str, port: int, prefix: str
) -> str:
    # No access log: in the sandbox the paths hold a token, and elsewhere the links to games.
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1, auto_decompress=False)
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    try:
        await web.TCPSite(runner, host, port, backlog=1024).start()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            advice = f"set {prefix}PORT to a free one, unless Takhteh is running already"
            raise SetupError(f"port {port} is taken: {advice}") from None
        cause = error.strerror or error
        raise SetupError(
            f"cannot listen on {host}, port {port}: check {prefix}HOST and {prefix}PORT ({cause})"
        ) from None
    return local_address(host, runner.addresses[0][1])


def local_address(host: str, port: int) -> str:
    reached_at = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return str(URL.build(scheme="http", host=reached_at, port=port))
