"""The cube, the robot, the coach, records, fair dice and ratings, as the chat offers them."""

import asyncio
import hashlib
import re

import pytest
from click.testing import CliRunner

from engine.match import Cube, MayDouble
from engine.matfile import MAX_BYTES, read_match
from engine.position import diagram
from engine.robot import available
from takhteh.cli import main
from tests.chat.talk import answer_to, arrival, ask, labels, read, showing
from tests.players import Game, table_id
from tests.running import on_both, until_stored

needs_coach = pytest.mark.skipif(not available(), reason="bgsage has no wheel for this machine")


@pytest.fixture
async def cube_game(start, arrange, group, alice, bob):
    game = await start(group, alice, bob, "/play tournament 3")
    await arrange(game, phase=MayDouble())
    return game


@on_both
async def test_double_and_take(cube_game, stored, alice, bob):
    board = cube_game.board
    assert labels(board)[:2] == ["🎲 Roll", "⏫ Double"]
    await alice.tap(board, "Double")
    board = await showing(board, "⚪ Alice doubles to 2. ⚫ Bob to take or pass")
    assert await alice.tap(board, "Pass") == "It is not your turn."
    await bob.tap(board, "Take")
    await showing(board, "Bob took the double.")
    assert (await stored(cube_game)).cube == Cube(2, owner=1)


async def test_a_repeated_tap_never_answers_the_next_question(cube_game, stored, alice, bob):
    board = cube_game.board
    await alice.tap(board, "Double")
    await showing(board, "to take or pass")
    toasts = await asyncio.gather(bob.tap(board, "Pass"), bob.tap(board, "Pass"))
    assert toasts == ["Passed.", "That button is from an earlier moment of the game."]
    assert (await stored(cube_game)).score == (1, 0)
    await showing(board, "⚪ Alice: 1\n⚫ Bob: 0")


@on_both
async def test_a_resignation_can_be_declined_and_raised(cube_game, group, alice, bob):
    question = await ask(alice, group, "/resign")
    assert labels(question)[:3] == ["🏳️ Single game", "🏳️ Gammon", "🏳️ Backgammon"]
    await alice.tap(question, "Single game")
    await bob.tap(await showing(cube_game.board, "offers to resign a single game"), "Decline")
    await group.telegram.until(lambda: not question.buttons)
    alice.say(group, "/resign")
    await alice.tap(await arrival(group, "How much do you give up?"), "Gammon")
    await bob.tap(await showing(cube_game.board, "offers to resign a gammon"), "Accept")
    assert "Crawford game" in read(await showing(cube_game.board, "Bob won a gammon: 2 points."))


@pytest.mark.parametrize("terms", ["tournament 2", "iranian 1"])
async def test_a_match_is_exported_with_dice_that_verify(
    app, group, alice, bob, tmp_path, stored, terms
):
    card = await ask(alice, group, f"/play {terms}")
    seal = card.button("Dice seal").copy_text.text
    await bob.tap(card, "Join")
    game = await Game.find(app.club.tables, group)
    await game.take_turn()
    early = await ask(bob, group, "/export"), await ask(bob, group, "/dice")
    assert game.table.secret not in f"{early} {early[0].document} {game.board}"

    await game.finish()
    bob.say(bob.private, "/dice")
    secret = (await arrival(bob.private, "sealed envelope")).button("Secret").copy_text.text

    assert hashlib.sha256(secret.encode()).hexdigest() == seal
    name, content = (await ask(alice, group, "/export")).document
    record = read_match(content)
    assert [g.result.points for g in record.games] == [g.result.points for g in game.match.games]
    (tmp_path / name).write_bytes(content)
    assert CliRunner().invoke(main, ["verify", str(tmp_path / name)]).exit_code == 0
    assert re.search(r"Your rolls: [1-9]", read(await ask(alice, alice.private, "/dice")))


async def test_ratings_records_and_the_groups_best(game, group, alice, bob):
    for _ in range(10):
        await game.take_turn()
    await bob.tap(await ask(bob, group, "/resign"), "Resign")
    await showing(game.board, "Rating: ⚪ 1510 (+10)   ⚫ 1490 (-10)")
    stats = read(await ask(alice, alice.private, "/stats"))
    assert (
        "Rating: 1510, from your rated matches in all chats\nRated matches: 1 won, 0 lost" in stats
    )
    assert "Bob: 1 won, 0 lost" in stats
    top = read(await ask(bob, group, "/top")).splitlines()[1:3]
    assert top == ["🥇 Alice: 1510 (1 won, 0 lost)", "🥈 Bob: 1490 (0 won, 1 lost)"]


async def play_robot(app, chat):
    """Play to the end. The robot's moves are read from the store, as they cannot be foreseen."""
    game = await Game.find(app.club.tables, chat)

    def answered(table):
        return table.match.question >= game.match.question and table.match.waiting_for != 1

    while not game.is_over:
        game.match = (await until_stored(app.club.tables, game.id, answered)).match
        if not game.is_over:
            await game.take_turn()
    await game.settled()
    return game


async def test_a_whole_game_against_the_robot_and_its_review(app, alice):
    card = await ask(alice, alice.private, "/robot")
    assert len([label for label in labels(card) if " · " in label]) == 5
    await alice.tap(card, "Beginner")
    game = await play_robot(app, alice.private)
    assert "Robot (Beginner)" in read(game.board)
    stats = read(await ask(alice, alice.private, "/stats"))
    assert "Rating: 1500" in stats
    if not available():
        assert "needs the bgsage package" in await alice.tap(game.board, "Review")
        return
    await alice.tap(game.board, "Review")
    review = await arrival(alice.private, "The costliest mistake")
    assert len(re.findall(r"Played like: .*; the dice .* \(PR [\d.]+, luck", read(review))) == 2
    first = review.photo
    await alice.tap(review, "⚫ 3")
    assert (await showing(review, "The third costliest mistake")).photo != first


@needs_coach
@on_both
async def test_hint_against_the_robot_in_a_group(app, telegram, arrange, group, alice, bob):
    alice.say(group, "/robot 5 tournament")
    game = await Game.find(app.club.tables, group)
    await showing(game.board, "Alice to")
    board = await arrange(game)
    hint = await alice.tap(board, "Hint")
    assert re.fullmatch(r"1\) 8/5 6/5\n2\) .*\n3\) .*\nWinning chances: 5\d\.\d%", read(hint))
    assert "Send /play to start your own" in await bob.tap(board, "Hint")


async def test_no_hint_against_a_person(game, alice):
    assert "Hint" not in " ".join(labels(game.board))
    toast = await alice.press(game.board, f"hint:{table_id(game.board)}")
    assert toast == "Hints are only for games against the robot."


@needs_coach
@pytest.mark.parametrize(
    "typed", ["4HPwATDgc/ABMA 31", "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10"]
)
async def test_analyse(alice, typed):
    answer = await ask(alice, alice.private, f"/analyse {typed}")
    assert "1) 8/5 6/5" in read(answer)
    assert answer.photo


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("4HPwATD", "A Position ID has 14 characters"),
        ("4HPwATDgc/ABMA 71", "a roll two digits from 1 to 6"),
        ("////////////// 31", "No game can reach that"),
        ("XGID=-b----E-C---eE---c-e----B-:0:0:1:31:7:0:0:7:10", "already over"),
        ("XGID=-b----E-C---eE---c-e----B-:0:0:1:B:0:0:0:0:10", "I do not play beavers"),
    ],
)
async def test_analyse_names_what_is_wrong(alice, typed, cause):
    assert cause in read(await ask(alice, alice.private, f"/analyse {typed}"))


@needs_coach
@on_both
async def test_an_endless_file_is_refused_unplayed(alice):
    endless = b"0 point match\nGame 1\nA : 0   B : 0\n" + b"  1) 31: 8/5 6/5\n" * 2001
    answer = await answer_to(alice.send_file(alice.private, "long.mat", endless))
    assert "more than 2000 moves" in read(answer)


@needs_coach
async def test_a_match_file_is_reviewed_or_its_fault_named(game, arrange, group, alice):
    for _ in range(4):
        await game.take_turn()
    await alice.tap(await ask(alice, group, "/resign"), "Resign")
    _, content = (await ask(alice, group, "/export")).document
    # The arranged opening is not what the dice gave, which a review does not mind.
    alice.send_file(alice.private, "Match.MAT", content.decode().encode("utf-16"))
    assert "Alice" in read(await arrival(alice.private, "luck"))

    line = next(n for n, text in enumerate(content.split(b"\n"), 1) if b" 1) " in text)
    illegal = re.sub(rb"31: \d+/\d+", b"31: 24/12", content, count=1)
    answer = await answer_to(alice.send_file(alice.private, "match.txt", illegal))
    assert read(answer) == f"Line {line} of that file holds a move that is against the rules."


async def test_a_large_file_is_refused_before_it_is_downloaded(telegram, alice):
    sent = alice.send_file(alice.private, "big.mat", b"1 point match", claimed_size=MAX_BYTES + 1)
    assert "larger than 1 MB" in read(await answer_to(sent))
    assert not telegram.counts["getFile", 200]


async def test_a_gammon_counts_two_in_the_iranian_rules(start, arrange, group, alice, bob):
    game = await start(group, alice, bob, "/play iranian")
    board = await arrange(game, diagram(mover={3: 1, 1: 1}, opponent={2: 15}), (4, 2))
    await alice.tap(board, "3→off")
    await alice.tap(board, "Confirm")
    await showing(board, "Alice won a gammon: 2 points.")
