import hashlib
import pickle
import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from engine.dice import FairDice, Roll, commitment
from engine.matfile import Proof, WrongRoll, move_number, read_match, verify
from engine.record import Played, Rolled
from tests.matfile.matches import exported, played, record_of


@pytest.mark.parametrize("rule_set", ["simple", "iranian", "tournament"])
def test_every_roll_of_an_export_is_recomputed(rule_set):
    match = played(rule_set, 3, 3, resigning=0.05)
    rolls = sum(isinstance(e, Played | Rolled) for game in match.games for e in game.entries)
    assert verify(read_match(exported(match, 3))) == rolls


def with_last_game(record, entries):
    return replace(record, games=(*record.games[:-1], replace(record.games[-1], entries=entries)))


def test_a_changed_roll_is_found_at_its_game_and_move():
    record = record_of(played("iranian", 3, 0, resigning=0), 0)
    game = record.games[-1]
    true = game.entries[9].roll
    forged = replace(game.entries[9], roll=Roll(true.first % 6 + 1, true.second))
    with pytest.raises(WrongRoll, match=f"the dice gave {true}") as caught:
        verify(with_last_game(record, (*game.entries[:9], forged, *game.entries[10:])))
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.game, error.move) == (len(record.games), move_number(game, 9))


def test_the_same_rolls_given_to_the_other_players_are_found():
    record = record_of(played("simple", 1, 0, resigning=0), 0)
    swapped = tuple(replace(entry, side=1 - entry.side) for entry in record.games[0].entries)
    with pytest.raises(WrongRoll, match="first move to the other player"):
        verify(with_last_game(record, swapped))


def test_another_secret_does_not_fit():
    record = record_of(played("simple", 1, 0, resigning=0), 0)
    with pytest.raises(WrongRoll):
        verify(replace(record, proof=Proof("ab" * 32, record.proof.seed)))


def test_a_match_without_a_proof_is_not_passed_as_fair():
    with pytest.raises(ValueError, match="no dice secret"):
        verify(record_of(played("simple", 1, 0, resigning=0)))


def hmac_by_the_book(key, message):
    """RFC 2104, for a key that is exactly one block long."""
    inner = hashlib.sha256(bytes(byte ^ 0x36 for byte in key) + message).digest()
    return hashlib.sha256(bytes(byte ^ 0x5C for byte in key) + inner).digest()


def test_the_worked_example_in_the_docs_is_right():
    page = (Path(__file__).parents[2] / "docs/players/dice.md").read_text(encoding="utf-8")
    given = dict(re.findall(r"^(secret|hash|seed) +(\S+)$", page, re.MULTILINE))
    secret, seed = given["secret"], given["seed"]
    assert given["hash"] == hashlib.sha256(secret.encode()).hexdigest() == commitment(secret)
    rows = re.findall(r"^\| (\d+) \| `(\S+)` \| ([\d ]+) \| (\d)-(\d) \|", page, re.MULTILINE)
    assert len(rows) >= 4
    for number, message, shown, *faces in rows:
        assert message == f"{seed}:{number}:0"
        digest = hmac_by_the_book(secret.encode(), message.encode())
        assert list(digest[:3]) == [int(byte) for byte in shown.split()]
        roll = tuple(byte % 6 + 1 for byte in digest if byte < 252)[:2]
        assert roll == tuple(map(int, faces)) == FairDice(secret, seed)(int(number))
