"""Finding one's games, going back, small screens and Telegram's frames, in real Chromium."""

import json
from urllib.parse import urlencode

from playwright.async_api import expect

from tests.players import Game

SMALL = {"width": 360, "height": 640}, {"width": 568, "height": 320}, {"width": 640, "height": 360}
_UNCOVERED = """(node) => {
  const {left, top, right, bottom} = node.getBoundingClientRect();
  const shown = (y) => node.contains(document.elementFromPoint((left + right) / 2, y));
  return shown(top + 2) && shown(bottom - 2);
}"""
WEB_CLIENT = """<iframe src="{}" width="340" height="600"></iframe><link rel="icon" href="data:,">
<script>
  window.told = [];
  onmessage = ({{data}}) => told.push(JSON.parse(data).eventType);
</script>"""


async def test_all_ones_games_are_listed_those_on_turn_first(app, new_tab, new_guest, arrange):
    tab = await new_tab(app.address)
    page, tables = tab.page, {}
    for name, side in ("Ann", 0), ("Ben", 1), (None, None):
        await tab.press("Invite a friend")
        await tab.reaches("inviting")
        if name:
            await (friend := await new_guest()).sit(tab.table_id)
            await friend.ask("join", name=name)
            tables[name] = await arrange(tab.table_id, side=side)
        await tab.press("First screen")
    games = page.get_by_role("list", name="Your games").get_by_role("button")
    await expect(games).to_have_text(
        [
            "\u2068Ann\u2069One gameYour turn",
            "\u2068Ben\u2069One gameWaiting",
            "Empty seatOne gameWaiting",
        ]
    )
    assert await tab.serious_findings() == []
    await games.nth(1).click()
    await tab.reaches("playing")
    assert tab.table_id == tables["Ben"].id
    stranger = await (await new_guest()).http.post("/tables/mine", json={"language": "en"})
    assert await stranger.json() == {"tables": []}


async def test_back_closes_a_sheet_and_a_wrong_address_leads_home(app, new_tab):
    tab = await new_tab(f"{app.address}/no/such/page")
    page = tab.page
    await page.get_by_role("link", name="First screen").click()
    assert ["404" in error for error in tab.errors] == [True]
    tab.errors.clear()
    await tab.press("Invite a friend")
    await tab.reaches("inviting")
    table = page.url

    for _ in range(2):
        await tab.press("Menu", "How to play")
        await page.go_back()
        await expect(tab.sheet).to_be_hidden()
        assert page.url == table
    await tab.press("Menu", "Close", "Menu", "Close")
    await page.go_back()
    await expect(tab.button("Invite a friend")).to_be_visible()
    await tab.press("Glossary", "Close", "Play the robot")
    await tab.reaches("playing")
    await page.go_back()
    await expect(tab.button("Invite a friend")).to_be_visible()


async def test_everything_is_within_reach_on_a_small_phone(app, new_tab, new_guest):
    tab = await new_tab(app.address)
    page, invitation = tab.page, await (await new_guest()).open("link", rule_set="tournament")

    async def in_plain_view(*parts):
        for size in SMALL:
            await page.set_viewport_size(size)
            for part in parts:
                assert await part.evaluate(_UNCOVERED), (size, part)
            assert await tab.sheet.or_(page.locator("main")).last.evaluate(
                "node => [...node.querySelectorAll('.body, article')]"
                ".every((part) => part.scrollWidth <= part.clientWidth)"
            )

    await page.locator(".terms").click()
    await in_plain_view(page.get_by_label("Your name"), tab.button("Done"))
    await tab.press("Done", "How to play", "Next")
    await in_plain_view(
        tab.sheet.locator(".board"), tab.sheet.locator("article p").first, tab.button("Next")
    )
    await page.goto(f"{app.address}/m/{invitation}")
    await tab.reaches("invited")
    await in_plain_view(page.get_by_label("Your name"), tab.button("Join"))


async def test_the_mini_app_works_in_each_of_telegrams_web_clients(app, telegram, new_tab):
    game = await Game.in_new_group(telegram, app.club.tables)
    launch = urlencode({"tgWebAppData": telegram.init_data(game.mover)})
    client = WEB_CLIENT.format(f"{app.address}/m/{game.id}#{launch}")
    tab = await new_tab("about:blank", permissions=["local-network-access"])
    page, frame = tab.page, tab.page.frame_locator("iframe")
    # The clients are stand-ins: nothing leaves the browser for these addresses.
    await page.route(
        "https://*.telegram.org/**",
        lambda route: route.fulfill(body=client, content_type="text/html"),
    )
    for name in "web", "webk", "weba", "webz":
        await page.goto(f"https://{name}.telegram.org/")
        await expect(frame.locator(".status")).to_contain_text("Your turn")
        await frame.get_by_role("button", name="Menu").click()
        await page.wait_for_function("told.includes('web_app_setup_back_button')")
        assert {"iframe_ready", "web_app_ready"} <= set(await page.evaluate("told"))
        back = json.dumps({"eventType": "back_button_pressed"})
        await page.evaluate("event => frames[0].postMessage(event, '*')", back)
        await expect(frame.get_by_role("dialog")).to_be_hidden()
