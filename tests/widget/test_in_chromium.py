"""Whole matches against the running bot through the sandbox's chat page, tapped by position."""

import pytest
from playwright.async_api import async_playwright, expect

from engine import commands as do
from engine.match import Moving
from engine.position import BAR, OFF
from engine.robot.tips import choose
from sandbox import Limits
from tests.running import until_stored
from tests.web.conftest import FLAGS
from tests.widget.seats import PEOPLE, TABLE, Seats

SPEED = 10
"""How much faster than life Telegram's limits, the bot's pace and the replays run."""


@pytest.fixture
def more_settings(telegram):
    telegram.limits = Limits().scaled(SPEED)
    return {"CHAT_MESSAGES_PER_SECOND": str(SPEED)}


@pytest.fixture
async def open_chat(chromium, settings):
    """Opens a person's chat with the bot on a narrow phone. No script may fail."""
    errors = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=FLAGS)

        async def open_chat(person, **options):
            page = await browser.new_page(viewport={"width": 360, "height": 800}, **options)
            page.on("pageerror", lambda error: errors.append(error))
            await page.add_init_script(f"""
                const wait = setTimeout;
                if (window === top) sessionStorage.person = {person};
                else window.setTimeout = (run, delay) => wait(run, delay / {SPEED});
            """)
            await page.goto(f"{settings['TELEGRAM_API_URL']}/chat")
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
async def test_a_whole_match(app, telegram, open_chat, side, language, theme, terms):
    seats, person = Seats(app.club, language), telegram.people[int(PEOPLE[side])]
    say = seats.say
    await seats.start(*terms)
    await app.club.tables.list_under(PEOPLE[side], TABLE)
    page = await open_chat(person.id, color_scheme=theme, reduced_motion="reduce")
    person.say(person.private, "/board")
    await page.get_by_role("button", name=say("button-touch-board")).click()
    widget = page.frame_locator("iframe")
    await widget.locator(".checker").first.wait_for()
    earlier, choices = len(telegram.calls), 0

    while (match := await seats.match()).waiting_for is not None:
        command = choose(match)
        if match.waiting_for != side:
            await seats.act(1 - side, command)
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
        await until_stored(app.club.tables, TABLE, lambda table, old=match: table.match != old)
        choices += 1

    ending = "widget-won" if match.phase.winner == side else "widget-lost"
    await expect(widget.locator("#line")).to_have_text(say(ending))
    await expect(page.locator(".stopped")).to_have_count(0)
    calls = telegram.calls[earlier:]
    methods = [call.method for call in calls]
    assert methods.count("answerWidgetQuery") <= choices + 1
    assert not {"sendPhoto", "editMessageMedia", "sendWidget"} & set(methods)
    assert 429 not in [call.status for call in calls]
