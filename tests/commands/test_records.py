import json
import re

import pytest
from click.testing import CliRunner

from engine.dice import commitment
from engine.robot import available
from takhteh.commands.records import replay, review, verify
from tests.matfile.files import INPUTS
from tests.matfile.matches import SECRET, exported, played

SHORT = """\
1 point match
 Game 1
 علی\x1b[2J : 0                     Sara : 0
  1) 31: 24/21 24/23                 61: 13/7 8/7
                                      Wins 1 point
"""


@pytest.fixture
def saved(tmp_path):
    def save(data, name="match.mat"):
        (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return tmp_path / name

    return save


def run(command, *arguments):
    return CliRunner().invoke(command, [str(a) for a in arguments], catch_exceptions=False)


def test_replay_prints_the_turns_and_points_of_each_game(saved):
    result = run(replay, saved(SHORT), "--json")
    assert (result.exit_code, result.stdout) == (0, '{"games": [{"turns": 2, "points": 1}]}\n')
    assert run(replay, saved(SHORT)).stdout.endswith("match.mat: games 1, turns 2, points 1\n")


def test_replay_tells_what_deserves_a_remark():
    told = "game 1, move 2 (line 6): an illegal play stood"
    assert f"points 1\n  {told}" in run(replay, INPUTS / "illegal-play-stood.mat").stdout
    answer = json.loads(run(replay, INPUTS / "adjourned.mat", "--json").stdout)
    assert answer["games"] == [{"turns": 2, "points": 1}, {"turns": 2, "points": 0}]
    assert answer["notes"][0].startswith("game 2, move 2: the game is unfinished")


@pytest.mark.skipif(not available(), reason="bgsage has no wheel for this platform")
def test_review_tells_it_too():
    last = run(review, INPUTS / "illegal-play-marker.mat").stdout.splitlines()[-1]
    assert last.startswith("Note: game 1, move 2 (line 6): an illegal play stood")


def test_a_bad_file_spares_the_others(saved, tmp_path):
    illegal = saved(SHORT.replace("13/7", "13/6"), "illegal.mat")
    large = saved(SHORT + "\n" * 2**20, "large.mat")
    result = run(replay, illegal, tmp_path / "lost.mat", tmp_path, large, saved(SHORT), "--json")
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert (result.exit_code, [list(line) for line in lines]) == (1, [["error"]] * 4 + [["games"]])
    for said in "illegal.mat: line 4: '61: 13/6 8/7' is illegal", "lost.mat: No such", "1 MB":
        assert said in result.stderr


@pytest.mark.skipif(not available(), reason="bgsage has no wheel for this platform")
def test_review_rates_both_players_and_shows_mistakes(saved):
    first, mistake, second = run(review, saved(SHORT)).stdout.splitlines()
    assert re.match(r"علی \[2J: PR \d+\.\d \(.+\) over 1 decision, luck \+0\.", first)
    assert mistake.endswith("(4HPwATDgc/ABMA 3-1): 24/23 24/21; best was 8/5 6/5")
    assert second.startswith("Sara: PR 0.0 (world champion)")


def test_verify_shows_the_hash_to_compare(saved):
    result = run(verify, saved(exported(played("simple", 1, 0, resigning=0), 0)))
    assert result.exit_code == 0
    assert commitment(SECRET) in result.stdout


@pytest.mark.parametrize(("seed", "said"), [(1, "game 1, move 1: "), (None, "no dice secret")])
def test_verify_fails_with_a_wrong_proof_or_none(saved, seed, said):
    result = run(verify, saved(exported(played("simple", 1, 0, resigning=0), seed)))
    assert (result.exit_code, result.stdout) == (1, "")
    assert said in result.stderr
