"""What is different on Bale."""

import aiohttp
import pytest

from bot.messengers import Bale
from engine.position import START
from service.tables.records import export
from takhteh.app import App
from takhteh.settings import read_settings
from tests.chat.talk import arrival, ask, labels, read, showing
from tests.past_matches import play_match, visitor_of
from tests.players import Game
from tests.programs import free_port
from tests.tournaments.hall import Hall


@pytest.fixture
async def game(app, arrange, bale, nima, leila):
    group = bale.group("Friends", nima, leila)
    await leila.tap(await ask(nima, group, "/play"), "Join")
    game = await Game.find(app.club.tables, group)
    game.group, game.match = group, (await arrange(game.id, START, (3, 1))).match
    await game.settled()
    return game


async def test_taps_change_the_caption_and_a_pause_or_a_turn_the_picture(
    game, bale, nima, skip_time
):
    board = game.board
    await nima.tap(board, "8→5")
    assert await showing(board, "So far: 8/5") is board
    skip_time(5)
    await bale.until(lambda: board.deleted)
    moved = game.board
    assert moved.photo != board.photo
    await nima.tap(moved, "6→5")
    await nima.tap(moved, "Confirm")
    last = await arrival(game.group, "Leila to play")
    await bale.until(lambda: [m for m in game.group.messages if m.photo] == [last])


async def test_an_old_app_is_told_in_a_message_why_a_tap_was_refused(game, bale, nima, leila):
    bale.use_old_apps()
    before = set(game.group.messages)
    assert await nima.tap(game.board, "8→5") == ""
    assert await leila.tap(game.board, "6→5") == ""
    told = await arrival(game.group, "Leila\nIt is not your turn.")
    assert {m for m in game.group.messages if not m.photo} - before == {told}


async def test_a_page_of_the_book_takes_the_place_of_the_last(bale, nima):
    contents = await ask(nima, nima.private, "/rules")
    await nima.press(contents, contents.buttons[0].data)
    await bale.until(lambda: contents.deleted)
    assert nima.private.last.button("Next")
    assert nima.private.last.photo != contents.photo


async def test_what_bale_lacks_is_not_offered(nima):
    said = [await ask(nima, nima.private, text) for text in ("/start", "/help", "/settings")]
    said.append(await ask(nima, nima.private, "/analyse 4HPwATDgc/ABMA 31"))
    nima.say(nima.private, "/robot 1")
    said.append(await arrival(nima.private, "⚪ Nima"))
    everything = " ".join(part for m in said for part in [read(m), *labels(m)])
    for lacking in "Add to a group", "any other chat", "Touch board", "Share":
        assert lacking not in everything


async def test_it_has_one_menu_and_greets_a_group(bale, nima):
    group = bale.group("New", nima, has_bot=False)
    group.add_bot()
    await arrival(group, "/play@takhteh_bot")
    await bale.until(lambda: bale.counts["setMyCommands", 200])
    listed = {entry.command for entry in bale.profile.menu(nima, group)}
    assert {"play", "random", "help"} <= listed
    assert len(listed) <= 10


async def test_a_file_is_reviewed(app, nima, leila):
    table = await play_match(app.club, visitor_of(nima), visitor_of(leila), turns=4)
    leila.send_file(leila.private, *export(table))
    assert "Nima" in read(await arrival(leila.private, "luck"))


async def test_the_standings_leave_a_tournaments_message_alone(app, bale):
    hall = Hall(bale, app.club.tournaments, ["A", "B", "C"])
    await hall.begin("league")
    live, data = await hall.button(hall.group, ":standings")
    await hall.people[1].press(live, data)
    assert await hall.says(hall.group, "then by seed") is not live


@pytest.mark.parametrize("content", [{}, {"message": 1}, {"callback_query": {"id": "2"}}])
def test_an_update_without_a_meaning_is_no_event(content):
    assert Bale("1:token", "http://127.0.0.1").event_in({"update_id": 5, **content}) is None


async def test_alone_by_webhook_and_never_through_telegrams_proxy(bale, settings, pool):
    alone = {name: value for name, value in settings.items() if "TELEGRAM" not in name}
    port, closed = free_port(), f"http://127.0.0.1:{free_port()}"
    alone |= {"UPDATES": "webhook", "PORT": str(port), "PUBLIC_URL": f"http://127.0.0.1:{port}"}
    async with App(read_settings(alone | {"PROXY_URL": closed}), pool) as app:
        sara = bale.person("سارا", language=None)
        assert "خوش" in read(await ask(sara, sara.private, "/start"))
        assert not bale.counts["getUpdates", 200]
        async with aiohttp.ClientSession(app.address) as http:
            for path, status in ("/bale", 403), ("/bale/guess", 403), ("/telegram", 404):
                assert (await http.post(path, json={"update_id": 1})).status == status
