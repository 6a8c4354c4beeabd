"""The pure core: whatever happens, a tournament ends, fairly."""

import random
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.tournaments.draw import FEWEST, FORMATS, MOST, Draw, Pairing, Result
from engine.tournaments.progress import (
    begun,
    corrected,
    with_latecomer,
    with_no_show,
    with_result,
    without,
)
from engine.tournaments.standings import champion, standings
from tests.tournaments.draws import EVENTS, after, played_out


def check_ending(draw):
    met = Counter(frozenset(p.players) for p in draw.pairings if len(p.players) == 2)
    assert set(met.values()) == {1}
    assert len(draw.by_key) == len(draw.pairings)
    at_the_board = {p.winner for p in draw.pairings if p.result.how == "played"}
    contenders = at_the_board - draw.out
    assert champion(draw) in (contenders or {None})
    stayed = [place.player not in draw.withdrawn for place in standings(draw)]
    assert stayed == sorted(stayed, reverse=True)
    if draw.format == "league":
        assert met.keys() == set(map(frozenset, combinations(draw.seeds, 2)))
    elif draw.format == "knockout":
        beaten = [player for pairing in draw.pairings for player in pairing.losers]
        assert len(set(beaten)) == len(beaten) >= draw.size - 1
    else:
        for player in set(draw.seeds) - set(draw.withdrawn):
            rounds = [pairing.round for pairing in draw.pairings if player in pairing.players]
            assert rounds == list(range(1, draw.rounds + 1))


@pytest.mark.parametrize("format_", FORMATS)
def test_every_size_ends_with_a_champion_who_has_won_or_with_none(format_):
    for size in range(FEWEST, MOST[format_] + 1):
        check_ending(played_out(begun(format_, size), random.Random(size), EVENTS))


@pytest.mark.parametrize(("format_", "size"), [(f, n) for f in FORMATS for n in (3, 4)])
def test_every_pattern_of_no_shows_ends_with_a_champion_who_has_won_or_with_none(format_, size):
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


AVA, BEN, CLEO, DAN = 1, 2, 3, 4


def meeting(draw, *players):
    return next(pairing for pairing in draw.open if set(pairing.players) == set(players))


def beats(draw, winner, loser):
    return after(draw, meeting(draw, winner, loser), "win", winner)


@pytest.mark.parametrize("format_", FORMATS)
def test_where_nobody_comes_there_is_no_champion(format_):
    assert champion(played_out(begun(format_, 4), random.Random(1), ["both-absent"])) is None


def test_a_final_that_nobody_came_to_has_a_champion_only_by_a_ruling():
    draw = beats(begun("knockout", 3), BEN, CLEO)
    draw = with_no_show(draw, draw.open[0], [AVA, BEN])
    assert champion(draw) is None
    assert champion(corrected(draw, "2-0", Result("awarded", BEN))) == BEN
    assert champion(beats(corrected(draw, "2-0", None), AVA, BEN)) == AVA


def test_a_leader_who_withdraws_is_not_the_champion():
    draw = begun("league", 4)
    for winner, loser in (DAN, AVA), (BEN, CLEO), (DAN, BEN):
        draw = beats(draw, winner, loser)
    draw = beats(beats(without(draw, DAN), AVA, CLEO), BEN, AVA)
    assert (champion(draw), standings(draw)[-1].player) == (BEN, DAN)


def test_a_lead_that_was_given_up_counts_for_nothing():
    results = (
        ((AVA, BEN), Result("forfeit", BEN, (2, 0))),
        ((AVA, CLEO), Result("awarded", AVA)),
        ((BEN, CLEO), Result("forfeit", CLEO)),
    )
    pairings = tuple(Pairing(number, 0, *result) for number, result in enumerate(results))
    assert [place.margin for place in standings(Draw("league", 3, pairings))] == [0, 0, 0]


def best_possible(field, met):
    """By brute force: the fewest byes, and then the fewest second ones."""
    if not field:
        return 0, 0
    first, *others = field
    byes, second_byes = best_possible(others, met)
    paired = (
        best_possible([each for each in others if each != other], met)
        for other in others
        if frozenset([first, other]) not in met
    )
    return min([(byes + 1, second_byes + (frozenset([first]) in met)), *paired])


@pytest.mark.parametrize("size", range(3, 10))
def test_a_swiss_gives_no_bye_that_can_be_avoided(size):
    for seed in range(60):
        events = ["win"] * 4 + list(EVENTS)
        draw = played_out(begun("swiss", size, rounds=5), random.Random(seed), events)
        for round_ in {pairing.round for pairing in draw.pairings}:
            met = {frozenset(p.players) for p in draw.pairings if p.round < round_}
            paired = [p.players for p in draw.pairings if p.round == round_]
            byes = [frozenset(players) for players in paired if len(players) == 1]
            field = [player for players in paired for player in players]
            assert (len(byes), len(met & set(byes))) == best_possible(field, met)


def fated(draw, fate, exception=None):
    """Played out, so that how a match ends depends only on its round and its two players."""
    while draw.open:
        pairing = min(draw.open, key=lambda pairing: (pairing.round, pairing.number))
        chance = random.Random(f"{fate} {pairing.round} {sorted(pairing.players)}")
        # A league's matches come in no fixed order, so neither would a late second absence.
        absences = EVENTS[1:3] if draw.format != "league" or pairing.round <= 2 else ()
        event, player = (
            chance.choice(["win"] * 4 + [*absences]),
            chance.choice(sorted(pairing.players)),
        )
        if exception and exception[0] == pairing.meeting:
            draw = with_result(draw, pairing.key, exception[1])
        else:
            draw = after(draw, pairing, event, player)
    return draw


@settings(max_examples=300)
@given(st.sampled_from(FORMATS), st.integers(FEWEST, 9), st.integers(), st.data())
def test_a_corrected_tournament_equals_one_that_was_right_from_the_start(format_, size, fate, data):
    start = begun(format_, size)
    if data.draw(st.booleans()):
        start = without(start, data.draw(st.sampled_from(start.seeds)))
    wrong = fated(start, fate)
    decided = [p for p in wrong.pairings if p.result.how not in ("bye", "withdrawn")]
    pairing = data.draw(st.sampled_from(decided))
    right = Result("awarded", data.draw(st.sampled_from(pairing.players)))
    mended = fated(corrected(wrong, pairing.key, right), fate)
    from_the_start = fated(start, fate, (pairing.meeting, right))
    assert standings(mended) == standings(from_the_start)
    assert champion(mended) == champion(from_the_start)


@settings(max_examples=200)
@given(st.sampled_from(FORMATS), st.integers(FEWEST, 9), st.data())
def test_any_run_of_replays_and_latecomers_still_ends_rightly(format_, size, data):
    draw, chance = begun(format_, size), random.Random(size)
    for _ in range(3):
        draw = played_out(draw, chance, ["win", *EVENTS], data.draw(st.integers(0, 8)))
        if decided := [p.key for p in draw.pairings if p.result and len(p.players) == 2]:
            draw = corrected(draw, data.draw(st.sampled_from(decided)), None)
        called = [player for pairing in draw.open for player in pairing.players]
        assert len(set(called)) == len(called)
    if format_ == "league" and draw.has_room_for_a_latecomer:
        draw = with_latecomer(draw)
    check_ending(played_out(draw, chance, EVENTS))


def test_a_latecomer_to_a_swiss_plays_the_next_round():
    draw = with_latecomer(begun("swiss", 4))
    for pairing in draw.open:
        draw = with_result(draw, pairing.key, Result("played", pairing.players[0]))
    assert any(5 in pairing.players for pairing in draw.open)
