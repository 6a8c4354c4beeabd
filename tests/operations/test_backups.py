import gzip
import json
import time
from functools import partial

import pytest
from msgspec.json import encode

from sandbox.content.entities import compose
from sandbox.conversations.messages import Content
from service.limits import DAY
from service.tables.table import AnyTable
from storage.backup import restore
from storage.documents import FORMAT, decode
from takhteh.app import App
from takhteh.settings import read_settings
from takhteh.stores import BOT, SANDBOX, store_of
from tests.chat.talk import arrival, ask, read
from tests.operations.phases import BACKUPS
from tests.players import Game
from tests.running import Process, until_stored


async def run(settings, folder, *arguments):
    process = await Process(settings, folder, *arguments).launch()
    return await process.ended(), process.log


@pytest.mark.parametrize("store_kind", ["redis"])
async def test_games_move_from_sqlite_to_redis(telegram, settings, pool, tmp_path):
    on_sqlite = {"DATA_DIR": settings["DATA_DIR"]}
    before = read_settings({k: v for k, v in settings.items() if not k.startswith("REDIS")})
    async with App(before, pool) as app, store_of(before, SANDBOX) as sandbox:
        game = await Game.in_new_group(telegram, app.club.tables)
        await game.take_turn()
        board = await game.settled()
        await sandbox.write("note:a", b"{}", None)

    assert (await run(on_sqlite, tmp_path, "backup", "all.backup"))[0] == 0
    assert (await run(settings, tmp_path, "restore", "all.backup"))[0] == 0
    assert await run(settings, tmp_path, "restore", "all.backup") == (
        1,
        "Error: the store already holds data, and restore never overwrites\n",
    )

    after = read_settings(settings)
    async with App(after, pool) as app, store_of(after, SANDBOX) as sandbox:
        await game.take_turn()
        assert await game.settled() is board
        assert (await app.club.tables.need(game.id)).match == game.match
        assert await sandbox.read("note:a")


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: data[:-40], "is damaged"),
        (lambda data: b"a shopping list", "is not a Takhteh backup"),
        (
            lambda data: gzip.compress(gzip.decompress(data).replace(b'at":1', b'at":99', 1)),
            "has format 99",
        ),
    ],
)
async def test_a_bad_backup_restores_nothing(tmp_path, spoil, message):
    (tmp_path / "bad").write_bytes(spoil((BACKUPS / "format-1.backup").read_bytes()))
    status, said = await run({}, tmp_path, "restore", "bad")
    assert (status, said.count("\n")) == (1, 1)
    assert message in said
    assert not (tmp_path / "data").exists()


async def test_an_empty_store_does_not_replace_a_backup(tmp_path):
    (tmp_path / "good").write_bytes(good := (BACKUPS / "format-1.backup").read_bytes())
    assert await run({}, tmp_path, "backup", "good") == (
        1,
        "Error: the store is empty: check DATA_DIR and REDIS_URL\n",
    )
    assert (tmp_path / "good").read_bytes() == good


@pytest.fixture(params=range(1, FORMAT + 1), ids="format {}".format)
async def listing(request, telegram, settings, clock):
    """Restores a frozen backup a minute after it was made, with its people and chats."""
    name = f"format-{request.param}"
    listing = json.loads((BACKUPS / f"{name}.json").read_text(encoding="utf-8"))
    clock.skipped = listing["time"] + 60 - time.time()
    async with store_of(read_settings(settings), BOT, clock) as store:
        await restore({BOT: store}, BACKUPS / f"{name}.backup")
    people = [
        telegram.person("Guest", "en", "guest", started=True, number=n) for n in listing["people"]
    ]
    for case in *listing["phases"].values(), *listing["work"].values():
        if case["chat"] < 0:
            telegram.group("Friends", *people, number=-case["chat"])
    return listing


@pytest.mark.parametrize("store_kind", ["sqlite", "redis"])
async def test_a_frozen_backup_does_its_work_and_plays_on(
    listing, telegram, settings, pool, clock, caplog
):
    async with App(read_settings(settings), pool, clock) as app:
        await check_work(listing["work"], telegram, app.club.tables)
        await check_buttons(listing["phases"], telegram, app.club)
    assert not [record.message for record in caplog.records if record.levelname == "ERROR"]


async def check_work(work, telegram, tables):
    chats = {kind: telegram.chats[case["chat"]] for kind, case in work.items()}
    for kind, case in work.items():
        await arrival(chats[kind], case["words"])
    assert chats["reply with a picture"].last.photo
    assert chats["reply with a file"].last.document
    assert (await tables.need(work["result"]["table"])).rating_changes

    for kind in "robot turn", "board", "waiting taps":
        case = work[kind]
        table = await until_stored(tables, case["table"], partial(asks_a_person, case["question"]))
        game = Game(telegram, table, dict.fromkeys(table.people, chats[kind]))
        await game.take_turn()
        await until_stored(tables, game.id, partial(asks_a_person, game.match.question))


def asks_a_person(question, table):
    return table.match.question >= question and not table.on_turn.level


async def check_buttons(phases, telegram, club):
    for name, phase in phases.items():
        person, chat = telegram.people[phase["person"]], telegram.chats[phase["chat"]]
        old = chat.draft(telegram.bot, Content(compose("an old board")))
        assert await person.press(old, phase["data"]) == phase["toast"], name
    await arrival(telegram.chats[phases["double offered"]["chat"]], "took the double")
    for name, ending in ("second game", "passed"), ("resignation offered", "resigned"):
        first, _ = (await club.tables.need(phases[name]["table"])).match.games
        assert first.result.ending == ending
    over = phases["over"]
    veteran = telegram.people[over["person"]]
    assert "Bob: " in read(await ask(veteran, veteran.private, "/stats"))
    assert (await ask(veteran, veteran.private, "/export")).document
    assert (await club.reviews.get(f"{over['table']}-1")).review


@pytest.mark.parametrize("written", [1, 2])
@pytest.mark.parametrize(("guest", "days"), [(False, 90), (True, 7)])
def test_a_match_that_ended_under_the_old_promise_keeps_its_date(written, guest, days):
    with gzip.open(BACKUPS / f"format-{written}.backup") as lines:
        copies = map(json.loads, lines)
        tables = [json.loads(c["body"]) for c in copies if c.get("key", "").startswith("table:")]
    old = next(table for table in tables if table.get("ended"))
    old["seats"][1]["guest"] = guest
    assert decode(encode(old), AnyTable, "table").kept_until == old["ended"] + days * DAY


async def test_other_processes_do_no_harm_after_the_bots_own_backup(
    app, settings, tmp_path, telegram
):
    """Closing a handle of the file would drop the bot's locks, and its journal would be taken."""
    alice = telegram.person("Alice")
    await ask(alice, alice.private, "/start")
    await app.backups.look()
    assert (await run(settings, tmp_path, "backup", "first"))[0] == 0
    await app.club.store.write("note:later", b'"written later"', None)
    assert (await run(settings, tmp_path, "backup", "second"))[0] == 0
    assert b"written later" in gzip.decompress((tmp_path / "second").read_bytes())


async def test_a_backup_replaces_nothing_but_a_backup(app, settings, tmp_path, telegram):
    alice = telegram.person("Alice")
    await ask(alice, alice.private, "/start")
    (tmp_path / "notes").write_text("a shopping list")
    status, said = await run(settings, tmp_path, "backup", "notes")
    assert (status, (tmp_path / "notes").read_text()) == (1, "a shopping list")
    assert "is not a Takhteh backup" in said
