"""Talking to an opponent who is not in the same chat, and keeping one away."""

import asyncio
import itertools
import random
from contextlib import suppress

import pytest

from engine.commands import Concede
from service.ids import new_id
from service.limits import DAY
from service.refusals import RefusedError
from service.tables.table import AnyTable, Invitation, is_open
from service.tables.terms import Terms
from service.tables.visitor import Visitor
from service.talk.lines import Said
from tests.chat.talk import answer_to, arrival, ask, handled, labels, read, showing
from tests.players import Game, id_of
from tests.running import on_both, until_idle, until_stored


async def heard(app, person):
    await until_idle(app, id_of(person))
    return [read(m) for m in person.private.messages if m.from_bot and read(m).startswith("💬")]


@pytest.fixture
async def strangers(app, arrange, alice, bob):
    card = await ask(alice, alice.private, "/random")
    await ask(bob, bob.private, "/random")
    await alice.telegram.until(lambda: card.deleted)
    return await Game.find(app.club.tables, alice.private, bob.private)


@on_both
async def test_say_and_replies_arrive_in_order_under_the_senders_name(app, by_link, alice, bob):
    alice.say(alice.private, "/say one")
    alice.say(alice.private, "what a lucky start", reply_to=by_link.board_of(alice))
    alice.say(alice.private, "/say three")
    line = await arrival(bob.private, "three")
    assert await heard(app, bob) == [
        "💬 Alice: one",
        "💬 Alice: what a lucky start",
        "💬 Alice: three",
    ]
    bob.say(bob.private, "what is a gammon?", reply_to=line)
    await arrival(alice.private, "Bob: what is a gammon?")


async def test_loose_text_is_asked_about_once(app, by_link, alice, bob):
    offer = await ask(alice, alice.private, "how is your mother")
    assert labels(offer) == ["💬 Send to Bob"]
    assert await heard(app, bob) == []
    await asyncio.gather(*(alice.press(offer, offer.buttons[0].data) for _ in range(2)))
    alice.say(alice.private, "say hello to her")
    await arrival(bob.private, "say hello to her")
    assert await heard(app, bob) == ["💬 Alice: how is your mother", "💬 Alice: say hello to her"]


@pytest.mark.parametrize(
    "text",
    [
        "how do I bear off?",
        "/hlep",
        "13 to 9 and florp",
        "crawford",
        "help",
        "bot, be quiet",
        "این اکبر خیلی خنگه، چی بازی کنم؟",
        "mute this guy",
    ],
)
async def test_what_may_be_for_the_bot_never_goes_on_unasked(app, by_link, alice, bob, text):
    await app.club.conversations.send_directly(id_of(alice), by_link.table, is_on=True)
    await ask(alice, alice.private, text)
    assert await heard(app, bob) == []


async def test_words_stay_text(by_link, alice, bob):
    alice.say(alice.private, "/say <b>see</b> evil.com /forget @bob\n\u202e!")
    line = await arrival(bob.private, "<b>see</b> evil.com /forget @bob !")
    assert {entity.type for entity in line.entities} == {"bold"}
    assert "300 characters" in read(await ask(alice, alice.private, "/say " + "x" * 301))


async def test_the_board_comes_back_below_the_talk(by_link, alice, bob, skip_time, telegram):
    for number in range(3):
        alice.say(alice.private, f"/say line {number}")
    await arrival(bob.private, "line 2")
    old = by_link.board_of(bob)
    skip_time(5)
    await telegram.until(lambda: old.deleted)
    assert bob.private.last.photo


async def test_a_sticker_and_a_voice_note_pass_on_telegram(by_link, alice, bob, telegram):
    def kinds():
        return [m.content.file.kind for m in bob.private.messages if m.content.file and not m.photo]

    await alice.tap(await answer_to(alice.send_sticker(alice.private)), "Send to")
    alice.send_voice(alice.private)
    await telegram.until(lambda: kinds() == ["sticker", "voice"])
    assert "That was not sent" in read(await answer_to(alice.send_photo(alice.private)))


@pytest.mark.parametrize("messenger", ["bale"])
async def test_the_sender_is_told_of_a_sticker_that_cannot_pass(by_link, alice):
    assert "That was not sent" in read(await answer_to(alice.send_sticker(alice.private)))


async def test_the_sender_is_told_of_a_line_that_did_not_arrive(by_link, alice, bob, telegram):
    bob.private.blocked = True
    alice.say(alice.private, "/say are you there")
    await arrival(alice.private, "did not reach Bob")


async def test_strangers_have_phrases_until_both_allow_more(app, strangers, alice, bob):
    menu = await ask(alice, alice.private, "/say you are slow")
    assert "That was not sent" in read(menu)
    await alice.tap(menu, "Hello!")
    await arrival(bob.private, "Alice: 👋 Hello!")
    await alice.tap(await ask(alice, alice.private, "/say"), "Allow free talk")
    asked = await arrival(bob.private, "would like to write freely")
    assert "not sent" in read(await ask(alice, alice.private, "/say still slow"))
    await bob.tap(asked, "Allow free talk")
    await arrival(alice.private, "can now write freely")
    alice.say(alice.private, "/say at last")
    await arrival(bob.private, "at last")
    assert not [line for line in await heard(app, bob) if "slow" in line]


async def test_muting_is_not_told_and_talk_is_limited(app, by_link, alice, bob):
    await bob.tap(await ask(bob, bob.private, "/say"), "Mute my opponent")
    said = [alice.say(alice.private, f"/say {number}") for number in range(11)]
    await arrival(alice.private, "Let the dice talk")
    assert [message.reaction for message in said] == ["👍"] * 10 + [None]
    assert await heard(app, bob) == []


async def test_talk_is_deleted_after_three_days_but_a_report_keeps_it(
    app, by_link, alice, bob, skip_time
):
    alice.say(alice.private, "/say an insult")
    await arrival(bob.private, "an insult")
    await bob.tap(question := await ask(bob, bob.private, "/report rude"), "Alice")
    await showing(question, "has been filed")
    skip_time(3 * DAY + 1)
    await until_stored(app.club.conversations, by_link.id, lambda talk: not talk.latest)
    complaint = await app.club.complaints.get(f"{by_link.id}-1")
    assert (complaint.reason, [line.text for line in complaint.talk]) == ("rude", ["an insult"])


async def test_a_block_is_not_told_and_can_be_undone(app, strangers, alice, bob, carol):
    await bob.tap(await ask(bob, bob.private, "/block"), "Alice")
    await alice.tap(await ask(alice, alice.private, "/resign"), "Resign")
    result = await arrival(alice.private, "Bob wins!")
    assert await alice.tap(result, "Rematch") == "Rematch offered."
    await arrival(alice.private, "Alice challenges Bob")
    for person in alice, bob:
        assert "Looking for an opponent" in read(await ask(person, person.private, "/random"))
    assert not [m for m in await handled(bob, bob.private) if "challenges" in m.text]

    await bob.tap(await ask(bob, bob.private, "/unblock"), "Alice")
    bob.say(bob.private, "/random")
    await arrival(bob.private, "So far: Alice 0, Bob 1")


@pytest.mark.parametrize("seed", range(6))
async def test_nothing_passes_a_block_by_any_path(app, seed):
    """Two people do whatever they can, in any order, once one has blocked the other."""
    chance, club, requests = random.Random(seed), app.club, map(str, itertools.count())
    victim, pest = "gvictim", "gpest"

    def as_(person):
        return Visitor(person, person, next(requests), username=person, guest=True)

    def draft(way, person, invited=None):
        return club.challenges.draft(new_id(), way, Terms(), {}, invited=invited, in_browser=True)

    first = await club.challenges.begin(draft("link", pest), as_(pest), as_(victim))
    tables = [first]
    await club.blocks.add(as_(victim), pest)

    async def step(person, other):
        table, visitor = await club.tables.need(chance.choice(tables).id), as_(person)
        invitations = None, Invitation(other, other), Invitation(other, username=other)
        said = chance.choice([Said("hello"), Said(text="hi")])
        return await chance.choice(
            [
                lambda: club.challenges.open(
                    draft("link", person, chance.choice(invitations)), visitor
                ),
                lambda: club.challenges.join(visitor, table.id),
                lambda: club.challenges.rematch(visitor, first.id, new_id(), in_browser=True),
                lambda: club.lobby.enter(visitor, "404"),
                lambda: club.play.act(visitor, first.id, Concede()),
                lambda: club.conversations.say(visitor, first, said),
                lambda: club.conversations.allow(visitor, first),
                lambda: club.conversations.mute(person, first, muted=False),
            ]
        )()

    for _ in range(60):
        with suppress(RefusedError):
            if isinstance(made := await step(*chance.sample([victim, pest], 2)), AnyTable):
                tables.append(made)
    for table in [await club.tables.need(each.id) for each in tables]:
        assert table.id == first.id or len(table.people) < 2
        if is_open(table) and table.invited and table.people == [pest]:
            assert table.invited.is_unheard
    talk = await club.conversations.at(first.id)
    assert talk.latest
    assert talk.heard_by(first.seated(victim)) == []


async def test_a_wish_to_block_never_reaches_the_opponent_as_a_reply(app, by_link, alice, bob):
    bob.say(bob.private, "/say you old fool")
    insult = await arrival(alice.private, "you old fool")
    alice.say(alice.private, "گزارشش کن", reply_to=insult)
    await alice.tap(await arrival(alice.private, "is it for your opponent?"), "Mute or block")
    assert (await arrival(alice.private, "Pick a phrase")).button("Block")
    assert await heard(app, bob) == []
