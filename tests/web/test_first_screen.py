"""What someone without a token sees first, in real Chromium."""

import pytest
from playwright.async_api import expect

from takhteh.app import App
from takhteh.settings import read_settings
from texts.book import PAGES
from texts.catalogue import words
from texts.glossary import SUBJECTS

WEIGHT = "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"


@pytest.fixture
async def address(pool, tmp_path):
    async with App(read_settings({"PORT": "0", "DATA_DIR": str(tmp_path)}), pool) as app:
        yield app.address


async def test_the_first_screen_is_light_and_leads_to_the_rules(address, new_tab):
    tab = await new_tab(address, locale="de")
    page = tab.page
    await expect(tab.button("بازی با ربات")).to_be_visible()
    await page.locator(".board img").evaluate("image => image.decode()")
    assert 30_000 < await page.evaluate(WEIGHT) < 150_000
    await tab.press("English")
    await expect(page.get_by_role("link", name="chat sandbox")).to_have_attribute("href", "/chat")
    assert await tab.serious_findings() == []

    await tab.press("How to play", "Next")
    await expect(tab.sheet).to_contain_text("2 checkers on point 24")
    await tab.sheet.get_by_label("Contents").select_option(index=len(PAGES) - 1)
    await expect(tab.button("Next")).to_be_disabled()
    assert await tab.serious_findings() == []

    await tab.press("Close", "Glossary")
    await expect(tab.sheet.locator("summary:visible")).to_have_count(len(SUBJECTS))
    await tab.sheet.get_by_text("Game plans", exact=True).click()
    await tab.sheet.get_by_text("Back game", exact=True).click()
    await expect(tab.sheet.get_by_role("article")).to_contain_text("two or more points")
    await expect(tab.sheet.get_by_role("img")).to_be_visible()
    assert await tab.serious_findings() == []
    opened = tab.sheet.locator("details[open]:visible:not(:has(details))")
    await tab.sheet.get_by_label("Search").fill("بزن و دررو")
    await expect(opened.locator("summary b")).to_have_text("Hit and run")
    await expect(opened.get_by_role("img")).to_be_visible()
    assert await tab.serious_findings() == []
    await tab.sheet.get_by_label("Search").fill("who goes first?")
    await expect(opened.locator("summary b")).to_have_text(words("en")("answer-who-starts-title"))
    await tab.press("Read more")
    await expect(tab.sheet.locator("option:checked")).to_contain_text(
        words("en")("book-moving-title")
    )

    await page.goto(f"{address}/m/{'0' * 20}")
    await expect(tab.status).to_have_text("This game no longer exists. It may have expired.")


async def test_a_newcomer_plays_in_the_chat_sandbox(address, new_tab):
    tab = await new_tab(f"{address}/chat")
    page = tab.page
    box, last = page.locator("#text"), page.locator(".message").last

    async def become(name):
        await page.locator("#people").get_by_role("button", name=name).click()

    await tab.press("/play")
    await last.get_by_role("button", name="Join").wait_for()
    await become("Tom")
    await last.get_by_role("button", name="Join").click()
    await last.get_by_role("button", name="→").first.wait_for()
    await become("Tom" if "Tom\u2069 to play" in await last.inner_text() else "Emma")
    before = await last.locator("img:not(.avatar)").get_attribute("src")
    await last.get_by_role("button", name="→").first.click()
    await expect(last.locator("img:not(.avatar)")).not_to_have_attribute("src", before)
    assert await tab.serious_findings() == []

    await become("Emma")
    await box.fill("https://t.me/takhteh_bot?start=rules")
    await box.press("Enter")
    await page.get_by_role("link", name="start=rules").click()
    await expect(last).to_contain_text("How to play backgammon")

    await tab.press("Chats")
    await page.locator("#chats").get_by_role("button", name="Tom").first.click()
    await tab.press("@takhteh_bot")
    await page.get_by_role("button", name="Challenge to backgammon").first.click()
    await become("Tom")
    await last.get_by_role("button", name="Join").click()
    await last.get_by_role("button", name="→").first.wait_for()
