"""The ID in a chat's invitation opens nothing on the site. A player's link does."""

import pytest
from playwright.async_api import expect

from service.ids import new_id
from service.tables.terms import Terms
from tests.past_matches import play_match, visitor_of


@pytest.fixture
def people(telegram):
    return telegram.person("Alice"), telegram.person("Bob")


@pytest.fixture
async def table(app, people):
    return await play_match(app.club, *map(visitor_of, people), turns=4)


@pytest.mark.parametrize("key", ["", "0" * 20, "کلید"])
async def test_a_stranger_gets_nothing(table, new_guest, key):
    stranger = await new_guest()
    export = await stranger.http.get(f"/m/{table.id}/match.mat", params={"key": key})
    assert export.status == 404
    assert "private game" in (await stranger.sit(table.id, key=key))["refusal"]
    asked = {"language": "en", "table": table.id, "key": key}
    proof = await (await stranger.http.post("/replays/dice", json=asked)).json()
    assert "private game" in proof["refusal"]


async def test_whoever_looked_at_the_invitation_is_shown_out_when_it_begins(app, people, new_guest):
    challenges, stranger = app.club.challenges, await new_guest()
    draft = challenges.draft(new_id(), "link", Terms(), {})
    await challenges.open(draft, visitor_of(people[0]))
    assert (await stranger.sit(draft.id))["type"] == "update"
    await challenges.join(visitor_of(people[1]), draft.id, {})
    assert "private game" in (await stranger.reply())["refusal"]
    assert "Bob" not in str(stranger.heard)


async def test_a_players_link_opens_it(app, telegram, table, people, new_guest, new_tab):
    player = await new_guest()
    await player.sit(table.id, init_data=telegram.init_data(people[0]))
    tab = await new_tab(f"{app.address}/m/{table.id}?key={player.view['key']}")
    await expect(tab.page.get_by_text("Bob").first).to_be_visible()
    await tab.press("Menu")
    export = await tab.page.get_by_role("link", name="Save as .mat").get_attribute("href")
    assert "Alice" in await (await player.http.get(export)).text()
    await tab.press("Let someone watch")
    await expect(tab.sheet.get_by_role("textbox")).to_have_value(tab.page.url)
