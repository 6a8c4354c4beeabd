import base64
import json
import string
import subprocess

import msgspec
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from engine.dice import Roll
from engine.identifiers import gnubg_id, holds_identifier, read_identifier
from engine.match import Cube, Match, Moving, ResignationOffered
from engine.position import BAR, START, diagram
from engine.position_id import position_id
from engine.record import Game
from engine.rules import RULE_SETS
from engine.situation import CUBELESS, Situation, situation_of
from tests.matfile.matches import played

TOURNAMENT = RULE_SETS["tournament"]
KNOWN = Match(TOURNAMENT, 9, Moving(Roll(5, 2)), (Game((2, 4)),), side=1, cube=Cube(2, 0))
KNOWN_SITUATION = Situation(START, Roll(5, 2), TOURNAMENT, 2, "opponent", (5, 7))
XG_START = "-b----E-C---eE---c-e----B-"
DIAGRAM = " +13-14-15-16-17-18------19-20-21-22-23-24-+  O: Player2Smith\n | X   O |   | O  X |\n"


def test_the_match_id_of_the_gnubg_manual():
    assert gnubg_id(KNOWN) == "4HPwATDgc/ABMA:QYkqASAAIAAA"
    assert situation_of(KNOWN) == KNOWN_SITUATION


def test_a_waiting_resignation_changes_nothing():
    waiting = replace(KNOWN, phase=ResignationOffered(0, 1, KNOWN.phase))
    assert (gnubg_id(waiting), situation_of(waiting)) == (gnubg_id(KNOWN), KNOWN_SITUATION)


@pytest.mark.parametrize(
    "text",
    [
        "4HPwATDgc/ABMA:QYkqASAAIAAA",
        " 4HPwATDgc/ABMA  QYkqASAAIAAE\r\n",
        "\u200f`4HPwATDgc/ABMA:QYkqASAAIAAA`",
        "GNUbg ID: 4HPwATDgc/ABMA:QYkqASAAIAAA",
        "GNUBGID=4HPwATDgc/ABMA:QYkqASAAIAAA",
        "Position ID: 4HPwATDgc/ABMA Match ID: QYkqASAAIAAA",
        " GNU Backgammon  Position ID: 4HPwATDgc/ABMA\n     Match ID   : QYkqASAAIAAA",
        f"XGID={XG_START}:1:-1:1:52:4:2:0:9:10",
        f"xgid: {XG_START}:1:1:-1:52:2:4:0:9:10",
        f"{XG_START}:1:-1:1:00:4:2:0:9:10 ۵-۲",
        "XGID=-b——E-C—-eE—-c-e——B-:1:-1:1:52:4:2:0:9:10",
        "XGID=-b––E-C–-eE–-c-e––B-:1:–1:1:52:4:2:0:9:10",
        "XGID=-b—-E-C—eE—c-e—-B-:1:−1:1:52:4:2:0:9:10",
        f"https://example.org/?xgid={XG_START}%3A1%3A-1%3A1%3A52%3A4%3A2%3A0%3A9%3A10&theme=2",
        f"این را ببین:XGID={XG_START}:1:-1:1:52:4:2:0:9:10، چه بازی کنم؟",
        f"XGID={XG_START}:1:-1:1:52:4:2:0:9:10\n\nX:A   O:B\n{DIAGRAM}キューブ: 2\n1. 13/8 13/11",
        f"{DIAGRAM} Position-ID: 4HPwATDgc/ABMA    Match-ID: QYkqASAAIAAA\n Rot zieht 5-2",
        f"Internationale\nID de position : 4HPwATDgc/ABMA\nID de match : QYkqASAAIAAA\n{DIAGRAM}",
        "Match ID: QYkqASAAIAAA\nPosition ID: 4HPwATDgc/ABMA",
        "11ccccchhhjjjjj:66666888dddddoo:B1N:52:B:R:4:2:9:6",
        "Look: OGID=11ccccchhhjjjjj:66666888dddddoo:W1N:52:W:R:2:4:9:6, hard!",
    ],
)
def test_the_usual_spellings(text):
    assert holds_identifier(text)
    assert read_identifier(text) == KNOWN_SITUATION


def test_a_bare_position_id_is_cubeless_money_play_with_gammons():
    assert read_identifier("4HPwATDgc/ABMA") == Situation(START, None, CUBELESS, away=None)
    assert read_identifier("4HPwATDgc/ABMA 65").roll == Roll(6, 5)


@pytest.mark.parametrize(
    "text",
    [
        "4HPwATDgc/ABMA\n6-5",
        "best for 4HPwATDgc/ABMA 65 please?",
        "`4HPwATDgc/ABMA`, ۶۵؟",
        f"Position ID: 4HPwATDgc/ABMA 65\n{DIAGRAM}",
    ],
)
def test_a_roll_may_follow_among_words(text):
    assert (holds_identifier(text), read_identifier(text)) == (True, Situation(START, Roll(6, 5)))


def test_an_ogid_with_a_waiting_double_is_seen_by_the_doubler():
    ogid = read_identifier("1jj:3:N0O::W:D:1:4:7:30")
    assert ogid == read_identifier("XGID=------B---------------a-A-:0:0:1:D:1:4:0:7:10")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "سلام، یک دست بازی کنیم؟",
        "what is an XGID: a kind of ID?",
        "Position ID: what is that",
        "see you at 10:30:15, score 3:2",
        "----------------------------",
        "AAAAAAAAAAAAAA",
        "HAHAHAHAHAHAHA",
        "@AwAAEAEAAAAAAA",
        "https://example.org/4HPwATDgc/ABMA/more",
        "09121234567890",
    ],
)
def test_ordinary_talk_holds_no_id(text):
    assert not holds_identifier(text)


@given(st.text(string.ascii_lowercase, min_size=14, max_size=14))
@example("accomplishment")
def test_a_word_of_fourteen_letters_is_no_id(word):
    assert not any(map(holds_identifier, (word, word.title(), f"what {word}!")))


@pytest.mark.parametrize("text", [f"XGID={XG_START}:0:0", f"{XG_START}:0:0:1:65:9:0:0:7:10"])
def test_a_faulty_id_is_still_one_so_that_its_sender_hears_the_cause(text):
    assert holds_identifier(text)
    with pytest.raises(ValueError, match=r"not a whole|match is over"):
        read_identifier(text)


def test_an_xgid_is_seen_from_whichever_side_is_on_turn():
    position = diagram(mover={BAR: 1, 6: 2}, opponent={BAR: 2, 20: 3})
    board = "b-----B-------------c----A"
    assert read_identifier(f"XGID={board}:0:0:1:00:0:0:0:0:10").position == position
    assert read_identifier(f"XGID={board}:0:0:-1:00:0:0:0:0:10").position == position.flipped()


def test_one_flag_of_an_xgid_means_crawford_or_jacoby():
    money = read_identifier(f"XGID={XG_START}:0:0:1:00:0:0:3:0:10")
    match = read_identifier(f"XGID={XG_START}:0:0:1:00:4:0:1:5:10")
    assert (money.jacoby, money.crawford, match.jacoby, match.crawford) == (1, 0, 0, 1)


def turns():
    matches = (played("tournament", 5, 2, questions=n, resigning=0) for n in range(1, 100, 3))
    offer = next(
        match
        for n in range(1, 40)
        if situation_of(match := played("tournament", 7, 3, questions=n, resigning=0)).doubled
    )
    crawford = replace(KNOWN, games=(Game((8, 4), crawford=True),), cube=Cube())
    return [offer, crawford, *(match for match in matches if match.waiting_for is not None)]


def sorted_dice(situation):
    return replace(situation, roll=situation.roll and Roll(*situation.roll.dice[:2]))


def test_an_id_reads_back_as_the_situation_of_its_match():
    for match in turns():
        situation = situation_of(match)
        assert read_identifier(gnubg_id(match)) == sorted_dice(situation)
        assert msgspec.json.decode(msgspec.json.encode(situation), type=Situation) == situation


def test_gnubg_understands_our_ids_and_reads_xgids_as_we_do(gnubg, tmp_path):
    xgids = [
        f"XGID=a--aB-BBA--acDa-Ab-db---BA:{rest}:10"
        for rest in (
            "1:1:1:63:1:2:0:7",
            "2:-1:-1:00:3:0:0:9",
            "0:0:1:D:0:0:1:0",
            "0:0:1:21:4:1:1:5",
        )
    ]
    ids = [gnubg_id(match) for match in turns()] + xgids
    doubled = [text for text in ids if read_identifier(text).doubled]
    (tmp_path / "script.py").write_text(
        "import gnubg, json\n"
        "for setting in 'player 0 human', 'confirm default no', 'confirm new off':\n"
        "    gnubg.command('set ' + setting)\n"
        "ids = []\n"
        f"for text in {ids!r}:\n"
        "    gnubg.command(('set xgid ' if text.startswith('XGID') else 'set gnubgid ') + text)\n"
        # It sets a double up as the moment before it.
        f"    if text in {doubled!r}: gnubg.command('double')\n"
        "    ids.append(gnubg.gnubgid())\n"
        "open('ids.json', 'w').write(json.dumps(ids))\n"
    )
    subprocess.run(
        [gnubg, "-t", "-q", "-r", "-p", "script.py"],
        cwd=tmp_path,
        env={"HOME": str(tmp_path)},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        check=True,
    )
    for ours, theirs in zip(ids, json.loads((tmp_path / "ids.json").read_text()), strict=True):
        assert read_identifier(theirs) == read_identifier(ours), ours


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "give a Position ID"),
        ("hello", "not a Position ID"),
        ("4HPwATDgc/ABMA:QYkqASAAIA", "neither a Match ID"),
        ("4HPwATDgc/ABMA 67", "not a roll"),
        ("4HPwATDgc/ABMA " * 700, "at most 10000"),
        (position_id(diagram(mover={6: 1}, opponent={})), "game is over"),
        (gnubg_id(played("simple", 1, 2, resigning=0.05)), "game is over"),
        (gnubg_id(replace(KNOWN, phase=Moving(Roll(7, 1)))), "impossible dice"),
        (gnubg_id(replace(KNOWN, length=4)), "match is over"),
        (f"XGID={XG_START}:0:0:1:65", "not a whole XGID"),
        (f"XGID={XG_START}:99:1:1:65:0:0:0:0:10", "cube is above"),
        (f"XGID={XG_START}:0:0:1:65:0:0:0:99:10", "more than 25"),
        (f"XGID={XG_START}:0:0:1:65:0:0:1:7:10", "Crawford"),
        (f"XGID={XG_START}:1:-1:1:D:0:0:0:7:10", "may not double"),
        (f"XGID={XG_START}:0:0:1:D:0:0:0:7:10 65", "can be no roll"),
        (f"XGID={XG_START}:0:0:1:B:0:0:0:0:10", "beavers"),
        (f"XGID={XG_START[:-1]}A:0:0:1:65:0:0:0:7:10", "16 checkers"),
        (f"XGID=A{XG_START[1:]}:0:0:1:65:0:0:0:7:10", "other side's bar"),
        ("Position ID: 4HPwATDgc/ABMA Match ID: QYk", "neither a Match ID"),
        ("1jj:3:N0P::B:G:1:4:7:30", "game is over"),
        ("1jj:111:N0N::B:C:1:4:7:30", "not a possible position"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_identifier(text)


MATCH_IDS = st.binary(min_size=9, max_size=9).map(lambda data: base64.b64encode(data).decode())
SMALL = st.integers(-1, 6)
XGIDS = st.builds(
    "XGID={}:{}:{}:{}:{}:{}:{}:{}:{}:10".format,
    st.just(XG_START) | st.text("-----AaBbP", min_size=26, max_size=26),
    SMALL,
    st.integers(-1, 1),
    st.sampled_from([-1, 1]),
    st.sampled_from(["00", "D", "66", "07"]),
    *[SMALL] * 4,
)
OGIDS = st.from_regex(
    r"[0-9a-p]{0,16}:[0-9a-p]{0,3}:[BWND?][0-7][OTPN]:([0-7]{2})?:[WB]:R(:[0-9]{1,2}C?){0,5}",
    fullmatch=True,
)


@settings(max_examples=400)
@given(st.text() | XGIDS | OGIDS | MATCH_IDS.map("4HPwATDgc/ABMA:{}".format))
def test_any_text_is_refused_or_is_a_game_that_can_be_played(text):
    try:
        situation = read_identifier(text)
    except ValueError:
        return
    assert situation.position.rearmost
    assert situation.position.flipped().rearmost
    assert situation.cube >= 1
    assert all(1 <= needed <= 25 for needed in situation.away or ())
    assert all(1 <= die <= 6 for die in situation.roll or ())
