"""Whole games in real Chromium."""

import asyncio
import json
from urllib.parse import urlencode

from playwright.async_api import expect

from engine.match import Over
from engine.matfile import read_match
from engine.record import Played
from service.limits import DAY
from service.talk.lines import TableTalk
from tests.players import Game
from tests.running import Process
from texts.catalogue import words
from web.payloads.views import table_view

TELEGRAM_APP = """
window.told = [];
window.TelegramWebviewProxy = {postEvent: (type, data) => told.push([type, JSON.parse(data)])};
"""


async def test_a_game_against_the_robot_with_its_export(app, new_tab):
    tab = await new_tab(app.address)
    await tab.press("Play the robot")
    await tab.play()

    table = await app.club.tables.need(tab.table_id)
    assert table.match.game.result.ending == "bore-off"
    assert not table.is_rated
    verdict = "Robot (Casual) wins!" if table.winner else "You win!"
    await expect(tab.page.locator(".plaque")).to_have_text(verdict)
    assert await tab.serious_findings() == []

    await tab.press("Menu")
    async with tab.page.expect_download() as download:
        await tab.page.get_by_role("link", name="Save as .mat").click()
    record = read_match((await (await download.value).path()).read_bytes())
    assert record.games[0].result == table.match.game.result
    assert record.proof.secret == table.secret

    await tab.press("Close", "Rematch")
    await tab.reaches("playing")
    assert tab.table_id == (await app.club.tables.need(table.id)).rematch
    own = app.address.removeprefix("http")
    assert [url for url in tab.fetched if not url.startswith((f"http{own}/", f"ws{own}/"))] == []


async def test_two_browsers_finish_despite_a_reload_and_a_killed_server(new_tab, tmp_path):
    async with Process({"PORT": "0", "DATA_DIR": str(tmp_path)}, tmp_path) as server:
        host = await new_tab(server.address)
        await host.press("Invite a friend")
        link = await host.page.get_by_label("Link to this game").input_value()
        friend = await new_tab(link, locale="fa")
        await friend.page.get_by_label("نام شما").fill("<b>سارا</b>")
        await friend.press("بازی می‌کنم")
        await expect(host.page.locator(".far .name")).to_contain_text("<b>سارا</b>")
        playing = asyncio.create_task(friend.play())

        await host.play(turns=2)
        await host.has_a_choice()
        position = await host.position()
        await host.page.reload()
        await host.shows(position)
        await host.play(turns=2)

        await host.has_a_choice()
        await server.kill()
        await expect(host.page.get_by_text("No connection. Trying again…")).to_be_visible()
        # Tapped while the server is away, this move has to arrive when it is back.
        await asyncio.gather(host.take_turn(), server.start())
        await asyncio.gather(host.play(), playing)

        verdicts = [await tab.page.locator(".plaque").inner_text() for tab in (host, friend)]
        assert verdicts in (
            ["You win!", "\u2068Host\u2069 برنده شد!"],
            ["\u2068<b>سارا</b>\u2069 wins!", "شما بردید!"],
        )
        assert "15 borne off" in await host.position()
        for tab in host, friend:
            await tab.page.close()
            # Chromium itself reports each attempt to reach a server that is away.
            tab.errors[:] = [e for e in tab.errors if not e.startswith("WebSocket connection to")]
    assert "Traceback" not in server.log


async def test_one_player_in_the_mini_app_and_one_in_the_chat(app, telegram, new_tab):
    alice, bob = telegram.person("Alice", started=True), telegram.person("Bob", started=True)
    group = telegram.group("Friends", alice, bob)
    alice.say(group, "/play")
    await telegram.until(lambda: group.last.button("Join"))
    await bob.tap(group.last, "Join")
    game = await Game.find(app.club.tables, group)
    alice.open_link(game.board.button("Open board").url)
    button = await telegram.until(lambda: alice.private.last.button("Open board"))
    theme = json.dumps({"bg_color": "#17212b"})
    launch = urlencode({"tgWebAppData": telegram.init_data(alice), "tgWebAppThemeParams": theme})
    tab = await new_tab(f"{button.web_app.url}#{launch}", TELEGRAM_APP, locale="fa")

    while not game.is_over:
        if game.mover is bob:
            await game.take_turn()
        else:
            await tab.take_turn()
            await tab.page.locator(".actions[aria-busy=false]").wait_for()
            game.match = (await app.club.tables.need(game.id)).match

    table = await app.club.tables.need(game.id)
    assert isinstance(table.match.phase, Over)
    assert {e.side for e in table.match.game.entries if isinstance(e, Played) and not e.forced} == {
        0,
        1,
    }
    assert f"{game.person(table.winner).name}\u2069 wins!" in (await game.settled(bob)).text
    await tab.shows(table_view(words("en"), table, None, None, TableTalk()).picture.description)

    assert tab.page.url == button.web_app.url
    await expect(tab.page.locator("html")).to_have_attribute("data-theme", "dark")
    told = dict(await tab.page.evaluate("told"))
    assert told["web_app_setup_swipe_behavior"] == {"allow_vertical_swipe": False}
    assert {"web_app_ready", "web_app_expand"} <= told.keys()

    await tab.page.goto(f"{app.address}/?tgWebAppStartParam={game.id}")
    await expect(tab.page.locator(".near")).to_have_text("\u2068Alice\u2069You")
    for entry in "Telegram.WebView", "TelegramGameProxy":
        await tab.press("Menu")
        await tab.page.evaluate(f"{entry}.receiveEvent('back_button_pressed')")
        await expect(tab.sheet).to_be_hidden()


async def test_forged_and_stale_init_data_get_no_seat(app, telegram, clock, new_tab):
    game = await Game.in_new_group(telegram, app.club.tables)
    player, stranger = game.mover, telegram.person("Mallory")
    refusals = {
        telegram.init_data(stranger).replace(str(stranger.id), str(player.id)): "could not verify",
        telegram.init_data(player, auth_date=clock() - 2 * DAY): "opened too long ago",
    }
    for init_data, refusal in refusals.items():
        launch = urlencode({"tgWebAppData": init_data})
        tab = await new_tab(f"{app.address}/m/{game.id}#{launch}", TELEGRAM_APP)
        await expect(tab.status).to_contain_text(refusal)
        await expect(tab.sources).to_have_count(0)
