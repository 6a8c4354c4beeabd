import io
import os
import re
import sys
from functools import partial
from random import Random

import pytest
from PIL import Image

from engine.robot.review import Verdict, decisions
from service.limits import DAY, HOUR
from service.refusals import RefusedError
from service.robot_pool import RobotPool, when_idle
from service.tables.analyses import ANALYSES
from service.tables.records import finished_games
from storage.store import Rate
from tests.chat.talk import arrival, ask, labels, read, showing
from tests.past_matches import analysed, play_match, visitor_of
from tests.players import id_of
from tests.running import on_both

SITE = "https://127.0.0.1:9"
automatic = pytest.mark.parametrize(
    "more_settings", [{"ANALYSED_GAMES_PER_HOUR": "2", "PUBLIC_URL": SITE}]
)


@pytest.fixture
def more_settings():
    return {"PUBLIC_URL": SITE}


@pytest.fixture
def play(app, alice, bob):
    return lambda **how: play_match(app.club, visitor_of(alice), visitor_of(bob), **how)


@on_both
async def test_history_pages_through_matches_and_each_can_be_exported(play, alice, bob):
    assert "No finished match" in read(await ask(alice, alice.private, "/history"))
    tables = [await play(turns=2, loser=number % 2) for number in range(7)]
    page = await ask(alice, alice.private, "/history")
    assert labels(page) == [*["▫️ 0–0 🏳 · Bob", "🏆 0–0 🏳 · Bob"] * 3, "Older ›"]
    await alice.tap(page, "Older")
    await alice.telegram.until(lambda: labels(page) == ["▫️ 0–0 🏳 · Bob", "‹ Newer"])
    await alice.tap(page, "Bob")
    await showing(page, "less than a day ago")
    await alice.tap(page, "Export")
    name, _ = await alice.telegram.until(lambda: alice.private.last.document)
    assert tables[0].id[:6] in name
    await alice.tap(page, "All matches")
    await alice.telegram.until(lambda: "‹ Newer" in labels(page))


async def test_only_its_players_get_the_link_to_a_match(app, play, alice, carol, group):
    table = await play(turns=2)
    with pytest.raises(RefusedError):
        await app.club.history.match(id_of(carol), table.id)
    refusal = await ask(carol, carol.private, f"/start past-{table.id}")
    assert not refusal.buttons
    in_group = await ask(alice, group, "/history", ephemeral=True)
    await alice.tap(in_group, "Bob")
    await showing(in_group, "ago")
    assert in_group.button("Replay").url.endswith(f"?start=past-{table.id}")
    own = await ask(alice, alice.private, f"/start past-{table.id}")
    link = own.button("Replay").url.removeprefix(f"{SITE}/r/").partition("?")[0]
    assert (await app.club.history.replay(link)).record.names == ("Alice", "Bob")
    for guess in table.id, f"{table.id}_{table.id}":
        assert await app.club.history.replay(guess) is None


@automatic
async def test_an_ended_match_is_analysed_by_itself(app, play, alice):
    table = await play(turns=14)
    await analysed(app.club, table)
    await ask(alice, alice.private, "/review")
    pr = read(await arrival(alice.private, "luck")).split("PR ")[1].split(",")[0]
    assert labels(await ask(alice, alice.private, "/history")) == [f"▫️ 0–0 🏳 · PR {pr} · Bob"]

    assert "0 won, 1 lost" in read(await ask(alice, alice.private, "/stats"))
    chart = await arrival(alice.private, "Where your errors lie")
    assert f"analysed match: {pr}." in read(chart)
    assert sum(map(int, re.findall(r"(\d+)% · PR", read(chart)))) in (99, 100, 101)
    assert Image.open(io.BytesIO(chart.photo)).size == (896, 660)

    mistakes = await app.club.history.mistakes(id_of(alice))
    worst = (await app.club.reviews.get(f"{table.id}-1")).review.sides[0].mistakes[0]
    assert (mistakes[0].mistake.done, mistakes[0].mistake.loss) == (worst.done, worst.loss)


@automatic
async def test_the_operators_limit_holds_back_only_what_nobody_asked_for(app, play, alice):
    club = app.club
    for game in "ab":
        await club.store.spend(ANALYSES, [Rate(2, HOUR)], game)
    table = await play(turns=2)
    assert await club.analyst.advance(table.id) > club.store.clock() + HOUR / 2
    assert await club.analyses.get(table.id) is None
    past = await club.history.match(id_of(alice), table.id)
    await club.history.replay(await club.history.link(past))
    assert (await analysed(club, table)).verdicts


async def test_with_it_off_nothing_is_analysed_but_a_review_is_kept(app, play, alice, skip_time):
    table = await play(turns=2)
    assert await app.club.analyst.advance(table.id) is None
    assert await app.club.analyses.get(table.id) is None
    alice.say(alice.private, "/review")
    await arrival(alice.private, "PR")
    await analysed(app.club, table)
    skip_time(2 * DAY)
    assert "PR" in labels(await ask(alice, alice.private, "/history"))[0]


async def test_the_verdicts_on_a_very_long_game_take_less_than_5_kb(app, play):
    table = await play(turns=20)
    pending = Random(1).choices(decisions(finished_games(table)), k=200)
    chance = Random(1).random
    # Every play an error, with numbers that do not repeat.
    verdicts = tuple(
        Verdict(True, round(chance() - 0.5, 4), round(chance(), 4), made.done, round(chance(), 3))
        for made in pending
    )
    await app.club.analyses.keep(table.id, verdicts)
    assert (await app.club.analyses.get(table.id)).verdicts == verdicts
    assert len((await app.club.store.read(app.club.analyses.key(table.id))).body) < 5000


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the policy")
async def test_what_nobody_waits_for_gives_way_and_leaves_the_robot_its_priority():
    policy = partial(os.sched_getscheduler, 0)
    with RobotPool(niceness=1) as pool:
        assert await pool.think("", when_idle, policy) == os.SCHED_IDLE
        assert await pool.think("", policy) == policy()
