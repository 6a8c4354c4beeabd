"""/table and /team."""

import re

import pytest

from bot import buttons
from engine.match import DoubleOffered
from service.limits import HOUR, MINUTE
from service.tables.table import Finished
from tests.chat.talk import answer_to, arrival, ask, handled, labels, read, showing
from tests.players import Game, id_of, newest_board, table_id
from tests.running import on_both, until_stored


@pytest.fixture
def people(telegram, app):
    return [telegram.person(name, started=True) for name in ("Alice", "Bob", "Carol")]


@pytest.fixture
def alice(people):
    return people[0]


@pytest.fixture
def bob(people):
    return people[1]


@pytest.fixture
def carol(people):
    return people[2]


@pytest.fixture
def group(telegram, people):
    return telegram.group("Friends", *people)


async def tap_line(person, group, action):
    return read(await person.press(await arrival(group, "The winner stays"), f"line:{action}"))


async def concede(app, group, loser):
    line = await until_stored(app.club.winner_stays, id_of(group), lambda line: line.is_playing)
    board = await group.telegram.until(lambda: newest_board(group, line.table_id))
    question = (await app.club.tables.need(line.table_id)).match.question
    await loser.press(
        board, buttons.RESIGN("", id_of(loser), line.table_id, question, "match").data
    )
    await until_stored(app.club.winner_stays, id_of(group), lambda now: now.games > line.games)


@on_both
async def test_the_winner_stays_and_who_does_not_come_is_passed_over(
    app, telegram, group, alice, bob, carol, skip_time
):
    await ask(alice, group, "/table")
    for person in alice, bob:
        await tap_line(person, group, "join")
    await Game.find(app.club.tables, group)
    assert "number 1 in the line" in await tap_line(carol, group, "join")
    await concede(app, group, bob)
    await arrival(group, "Carol, it is your turn at the board")
    await tap_line(bob, group, "join")
    skip_time(2 * MINUTE + 1)
    await until_stored(app.club.winner_stays, id_of(group), lambda line: id_of(bob) in line.pair)
    await arrival(group, "Carol did not come and was passed over")
    await tap_line(bob, group, "ready")
    await tap_line(alice, group, "ready")
    await concede(app, group, bob)
    assert "Carol" not in read(await arrival(group, "Alice holds the table. Wins in a row: 2"))
    assert "not in the line" in await tap_line(carol, group, "ready")
    skip_time(HOUR + MINUTE)
    await arrival(group, "The table is closed")
    reopened = await ask(carol, group, "/table")
    assert "record: Alice, with 2" in read(reopened)
    assert "holds the table" not in read(reopened)


@pytest.mark.parametrize("command", ["/table", "/team robot"])
async def test_they_need_a_group(alice, command):
    assert "played in a group" in read(await ask(alice, alice.private, command))


@pytest.fixture
async def against_robot(app, telegram, arrange, group, alice, skip_time):
    """The group is to play an opening 3-1."""
    alice.say(group, "/team robot 1")
    name = table_id(await telegram.until(lambda: newest_board(group)))
    await until_stored(app.club.tables, name, lambda table: table.side_on_turn == 0)
    table = await arrange(name)
    skip_time(15)
    await arrival(group, "to play 3-1")
    return table


@on_both
async def test_the_play_with_most_votes_is_made(
    app, against_robot, group, alice, bob, carol, skip_time
):
    board = newest_board(group)
    for person, play in (alice, "24/23 13/10"), (bob, "8/5 6/5"), (alice, "6/5 8/5"):
        person.say(group, play, reply_to=board)
        await handled(person, group)
    skip_time(15)
    board = await arrival(group, "Voters: 2")
    assert "Your vote" in await carol.press(board, board.buttons[0].data)
    assert (await app.club.teams.ballot(against_robot)).counts == [0, 3]
    skip_time(2 * MINUTE)
    table = await until_stored(
        app.club.tables, against_robot.id, lambda t: t.match.question > against_robot.match.question
    )
    position = table.match.position
    assert 2 in (position.mover[5], position.opponent[5])


async def test_without_a_vote_the_game_waits(app, against_robot, group, alice, skip_time):
    skip_time(3 * HOUR)
    await handled(alice, group)
    assert (await app.club.tables.need(against_robot.id)).match == against_robot.match


async def test_a_voter_proposes_on_a_board_of_their_own(app, against_robot, group, bob):
    link = newest_board(group).button("own board").url
    board = await answer_to(bob.open_link(link))
    for label, shown in ("8→5", "So far: 8/5"), ("6→5", "8/5 6/5"):
        await bob.tap(board, label)
        await showing(board, shown)
    await bob.tap(board, "Propose")
    await arrival(bob.private, "Your vote")
    assert (await app.club.teams.ballot(against_robot)).counts == [1]


async def test_nobody_gets_a_hint(against_robot, group, alice):
    board = newest_board(group)
    assert not [label for label in labels(board) if "Hint" in label]
    assert "→" not in await alice.press(board, f"hint:{against_robot.id}")


async def test_two_groups_vote_on_the_cube_and_the_coach_praises(
    app, telegram, arrange, group, alice, bob, skip_time
):
    dave = telegram.person("Dave", started=True)
    rivals = telegram.group("Rivals", dave, bob)
    card = await ask(alice, group, "/team tournament 1")
    how = await answer_to(dave.open_link(re.search(r"https://\S+", card.text)[0]))
    dave.say(rivals, re.search("/team.*", read(how))[0])
    name = table_id(await telegram.until(lambda: newest_board(rivals)))
    table = await arrange(name)
    skip_time(15)
    bob.say(group, "8/5 6/5", reply_to=await arrival(group, "to play 3-1"))
    await handled(bob, group)
    skip_time(2 * MINUTE + 1)
    await until_stored(app.club.tables, name, lambda now: now.side_on_turn == 1)
    table = await arrange(name, phase=DoubleOffered(), side=0)
    skip_time(15)
    board = await telegram.until(
        lambda: newest_board(rivals).button("Pass") and newest_board(rivals)
    )
    assert "other group" in await bob.tap(board, "Take")
    await dave.tap(board, "Pass")
    skip_time(2 * MINUTE + 1)
    await until_stored(app.club.tables, table.id, lambda now: isinstance(now, Finished))
    await until_stored(app.club.teams.rosters, table.id, lambda roster: roster.merits)
    skip_time(15)
    await arrival(group, "Bob: the best choice in 1 of 1 votes")


async def test_only_its_starter_or_an_admin_stops_a_team_game(
    app, against_robot, group, alice, bob
):
    assert "Only an admin" in read(await ask(bob, group, "/team stop"))
    await alice.tap(question := await ask(alice, group, "/team stop"), "Keep playing")
    await showing(question, "nothing has changed")
    assert "Only an admin" in await bob.press(newest_board(group), f"give-up:{against_robot.id}")
    assert not (await app.club.tables.need(against_robot.id)).ended
    await alice.tap(await ask(alice, group, "/team stop"), "Resign")
    await until_stored(app.club.tables, against_robot.id, lambda now: isinstance(now, Finished))
