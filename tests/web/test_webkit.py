"""A whole game in WebKitGTK, the nearest thing to an iPhone's browser that runs on Linux."""

import asyncio
import os
import signal
from contextlib import asynccontextmanager, suppress

import aiohttp

from service.tables.table import Finished
from tests.programs import free_port, program
from tests.web.tabs import NEXT_TAP

APPEARS = """(selector) => new Promise(function look(resolve) {
  document.querySelector(selector) ? resolve() : requestAnimationFrame(() => look(resolve));
})"""


@asynccontextmanager
async def webkit(home):
    """Yields a function that gives a WebDriver command."""
    port, options = free_port(), home / ".config/gtk-3.0/settings.ini"
    options.parent.mkdir(parents=True)
    # To the page this is `prefers-reduced-motion`, so that no play is acted out at length.
    options.write_text("[Settings]\ngtk-enable-animations=0\n")
    driver = await asyncio.create_subprocess_exec(
        *(program("xvfb-run"), "--auto-servernum", program("WebKitWebDriver"), f"--port={port}"),
        env={"PATH": os.environ["PATH"], "HOME": str(home), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"},
        start_new_session=True,
    )
    try:
        async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http:

            async def command(path, **fields):
                async with http.post(session + path, json=fields) as reply:
                    assert reply.ok, await reply.text()
                    return (await reply.json())["value"]

            session, opened = "/session", None
            while not opened:
                with suppress(aiohttp.ClientConnectorError):
                    opened = await command("", capabilities={})
            session += f"/{opened['sessionId']}"
            yield command
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        await driver.wait()


async def test_a_whole_game_against_the_robot(app, tmp_path):
    async with webkit(tmp_path) as command:

        async def evaluate(function, *args):
            return await command(
                "/execute/sync", script=f"return ({function})(...arguments)", args=args
            )

        await command("/url", url=app.address)
        await evaluate(APPEARS, ".ways .primary")
        await evaluate("""() => {
          window.faults = [];
          addEventListener("error", ({message}) => faults.push(message));
          addEventListener("unhandledrejection", ({reason}) => faults.push(String(reason)));
          document.querySelector(".ways .primary").click();
        }""")
        while tap := await evaluate(NEXT_TAP):
            move = {"type": "pointerMove", "x": round(tap[0]), "y": round(tap[1]), "duration": 0}
            click = [move, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
            await command(
                "/actions", actions=[{"type": "pointer", "id": "mouse", "actions": click}]
            )
        assert await evaluate("() => faults") == []
        table = await app.club.tables.need(await evaluate("() => location.pathname.slice(3)"))
    assert isinstance(table, Finished)
    assert table.match.game.result.ending == "bore-off"
