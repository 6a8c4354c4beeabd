from contextlib import AsyncExitStack

import aiohttp
import pytest
from playwright.async_api import async_playwright, expect

from tests.programs import free_port
from tests.web.guests import Guest
from tests.web.tabs import Tab

FLAGS = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    # Parts of Chromium's own window are web pages too, which cost each tab two seconds of CPU.
    "--disable-features=InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "WebUIReloadButton,SpareRendererForSitePerProcess,PaintHolding,Translate,OptimizationHints",
]
PHONE = {"width": 360, "height": 640}

expect.set_options(timeout=30_000)


@pytest.fixture
def more_settings():
    port = free_port()
    return {"PORT": str(port), "PUBLIC_URL": f"http://127.0.0.1:{port}", "DEFAULT_LANGUAGE": "en"}


@pytest.fixture
async def new_tab(chromium):
    """Opens an address as a new person, with cookies of their own. No console may complain."""
    tabs = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=FLAGS)

        async def new_tab(address, script="", prepare=None, **options):
            options = {"viewport": PHONE, "locale": "en", "reduced_motion": "reduce", **options}
            context = await browser.new_context(**options)
            if script:
                await context.add_init_script(script)
            tabs.append(tab := Tab(await context.new_page()))
            if prepare:
                await prepare(tab.page)
            await tab.page.goto(address)
            return tab

        yield new_tab
        await browser.close()
    assert [error for tab in tabs for error in tab.errors] == []


@pytest.fixture
async def new_guest(app):
    """Someone who speaks the page's protocol without a browser."""
    async with AsyncExitStack() as stack:

        async def new_guest(address=app.address, **headers):
            http = aiohttp.ClientSession(
                address,
                headers={"Origin": address, **headers},
                cookie_jar=aiohttp.CookieJar(unsafe=True),
            )
            await stack.enter_async_context(http)
            await http.get("/")
            return Guest(http)

        yield new_guest


@pytest.fixture
async def pair(new_guest, arrange):
    """Two guests at a table, where the first is to play an opening 3-1."""
    host, friend = await new_guest(), await new_guest()
    await host.sit(table_id := await host.open("link"))
    await friend.sit(table_id)
    await friend.ask("join")
    table = await arrange(table_id)
    for guest in host, friend:
        await guest.sees(lambda view: view["question"] == table.match.question)
    return host, friend


@pytest.fixture
def against_a_friend(app, new_tab, new_guest, arrange):
    """A tab that is to play an opening 3-1 in a tournament match, and its opponent."""

    async def start(**options):
        tab, friend = await new_tab(app.address, **options), await new_guest()
        await tab.page.locator(".terms").click()
        await tab.page.get_by_label("Tournament").check()
        await tab.press("Done", "Invite a friend")
        await tab.reaches("inviting")
        await friend.sit(tab.table_id)
        await friend.ask("join", name="Bob")
        await tab.begin_again(arrange)
        return tab, friend

    return start
