import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from engine.position import diagram
from engine.position_id import position_id
from engine.robot import available
from takhteh.commands.positions import board, hint, moves

START = "4HPwATDgc/ABMA"
XG_START = "-b----E-C---eE---c-e----B-"
needs_bgsage = pytest.mark.skipif(not available(), reason="bgsage has no wheel for this platform")


def run(command, *arguments, typed=None):
    return CliRunner().invoke(command, arguments, input=typed, catch_exceptions=False)


def answers(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_moves_lists_a_play_a_line():
    assert run(moves, "AwAAEAEAAAAAAA", "42").stdout == "5/1 2/off\n5/off\n"


def test_moves_gives_the_position_with_the_opponent_on_roll():
    after = position_id(diagram(mover={18: 1}, opponent={13: 2}).flipped())
    result = run(moves, "--json", "ABgAAAAABAAAAA", "65")
    assert answers(result) == [{"plays": [{"notation": "24/18", "position_id": after}]}]


@pytest.mark.parametrize("board_id", ["YAMAAAAAEAAAAA", position_id(diagram({6: 2}, {}))])
@pytest.mark.parametrize("command", [moves, pytest.param(hint, marks=needs_bgsage)])
def test_nothing_to_move_is_an_empty_list(command, board_id):
    assert answers(run(command, board_id, "65", "--json")) == [{"plays": []}]
    assert run(command, board_id, "65").stdout.startswith("Nothing can move.\n")


@pytest.mark.parametrize("line", ["{} 65", '"{}","65"', "{};6-5", " {}\t۶۵ "])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_lines_as_editors_and_spreadsheets_save_them(line, end):
    result = run(moves, typed=f"{line.format('ABgAAAAABAAAAA')}{end}{end}oops")
    assert result.stdout == "24/18\n?\n"
    assert result.stderr.startswith("Error: line 3: 'oops'")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_bad_line_of_input_spares_the_others(encoding):
    typed = f"{START} 65\r\n\r\nnonsense 65\r\n{START}\r\n {START}\t2-1".encode(encoding)
    result = run(moves, "--json", typed=typed)
    assert [len(answer.get("plays", ())) for answer in answers(result)] == [7, 0, 0, 15]
    assert result.exit_code == 1
    assert "line 3: 'nonsense' is not a Position ID" in result.stderr
    assert "line 4: give a roll" in result.stderr


def test_each_line_is_answered_before_the_next_is_sent():
    code = "from takhteh.commands.positions import moves; moves()"
    with subprocess.Popen(
        [sys.executable, "-c", code],
        cwd=Path(__file__).parents[2],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        bufsize=0,
    ) as process:
        for _ in range(2):
            process.stdin.write(b"AwAAEAEAAAAAAA 42\n")
            assert process.stdout.readline().strip() == b"5/1 2/off; 5/off"
    assert process.returncode == 0


def test_a_bad_argument_is_one_line():
    result = run(moves, START, "77")
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert "'77' is not a roll" in result.stderr


@needs_bgsage
def test_hint_gives_the_same_plays_with_its_choice_first():
    [plain] = answers(run(moves, START, "31", "--json"))
    [rated] = answers(run(hint, "--json", typed=f"{START} 31\n"))
    assert rated["plays"][0]["notation"] == "8/5 6/5"
    assert rated["plays"][0]["equity"] == pytest.approx(0.17, abs=0.02)
    for key in "notation", "position_id":
        assert sorted(p[key] for p in rated["plays"]) == sorted(p[key] for p in plain["plays"])


@needs_bgsage
def test_hint_plays_at_the_level_asked_for():
    assert run(hint, START, "31", "--level", "1").stdout != run(hint, START, "31").stdout
    assert run(hint, START, "31", "--level", "6").exit_code == 2


@needs_bgsage
def test_hint_without_dice_gives_the_cube_action():
    xgid = f"{XG_START}:0:0:1:00:0:0:0:7:10"
    assert run(hint, xgid, "--level", "4").stdout.endswith("No double, take\n")
    [answer] = answers(run(hint, f"XGID={xgid}", "--level", "4", "--json"))
    assert (answer["plays"], answer["cube"]["double"], answer["cube"]["take"]) == ([], False, True)


@pytest.mark.parametrize(("name", "kind"), [("a.png", "PNG"), ("a.JPG", "JPEG")])
def test_board_writes_the_type_that_the_name_asks_for(tmp_path, name, kind):
    assert run(board, START, "-o", str(tmp_path / name)).exit_code == 0
    with Image.open(tmp_path / name) as picture:
        assert picture.format == kind


@pytest.mark.parametrize(
    ("board_id", "name", "said"),
    [
        (START, "a.doc", "must end in"),
        (START, "no/a.png", "No such"),
        ("x", "a.png", "Position ID"),
    ],
)
def test_board_says_what_is_wrong(tmp_path, board_id, name, said):
    result = run(board, board_id, "-o", str(tmp_path / name))
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])
    assert said in result.stderr


def test_the_examples_in_the_docs_print_what_they_show():
    page = (Path(__file__).parents[2] / "docs/players/command-line.md").read_text(encoding="utf-8")
    examples = page.split("```console\n")[1].split("```")[0].split("$ takhteh moves ")[1:]
    assert examples
    for example in examples:
        arguments, _, shown = example.partition("\n")
        assert run(moves, *arguments.split()).stdout == shown
