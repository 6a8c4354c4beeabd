"""An organiser's rulings: shown first, made once, and never in their own favour."""

import asyncio

import pytest

from service.limits import MINUTE
from tests.chat.talk import arrival, ask, read
from tests.players import id_of
from tests.running import on_both, until_stored


async def points(app, *people):
    return [round((await app.club.standings.of(id_of(one))).rating.points) for one in people]


@on_both
async def test_a_double_tap_extends_once(hall, skip_time):
    alice, bob, _, dave = hall.people
    await hall.begin()
    assert "Only the organiser" in await hall.tap(bob, hall.group, ":manage")
    await hall.ready("1-0", alice)
    await hall.stored(lambda tournament: tournament.calls["1-0"].ready)
    await hall.tap(alice, hall.group, ":manage")
    assert "left" in read(await hall.says(hall.group, "✅ Alice [1] – ⏳ Dave [4]"))
    await hall.tap(alice, hall.group, ":1-0:open")
    extend = await hall.button(hall.group, ":extend:")
    await asyncio.gather(alice.press(*extend), alice.press(*extend))
    await hall.says(hall.group, "The organiser gave Alice and Dave more time.")
    await hall.says(dave.private, "within 15 minutes")
    assert (await hall.stored()).ruled == 1
    skip_time(6 * MINUTE)
    await hall.concede(alice, await hall.ready("1-0", dave))
    await hall.stored(lambda tournament: tournament.draw.by_key["1-0"].winner == 4)


@on_both
async def test_an_award_asks_first_and_is_told_as_one(app, hall):
    alice, bob, carol, _ = hall.people
    await hall.begin()
    await hall.board(bob, table_id := await hall.ready("1-1", bob, carol))
    preview = await hall.rule("award", "1-1", 3)
    assert "Carol will win the match against Bob." in read(preview)
    assert not (await hall.stored()).draw.by_key["1-1"].result
    await alice.tap(preview, "Confirm")
    await hall.says(hall.group, "The organiser awarded Carol the match against Bob.")
    board = await hall.says(bob.private, "The organiser awarded Carol this match")
    assert "resigned" not in read(board)
    table = await until_stored(app.club.tables, table_id, lambda table: table.counted)
    assert (table.winner, table.is_rated) == (1, False)


async def test_nobody_rules_in_their_own_favour(hall):
    alice, bob, _, dave = hall.people
    await hall.begin()
    await hall.board(alice, await hall.ready("1-0", alice, dave))
    assert "own favour" in await alice.tap(await hall.rule("award", "1-0", 1), "Confirm")
    proposal = await hall.says(hall.group, "asks for a ruling")
    assert "own favour" in await alice.tap(proposal, "Agree")
    assert "Only the organiser" in await bob.tap(proposal, "Agree")
    assert not (await hall.stored()).draw.by_key["1-0"].result
    await dave.tap(proposal, "Agree")
    assert (await hall.stored()).draw.by_key["1-0"].winner == 1
    await alice.telegram.until(lambda: proposal.deleted)


async def test_whoever_loses_a_win_by_a_correction_can_agree_in_their_own_chat(hall):
    alice, bob, carol, dave = hall.people
    await hall.begin()
    await hall.beat("1-0", dave, alice)
    await hall.beat("1-1", bob, carol)
    await hall.beat("2-0", bob, dave)
    await hall.says(hall.group, "Bob is the champion")
    await alice.tap(await hall.rule("award", "1-0", 1), "Confirm")
    await dave.tap(await hall.says(dave.private, "Alice asks for a ruling"), "Agree")
    assert (await hall.stored()).draw.by_key["1-0"].winner == 1


async def test_a_correction_after_the_final_moves_the_draw_ratings_and_honours(app, hall):
    alice, bob, carol, dave = hall.people
    await hall.begin()
    await hall.beat("1-0", dave, alice)
    await hall.beat("1-1", bob, carol)
    await hall.beat("2-0", bob, dave)
    await hall.says(hall.group, "Bob is the champion")
    final = (await hall.stored()).table_id("2-0")
    await until_stored(app.club.tables, final, lambda table: table.counted)
    preview = await hall.rule("award", "1-1", 3)
    for change in "• Dave – Bob", "Bob will no longer be the champion", "are given back":
        assert change in read(preview)
    await alice.tap(preview, "Confirm")
    await hall.stored(lambda tournament: not tournament.ended and not tournament.voided)
    carol.say(hall.group, "/honours")
    await arrival(hall.group, "no champion yet")
    await hall.says(carol.private, "Your opponent is Dave")
    await hall.beat("2-0", carol, dave)
    await hall.says(hall.group, "Carol is the champion")
    assert await points(app, bob) == [1500]
    assert (await app.club.standings.of(id_of(bob))).record.won == 0
    assert "Carol" in read(await ask(dave, hall.group, "/honours"))


async def test_a_match_is_played_again_on_a_new_board(hall):
    alice, bob, carol, _ = hall.people
    await hall.begin()
    first = (await hall.beat("1-1", bob, carol)).table_id("1-1")
    await alice.tap(await hall.rule("replay", "1-1"), "Confirm")
    await hall.says(hall.group, "play their match again")
    again = await hall.beat("1-1", carol, bob)
    assert (again.table_id("1-1") != first, again.draw.by_key["1-1"].winner) == (True, 3)


async def test_a_confirmation_does_nothing_once_things_have_changed(hall):
    alice, bob, carol, _ = hall.people
    await hall.begin()
    preview = await hall.rule("award", "1-1", 3)
    await hall.beat("1-1", bob, carol)
    assert "Things have changed" in await alice.tap(preview, "Confirm")
    assert (await hall.stored()).draw.by_key["1-1"].winner == 2


@pytest.mark.parametrize("names", [("Host", "Ali", "Ali", "Ali")])
async def test_namesakes_are_told_apart(hall):
    _, second, third, _ = hall.people
    await hall.begin()
    board = await hall.board(second, await hall.ready("1-1", second, third))
    assert all(name in read(board) for name in ("Ali (1)", "Ali (2)"))
    await hall.organiser.tap(await hall.rule("award", "1-1", 2), "Confirm")
    await hall.says(hall.group, "awarded Ali (1) the match against Ali (2)")
