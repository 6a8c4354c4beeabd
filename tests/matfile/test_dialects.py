"""What sites and programs write beyond the plain .mat format."""

import msgspec
import pytest

from engine.matfile import MatchRecord, Note, Oddity, Problem, read_match, write_match
from engine.position_id import position_id
from engine.record import Played, position_after
from tests.matfile.files import INPUTS, course, refusal, sample
from tests.matfile.matches import DATE, exported, played
from texts import match_files
from texts.catalogue import words

NORTH, SOUTH = 0, 1
# The turns, winner and points of each game, and what is remarked on.
EXPECTED = {
    "adjourned.mat": ([(2, NORTH, 1), (2, None, None)], [Oddity.UNFINISHED]),
    "beaver.mat": ([(2, SOUTH, 4)], []),
    "bgammon.match": ([(2, NORTH, 1)], []),
    "capped-points.mat": ([(2, NORTH, 1), (27, NORTH, 3)], []),
    "forfeit-100-points.mat": ([(2, SOUTH, 5)], [Oddity.FORFEIT]),
    "gnubg.sgf": ([(2, NORTH, 1)], []),
    "half-play-then-resigns.mat": ([(2, SOUTH, 1)], []),
    "illegal-play-marker.mat": ([(5, NORTH, 1)], [Oddity.ILLEGAL_PLAY]),
    "illegal-play-stood.mat": ([(5, NORTH, 1)], [Oddity.ILLEGAL_PLAY]),
    "jacoby.mat": ([(9, NORTH, 1)], []),
    "money-game-as-match.mat": ([(27, NORTH, 1)], [Oddity.MONEY_GAME]),
    "no-roll-00.mat": ([(2, SOUTH, 1)], []),
    "resigned-marker.mat": ([(3, SOUTH, 1)], []),
    "resumed-after-crawford.mat": ([(2, SOUTH, 2)], []),
    "set-position-silent.mat": ([(2, NORTH, 1)], [Oddity.SET_POSITION]),
    "set-position.mat": ([(2, NORTH, 1)], [Oddity.SET_POSITION]),
}


def read(name, *edits):
    return read_match(sample(name, *edits))


def summary(record):
    games = [
        (
            sum(isinstance(entry, Played) for entry in game.entries),
            game.result and game.result.winner,
            game.result and game.result.points,
        )
        for game in record.games
    ]
    return games, [note.oddity for note in record.notes]


@pytest.mark.parametrize("name", sorted(path.name for path in INPUTS.iterdir()))
def test_each_kind_is_read_stored_and_exported(name):
    record = read(name)
    assert summary(record) == EXPECTED[name]
    assert msgspec.json.decode(msgspec.json.encode(record), type=MatchRecord) == record
    again = read_match(write_match(record, DATE))
    assert (again.games, again.jacoby) == (record.games, record.jacoby)


def test_an_ordinary_match_stores_nothing_of_all_this():
    stored = msgspec.to_builtins(read_match(exported(played("tournament", 3, 0))))
    assert set(stored) == {"names", "length", "rules", "games"}
    assert not any("setups" in game for game in stored["games"])


def test_an_illegal_play_leaves_the_same_board_however_it_is_written():
    stood, marked = read("illegal-play-stood.mat"), read("illegal-play-marker.mat")
    fields = sample("illegal-play-marker.mat").decode().split(";")[12:38]
    mirrored = ";".join(str(-int(count)) for count in reversed(fields))
    other_view = read("illegal-play-marker.mat", ";".join(fields), mirrored, "South;", "He Wins;")
    assert stood == marked == other_view
    assert stood.notes == (Note(Oddity.ILLEGAL_PLAY, game=1, move=2, line=6),)


@pytest.mark.parametrize("play", ["13/7", "13/7 6/8", "13/7 24/23 8/7 8/5 6/5"])
def test_an_illegal_play_may_be_short_backwards_or_long(play):
    record = read("illegal-play-stood.mat", "13/7 8/6", play)
    assert summary(record) == EXPECTED["illegal-play-stood.mat"]


def test_an_illegal_play_is_a_misprint_if_the_game_then_stops_making_sense():
    error = refusal(sample("illegal-play-stood.mat", "13/7 8/6", "13/8 8/6"))
    assert (error.line, error.problem) == (6, Problem.ILLEGAL_MOVE)


def test_no_illegal_play_stands_in_our_own_export():
    data = b'; [Rules "tournament"]\n' + sample("illegal-play-stood.mat")
    assert refusal(data).line == 7


@pytest.mark.parametrize(
    ("name", "edits", "games", "oddities"),
    [
        ("resigned-marker.mat", ("Resigned Match", "Resigned Game"), [(3, SOUTH, 1)], []),
        ("no-roll-00.mat", ("00: ????", "00:     "), [(2, SOUTH, 1)], []),
        (
            "half-play-then-resigns.mat",
            ("13/7", "????" + " " * 20 + "43: ???"),
            [(2, SOUTH, 1)],
            [],
        ),
        ("half-play-then-resigns.mat", ("13/7", "3/1"), [(2, SOUTH, 1)], [Oddity.PLAY_LEFT_OUT]),
        ("forfeit-100-points.mat", ("100", "4"), [(2, SOUTH, 4)], [Oddity.TOO_MANY_POINTS]),
        ("forfeit-100-points.mat", ("South : 0", "South : 3"), [(2, SOUTH, 2)], [Oddity.FORFEIT]),
        ("beaver.mat", ("Beavers", "Doubles"), [(2, SOUTH, 4)], []),
        (
            "beaver.mat",
            ("62: 24/18 13/11", "Drops", " " * 34 + "Wins 4", "Wins 2"),
            [(1, 0, 2)],
            [],
        ),
        ("capped-points.mat", ("      Wins 1 point", ""), [(2, NORTH, 1), (27, NORTH, 3)], []),
        ("capped-points.mat", ("Wins 3", "Wins 2"), [(2, NORTH, 1), (27, NORTH, 2)], []),
        ("capped-points.mat", (" 1/off\n ", " 1/off 0/0\n "), [(2, NORTH, 1), (27, NORTH, 3)], []),
        ("capped-points.mat", ("2/off 2/off 2/off 1/off", " " * 23), [(2, 0, 1), (27, 0, 3)], []),
        ("bgammon.match", ("2 t", "1 d 2 0"), [(2, NORTH, 1)], []),
    ],
)
def test_others_of_each_kind(name, edits, games, oddities):
    assert summary(read(name, *edits)) == (games, oddities)


def test_a_game_is_not_capped_below_what_wins_the_match():
    assert refusal(sample("capped-points.mat", "Wins 3", "Wins 1")).problem == Problem.WRONG_SCORE


def test_a_raccoon_leaves_the_cube_with_the_player_who_beavered():
    record = read("beaver.mat", "62:", "Raccoons => 8\n  3)" + " " * 29 + "62:", "Wins 4", "Wins 8")
    assert (list(record.games[0].cubes())[-1], record.beavers) == ((8, NORTH), True)
    assert read_match(write_match(record, DATE)) == record


def test_the_jacoby_rule_shows_in_a_tag_or_in_a_gammon_that_counts_one():
    site = read("money-game-as-match.mat")
    money = read("money-game-as-match.mat", "16 point", "0 point", "BackgammonGalaxy", "Club")
    assert (site.length, site.jacoby, money.jacoby, read("jacoby.mat").jacoby) == (0, 1, 1, 1)
    assert not read("jacoby.mat", '"On"', '"Off"').jacoby
    assert not read("jacoby.mat", "0 point", "5 point").jacoby


def test_a_file_that_begins_at_match_point_begins_with_the_crawford_game_unless_it_is_doubled():
    assert not read("resumed-after-crawford.mat").games[0].crawford
    assert read("forfeit-100-points.mat", "North : 0", "North : 4").games[0].crawford


def test_a_set_position_is_where_the_game_starts():
    *_, last = read("set-position-silent.mat").games[0].replay()
    assert position_id(position_after(*last).flipped()) == "mGfwATCwZ/ABDA"


def test_a_set_position_may_come_with_a_cube_and_begin_with_a_double():
    rows = "1) 31: 8/5 6/5                 42: 8/4 6/4", "1)  Doubles => 4                Drops"
    game = read("set-position-silent.mat", "/0", "/-1", *rows, "Wins 1", "Wins 2").games[0]
    assert (next(game.cubes()), game.result.ending) == ((2, NORTH), "passed")


def test_setting_up_the_board_as_it_stands_changes_nothing():
    record = read("set-position-silent.mat", "--B---/", "----B-/")
    assert (record.notes, record.games[0].setups) == ((), ())


def test_an_illegal_play_that_opens_a_game_with_another_board_sets_that_board_up():
    board = "0;-2;-2;0;0;0;4;0;3;0;0;0;-4;4;0;0;0;-3;0;-4;0;0;0;2;2;0"
    opening = f"1) 12: Illegal play (1;0;1;0;0;South;North;0;0;0;1;0;{board};4;2;) 42: 8/4 6/4"
    record = read("no-roll-00.mat", "1) 31: 8/5 6/5                 42: 8/4 6/4", opening)
    assert summary(record) == ([(1, SOUTH, 1)], [])
    assert record.games[0].setups[0].is_nackgammon
    assert course(record)[0][-1][0][-1].mover[23] == 2


@pytest.mark.parametrize("language", ["en", "fa"])
def test_every_remark_has_words_and_a_long_list_is_shortened(language):
    say, record = words(language), read("beaver.mat")
    for oddity in Oddity:
        noted = msgspec.structs.replace(record, noted=(Note(oddity, 2, 3),) * 7)
        *told, more = match_files.notes(say, noted)
        assert (len(told), len(set(told)), say.number(2) in more) == (5, 1, True)
