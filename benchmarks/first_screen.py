"""The browser board's first screen on a poor line: 400 ms a round trip, and 400 kbit/s.

The time runs until its main button can be tapped and its board is drawn. Beside it stands that of
one file of the same size, which no page could beat.
"""

import asyncio
import random
import shutil
from statistics import median
from tempfile import TemporaryDirectory

from aiohttp import web
from aiohttp.test_utils import RawTestServer
from playwright.async_api import Browser, Page, async_playwright

from benchmarks.verdicts import Verdicts
from tests.running import Process
from tests.web.conftest import FLAGS, PHONE

_LINE = {"offline": False, "latency": 400, "downloadThroughput": 50_000, "uploadThroughput": 50_000}
_RUNS = 5
_USABLE = """() => new Promise(function look(resolve) {
  const isThere = document.querySelector(".ways .primary") && document.images[0]?.complete;
  isThere ? resolve(performance.now() / 1000) : requestAnimationFrame(() => look(resolve));
})"""
_SIZES = "performance.getEntries().flatMap((each) => each.transferSize ?? [])"


async def on_a_poor_line(browser: Browser) -> Page:
    context = await browser.new_context(viewport=PHONE, locale="fa")
    page = await context.new_page()
    tools = await context.new_cdp_session(page)
    await tools.send("Network.enable")
    await tools.send("Network.emulateNetworkConditions", _LINE)
    return page


async def visit(page: Page, address: str) -> float:
    await page.goto(address, wait_until="commit")
    return float(await page.evaluate(_USABLE))


async def one_file(browser: Browser, size: int) -> float:
    async def serve(_: web.BaseRequest) -> web.Response:
        return web.Response(
            text=f"<!--{random.Random(1).randbytes(size // 2).hex()}-->", content_type="text/html"
        )

    async with RawTestServer(serve) as server:
        await (page := await on_a_poor_line(browser)).goto(str(server.make_url("/")))
        return float(await page.evaluate("performance.getEntries()[0].responseEnd / 1000"))


async def measure(verdicts: Verdicts) -> None:
    first, second = [], []
    with TemporaryDirectory() as folder:
        async with Process({"PORT": "0"}, folder) as bot, async_playwright() as playwright:
            browser = await playwright.chromium.launch(
                executable_path=shutil.which("chromium"), args=FLAGS
            )
            for _ in range(_RUNS):
                first.append(await visit(page := await on_a_poor_line(browser), bot.address))
                await page.wait_for_load_state("networkidle")
                sizes = await page.evaluate(_SIZES)
                second.append(await visit(page, bot.address))
            floor = median([await one_file(browser, sum(sizes)) for _ in range(_RUNS)])
    verdicts.at_most("requests", len(sizes), 12)
    verdicts.note("kB", sum(sizes) / 1000)
    verdicts.at_most("first visit, median, s", median(first), 2.5)
    verdicts.note("one file of that size, s", floor)
    verdicts.note("  ratio", median(first) / floor)
    verdicts.note("second visit, median, s", median(second))


if __name__ == "__main__":
    with Verdicts() as verdicts:
        asyncio.run(measure(verdicts))
