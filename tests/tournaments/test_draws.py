"""The pure core: whatever happens, a tournament ends, fairly, with one champion."""

import random
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.tournaments.draw import FEWEST, FORMATS, MOST, Draw, Pairing, Result
from engine.tournaments.progress import begun, with_no_show, with_result, without
from engine.tournaments.standings import champion, standings
from tests.tournaments.draws import EVENTS, after, played_out


def check_ending(draw):
    met = Counter(frozenset(p.players) for p in draw.pairings if len(p.players) == 2)
    assert set(met.values()) == {1}
    assert len(draw.by_key) == len(draw.pairings)
    assert champion(draw) in draw.seeds
    if draw.format == "league":
        assert met.keys() == set(map(frozenset, combinations(draw.seeds, 2)))
    elif draw.format == "knockout":
        beaten = [player for pairing in draw.pairings for player in pairing.losers]
        assert sorted([*beaten, champion(draw)]) == list(draw.seeds)
    else:
        for player in set(draw.seeds) - set(draw.withdrawn):
            rounds = [pairing.round for pairing in draw.pairings if player in pairing.players]
            assert rounds == list(range(1, draw.rounds + 1))


@pytest.mark.parametrize("format_", FORMATS)
def test_every_size_ends_with_one_champion(format_):
    for size in range(FEWEST, MOST[format_] + 1):
        check_ending(played_out(begun(format_, size), random.Random(size), EVENTS))


@pytest.mark.parametrize(("format_", "size"), [(f, n) for f in FORMATS for n in (3, 4)])
def test_every_pattern_of_no_shows_ends_with_one_champion(format_, size):
    def endings(draw):
        if not draw.open:
            return [draw]
        pairing = draw.open[0]
        absences = [pairing.players[:1], pairing.players[1:], pairing.players]
        return [end for absent in absences for end in endings(with_no_show(draw, pairing, absent))]

    for draw in endings(begun(format_, size)):
        check_ending(draw)


@settings(max_examples=100)
@given(st.sampled_from(FORMATS), st.integers(FEWEST, 12), st.data())
def test_nobody_is_called_to_two_matches_or_after_withdrawing(format_, size, data):
    draw = begun(format_, size)
    while draw.open:
        called = [player for pairing in draw.open for player in pairing.players]
        assert len(set(called)) == len(called)
        assert draw.out.isdisjoint(called)
        assert champion(draw) is None
        pairing, event = data.draw(st.sampled_from(draw.open)), data.draw(st.sampled_from(EVENTS))
        draw = after(draw, pairing, event, data.draw(st.sampled_from(pairing.players)))
    check_ending(draw)


def test_the_best_seeds_get_the_byes_and_meet_last():
    draw = begun("knockout", 6)
    assert [p.players for p in draw.pairings] == [(1,), (4, 5), (2,), (3, 6)]
    draw = with_result(draw, "1-3", Result("played", 3))
    assert [p.players for p in draw.open] == [(4, 5), (2, 3)]


def test_the_first_result_stands():
    draw = with_result(begun("knockout", 4), "1-0", Result("awarded", 4))
    assert with_result(draw, "1-0", Result("played", 1)) == draw


def test_a_league_pairs_any_two_who_are_free():
    draw = begun("league", 5)
    assert [p.players for p in draw.open] == [(2, 5), (3, 4)]
    assert (1, 5) in [p.players for p in with_result(draw, "1-1", Result("played", 2)).open]


def test_a_second_no_show_withdraws_a_player():
    draw = begun("league", 4)
    while 4 not in draw.withdrawn:
        pairing = draw.open[0]
        draw = after(
            draw, pairing, "no-show" if 4 in pairing.players else "win", pairing.players[1]
        )
    draw = played_out(draw, random.Random(1), ["win"])
    assert [p.result.how for p in draw.pairings if 4 in p.players] == [
        *("no-show", "no-show", "withdrawn")
    ]


def test_leaving_after_the_end_changes_nothing():
    draw = played_out(begun("league", 3), random.Random(1), ["win"])
    assert without(draw, champion(draw)) == draw


@pytest.mark.parametrize("size", [8, 32, 128])
def test_a_swiss_pairs_equal_wins_and_leaves_one_unbeaten(size):
    draw = begun("swiss", size)
    assert [p.players for p in draw.open] == [(n, n + size // 2) for n in range(1, size // 2 + 1)]
    places = standings(played_out(draw, random.Random(1), ["win"]))
    assert [place.lost for place in places[:2]] == [0, 1]


def test_nobody_gets_two_byes_in_a_swiss():
    for size in range(3, 20, 2):
        draw = played_out(begun("swiss", size), random.Random(size), ["win"])
        byes = [pairing.players for pairing in draw.pairings if len(pairing.players) == 1]
        assert len(set(byes)) == len(byes) == draw.rounds


@pytest.mark.parametrize(
    ("format_", "results", "order"),
    [
        # 2 has beaten 1 and 4 has beaten 3, which counts for more than the margin.
        (
            "league",
            [(2, 1, 1), (1, 3, 5), (1, 4, 5), (2, 4, 1), (3, 2, 5), (4, 3, 1)],
            [2, 1, 4, 3],
        ),
        ("league", [(1, 2, 1), (2, 3, 2), (3, 1, 5)], [3, 2, 1]),
        ("league", [(2, 1, 1), (3, 2, 1), (1, 3, 1)], [1, 2, 3]),
        # 3 has met the winner, and 1 has not.
        ("swiss", [(4, 3, 1), (1, 2, 5), (4, 2, 1), (3, 2, 1)], [4, 3, 1, 2]),
    ],
)
def test_tie_breaks(format_, results, order):
    pairings = tuple(
        Pairing(number, 0, (winner, loser), Result("played", winner, (points, 0)))
        for number, (winner, loser, points) in enumerate(results)
    )
    assert [place.player for place in standings(Draw(format_, len(order), pairings))] == order
