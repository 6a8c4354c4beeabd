"""Many pages at one table, and requests that must not wait for each other."""

import asyncio
from collections import Counter

from service.limits import DAY
from tests.web.guests import new_request
from web import feeds
from web.payloads import snapshots


async def test_all_watchers_of_one_language_share_one_view(pair, new_guest, monkeypatch):
    host, _ = pair
    watchers = [await new_guest() for _ in range(20)]
    for number, watcher in enumerate(watchers):
        await watcher.sit(host.table_id, language=("en", "fa")[number % 2])
    views, loads = Counter(), []
    table_view, load = snapshots.table_view, feeds.Feed._load

    def counted(say, table, person, *more, **named):
        views[say.language, table.side_of(person)] += 1
        return table_view(say, table, person, *more, **named)

    monkeypatch.setattr(snapshots, "table_view", counted)
    monkeypatch.setattr(feeds.Feed, "_load", lambda feed: loads.append(feed) or load(feed))
    await host.move(8, 5)
    for watcher in watchers:
        await watcher.sees(lambda view: view["picture"]["checkers"][0][5] == 1)
    assert views == {("en", 0): 1, ("en", 1): 1, ("en", None): 1, ("fa", None): 1}
    assert len(loads) <= 3
    assert watchers[0].view["story"] == ["So far: \u20668/5\u2069", "You are watching"]
    assert watchers[1].view["story"][-1] == "شما تماشاچی هستید"


async def test_players_are_shown_a_move_while_watchers_still_wait(pair, new_guest, monkeypatch):
    host, friend = pair
    await (await new_guest()).sit(host.table_id)
    monkeypatch.setattr(feeds, "WATCHERS_LAG", DAY)
    monkeypatch.setattr("web.connection.HEARTBEAT", DAY)
    await host.move(8, 4)
    await host.act("confirm")
    await friend.sees(lambda view: view["moves"])


async def test_a_hint_holds_up_no_move(app, new_guest, arrange, monkeypatch):
    guest, moved, hint = await new_guest(), asyncio.Event(), app.club.coach.hint

    async def slowly(*asked):
        await moved.wait()
        return await hint(*asked)

    monkeypatch.setattr(app.club.coach, "hint", slowly)
    await guest.sit(await guest.open("robot"))
    await guest.ask("robot", level=1)
    table = await arrange(guest.table_id)
    await guest.sees(lambda view: view["question"] == table.match.question)
    await guest.socket.send_json({"type": "hint", "request": new_request()})
    assert (await guest.move(8, 5)).keys() == {"type", "request"}
    moved.set()
    assert (await guest.reply())["hint"]["lines"]


async def test_a_turn_is_received_once_its_player_was_sent_it(app, pair, new_guest, arrange):
    host, friend = pair
    await friend.socket.close()
    table = await arrange(host.table_id, side=1)
    await host.ask("mute", muted=False)
    await (await new_guest()).sit(table.id)
    assert (await app.club.receipts.get(table.id)).question < table.match.question
    await friend.sit(table.id)
    await friend.ask("mute", muted=False)
    assert (await app.club.receipts.get(table.id)).question == table.match.question
