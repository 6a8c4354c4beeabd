"""The worked example of docs/players/dice.md is checked in tests/matfile/test_proof.py."""

import hmac
from collections import Counter

from engine.dice import FairDice, Roll

DICE = FairDice("5f" * 32, "Ali-1+Sara-2")


def test_every_face_comes_from_equally_many_bytes(monkeypatch):
    faces = Counter()
    for byte in range(256):
        # The second die is a 2 unless the byte was skipped.
        monkeypatch.setattr(hmac, "digest", lambda *_, byte=byte: bytes([byte, 1, 2]))
        first, second = DICE(0)
        faces[first if second == 2 else "skipped"] += 1
    assert faces == dict.fromkeys(range(1, 7), 42) | {"skipped": 4}


def test_a_digest_that_runs_out_is_followed_by_the_next(monkeypatch):
    digests = {b"Ali-1+Sara-2:7:0": b"\xff" * 31 + b"\5", b"Ali-1+Sara-2:7:1": b"\2" * 32}
    monkeypatch.setattr(hmac, "digest", lambda key, message, name: digests[message])
    assert DICE(7) == Roll(6, 3)


def test_the_36_rolls_are_equally_frequent():
    counts = Counter(map(DICE, range(36_000)))
    chi_squared = sum((count - 1000) ** 2 / 1000 for count in counts.values())
    assert len(counts) == 36
    # Fair dice stay below this 999 times in 1000.
    assert chi_squared < 66.6


def test_the_rolls_depend_on_both_the_secret_and_the_seed():
    others = FairDice("60" * 32, DICE.seed), FairDice(DICE.secret, "Ali-1+Sara-3")
    assert len({tuple(map(dice, range(10))) for dice in (DICE, *others)}) == 3


def test_dice_that_reach_a_log_do_not_show_their_secret():
    assert DICE.secret not in repr(DICE)
