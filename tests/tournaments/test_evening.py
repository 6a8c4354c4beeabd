"""A tournament from its card to its champion, through the chat."""

import aiohttp
import pytest
from msgspec.structs import replace

from engine.dice import commitment
from engine.rating import Rating
from service.limits import MINUTE
from service.members.standings import Standing
from tests.chat.talk import ask, labels, read
from tests.players import Game, id_of
from tests.running import on_both, until_stored
from tests.tournaments.conftest import NAMES


def results(tournament):
    return [(p.result.how, p.winner) for p in tournament.draw.pairings if p.result]


@on_both
async def test_a_knockout_is_seeded_by_rating_and_ends_with_its_champion(app, hall):
    alice, bob, carol, dave = hall.people
    await app.club.standings.put(id_of(dave), Standing(Rating(1700, 10)))
    card = await hall.open("knockout simple 1 final 3")
    assert {"✅ Join", "▶️ Start"} <= set(labels(card))
    await hall.join(alice, bob)
    assert "at least 3" in await alice.tap(card, "Start")
    await hall.join(carol, dave)
    await hall.says(hall.group, "Alice, Bob, Carol, Dave")
    assert "Only the organiser" in await bob.tap(card, "Start")
    await alice.tap(card, "Start")
    live = await hall.says(hall.group, "⏳ Dave [1] – Carol [4]")
    assert live.photo
    await hall.beat("1-0", carol, dave)
    await hall.says(dave.private, "You are out")
    await hall.says(hall.group, "Waiting for an opponent\nCarol [4]")
    await hall.beat("1-1", alice, bob)
    await hall.says(carol.private, "Final\nYour opponent is Alice [2].\nSimple · First to 3")
    ended = await hall.beat("2-0", carol, alice)
    assert (await app.club.tables.need(ended.table_id("2-0"))).match.length == 3
    last = await hall.says(hall.group, "Carol is the champion!")
    await hall.until(lambda: [m for m in hall.group.messages if m.photo] == [last])
    assert card.deleted
    assert not last.silent
    await hall.says(carol.private, "You are the champion")
    assert "Carol · Knockout · 4 players" in read(await ask(bob, hall.group, "/honours"))


@pytest.mark.parametrize(
    ("terms", "names", "matches"), [("league", NAMES[:4], 6), ("swiss", NAMES, 6)]
)
async def test_the_other_formats_end_with_a_table(hall, terms, matches):
    await hall.begin(terms)
    await hall.play_all(hall.beat)
    assert [how for how, _ in results(await hall.stored())].count("forfeit") == matches
    last = await hall.says(hall.group, "Alice is the champion!")
    assert "🥇 Alice [1]: won 3, lost 0" in read(last)
    await hall.people[1].tap(last, "Standings")
    assert (await hall.says(hall.group, "then by seed")).receiver is hall.people[1]


async def test_a_match_begins_when_both_are_ready_and_can_be_watched(app, telegram, hall):
    alice, bob, _, dave = hall.people
    await hall.begin("5")
    table_id = await hall.ready("1-0", dave)
    call = await hall.says(alice.private, "Your opponent is ready and waiting")
    assert not await app.club.tables.get(table_id)
    assert "not in this" in await bob.press(call, f"ready:{hall.id}:1-0")
    await hall.ready("1-0", alice)
    assert not (await hall.board(dave, table_id)).silent
    table = await app.club.tables.need(table_id)
    assert commitment(table.secret) == call.button("Dice seal").copy_text.text
    assert table.secret != (await hall.stored()).secret_for("1-1")
    live = await hall.says(hall.group, "🎲 Alice [1] – Dave [4]")
    bob.open_link(live.button("Watch").url)
    watched = await hall.says(bob.private, "You are watching")
    game = Game(telegram, table, {id_of(p): p.private for p in (alice, dave)})
    await game.take_turn()
    await hall.until(lambda: watched.edits)


async def test_running_scores_follow_the_order_of_the_names(app, hall, skip_time):
    alice, *_, dave = hall.people
    await hall.begin("5")
    await hall.board(dave, table_id := await hall.ready("1-0", dave, alice))

    def ahead(table):
        games = (replace(table.match.game, score=(3, 1)),)
        return replace(table, match=replace(table.match, games=games))

    await app.club.tables.change(table_id, ahead)
    skip_time(10)
    await hall.says(hall.group, "Alice [1] – Dave [4]: 1–3")
    await hall.concede(dave, table_id)
    tournament = await hall.stored(lambda t: t.draw.pairings[0].result)
    assert tournament.draw.pairings[0].result.score == (1, 3)


async def test_joining_makes_sure_that_the_bot_can_write(hall):
    alice, bob, *_ = hall.people
    card = await hall.open()
    toast = await bob.tap(card, "Join")
    assert not (await hall.stored()).entrants
    bob.open_link(toast.url)
    own = await hall.says(bob.private, "You are in")
    assert "left" in await bob.tap(card, "Leave")
    await hall.until(lambda: own.deleted)
    assert "not in this" in await alice.tap(card, "Leave")
    for _ in range(2):
        assert not (await bob.tap(card, "Join")).url
    assert [entrant.name for entrant in (await hall.stored()).entrants] == ["Bob"]


@on_both
async def test_no_shows_are_reminded_and_lose(hall, skip_time):
    alice, bob, carol, dave = hall.people
    await hall.begin()
    await hall.ready("1-0", dave)
    skip_time(3 * MINUTE + 1)
    for person in alice, bob, carol:
        assert not (await hall.says(person.private, "Only 2 minutes are left")).silent
    assert not results(await hall.stored())
    skip_time(2 * MINUTE + 1)
    await hall.says(alice.private, "You lost against Dave. (no-show)")
    assert results(await hall.stored()) == [("no-show", 4), ("both-absent", 2)]


async def test_by_correspondence_nobody_need_be_ready(app, hall, skip_time):
    tournament = await hall.begin("league iranian 5 1d")
    await hall.board(hall.people[0], table_id := tournament.table_id("1-0"))
    assert (await app.club.tables.need(table_id)).match.length == 5
    await hall.says(hall.people[0].private, "The match has begun")


async def test_it_starts_at_its_time_or_is_called_off(hall, skip_time):
    card = await hall.open("in 30m")
    assert "date_time" in [entity.type for entity in card.entities]
    await hall.join(*hall.people[:2])
    skip_time(31 * MINUTE)
    await hall.says(hall.group, "too few had joined")
    await hall.until(lambda: card.deleted)
    await hall.open("in 1h")
    await hall.join(*hall.people)
    skip_time(61 * MINUTE)
    await hall.says(hall.group, "Semi-final")


async def test_terms_are_chosen_by_buttons(hall):
    card = await hall.open()
    await hall.organiser.tap(card, "Terms")
    for word in "iranian", "3", "final5", "1d":
        await hall.tap(hall.organiser, hall.group, f"cup-term:{hall.id}:{word}")
    await hall.says(hall.group, "Iranian · First to 3 · 1 day a turn · final to 5")
    assert "Only the organiser" in await hall.people[1].tap(card, "Swiss")
    await hall.organiser.tap(card, "Swiss")
    assert "final" not in read(await hall.says(hall.group, "Swiss tournament"))


async def test_those_who_leave_in_any_way_leave_a_tournament_that_ends(app, hall):
    alice, bob, carol, dave = hall.people
    await hall.open()
    await hall.join(*hall.people)
    dave.block()
    await hall.tap(alice, hall.group, ":start")
    await hall.board(bob, table_id := await hall.ready("1-1", bob, carol))
    await hall.tap(bob, bob.private, ":leave")
    await hall.tap(bob, bob.private, ":withdraw")
    await until_stored(app.club.tables, table_id, lambda table: table.ended and table.winner == 1)
    await hall.board(alice, await hall.ready("2-0", alice, carol))
    await alice.tap(await ask(alice, alice.private, "/forget"), "Erase")
    await hall.says(hall.group, "has no champion")
    tournament = await hall.stored()
    assert results(tournament) == [("withdrawn", 1), ("withdrawn", 3), ("withdrawn", 3)]
    stored = (await app.club.store.read(f"tournament:{hall.id}")).body.decode()
    assert "Alice" not in stored
    assert f'"{alice.id}"' not in stored


async def test_it_goes_on_in_a_supergroup(hall):
    await hall.begin()
    await hall.says(hall.group, "Semi-final")
    hall.group.upgrade()
    await hall.play_all(hall.beat)
    await hall.says(hall.group, "Alice is the champion")
    assert "Alice" in read(await ask(hall.people[1], hall.group, "/honours"))


@on_both
async def test_an_admin_can_cancel_but_only_in_their_own_group(telegram, app, hall):
    admin, *_ = hall.people
    hall.organiser = hall.people[1]
    await hall.begin()
    table_id = await hall.ready("1-1", *hall.people[1:3])
    await hall.board(hall.people[1], table_id)
    stranger = telegram.person("Stranger")
    elsewhere = await ask(stranger, telegram.group("Other", stranger), "/honours")
    assert "Only the organiser" in await stranger.press(elsewhere, f"cup:{hall.id}:cancel")
    for data in ":manage", ":ask-cancel", f"{hall.id}:cancel":
        await hall.tap(admin, hall.group, data)
    for chat in hall.group, hall.people[3].private:
        await hall.says(chat, "The organiser has cancelled this tournament.")
    assert not (await app.club.tables.need(table_id)).ended
    assert "no champion yet" in read(await ask(admin, hall.group, "/honours"))


async def test_the_bare_command_brings_it_up_and_a_group_holds_only_three(hall):
    card = await hall.open()
    await ask(hall.people[1], hall.group, "/tournament")
    await hall.until(lambda: card.deleted)
    for person in hall.people[1:3]:
        await ask(person, hall.group, "/tournament league")
    assert "already has 3" in read(await ask(hall.people[3], hall.group, "/tournament swiss"))
    assert "held in a group" in read(
        await ask(hall.organiser, hall.organiser.private, "/tournament")
    )


@pytest.mark.parametrize("more_settings", [{"PUBLIC_URL": "https://127.0.0.1:9"}])
@pytest.mark.parametrize("names", [["<b>Sam</b> &", "سارا", "Carol"]])
@pytest.mark.parametrize("terms", ["knockout", "league"])
async def test_the_page_shows_names_as_text_and_leads_to_the_matches(app, hall, terms):
    pairing = (await hall.begin(terms)).draw.open[0]
    await hall.board(hall.people[1], table_id := await hall.ready(pairing.key, *hall.people[1:]))
    live = await hall.says(hall.group, "<b>Sam</b> & [1]")
    path = live.button("Page").url.removeprefix("https://127.0.0.1:9")
    async with aiohttp.ClientSession(app.address) as browser:
        page = await (await browser.get(path)).text()
        assert (await browser.get(f"/t/{'0' * 20}")).status == 404
        assert 'dir="rtl"' in await (await browser.get(f"/t/{hall.id}?lang=fa")).text()
    assert "&lt;b&gt;Sam&lt;/b&gt; &amp;" in page
    assert f'href="/m/{table_id}' in page
    assert (await hall.stored()).secret not in page
