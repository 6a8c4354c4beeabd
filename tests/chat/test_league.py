"""/top, seasons, and which matches move a rating."""

import pytest

from engine.rating import Rating
from service.members.league import Entry, League
from service.members.people import Person
from service.tables.terms import Terms
from tests.chat.talk import arrival, ask, read, showing
from tests.past_matches import play_match, visitor_of
from tests.players import id_of


@pytest.fixture
def play(app, group, alice, bob):
    """Bob wins."""

    async def play(turns=14, group_id=group, terms=None):
        pair = visitor_of(alice), visitor_of(bob)
        return await play_match(
            app.club, *pair, terms, turns, group_id=group_id and id_of(group_id)
        )

    return play


async def test_a_group_is_ranked_by_its_own_games(play, group, alice):
    await play(group_id=None)
    assert "Nobody has finished" in read(await ask(alice, group, "/top"))
    await play()
    top = read(await ask(alice, group, "/top"))
    assert "🥇 Bob: 1510 (1 won, 0 lost)\n🥈 Alice: 1490 (0 won, 1 lost)" in top
    assert "Alice: place 2 of 2" in top


@pytest.mark.parametrize("how", [{"turns": 4}, {"terms": Terms(rated=False)}])
async def test_an_unplayed_or_unrated_match_moves_no_rating(app, play, group, bob, how):
    assert (await play(**how)).rating_changes is None
    assert (await app.club.standings.of(id_of(bob))).rating == Rating()
    assert "Nobody has finished" in read(await ask(bob, group, "/top"))


async def test_the_result_shows_the_new_ratings(game, group):
    await game.finish()
    result = read(await arrival(group, "Rating:"))
    assert "1510 (+10)" in result
    assert "1490 (-10)" in result


async def test_a_large_group_is_paged_and_tells_ones_own_place(app, group, alice):
    entries = {str(n): Entry(Rating(2000 - n, 1), 1, 0) for n in range(1, 251)}
    entries[id_of(alice)] = Entry(Rating(1400, 1), 0, 1)
    await app.club.people.put("11", Person("Eleventh"))
    await app.club.standings.leagues.put(id_of(group), League(entries, entries))
    top = await ask(alice, group, "/top")
    assert "place 251 of 251" in read(top)
    await alice.tap(top, "Next")
    await showing(top, "11) Eleventh: 1989")


async def test_a_new_season_starts_level_and_all_time_stays(play, group, alice):
    await play()
    page = await ask(alice, group, "/group")
    await alice.tap(page, "New season")
    end = (await showing(page, "End season 1?")).button("End season").data
    for _ in range(2):
        await alice.press(page, end)
    assert "🥇 Bob" in read(await arrival(group, "Season 1 is over"))
    top = await ask(alice, group, "/top")
    assert "Season 2\nNobody has finished a game this season" in read(top)
    await alice.tap(top, "All time")
    await showing(top, "🥇 Bob: 1510")
