"""A slow, thin or failing line, and work that fails: the game goes on, and nobody loses by it."""

import asyncio
import os
import signal

import aiohttp
import pytest

from bot.outgoing.uploads import Uploads
from engine.commands import Undo
from sandbox import Fault, Line, Refusal
from service.limits import HOUR
from service.refusals import RefusedError
from service.tables.tables import Tables
from service.tables.visitor import Visitor
from storage.worker import ATTEMPTS
from tests.chat.talk import arrival, ask, read, showing
from tests.limits import REAL_LIMITS
from tests.players import Game, id_of
from tests.running import until_stored

ODD = Refusal(400, "Bad Request: SOMETHING_NEW")


@pytest.fixture
async def quick_game(start, arrange, group, alice, bob):
    game = await start(group, alice, bob, "/play 2m")
    await arrange(game)
    return game


async def health(app):
    async with aiohttp.ClientSession() as http:
        return await (await http.get(f"{app.address}/healthz")).json()


async def test_a_toast_that_hangs_holds_up_no_other_tap(telegram, game, alice, carol):
    telegram.faults.hang_seconds = 3
    for _ in range(50):
        telegram.fail_next("answerCallbackQuery", fault=Fault.HANG)
        carol.press(game.board, "why:" + game.id)
    await telegram.until(lambda: telegram.counts["answerCallbackQuery", 0] == 50)
    assert await alice.tap(game.board, "13→9")


async def test_a_download_that_hangs_holds_up_no_move(telegram, game, group, alice, carol):
    telegram.faults.hang_seconds = 3
    telegram.fail_next("getFile", fault=Fault.HANG)
    carol.send_file(group, "match.mat", b"1 point match", reply_to=game.board)
    await telegram.until(lambda: telegram.counts["getFile", 0])
    await alice.tap(game.board, "13→9")
    assert not [m for m in group.messages if "could not fetch" in m.text]


async def test_only_the_latest_inline_query_is_answered(telegram, group, alice):
    typed = [asyncio.create_task(alice.ask_inline(group, "anchor"[:n])) for n in range(1, 7)]
    assert "“Anchor”" in (await typed[-1]).results[0].title
    assert telegram.counts["answerInlineQuery", 200] <= 2
    for query in typed:
        query.cancel()


async def test_while_uploads_fail_the_game_goes_on_as_text(app, telegram, skip_time, game, caplog):
    telegram.faults.uploads = Fault.BAD_GATEWAY
    for _ in range(2):
        await game.take_turn()
    board = await game.settled()
    assert (board.photo, board.entities[0].type) == (None, "pre")
    assert "Uploading fails: Bad Gateway" in caplog.text
    assert (await health(app))["failing"].keys() == {"uploading"}

    telegram.faults.uploads = None
    skip_time(61)
    await telegram.until(lambda: game.board.photo)
    await game.take_turn()
    await game.settled()
    assert (await health(app))["ok"]


async def test_a_thin_line_gets_each_picture_once(app, telegram, monkeypatch):
    # At this rate, all at once would outlast the time-out.
    monkeypatch.setattr("bot.messengers.api.transport._TIMEOUT", 3.0)
    monkeypatch.setattr("bot.outgoing.uploads._QUICK", 0.3)
    monkeypatch.setattr("bot.outgoing.uploads._SLOW", 0.6)
    telegram.line = Line(uplink=6_000_000)
    games = await asyncio.gather(*(Game.in_new_group(telegram, app.club.tables) for _ in range(30)))
    assert sum(call.uploads for call in telegram.calls) <= 33
    assert all(game.board.photo for game in games)


async def test_pictures_take_half_the_bytes_on_a_slow_line(game, monkeypatch):
    fine = game.board.photo
    monkeypatch.setattr("bot.outgoing.uploads._QUICK", -1)
    for _ in range(3):
        await game.take_turn()
    assert len((await game.settled()).photo) < len(fine) / 2


def test_a_line_counts_as_slow_for_a_minute_after_a_slow_upload(clock):
    uploads, found = Uploads(clock, round_trip=lambda: 4), []
    for seconds, pause in (4.5, 0), (8, 0), (4.5, 30), (4.5, 30):
        with uploads.measured():
            clock.skipped += seconds
        clock.skipped += pause
        found.append(uploads.are_slow)
    assert found == [False, True, True, False]


async def test_on_a_full_line_the_keyboard_comes_at_once_and_the_picture_after_a_pause(
    telegram, game, alice, skip_time, monkeypatch
):
    monkeypatch.setattr(Uploads, "is_full", True)
    before = game.board.photo
    await alice.tap(game.board, "8→5")
    assert (await showing(game.board, "So far: 8/5")).photo == before
    skip_time(5)
    await telegram.until(lambda: game.board.photo != before)


@pytest.mark.parametrize(("seconds", "grows"), [(4.5, True), (8, False)])
async def test_a_long_round_trip_is_not_taken_for_a_thin_line(clock, seconds, grows):
    uploads = Uploads(clock, round_trip=lambda: 4)
    async with uploads.slot(wait=False), uploads.slot(wait=False):
        with uploads.measured():
            clock.skipped += seconds
    assert (uploads._limit > 4) == grows


async def test_time_runs_only_once_the_board_has_arrived(
    app, telegram, skip_time, quick_game, group
):
    telegram.fail_next("editMessageMedia", group, Refusal(429, "Too Many", retry_after=600))
    await quick_game.take_turn()
    await telegram.until(lambda: telegram.counts["editMessageMedia", 429])
    skip_time(500)
    await until_stored(app.club.tables, quick_game.id, lambda table: table.called)
    skip_time(601)
    await quick_game.settled()
    await quick_game.take_turn()
    assert (await app.club.tables.need(quick_game.id)).match == quick_game.match


@pytest.mark.parametrize("late", [False, True])
async def test_a_tap_counts_from_its_arrival(app, clock, telegram, quick_game, alice, late):
    await alice.tap(quick_game.board, "13→9")
    arrived = clock() + (125 if late else 100)
    app.club.uptime.longest_silence += 140
    clock.skipped += 140
    undo = app.club.play.act(Visitor(id_of(alice), "", "1", arrived=arrived), quick_game.id, Undo())
    if late:
        with pytest.raises(RefusedError, match="late"):
            await undo
        await arrival(quick_game.board.chat, "Alice ran out of time")
    else:
        assert not (await undo).ended


async def test_no_forfeit_while_a_tap_waits_its_turn(
    app, telegram, skip_time, quick_game, alice, monkeypatch
):
    entered, release, act = asyncio.Event(), asyncio.Event(), app.club.play.act

    async def held_up(*arguments):
        entered.set()
        await release.wait()
        return await act(*arguments)

    monkeypatch.setattr(app.club.play, "act", held_up)
    alice.say(quick_game.board.chat, "/move 24/20")
    await entered.wait()
    skip_time(300)
    await until_stored(app.club.tables, quick_game.id, lambda table: table.reminded)
    await telegram.until(lambda: "⏰" in quick_game.board.text)
    skip_time(300)
    await app.club.clocks.check(quick_game.id)
    release.set()
    await arrival(quick_game.board.chat, "Bob to play")


async def test_a_hung_connection_is_an_outage_from_its_start(app, clock, monkeypatch):
    uptime = type(app.club.uptime)(app.club.store)
    await app._finish()
    monkeypatch.setattr(
        "service.timing.uptime.time", type("Time", (), {"monotonic": staticmethod(clock)})
    )
    uptime.hear()
    before = await uptime.beat()
    for _ in range(14):
        clock.skipped += 5
        assert await uptime.beat() == pytest.approx(before, abs=1)
    uptime.hear()
    assert await uptime.beat() < before + 5


async def test_setting_the_hosts_clock_back_freezes_nothing(clock, game):
    await game.take_turn()
    clock.skipped -= HOUR
    for _ in range(2):
        await game.take_turn()
    await game.settled()


@pytest.mark.parametrize("more_settings", [REAL_LIMITS], ids=[""])
async def test_an_unknown_refusal_is_given_up_visibly(real_limits, telegram, group, alice, caplog):
    await ask(alice, group, "/top")
    telegram.fail_next("sendMessage", group, ODD)
    assert "my answer could not be sent" in read(await ask(alice, group, "/top"))
    assert "set aside" in caplog.text
    assert "Nobody" in read(await ask(alice, group, "/top"))
    caplog.clear()


async def test_a_board_whose_picture_is_refused_comes_as_text(telegram, game, group):
    for method in "editMessageMedia", "sendPhoto":
        telegram.fail_next(method, group, ODD)
    await game.take_turn()
    assert (await game.settled()).entities[0].type == "pre"


async def test_a_result_is_never_dropped(app, game, group, alice, monkeypatch, caplog):
    failures, fix = iter(range(ATTEMPTS + 1)), Tables.shelve

    async def failing(*arguments):
        if next(failures, None) is not None:
            raise ZeroDivisionError
        return await fix(*arguments)

    monkeypatch.setattr("storage.worker._RETRY", 0.01)
    monkeypatch.setattr(Tables, "shelve", failing)
    await alice.tap(await ask(alice, group, "/resign"), "Resign")
    await until_stored(app.club.tables, game.id, lambda table: table.counted)
    assert "keeps failing" in caplog.text
    caplog.clear()


async def test_the_robots_process_comes_back_however_often_it_is_killed(pool):
    killed = set()
    for _ in range(ATTEMPTS + 1):
        killed.add(pid := await pool.think("", os.getpid))
        os.kill(pid, signal.SIGKILL)
    assert await pool.think("", os.getpid) not in killed


async def test_the_same_request_from_the_opponent_is_no_repeat(app, game, alice, bob):
    await alice.tap(game.board, "13→9")
    await app.club.play.act(Visitor(id_of(alice), "", "same"), game.id, Undo())
    with pytest.raises(RefusedError):
        await app.club.play.act(Visitor(id_of(bob), "", "same"), game.id, Undo())
