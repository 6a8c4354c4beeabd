"""What makes a club last: names, caps, weekly repeats, latecomers, sharing and files."""

import csv
import io
import re
import zipfile

import pytest

from engine.matfile import read_match
from service.limits import DAY, MINUTE
from service.tables.visitor import Visitor
from tests.chat.talk import answer_to, ask, read
from tests.running import on_both


async def test_a_name_and_a_cap(hall):
    *early, dave = hall.people
    assert "Friday Cup" in read(await hall.open('"Friday Cup" max 3'))
    await hall.join(*early)
    refusal = await ask(dave, dave.private, f"/start enter-{hall.id}")
    assert "it takes 3 players" in read(refusal)


async def test_a_swiss_has_the_rounds_that_were_asked_for(hall):
    await hall.begin("swiss 3 rounds")
    await hall.says(hall.group, "Round 1 of 3")


async def test_a_weekly_one_reminds_its_players_and_comes_again(app, hall, skip_time):
    await hall.open("weekly in 1h")
    await hall.join(*hall.people)
    starts = (await hall.stored()).plan.starts
    skip_time(31 * MINUTE)
    await hall.says(hall.people[1].private, "It starts within half an hour")
    skip_time(30 * MINUTE)
    await hall.stored(lambda tournament: tournament.draw)
    await hall.button(hall.group, ":join")
    await hall.play_all(hall.beat)
    [coming] = [t for t in await hall.tournaments.latest(str(hall.group.id)) if t.id != hall.id]
    assert coming.plan.starts == pytest.approx(starts + 7 * DAY, abs=MINUTE)


async def test_a_latecomer_joins_a_league_and_an_entrant_is_removed(telegram, hall):
    erin = telegram.person("Erin", started=True)
    await hall.begin("league")
    assert "already begun" in read(await ask(erin, erin.private, f"/start enter-{hall.id}"))
    for data in ":manage", ":late-open":
        await hall.tap(hall.organiser, hall.group, data)
    await ask(erin, erin.private, f"/start enter-{hall.id}")
    assert (await hall.stored()).draw.size == 5
    await hall.organiser.tap(await hall.rule("remove", seed=2), "Confirm")
    await hall.stored(lambda tournament: tournament.proposal)
    await hall.people[1].tap(await hall.says(hall.group, "asks for a ruling"), "Agree")
    assert (await hall.stored()).draw.withdrawn == (2,)


@on_both
async def test_an_outsider_joins_by_the_shared_card(telegram, hall):
    await hall.organiser.tap(await hall.open(), "Share")
    shared = await hall.says(hall.group, "Join by one of these links")
    outsider = telegram.person("Outsider")
    await answer_to(outsider.open_link(re.search(r"https://\S+", shared.text)[0]))
    assert [entrant.name for entrant in (await hall.stored()).entrants] == ["Outsider"]


@pytest.mark.parametrize("names", [("Alice", "=1+1", "+98912", "@رضا")])
async def test_the_archive_has_every_match_and_names_that_stay_text(hall):
    await hall.begin()
    await hall.play_all(hall.beat)
    await hall.tap(hall.people[1], hall.group, ":standings")
    await hall.tap(hall.people[1], hall.group, ":archive")
    sent = await hall.until(lambda: next((m for m in hall.group.messages if m.document), None))
    archive = zipfile.ZipFile(io.BytesIO(sent.content.file.data))
    assert len([read_match(archive.read(n)) for n in archive.namelist() if n.endswith("mat")]) == 3
    rows = list(csv.reader(archive.read("standings.csv").decode("utf-8-sig").splitlines()))
    assert len(rows) == 5
    assert not [row for row in rows if row[1][0] in "=+-@"]


async def test_cancelled_cards_do_not_hide_the_honours(app, hall):
    await hall.begin()
    await hall.play_all(hall.beat)
    done = await hall.stored()
    for number in range(101):
        card = await hall.tournaments.open(
            f"{number:020}", done.plan, done.organiser, done.group_id, done.address
        )
        await hall.tournaments.cancel(Visitor(card.organiser.person, "", card.id), card.id)
    hall.people[1].say(hall.group, "/honours")
    assert "Alice" in read(await hall.says(hall.group, "Roll of honour"))
