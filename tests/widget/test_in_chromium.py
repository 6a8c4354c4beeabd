"""Whole matches through the sandbox's chat page, tapped where a finger would tap."""

import aiohttp
import pytest
from playwright.async_api import async_playwright, expect

from engine import commands as do
from engine.match import Moving
from engine.position import BAR, OFF
from engine.robot.tips import choose
from tests.web.conftest import FLAGS
from tests.widget.seats import PEOPLE
from texts.catalogue import words
from widget.document import HEIGHT, HTML

SHORT_REPLAYS = """
if (window !== top) {
  const wait = setTimeout;
  setTimeout = (run, delay) => wait(run, delay < 1000 ? 0 : delay);
}
"""


@pytest.fixture
async def url(telegram):
    async with telegram.serve() as url:
        yield url


@pytest.fixture
async def call(telegram, url):
    async with aiohttp.ClientSession(url) as http:

        async def call(method, **fields):
            async with http.post(f"/bot{telegram.token}/{method}", json=fields) as response:
                return (await response.json())["result"]

        yield call


@pytest.fixture
async def open_chat(chromium, url):
    """Opens a person's chat with the bot on a narrow phone. No script may fail."""
    errors = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=FLAGS)

        async def open_chat(person, **options):
            page = await browser.new_page(viewport={"width": 360, "height": 640}, **options)
            page.on("pageerror", lambda error: errors.append(error))
            await page.add_init_script(f"{SHORT_REPLAYS} else sessionStorage.person = {person}")
            await page.goto(f"{url}/chat")
            await page.locator("#back").click()
            await page.locator("#chats").get_by_role("button", name="Takhteh").click()
            return page

        yield open_chat
        await browser.close()
    assert errors == []


def place_of(point, board):
    """Where the second checker on one of the viewer's points would be, on the page."""
    columns = [12, 10, 8, 6, 4, 2, -2, -4, -6, -8, -10, -12]
    x = {OFF: 14.4, BAR: 0}.get(point, columns[min(point, BAR - point) - 1])
    em = board["width"] / 30
    return board["x"] + (13.8 + x) * em, board["y"] + (14.2 + (9 if point <= 12 else -9)) * em


@pytest.mark.parametrize(
    ("side", "language", "theme", "terms"),
    [(0, "en", "light", ("simple", 1)), (1, "fa", "dark", ("tournament", 2))],
)
async def test_a_whole_match(seats, call, open_chat, side, language, theme, terms):
    seats.say = say = words(language)
    person, offset = PEOPLE[side], 0
    await seats.start(*terms)
    page = await open_chat(person, color_scheme=theme, reduced_motion="reduce")
    fields = {"html": HTML, "height": HEIGHT, "allow_queries": True, "caption": "Backgammon"}
    sent = await call("sendWidget", chat_id=person, chat_data=await seats.state(side), **fields)
    at = {"chat_id": person, "message_id": sent["message_id"]}
    widget = page.frame_locator("iframe")

    async def answer():
        nonlocal offset
        (update,) = await call("getUpdates", offset=offset, timeout=30)
        query, offset = update["widget_query"], update["update_id"] + 1
        result = await seats.ask(query["data"], person)
        await call("answerWidgetQuery", widget_query_id=query["id"], data=result)

    await answer()
    while (match := await seats.match()).waiting_for is not None:
        command = choose(match)
        if match.waiting_for != side:
            await seats.act(1 - side, command)
            await call("editMessageWidgetData", chat_data=await seats.state(side), **at)
            continue
        if isinstance(match.phase, Moving):
            await widget.locator(".free").first.wait_for()
            board = await widget.locator("#board").bounding_box()
            for leg in command.legs:
                await page.mouse.click(*place_of(leg.source, board))
                await page.mouse.click(*place_of(leg.target, board))
            command = do.Confirm()
        label = say(f"button-{command.__struct_config__.tag}")
        await widget.get_by_role("button", name=label, exact=True).click()
        await answer()
    ending = "widget-won" if match.phase.winner == side else "widget-lost"
    await expect(widget.locator("#line")).to_have_text(say(ending))
    await expect(page.locator(".stopped")).to_have_count(0)
