import subprocess
import sys
from pathlib import Path

import pytest

PLAY_A_MATCH = """
import pytest
from click.testing import CliRunner
from engine import robot
from engine.dice import FairDice
from engine.referee import apply, start
from engine.robot.coach import advise
from engine.robot.player import choose
from engine.rules import RULE_SETS
from engine.situation import situation_of
from takhteh.commands.positions import hint

dice = FairDice("secret", "seed")
match = start(RULE_SETS["tournament"], 3, dice)
with pytest.raises(robot.Unavailable):
    advise(situation_of(match))
while (side := match.waiting_for) is not None:
    match = apply(match, side, choose(match, 5, 0), dice)
refused = CliRunner().invoke(hint, ["4HPwATDgc/ABMA", "31"])
print(robot.available(), max(match.score) >= 3, refused.exit_code, refused.stderr)
"""


def python(code):
    root = Path(__file__).parents[2]
    run = subprocess.run([sys.executable, "-c", code], cwd=root, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return run.stdout


def test_the_tips_stand_in_where_bgsage_is_absent():
    said = python("import sys; sys.modules['bgsage'] = None" + PLAY_A_MATCH)
    assert said.startswith("False True 1 Error: bgsage")


@pytest.mark.usefixtures("bgsage")
def test_the_tips_stand_in_where_bgsage_fails_to_load(tmp_path):
    (tmp_path / "bgbot_cpp.py").write_text("raise ImportError('GLIBC_2.99 not found')")
    said = python(f"import sys; sys.path.insert(0, {str(tmp_path)!r})" + PLAY_A_MATCH)
    assert said.startswith("True True 1 Error: bgsage")
    assert "GLIBC_2.99" in said


@pytest.mark.usefixtures("bgsage")
def test_the_tips_stand_in_where_bgsage_dies_of_an_illegal_instruction(tmp_path):
    (tmp_path / "bgbot_cpp.py").write_text(
        "import resource, signal\n"
        "resource.setrlimit(resource.RLIMIT_CORE, (0, 0))\n"
        "signal.raise_signal(signal.SIGILL)"
    )
    said = python(f"import sys; sys.path.insert(0, {str(tmp_path)!r})" + PLAY_A_MATCH)
    assert said.startswith("False True 1 Error: bgsage")
    assert "AVX2" in said


def test_nothing_heavy_is_loaded_before_a_position_is_judged():
    said = python(
        "import sys, engine.robot.player, takhteh.commands.positions, takhteh.commands.records\n"
        "engine.robot.available()\n"
        "print({'bgsage', 'bgbot_cpp', 'numpy', 'PIL'} & set(sys.modules))"
    )
    assert said == "set()\n"
