"""Nackgammon, and matches that begin from a position, through export, proof and review."""

import json
import re
import subprocess
from random import Random

import pytest
from msgspec.structs import replace

from engine import commands as do
from engine.identifiers import identifier_of, read_identifier
from engine.match import Match
from engine.matfile import MatchRecord, Proof, WrongRoll, read_match, verify, write_match
from engine.position import NACKGAMMON
from engine.referee import apply, start
from engine.robot import player, tips
from engine.robot.review import decisions
from engine.rules import RULE_SETS
from engine.situation import situation_of
from engine.starts import Midway
from tests.matfile.matches import DATE, SECRET, dice_of, played
from tests.matfile.test_writer import IMPORT

TOURNAMENT = RULE_SETS["tournament"]


def played_out(rules, length, seed, at):
    dice = dice_of(seed)
    match = start(rules, length, dice, at)
    while (side := match.waiting_for) is not None:
        match = apply(match, side, tips.choose(match), dice)
        assert isinstance(match, Match), match
    first_roll = at.first_roll if isinstance(at, Midway) else "opening"
    proof = Proof(SECRET, dice.seed, first_roll)
    return MatchRecord(("Ali", "Sara"), match.length, rules, match.games, proof)


def courses(record):
    """All but whether a play was forced, which no file says."""
    return [
        (g.score, g.crawford, g.result, [board for _, board in g.replay()]) for g in record.games
    ]


@pytest.mark.parametrize("rule_set", RULE_SETS)
@pytest.mark.parametrize("seed", range(12))
def test_a_match_from_any_position_is_that_position_and_survives_its_export(rule_set, seed):
    source = played(rule_set, 3, seed, questions=Random(seed).randrange(1, 60), resigning=0)
    if source.waiting_for is None:
        source = played(rule_set, 3, seed, questions=5, resigning=0)
    situation, rules = situation_of(source), RULE_SETS[rule_set]
    situation = replace(situation, roll=None) if seed % 3 == 0 else situation
    at = Midway(read_identifier(identifier_of(situation)).under(rules), seed % 2)
    begun = start(rules, 3, dice_of(seed), at)
    if at.first_roll != "opening":
        assert situation_of(begun) == at.situation
        assert at.situation == replace(situation, roll=at.situation.roll)
        assert isinstance(
            apply(begun, begun.waiting_for, player.choose(begun, 1, 0), dice_of(seed)), Match
        )
    record = played_out(rules, 3, seed, at)
    again = read_match(write_match(record, DATE))
    assert courses(again) == courses(record)
    assert decisions(again) == decisions(record)
    if verify(again) > 2:
        with pytest.raises(WrongRoll):
            verify(replace(again, proof=replace(again.proof, seed="another")))


def test_a_roll_that_cannot_be_played_is_shown_before_it_passes():
    shut_out = read_identifier("XGID=-----------N-------bbbbbbA:0:0:1:65:0:0:0:1:10")
    match = start(TOURNAMENT, 1, dice_of(1), Midway(shut_out))
    assert player.choose(match, 5, 0) == tips.choose(match) == do.Confirm()
    assert len(apply(match, 0, do.Confirm(), dice_of(1)).game.entries) >= 1


def run_gnubg(gnubg, folder, script):
    (folder / "script.py").write_text(script)
    run = subprocess.run(
        [gnubg, "-t", "-q", "-r", "-p", "script.py"],
        cwd=folder,
        env={"HOME": str(folder), "LANG": "C.UTF-8"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        check=True,
    )
    return (run.stdout + run.stderr).decode()


def test_gnubg_imports_our_nackgammon_to_the_same_score(gnubg, tmp_path):
    records = [
        played_out(rules, 3, n, "nackgammon") for rules in RULE_SETS.values() for n in (1, 2)
    ]
    for number, record in enumerate(records):
        assert {next(game.replay())[1] for game in record.games} == {NACKGAMMON}
        (tmp_path / f"{number}.mat").write_bytes(file := write_match(record, DATE))
        assert (courses(read_match(file)), read_match(file).notes) == (courses(record), ())
    assert not re.findall(
        "(?i).*(?:warning|invalid|illegal|error).*", run_gnubg(gnubg, tmp_path, IMPORT)
    )
    scores = json.loads((tmp_path / "scores.json").read_text())
    for record, (score, _) in zip(records, scores, strict=True):
        found = re.search(r"is: .* (\d+), .* (\d+) \(match", score).groups()
        assert tuple(map(int, found)) == record.games[-1].score_after


def test_we_read_gnubgs_own_nackgammon(gnubg, tmp_path):
    commands = [
        *("set rng mersenne", "set seed 1", "set variation nackgammon", "set display off"),
        *(f"set player {side} gnubg" for side in (0, 1)),
        *(
            f"set player {n} {what} evaluation plies 0"
            for n in (0, 1)
            for what in ("chequer", "cube")
        ),
        *("new match 3", "export match mat own.mat", "save match own.sgf", "show score"),
    ]
    said = run_gnubg(gnubg, tmp_path, f"import gnubg\nfor c in {commands}: gnubg.command(c)")
    score = sorted(map(int, re.findall(r"is: .* (\d+), .* (\d+) \(match", said)[-1]))
    for name in "own.mat", "own.sgf":
        record = read_match((tmp_path / name).read_bytes())
        assert {next(game.replay())[1] for game in record.games} == {NACKGAMMON}
        assert (sorted(record.games[-1].score_after), record.notes) == (score, ())
