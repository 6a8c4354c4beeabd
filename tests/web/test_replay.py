"""The replay and the check of the dice, in real Chromium."""

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from engine.dice import Roll
from service.tables.records import export
from service.tables.terms import Terms
from service.tables.visitor import Visitor
from tests.past_matches import play_match

ALICE, BOB = Visitor("1001", "<b>Alice", ""), Visitor("1002", "Bob", "")
COVERED_BY_BADGE = """() => {
  const badge = document.querySelector(".error-badge").getBoundingClientRect();
  return [...document.querySelectorAll(".die")]
    .map((die) => die.getBoundingClientRect())
    .filter((die) => die.left < badge.right && die.right > badge.left).length;
}"""


async def test_an_uploaded_match_is_stepped_through_from_mistake_to_mistake(app, new_tab):
    table = await play_match(app.club, ALICE, BOB, Terms("tournament", 3), turns=10)
    tab = await new_tab(app.address)
    page, told = tab.page, tab.page.locator(".told")

    async def upload(data):
        async with page.expect_file_chooser() as chooser:
            await tab.press("Review a file")
        await (await chooser.value).set_files({"name": "x", "mimeType": "", "buffer": data})

    await upload(b"Dear Bob")
    await expect(page.locator("#toast")).to_contain_text("not a match file")
    await upload(export(table)[1])
    await expect(page.locator(".sides small").first).to_contain_text("PR")
    await expect(page.locator(".sides b").first).to_contain_text("<b>Alice")
    start = await tab.position()
    await tab.press("Next")
    await expect(told).to_contain_text("played")
    await tab.press("Previous")
    await tab.shows(start)

    for side, name in enumerate(["Alice", "Bob"]):
        await page.locator(".sides button").nth(side).click()
        await expect(page.locator(".sides [aria-pressed=true]")).to_contain_text(name)
        await tab.press("Next mistake")
        await expect(told.locator("p")).to_contain_text(name)
        await expect(told).to_contain_text("Cost: ")
        await expect(page.locator(".error-badge")).to_contain_text("?")
        assert await page.evaluate(COVERED_BY_BADGE) == 0
        made = await tab.position()
        await told.get_by_role("button", name="✅").click()
        assert await tab.position() != made
    assert await page.locator(".graph circle").count() >= 2
    assert await tab.serious_findings() == []
    await page.get_by_role("slider").press("End")
    await expect(told).to_contain_text("resigned")
    await tab.press("Previous")
    await expect(page.locator(".graph span")).to_contain_text("%")
    chance = await page.locator(".graph span").inner_text()
    await page.locator(".sides button").first.click()
    other = 100 - float(chance.removeprefix("Winning chance: ").removesuffix("%"))
    await expect(page.locator(".graph span")).to_have_text(f"Winning chance: {other:.1f}%")


@pytest.mark.parametrize("rule_set", ["iranian", "tournament"])
async def test_the_browser_finds_a_changed_roll_and_a_wrong_seal(app, new_tab, rule_set):
    table = await play_match(app.club, ALICE, BOB, Terms(rule_set, 7), turns=130, careless=False)
    assert len(table.match.games) > 1
    tab = await new_tab(
        f"{app.address}/m/{table.id}/dice?key={table.viewing_key}#{table.commitment}"
    )
    verdicts = tab.page.locator("h2")
    await expect(verdicts).to_contain_text(["✅", "✅"])
    assert await tab.serious_findings() == []

    first, *later = table.match.games
    played = first.entries[0]
    forged = replace(played, roll=Roll(played.roll.first % 6 + 1, played.roll.second))
    games = replace(first, entries=(forged, *first.entries[1:])), *later
    await app.club.tables.change(
        table.id, lambda t: replace(t, match=replace(t.match, games=games))
    )
    await tab.page.evaluate("location.hash = '0'.repeat(64); location.reload()")
    await expect(verdicts).to_contain_text(["❌", "❌"])
    await expect(tab.page.locator(".wrong")).to_have_count(1)


async def test_a_replay_is_refused_to_whoever_knows_only_the_table(app, pair, new_guest):
    (host, friend), stranger = pair, await new_guest()

    async def ask(guest, what, **fields):
        reply = await guest.http.post(f"/replays/{what}", json={"language": "en", **fields})
        return await reply.json()

    table = await app.club.tables.need(host.table_id)
    assert "once the match is over" in (await ask(host, "dice", table=table.id))["refusal"]
    await host.act("concede")
    assert "link" not in await ask(stranger, "link", table=table.id)
    assert "no longer" in (await ask(stranger, "game", link=table.id, game=1, side=0))["refusal"]
    link = (await ask(friend, "link", table=table.id))["link"]
    assert (await ask(stranger, "game", link=link, game=9, side=1))["view"]["moments"]
    assert (await ask(stranger, "reasons", link=link, number=999))["lines"] == []
