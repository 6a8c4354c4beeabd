"""Who may do what at a table, and what each of them is told."""

import json
from urllib.parse import quote

import pytest

from service.limits import DAY, GUEST_MATCHES_KEPT, HOUR
from tests.running import Process
from tests.web.guests import new_request, new_table
from web import connection
from web.access.clients import COOKIE

FORGED = "I could not verify who you are. Open the board again from the chat."
OUTDATED = "This board was opened too long ago. Open it again from the chat."


async def test_anyone_else_with_the_link_watches(pair, new_guest):
    host, _ = pair
    watcher = await new_guest()
    await watcher.sit(host.table_id)
    assert (watcher.view["side"], watcher.view["moves"], watcher.view["buttons"]) == (None, [], [])
    for answer in await watcher.move(8, 5), await watcher.act("concede"), await watcher.ask("hint"):
        assert answer["refusal"] == "You are watching this game, so you cannot act in it."
    assert "already taken" in (await watcher.ask("join"))["refusal"]
    await host.move(8, 5)
    await watcher.sees(lambda view: view["picture"] == host.view["picture"])


async def test_the_server_decides(pair):
    host, friend = pair
    before = host.view
    assert (await friend.move(8, 5))["refusal"] == "It is not your turn."
    assert "is closed" in (await host.move(13, 12))["refusal"]
    assert (await host.act("confirm"))["refusal"] == "You still have a die to play."
    assert "only for games against the robot" in (await host.ask("hint"))["refusal"]
    late = await host.ask("move", question=before["question"] - 1, source=8, target=5)
    assert "earlier moment" in late["refusal"]
    assert host.view == before


async def test_a_request_that_is_sent_again_counts_once(pair):
    host, _ = pair
    request, table = new_request(), new_table()
    await host.move(6, 5, request=request)
    await host.act("undo")
    assert "refusal" not in await host.move(6, 5, request=request)
    assert host.view["picture"]["checkers"][0][5] == 0
    assert await host.post(table) == await host.post(table)


async def test_neither_the_secret_nor_a_cookie_reaches_a_page_or_the_store(app, pair):
    host, friend = pair
    table = await app.club.tables.need(host.table_id)
    cookie = next(iter(host.http.cookie_jar))
    assert (cookie.key, cookie["httponly"], cookie["samesite"]) == (COOKIE, True, "Lax")
    export = await (await friend.http.get(f"/m/{table.id}/match.mat")).text()
    told = json.dumps([host.heard, friend.heard]) + export
    assert [text for text in (table.secret, cookie.value, *table.people) if text in told] == []
    stored = await app.club.store.read(app.club.tables.key(table.id))
    assert cookie.value.encode() not in stored.body
    await host.act("concede")
    assert host.view["fairness"]["secret"] == table.secret


async def test_a_match_is_acted_out_across_the_end_of_a_game(new_guest, arrange):
    host, friend = await new_guest(), await new_guest()
    await host.sit(table_id := await host.open("link", rule_set="tournament", length=5))
    await friend.sit(table_id)
    await friend.ask("join")
    table = await arrange(table_id)
    await host.sees(lambda view: view["question"] == table.match.question)
    await host.move(8, 4)
    await host.act("confirm")
    await friend.sees(lambda view: view["status"] == "Your turn: roll or double")
    await friend.act("double")
    await host.sees(lambda view: view["picture"]["cube"]["offered"])
    await host.act("pass")
    assert [frame["caption"] for frame in host.heard[-2]["frames"]] == [
        "\u2068Guest\u2069 won the game: 1 point."
    ]
    assert [player["score"] for player in host.view["players"]] == ["0", "1"]


async def test_guests_games_expire(pair, skip_time):
    host, _ = pair
    await host.act("concede")
    skip_time(GUEST_MATCHES_KEPT + HOUR)
    assert "no longer exists" in (await host.reply())["refusal"]


async def test_forged_and_stale_init_data_is_refused(new_guest, telegram, clock):
    alice, mallory = telegram.person("Alice"), telegram.person("Mallory")
    guest, genuine = await new_guest(), telegram.init_data(alice)
    table_id = await guest.open("link", init_data=genuine)
    await guest.sit(table_id, init_data=telegram.init_data(alice, auth_date=clock() - 23 * HOUR))
    assert (guest.view["side"], guest.view["players"][0]["name"]) == (0, "\u2068Alice\u2069")

    own = telegram.init_data(mallory)
    stale = telegram.init_data(alice, auth_date=(then := int(clock() - DAY - 1)))
    refusals = {
        own.replace(str(mallory.id), str(alice.id)): FORGED,
        f"{own}&user={quote(json.dumps({'id': alice.id, 'first_name': 'A'}))}": FORGED,
        genuine.partition("&hash")[0]: FORGED,
        genuine[:-64] + quote("ه" * 64): FORGED,
        stale.replace(str(then), str(int(clock()))): FORGED,
        "": FORGED,
        stale: OUTDATED,
        telegram.init_data(alice, auth_date=clock() + HOUR): OUTDATED,
    }
    for init_data, refusal in refusals.items():
        farewell = await guest.sit(table_id, init_data=init_data)
        assert farewell == {"type": "farewell", "refusal": refusal}
        assert await guest.post(new_table(init_data=init_data)) == (403, {"refusal": refusal})


async def test_a_challenge_made_in_a_chat_cannot_be_taken_from_a_browser(app, new_guest, telegram):
    alice = telegram.person("Alice")
    group = telegram.group("Friends", alice)
    alice.say(group, "/play")
    await telegram.until(lambda: group.last.button("Join"))
    [table] = await app.club.tables.current(str(alice.id))
    guest = await new_guest()
    await guest.sit(table.id)
    assert "answered there" in (await guest.ask("join"))["refusal"]


@pytest.fixture
def no_polling(monkeypatch):
    monkeypatch.setattr(connection, "HEARTBEAT", DAY)


@pytest.mark.usefixtures("no_polling")
@pytest.mark.parametrize("store_kind", ["redis"])
async def test_a_move_made_through_another_process_is_pushed(pair, new_guest, settings, tmp_path):
    host, friend = pair
    async with Process({**settings, "PORT": "0"}, tmp_path) as other:
        elsewhere = await new_guest(other.address)
        elsewhere.http.cookie_jar.clear()
        elsewhere.http.cookie_jar.update_cookies({c.key: c.value for c in host.http.cookie_jar})
        await elsewhere.sit(host.table_id)
        await elsewhere.move(8, 5)
        await friend.sees(lambda view: view["story"] == ["So far: from 17 to 20"])
