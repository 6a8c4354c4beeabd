"""The coach serves people in turn, never ahead of the robot, and helps in no rated match."""

import asyncio
import os
from datetime import date

import pytest
from msgspec.structs import replace

from engine.matfile import write_match
from engine.referee import apply
from engine.robot import available
from service.learning.live_positions import LivePositions
from service.learning.orders import Asker, Orders
from service.refusals import Denial, RefusedError
from service.robot_pool import RobotPool
from service.tables.records import export, record_of
from service.tables.terms import Terms
from tests.chat.talk import arrival
from tests.past_matches import play_match, visitor_of
from tests.players import fewest_taps
from tests.running import until_stored

needs_coach = pytest.mark.skipif(not available(), reason="bgsage is not installed")


async def test_the_robot_plays_while_the_coach_is_stuck(tmp_path):
    os.mkfifo(gate := tmp_path / "gate")
    with RobotPool(niceness=0) as pool:
        stuck = asyncio.create_task(pool.think("guest", gate.read_text))
        assert await pool.play_against("player", abs, -1) == 1
        assert not stuck.done()
        await asyncio.to_thread(gate.write_text, "open")
        assert await stuck == "open"


async def test_a_job_waits_for_one_job_of_each_other_person(pool):
    done = []

    async def think(person):
        done.append(await pool.think(person, str, person))

    await asyncio.gather(*map(think, ["many"] * 20 + ["one"]))
    assert done.index("one") <= 1


async def test_the_limit_counts_moves(app):
    orders = Orders(app.club.store)
    for number in range(3):
        await orders.place(Asker("long"), str(number), 2000)
    for number in range(25):
        await orders.place(Asker("short"), str(number), 40)
    with pytest.raises(RefusedError) as refused:
        await orders.place(Asker("long"), "more", 5)
    assert refused.value.why == Denial.TOO_MANY_REVIEWS


@needs_coach
async def test_a_short_review_is_not_kept_waiting_by_many_long_ones(app, alice, bob):
    club, people = app.club, (visitor_of(alice), visitor_of(bob))
    long = export(await play_match(club, *people, Terms("tournament", 7), turns=150))[1]
    short = export(await play_match(club, *people, turns=5))[1]
    for number in range(21):
        await club.reviews.of_file(Asker(f"cookie{number}", "network"), f"long{number}", long, {})
    await club.reviews.of_file(Asker("other"), "short", short, {})
    await until_stored(club.reviews, "short", lambda report: report.review)
    begun = [n for n in range(21) if (await club.reviews.get(f"long{n}")).verdicts]
    assert len(begun) <= 2


@needs_coach
@pytest.mark.parametrize("turns", [0, 1, 9, 20])
@pytest.mark.parametrize("sender", ["alice", "carol"])
async def test_a_running_rated_match_is_not_reviewed_from_a_file(
    request, app, start, group, alice, bob, carol, turns, sender
):
    game = await start(group, alice, bob)
    for _ in range(turns):
        await game.take_turn()
    await LivePositions(app.club.tables).index(game.id)
    table = await app.club.tables.need(game.id)
    match = table.match
    while match.question == table.match.question:
        match = apply(match, match.waiting_for, fewest_taps(match)[0], table.dice)
    ahead = write_match(record_of(replace(table, match=match)), date(2026, 1, 1))
    person = request.getfixturevalue(sender)
    person.send_file(person.private, "ahead.mat", ahead)
    await arrival(person.private, "on the board in a rated match")
