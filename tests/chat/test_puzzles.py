"""A person's puzzles, and a group's daily one."""

import pytest

from engine.notation import legs_of
from engine.position import START
from engine.robot import available
from engine.robot.coach import advise
from service.learning.learners import Learners
from service.limits import DAY, HOUR
from tests.chat.talk import answer_to, arrival, ask, labels, read, showing
from tests.players import id_of
from tests.running import until_stored

pytestmark = pytest.mark.skipif(not available(), reason="bgsage has no wheel for this machine")


async def solve(app, person, board, *, right):
    """Play the best play or the worst, a step at a time."""
    attempt = (await Learners(app.club.store).of(id_of(person))).attempt
    goal = advise(attempt.puzzle.situation).plays[0 if right else -1]
    for leg in legs_of(goal.steps):
        await person.press(board, f"solve:{attempt.puzzle.id}:{leg.source}.{leg.target}")
    await person.tap(board, "Confirm")
    return await showing(board, "Right!" if right else "There is something better.")


async def test_puzzles_get_harder_and_a_missed_one_comes_back(app, skip_time, alice):
    first = await ask(alice, alice.private, "/puzzle")
    asked = first.photo
    assert "An easy puzzle" in read(first)
    assert "a die to play" in await alice.tap(first, "Confirm")
    await alice.tap(first, labels(first)[0])
    await alice.tap(await showing(first, "So far"), "Undo")
    assert "✅ Best: " in read(await solve(app, alice, first, right=False))

    await alice.tap(first, "Next puzzle")
    second = await answer_to(first)
    assert second.photo != asked
    assert "Solved: 1 of 2" in read(await solve(app, alice, second, right=True))
    third = await ask(alice, alice.private, "/puzzle")
    assert "A medium puzzle" in read(third)

    skip_time(HOUR)
    again = await ask(alice, alice.private, "/puzzle")
    assert ("Another try" in read(again), again.photo) == (True, asked)
    assert "That puzzle is closed" in await alice.tap(third, "Confirm")
    await solve(app, alice, again, right=True)
    skip_time(2 * DAY)
    assert "A medium puzzle" in read(await ask(alice, alice.private, "/puzzle"))


async def test_a_puzzle_from_ones_own_game_until_one_is_forgotten(app, game, group, alice):
    await alice.tap(game.board, "6→2")
    await alice.tap(game.board, "Confirm")
    await alice.tap(await ask(alice, group, "/resign"), "Resign")
    await until_stored(app.club.tables, game.id, lambda table: table.counted)
    alice.say(group, "/review")
    await arrival(group, "luck")

    own = await ask(alice, alice.private, "/puzzle")
    learners = Learners(app.club.store)
    assert "from your own games" in read(own)
    assert (await learners.of(id_of(alice))).attempt.puzzle.situation.position == START
    await solve(app, alice, own, right=True)
    assert "An easy puzzle" in read(await ask(alice, alice.private, "/puzzle"))

    question = await ask(alice, alice.private, "/forget")
    await alice.tap(question, labels(question)[0])
    assert not await learners.get(id_of(alice))


async def test_a_daily_puzzle_is_answered_unseen_and_once(app, skip_time, group, alice, bob):
    assert "Only the group’s admins" in await bob.tap(await ask(bob, group, "/puzzle"), "puzzle on")
    switch = await ask(alice, group, "/puzzle")
    await alice.tap(switch, "puzzle on")
    daily = await arrival(group, "The puzzle of the day")
    asked, link = daily.photo, daily.buttons[0].url
    for person, right in (alice, True), (bob, False):
        await solve(app, person, await answer_to(person.open_link(link)), right=right)
    assert (await showing(daily, "1 of 2 found the best play.")).photo == asked
    assert "You have answered" in read(await answer_to(bob.open_link(link)))

    skip_time(DAY)
    assert (await arrival(group, "Yesterday, 1 of 2")).photo != asked
    assert "That puzzle is closed" in read(await answer_to(bob.open_link(link)))
    await alice.tap(await ask(alice, group, "/puzzle"), "puzzle off")
    skip_time(DAY)
    assert await app.club.puzzles.daily.advance(id_of(group)) is None
