"""The first screen's list, requests that fail, and the replay's place."""

from urllib.parse import quote

from playwright.async_api import expect

from engine.identifiers import read_identifier
from service.tables.records import export
from service.tables.terms import Terms
from service.tables.visitor import Visitor
from tests.past_matches import play_match


async def test_a_game_that_ended_meanwhile_stays_until_it_is_seen(against_a_friend):
    tab, friend = await against_a_friend()
    await tab.press("First screen")
    own = tab.page.locator(".own-tables")
    await expect(own).to_contain_text("Your turn")
    await friend.sees(lambda view: view["players"] and view["players"][0]["score"] == "1")
    assert not (await friend.act("concede")).get("refusal")
    await tab.page.evaluate("dispatchEvent(new Event('online'))")
    await own.get_by_text("You won").click()
    await expect(tab.button("Review")).to_be_visible()
    async with tab.page.expect_response("**/tables/mine"):
        await tab.press("First screen")
    await expect(own).to_have_count(0)
    await friend.ask("rematch")
    await tab.page.evaluate("dispatchEvent(new Event('online'))")
    await expect(own).to_contain_text("Rematch offered")


async def test_a_failed_request_can_be_tried_again(app, new_tab):
    async def cut_the_line(page):
        await page.route("**/tables**", lambda route: route.abort())
        await page.route("**/tables/mine", lambda route: route.abort())

    tab = await new_tab(app.address, prepare=cut_the_line)
    await expect(tab.page.locator(".own-tables")).to_contain_text("could not be loaded")
    await tab.press("Play the robot")
    await expect(tab.page.locator("#retry")).to_contain_text("cannot be reached")
    await tab.page.unroute_all()
    await tab.press("Try again")
    await tab.reaches("playing")
    tab.errors.clear()


async def test_a_replay_keeps_its_place_and_leads_on_to_a_game(app, new_tab):
    players = Visitor("1001", "Alice", ""), Visitor("1002", "Bob", "")
    table = await play_match(app.club, *players, Terms("tournament", 3), turns=10)
    tab = await new_tab(app.address)
    page = tab.page
    async with page.expect_file_chooser() as chooser:
        await tab.press("Review a file")
    twice = export(table)[1] * 2
    await (await chooser.value).set_files({"name": "x", "mimeType": "", "buffer": twice})
    await tab.sheet.get_by_role("button", name="2)").click()
    await expect(page.locator(".sides small").first).to_contain_text("PR")
    await tab.press("Worst mistake")
    await expect(page.locator(".told")).to_contain_text("Cost: ")
    figure = (await page.locator(".graph > span").inner_text()).split()[-1]
    await expect(page.locator(".told")).to_contain_text(figure.rstrip("%"))
    worst = page.url
    await tab.press("فارسی", "English")
    await page.reload()
    await expect(page.locator(".told")).to_contain_text("Cost: ")
    assert page.url == worst

    await tab.press("Moves")
    assert await tab.serious_findings() == []
    await tab.sheet.locator(".moves button").nth(2).click()
    await tab.press("Study")
    await expect(tab.sheet).to_contain_text("5) ")
    assert await tab.serious_findings() == []
    position = await tab.sheet.get_by_label("The position's ID").input_value()
    await tab.press("Play the other side")
    await tab.reaches("playing")
    start = (await app.club.tables.need(tab.table_id)).terms.start
    assert (start.situation, start.side) == (read_identifier(position), 1)


async def test_bales_app_is_spoken_to_through_its_own_bridge(app, new_tab, telegram):
    bridge = "window.told = []; window.BaleWebApp = {postEvent: (name) => told.push(name)}"
    launch = quote(telegram.init_data(telegram.person("Alice")), safe="")
    tab = await new_tab(f"{app.address}/#tgWebAppData={launch}", bridge)
    await tab.press("How to play")
    await expect(tab.sheet).to_be_visible()
    assert {"web_app_ready", "web_app_setup_back_button"} <= set(await tab.page.evaluate("told"))
    await tab.page.evaluate("Bale.receiveEvent('back_button_clicked')")
    await expect(tab.sheet).to_be_hidden()
