"""A player answers only what they were shown, and is told what the opponent did. Real Chromium."""

import asyncio
import time

from playwright.async_api import expect

from engine.match import Cube, DoubleOffered, MayDouble
from engine.record import Game

TONES = """
window.tones = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (time) { tones += 1; start.call(this, time); };
"""


async def test_resigning_shows_the_stakes_as_they_are_now(against_a_friend, arrange):
    tab, friend = await against_a_friend()
    offers = tab.sheet.locator(".grave")
    await tab.press("Menu", "Resign")
    await expect(offers.first).to_have_text("Single game: 1 point")
    await arrange(tab.table_id, cube=Cube(2, 0), games=(Game(score=(1, 4)),))
    await expect(tab.sheet).to_contain_text("You have 1 and your opponent has 4, in a match to 7.")
    await expect(offers).to_have_text(
        ["Single game: 2 points", "Gammon: 4 pointsThat loses the match.", "Resign the match"]
    )
    assert await tab.serious_findings() == []

    await tab.press("Single game: 2 points")
    await friend.sees(lambda view: view["buttons"][1]["label"] == "Accept")
    await friend.act("decline")
    notice = tab.page.locator(".notice")
    await expect(notice).to_have_text("\u2068Bob\u2069 declined your resignation. Play on!")
    assert friend.view["notice"] is None

    await tab.press("Menu", "Resign")
    await friend.act("concede")
    await expect(tab.sheet).to_be_hidden()
    await expect(tab.page.locator(".plaque")).to_have_text(
        "\u2068Host\u2069 wins by forfeit, at 1–4"
    )
    await expect(tab.page.locator(".score")).to_have_text(["4", "1"])
    await expect(tab.page.locator("h1")).to_contain_text("First to 7")
    await friend.ask("rematch")
    await expect(notice).to_have_text("\u2068Bob\u2069 offers a rematch.")
    await tab.press("Rematch")
    await tab.reaches("playing")


async def test_a_second_tap_or_key_never_answers_the_next_question(app, against_a_friend, arrange):
    tab, friend = await against_a_friend(prepare=lambda page: page.clock.install())
    page = tab.page
    await tab.drag(8, 4)
    await expect(tab.button("Confirm")).to_be_enabled()
    await tab.reaches("playing")
    box = await tab.button("Confirm").bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    await tab.stop_time()
    await page.mouse.click(*spot)
    await friend.sees(lambda view: view["status"] == "Your turn: roll or double")
    await friend.act("double")
    await expect(tab.button("Take")).to_be_visible()
    await page.mouse.click(*spot)
    await tab.button("Take").press("Enter")
    # The socket keeps its order, so whatever those two had sent would arrive before this.
    await tab.press("Say something", "😩 Ouch!")
    await expect(page.locator(".bubble:has(.side-0)")).to_have_text("😩 Ouch!")
    assert (await app.club.tables.need(tab.table_id)).match.phase == DoubleOffered()

    await tab.press("Menu", "Resign")
    await tab.button("Resign the match").click(force=True)
    await expect(tab.sheet).to_be_visible()
    await page.clock.resume()
    await tab.press("Keep playing", "Take")
    await friend.sees(lambda view: view["picture"]["cube"]["owner"] == 0)


async def test_a_tap_counts_after_a_flick_and_on_a_slow_line(app, against_a_friend, monkeypatch):
    tab, _ = await against_a_friend(has_touch=True, is_mobile=True)
    page, act, line_is_clear = tab.page, app.club.play.act, asyncio.Event()
    touch = await page.context.new_cdp_session(page)

    async def held_up(*arguments):
        await line_is_clear.wait()
        return await act(*arguments)

    async def flick_and_tap(source, target, *taps):
        """The events carry their own times, so the flick is fast however slow the machine is."""
        (x1, y1), (x2, y2) = await tab.centre_of(source), await tab.centre_of(target)
        way = [{"x": x1 + (x2 - x1) * n / 4, "y": y1 + (y2 - y1) * n / 4} for n in range(5)]
        events = [
            ("touchStart", way[:1]),
            *(("touchMove", [at]) for at in way[1:]),
            ("touchEnd", []),
        ]
        for x, y in [await tab.centre_of(point) for point in taps]:
            events += [("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])]
        start = time.time()
        for n, (kind, points) in enumerate(events):
            event = {"type": kind, "touchPoints": points, "timestamp": start + 0.008 * n}
            await touch.send("Input.dispatchTouchEvent", event)

    monkeypatch.setattr(app.club.play, "act", held_up)
    await flick_and_tap(13, 10, 6, 5)
    await expect(page.locator("#signal")).to_have_text("The connection is slow. Still trying…")
    line_is_clear.set()
    await tab.says("So far: \u206613/10 6/5\u2069")
    await expect(page.locator("#signal")).to_be_empty()


async def test_moves_and_phrases_are_heard_until_they_are_muted(against_a_friend, arrange):
    tab, friend = await against_a_friend(script=TONES)
    page, bubble = tab.page, tab.page.locator(".bubble")
    await page.evaluate("tones = 0")
    await tab.drag(8, 5)
    await page.wait_for_function("() => tones > 0")
    await tab.press("Say something")
    assert await tab.serious_findings() == []
    await tab.press("😎 I smell a gammon")
    while (heard := await friend.hear())["type"] != "said":
        pass
    assert heard["text"] == "😎 I smell a gammon"

    await tab.press("Mute")
    await page.reload()
    await tab.reaches("playing")
    await tab.press("Undo")
    await friend.ask("react", phrase="laugh")
    await expect(bubble).to_have_text("😄 Ha ha!")
    assert await page.evaluate("tones") == 0

    await tab.press("Sound on", "Say something", "Mute my opponent")
    await arrange(tab.table_id, phase=MayDouble())
    await tab.press("Roll")
    await page.wait_for_function("() => tones > 0")
    await tab.press("Say something")
    await expect(tab.button("Hear my opponent again")).to_be_visible()
