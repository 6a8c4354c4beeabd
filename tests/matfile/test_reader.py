import codecs
import csv
import pickle
import re

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.matfile import MAX_BYTES, MatchRecord, Oddity, Problem, read_match
from engine.record import Played, Result, Rolled
from engine.rules import RULE_SETS
from tests.matfile.files import outcome_of, refusal
from tests.matfile.matches import exported, played

MATCH = """\
; [Site "Somewhere"]

3 point match

 Game 1
 Ali : 0                             Sara : 0
  1)                                 31: 8/5 6/5
  2) 66: 24/18(2) 13/7(2)            21: 13/11 24/23
  3) 51: 8/2*                         Doubles => 2
  4)  Takes                          66: Cannot Move
  5) 43: ????                         Wins 2 points

 Game 2
 Ali : 0                             Sara : 2
  1) 56: 24/13                       42: 8/4 6/4
      Wins 1 point

 Game 3
 Ali : 1                             Sara : 2
  1)                                 65: 24/18 18/13
  2)  Doubles => 2                    Drops
      Wins 1 point
"""


def read(text):
    return read_match(text.encode())


def test_a_match_is_read_with_its_cube_results_and_crawford_game():
    record = read(MATCH)
    assert (record.names, record.length) == (("Ali", "Sara"), 3)
    assert (record.rules, record.proof) == (RULE_SETS["tournament"], None)
    assert [game.result for game in record.games] == [
        Result(1, 2, "resigned"),
        Result(0, 1, "resigned"),
        Result(0, 1, "passed"),
    ]
    assert [game.crawford for game in record.games] == [False, True, False]
    assert record.games[0].entries[-1] == Rolled(0, (4, 3))
    assert msgspec.json.decode(msgspec.json.encode(record), type=MatchRecord) == record


def test_every_reference_match_replays_to_its_expected_turns_and_points(reference):
    with (reference / "matches" / "expected.tsv").open() as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    assert len(rows) == 80
    for row in rows:
        games = read_match((reference / "matches" / row["file"]).read_bytes()).games
        assert row == {
            "file": row["file"],
            "games": str(len(games)),
            "turns": str(sum(isinstance(e, Played) for game in games for e in game.entries)),
            "points_per_game": ",".join(str(game.result.points) for game in games),
        }


@pytest.mark.parametrize(
    "respell",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", "  \n\n").strip(),
        lambda text: "\n".join(line.strip() for line in text.split("\n")),
        lambda text: re.sub(" {4,}", lambda gap: "\t" * (len(gap[0]) // 8 or 1), text),
        lambda text: text.replace(" ", "\xa0"),
        lambda text: text.upper().replace("ALI", "Ali").replace("SARA", "Sara"),
        lambda text: text.replace("Cannot Move", "").replace("????", "    "),
        lambda text: text.replace("24/18(2) 13/7(2)", "24/18 24/18 13/7 13/7").replace("*", ""),
        lambda text: text.translate(str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")),
        lambda text: f"My best match\n{text}\n; the end\n\x1a",
    ],
)
def test_other_spellings_mean_the_same(respell):
    assert read(respell(MATCH)) == read(MATCH)


@pytest.mark.parametrize(
    ("name", "mark", "encoding"),
    [
        ("علی‌رضا", b"", "utf-8"),
        ("☆彡Ørjan™☆", b"", "utf-8"),
        ("علی", codecs.BOM_UTF8, "utf-8"),
        ("علی", codecs.BOM_UTF16_LE, "utf-16-le"),
        ("علی", codecs.BOM_UTF16_BE, "utf-16-be"),
        ("علی", b"", "utf-16-le"),
        ("علی", b"", "utf-16-be"),
        ("علی", codecs.BOM_UTF32_LE, "utf-32-le"),
        ("پرويز", b"", "cp1256"),
        ("Søren Müller", b"", "cp1252"),
    ],
)
def test_names_are_read_in_any_encoding(name, mark, encoding):
    record = read_match(mark + MATCH.replace("Ali", name).encode(encoding))
    assert (record.names, record.games) == ((name, "Sara"), read(MATCH).games)


def test_a_footer_after_the_end_of_the_match_is_ignored():
    data = exported(played("simple", 1, 0, resigning=0))
    assert read_match(data + b"Sent from my phone\n") == read_match(data)


def test_money_play_has_no_length_and_no_crawford_game():
    record = read(MATCH.replace("3 point", "0 point"))
    assert (record.length, any(game.crawford for game in record.games)) == (0, False)


@pytest.mark.parametrize(
    ("old", "new", "line", "problem", "said"),
    [
        ("42: 8/4 6/4\n  ", "42: 8/4 6/3\n" + " " * 38, 15, Problem.ILLEGAL_MOVE, "not fit"),
        ("66: 24/18(2) 13/7(2)", "66: 24/18(2) 8/7(3) ", 8, Problem.ILLEGAL_MOVE, "not fit"),
        ("8/5 6/5", "9/6 6/5", 7, Problem.ILLEGAL_MOVE, "no checker on point 9"),
        ("8/5 6/5", "", 7, Problem.ILLEGAL_MOVE, "can be played"),
        ("8/5 6/5", "????", 7, Problem.ILLEGAL_MOVE, "can be played"),
        ("8/5 6/5", "eight to five", 7, Problem.UNREADABLE, "not a play"),
        ("66: 24", "76: 24", 8, Problem.UNREADABLE, "not a row"),
        (" Takes  ", "21: 6/3 ", 10, Problem.ILLEGAL_MOVE, "no answer"),
        (" Takes  ", " Beavers", 10, Problem.UNSUPPORTED, "beavers"),
        ("43: ????", " Takes  ", 11, Problem.ILLEGAL_MOVE, "nobody has doubled"),
        ("42: 8/4 6/4", " Doubles => 2", 15, Problem.ILLEGAL_MOVE, "without the cube"),
        ("Sara : 2\n  1) 56", "Sara : 1\n  1) 56", 14, Problem.WRONG_SCORE, "should be 0-2"),
        ("Drops\n      Wins 1", "Drops\n      Wins 2", 22, Problem.WRONG_SCORE, "worth 1"),
        ("3 point", "2 point", 14, Problem.WRONG_SCORE, "already over"),
        ("3 point", "99 point", 3, Problem.UNSUPPORTED, "up to 25"),
        ('Site "Somewhere"', 'Variation "Plakoto"', 1, Problem.UNSUPPORTED, "Plakoto"),
        ("3 point match", "Dear Ali", 1, Problem.NOT_A_MATCH, "not a match file"),
        (
            "43: ????                         Wins 2 points",
            "",
            14,
            Problem.CUT_OFF,
            "end of game 1",
        ),
    ],
)
def test_a_fault_is_reported_with_its_line(old, new, line, problem, said):
    assert old in MATCH
    error = pickle.loads(pickle.dumps(refusal(MATCH.replace(old, new, 1).encode())))
    assert (error.line, error.problem) == (line, problem)
    assert re.match(f"line {line}: .*{said}", str(error))


def test_a_file_cut_anywhere_within_a_game_is_refused_or_said_to_be_unfinished():
    for end in range(MATCH.index("match") + len("match"), len(MATCH)):
        text = MATCH[:end]
        if re.search(r"(Wins \d points?|Drops?)\s*$", text):
            continue
        outcome = outcome_of(text.encode())
        if isinstance(outcome, MatchRecord):
            assert [note.oddity for note in outcome.notes] == [Oddity.UNFINISHED]
            assert not text.endswith(" ") or not text.rpartition("\n")[2].strip()
        else:
            last_line = text.rstrip().count("\n") + 1
            assert (outcome.problem, outcome.line) == (Problem.CUT_OFF, last_line)


def test_our_own_export_is_known_to_be_cut_off_even_between_games():
    data = exported(played("iranian", 3, 0, resigning=0))
    assert refusal(data[: data.index(b" Game 2")]).problem == Problem.CUT_OFF


def test_a_file_above_the_limit_is_refused():
    assert read_match(MATCH.encode().ljust(MAX_BYTES, b"\n")) == read(MATCH)
    assert refusal(MATCH.encode().ljust(MAX_BYTES + 1)).problem == Problem.TOO_LARGE


@pytest.mark.parametrize(
    "filler", [" ", "1", "a : 1 ", "31: ", '; ["', "1) ", "\r", "\u0301\u0316"]
)
@pytest.mark.parametrize("at", [0, MATCH.index(" Ali"), MATCH.index("  2)")])
def test_an_endless_line_does_not_hang(filler, at):
    read_or_refuse((MATCH[:at] + filler * (200_000 // len(filler)) + MATCH[at:]).encode())


def read_or_refuse(data):
    outcome = outcome_of(data)
    assert outcome.games if isinstance(outcome, MatchRecord) else outcome.line >= 1


PIECES = st.sampled_from(
    [*"0123456789/*():;? \t\n", "bar", "off", " Takes", " Drops", " Doubles", " Wins ", "Game 2"]
)
EDITS = st.tuples(st.integers(0, len(MATCH)), st.integers(0, 40), PIECES | st.text(max_size=3))


@settings(max_examples=300)
@given(st.lists(EDITS, min_size=1, max_size=3))
def test_a_damaged_file_is_read_or_refused(edits):
    text = MATCH
    for at, removed, inserted in edits:
        text = text[:at] + inserted + text[at + removed :]
    read_or_refuse(text.encode())


@given(st.sampled_from([b"", codecs.BOM_UTF16_LE, b"1 point match\n Game 1\n"]), st.binary())
def test_noise_is_refused(start, noise):
    refusal(start + noise)
