"""The owners' commands, and what they are told."""

import asyncio

import aiohttp
import pytest

from bot import alarms
from engine.commands import Concede
from sandbox import BaleSandbox
from service.ids import new_id, read_id, written_id
from service.limits import DAY
from service.members.people import People, Person
from service.tables.visitor import Visitor
from storage.backup import parts_of
from takhteh import public_site
from takhteh.app import App
from takhteh.settings import read_settings
from tests.chat.talk import arrival, ask, labels, read
from tests.players import Game, id_of
from tests.programs import free_port
from tests.running import Process, connected, on_both, until_stored


@pytest.fixture
def owner(telegram):
    return telegram.person("Olga", started=True)


@pytest.fixture
def more_settings(owner):
    owners = written_id(int(id_of(owner)))
    return {"OWNERS": owners, "SUPPORT": "@helpdesk", "METRICS_PORT": str(free_port())}


@pytest.fixture
async def game(telegram, app):
    return await Game.in_new_group(telegram, app.club.tables)


@pytest.mark.parametrize("text", ["5", "-1001234567890", "bale:7", "bale:-7"])
def test_an_id_reads_as_it_is_written(text):
    assert written_id(read_id(text)) == text


@on_both
async def test_for_others_the_commands_do_not_exist(telegram, app, owner, more_settings):
    bob = telegram.person("Bob")
    assert more_settings["OWNERS"] in read(await ask(owner, owner.private, "/id"))
    unknown = await ask(bob, bob.private, "/nonsense")
    for command in "/admin", "/unban", "/announce":
        assert read(await ask(bob, bob.private, command)) == read(unknown).replace(
            "/nonsense", command
        )
    assert "do not know that button" in await bob.press(unknown, f"penalty:ban:{id_of(bob)}")
    assert "/admin" not in read(await ask(bob, bob.private, "/help"))
    assert "/admin" in read(await ask(owner, owner.private, "/help"))


@pytest.mark.parametrize("store_kind", ["sqlite", "redis"])
async def test_the_figures_count_each_once_and_outlast_the_day(
    app, game, owner, settings, skip_time
):
    await app.club.census.note(f"{game.id}/begun")
    today = await ask(owner, owner.private, "/admin")
    assert today.photo
    for line in "players 3, groups 1", "games 1, players 2, groups 1", "Nothing is failing":
        assert line in read(today)
    async with aiohttp.request(
        "GET", f"http://127.0.0.1:{settings['METRICS_PORT']}/metrics"
    ) as reply:
        assert 'takhteh_today{what="players"} 2.0' in await reply.text()
    skip_time(DAY + 61)
    later = read(await ask(owner, owner.private, "/admin"))
    assert ("games 0, players 0" in later, "last 7 days: 1" in later) == (True, True)


@on_both
async def test_a_report_leads_to_a_ban_that_outlasts_forgetting(app, game, owner):
    await ask(owner, owner.private, "/start")
    for _ in range(10):
        await game.take_turn()
    victim, cheat = game.mover, game.waiter
    await app.club.play.act(Visitor(id_of(victim), "", new_id()), game.id, Concede())
    assert (
        await until_stored(app.club.tables, game.id, lambda table: table.counted)
    ).rating_changes
    await victim.tap(await ask(victim, victim.private, "/report uses a program"), cheat.name)
    report = await arrival(owner.private, "Reason: uses a program")
    await owner.tap(report, "Ban")
    await owner.tap(await arrival(owner.private, "is banned"), "points back")
    await arrival(owner.private, "given back: 1")
    assert (await app.club.standings.of(id_of(victim))).rating.points == pytest.approx(1500)
    assert "helpdesk" in read(await ask(cheat, cheat.private, "/play"))
    await cheat.tap(await ask(cheat, cheat.private, "/forget"), "Erase")
    erased = await arrival(cheat.private, "erased")
    assert "banned" in await cheat.press(erased, "menu:robot")
    await ask(owner, owner.private, f"/unban {written_id(int(id_of(cheat)))}")
    assert "banned" not in await cheat.press(erased, "menu:robot")


async def test_a_game_that_a_ban_ends_is_not_told_as_resigned(app, game, owner):
    victim, cheat = game.mover, game.waiter
    group = (await game.settled()).chat
    await owner.tap(await ask(owner, owner.private, f"/ban {cheat.id}"), "running games")
    result = await arrival(group, f"may no longer play here, so this match goes to {victim.name}")
    assert "resigned" not in read(result)
    assert f"{cheat.name}\n/unban {cheat.id}" in read(await ask(owner, owner.private, "/unban"))


async def test_a_banned_groups_players_go_on_in_their_own_chats(app, game, owner):
    group, mover = game.board.chat, game.mover
    board = await game.settled()
    assert "group is banned" in read(await ask(owner, owner.private, f"/ban {group.id}"))
    person, data = next(game.turn())
    assert "group has been banned" in await person.press(board, data)
    await mover.tap(await ask(mover, mover.private, "/games"), game.waiter.name)
    await mover.telegram.until(lambda: mover.private.last.photo)


async def test_a_ban_that_may_be_mistyped_is_asked_about(app, owner):
    assert "Write only the ID" in read(await ask(owner, owner.private, "/ban Bob"))
    assert "know nobody" in read(await ask(owner, owner.private, "/ban ۱۲۳۴۵"))
    assert "cannot be banned" in read(await ask(owner, owner.private, f"/ban {owner.id}"))
    assert not await app.club.bans.ids()


async def test_an_announcement_is_previewed_and_reaches_all_who_want_it(telegram, app, owner):
    alice, bob, carol = people = [telegram.person(name) for name in ("Alice", "Bob", "Carol")]
    for person in people:
        settings = await ask(person, person.private, "/settings")
    await carol.tap(settings, "Announcements")
    bob.block()
    owner.say(owner.private, "/announce Cup <b>tonight</b>\nat 9")
    choice = await arrival(owner.private, "Who should get it?")
    assert labels(choice)[:2] == ["All players (2)", "All groups (0)"]
    assert not [m for m in alice.private.messages if "📣" in m.text]
    await asyncio.gather(*(owner.press(choice, choice.buttons[0].data) for _ in range(2)))
    await arrival(owner.private, "Sent: 2 of 2")
    heard = [[read(m) for m in person.private.messages if "📣" in m.text] for person in people]
    assert heard == [["📣 Cup <b>tonight</b>\nat 9"], [], []]


@pytest.mark.parametrize("how", ["stop", "kill"])
async def test_an_announcement_survives_a_restart_and_repeats_nothing(
    telegram, settings, tables, tmp_path, owner, how
):
    people = [telegram.person(f"Player {n}", started=True) for n in range(150)]
    for person in people:
        await People(tables.store).put(id_of(person), Person("", address=id_of(person)))
    async with Process(settings, tmp_path) as bot:
        owner.say(owner.private, "/announce News")
        await owner.tap(await arrival(owner.private, "Who should get it?"), "All players")
        await telegram.until(lambda: people[20].private.messages)
        await getattr(bot, how)()
        assert not people[-1].private.messages
        await bot.start()
        await arrival(owner.private, "has gone out")
    counts = [len(person.private.messages) for person in people]
    assert max(counts) == 1
    assert counts.count(0) <= {"stop": 0, "kill": 12}[how]


async def test_an_announcement_can_be_stopped(telegram, settings, pool, owner):
    people = [telegram.person(f"Player {n}", started=True) for n in range(40)]
    async with App(read_settings(settings | {"TOTAL_MESSAGES_PER_SECOND": "8"}), pool) as app:
        for person in people:
            await app.club.people.put(id_of(person), Person("", address=id_of(person)))
        owner.say(owner.private, "/announce News")
        await owner.tap(await arrival(owner.private, "Who should get it?"), "All players")
        await owner.tap(await arrival(owner.private, "is going out"), "Stop")
        await arrival(owner.private, "is stopped")
    assert not people[-1].private.messages


@pytest.fixture
def _quick_alarms(monkeypatch):
    monkeypatch.setattr(alarms, "SETTLED", 0.2)
    monkeypatch.setattr(alarms, "_BETWEEN_LOOKS", 0.05)
    monkeypatch.setattr(public_site, "BETWEEN_LOOKS", 0.05)


@pytest.mark.usefixtures("_quick_alarms")
async def test_a_trouble_is_told_once_on_the_other_messenger(settings, pool, telegram, owner):
    bale, port = BaleSandbox(), free_port()
    both = settings | connected(bale, f"http://127.0.0.1:{port}")
    async with App(read_settings(both), pool):
        await arrival(owner.private, "اشکال در دریافت پیام‌ها (Bale):")
        async with bale.serve(port):
            await arrival(owner.private, "برطرف شد")
    assert len(owner.private.messages) == 2


@pytest.mark.usefixtures("_quick_alarms")
async def test_a_fault_is_really_reported(settings, pool, owner, caplog):
    async with App(read_settings(settings), pool) as app:
        await ask(owner, owner.private, "/start")
        await app.club.store.write(f"table:{'0' * 20}", b"damaged", None)
        assert "has been reported" in await owner.press(owner.private.last, f"why:{'0' * 20}")
        assert "cannot be read" in read(await arrival(owner.private, "the program itself"))


@pytest.mark.usefixtures("_quick_alarms")
async def test_a_dead_public_address_is_a_trouble_and_no_button(settings, pool, telegram, owner):
    dead = {"PUBLIC_URL": f"http://127.0.0.1:{free_port()}"}
    async with App(read_settings(settings | dead), pool) as app:
        await arrival(owner.private, "PUBLIC_URL: nothing accepts")
        async with aiohttp.request("GET", f"{app.address}/healthz") as reply:
            assert (reply.status, list((await reply.json())["failing"])) == (503, ["site"])
        game = await Game.in_new_group(telegram, app.club.tables)
        assert not [button for button in (await game.settled()).buttons if button.url]


async def test_a_few_daily_backups_are_kept(app, game, owner, tmp_path, clock):
    for _ in range(8):
        await app.backups.look()
        await app.backups.look()
        clock.skipped += DAY + 1
    files = sorted((tmp_path / "data/backups").iterdir())
    assert len(files) == 5
    assert parts_of(files[-1]) == {"takhteh"}
    assert "for up to 5 days" in read(await ask(owner, owner.private, "/privacy"))
