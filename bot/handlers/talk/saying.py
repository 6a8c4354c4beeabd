"""Sending words, ready phrases, stickers and voice notes to an opponent."""

import dataclasses
from collections.abc import Sequence

from msgspec.structs import replace

from bot import buttons
from bot.handlers.play.finding import replied_table
from bot.handlers.request import Request
from bot.handlers.talk import blocking, drafts
from bot.posts import Post, post
from bot.responses import Done, Response
from bot.views.talk import keep_away_key, opponent_name, send_keys, talk_menu
from service.limits import MINUTE, TALK_AFTER_A_MATCH
from service.refusals import Denial, RefusedError
from service.tables.table import Begun, Finished, Running
from service.talk.lines import Phrase, Said
from texts import typed
from texts.direction import on_one_line

_LINGERING = 10 * MINUTE
"""For so long after a match, loose text may still be meant for its opponent."""
_MOST_OFFERED = 5


async def conversations(request: Request, ended_within: float = _LINGERING) -> list[Begun]:
    """The matches whose opponent a message in one's own chat could be for, the likeliest first."""
    person, tables = request.visitor.person, request.club.tables
    if not request.home.is_private:
        return []
    if isinstance(table := await replied_table(request), Running | Finished):
        return [table] if person in table.people and len(table.people) == 2 else []
    since = request.club.store.clock() - ended_within
    found = [table for table in await tables.played(person, past=1) if len(table.people) == 2]
    running = [table for table in found if not table.ended]
    return running[:_MOST_OFFERED] or [t for t in found if t.ended and t.ended > since]


def answers_opponent(request: Request) -> bool:
    """Whether it is a reply to the opponent's words."""
    keys = request.quoted.buttons if request.quoted else ()
    return any(buttons.TALK_BACK.pattern.fullmatch(data) for data in keys)


def said_in(request: Request) -> Said:
    """Refuses what cannot be passed on."""
    message = request.message
    if message and message.has_media and not message.media:
        raise RefusedError(Denial.MEDIA_NOT_CARRIED)
    if message and message.media:
        return Said(media=message.media)
    return Said(text=on_one_line(request.text))


async def say_command(request: Request, text: str) -> Response:
    say, person = request.say, request.visitor.person
    if not request.home.is_private:
        return say("talk-in-a-group")
    if not (tables := await conversations(request, TALK_AFTER_A_MATCH)):
        return say("talk-no-game")
    if not (said := Said(text=on_one_line(text))).text:
        return await open_menu(request, tables[0].id)
    if len(tables) == 1:
        return await send(request, tables[0], said)
    rows = send_keys(say, tables, person, await drafts.keep(request, said), "once")
    return post(say, say("talk-to-whom"), rows=rows)


async def reply(request: Request, tables: Sequence[Begun]) -> Response:
    """A reply to the board, or to the opponent's words."""
    if not tables:
        return request.say("talk-no-game")
    return await send(request, tables[0], said_in(request))


async def loose(request: Request, tables: Sequence[Begun], may_be_for_bot: bool) -> Response:
    """It goes on unasked only if its writer has chosen that, and there is one match to choose."""
    say, person, said = request.say, request.visitor.person, said_in(request)
    table = tables[0]
    if len(tables) == 1:
        talk = await request.club.conversations.at(table.id)
        is_direct = table.seated(person) in talk.direct and not table.ended
        is_meant = (await replied_table(request)) or (is_direct and not request.quoted)
        if (is_meant and not may_be_for_bot) or not talk.is_free_at(table):
            return await send(request, table, said)
        await request.club.conversations.check(person, table, said)
    rows = send_keys(say, tables, person, await drafts.keep(request, said), "always")
    if typed.wants_to_keep_away(said.text):
        rows += ([keep_away_key(say, table, person)] for table in tables)
    return post(say, say("talk-unsure" if may_be_for_bot else "talk-offer"), rows=rows)


async def with_way_to_send(request: Request, tables: Sequence[Begun], answer: Post) -> Post:
    """The bot's answer to something that may have been meant for the opponent after all."""
    draft = await drafts.keep(request, said_in(request))
    keys = send_keys(request.say, tables[:1], request.visitor.person, draft, "once")
    return replace(answer, rows=(*answer.rows, *post(request.say, rows=keys).rows))


async def send(request: Request, table: Begun, said: Said) -> Response:
    say, person = request.say, request.visitor.person
    if said == Said():
        return say("talk-empty")
    try:
        is_reachable = await request.club.conversations.say(request.visitor, table, said)
    except RefusedError as refused:
        if refused.why is not Denial.PHRASES_ONLY:
            raise
        menu = await open_menu(request, table.id)
        return replace(menu, html=f"{post(say, say('talk-not-sent')).html}\n{menu.html}")
    await request.services.chats.note_talk(person, table.id)
    name = opponent_name(say, table, person)
    if not is_reachable:
        return post(say, say("talk-no-chat", name=name))
    return Done(say("talk-sent", name=name), is_evident=False)


async def tap_send(request: Request, table_id: str, draft: str, how: str) -> Response:
    say, club, person = request.say, request.club, request.visitor.person
    if not (said := await drafts.find(request, draft)):
        return post(say, say("talk-draft-gone"))
    table = await club.tables.need_match(table_id)
    # Under the draft's name, so that a double tap sends it once.
    once = dataclasses.replace(request, visitor=replace(request.visitor, request=draft))
    if not isinstance(sent := await send(once, table, said), Done):
        return sent
    if how == "once" or table.ended or len(await conversations(request)) > 1:
        return post(say, sent.text)
    await club.conversations.send_directly(person, table, is_on=True)
    return post(say, say("talk-goes-straight", name=opponent_name(say, table, person)))


async def tap_phrase(request: Request, table_id: str, phrase: Phrase) -> Response:
    say, table = request.say, await request.club.tables.need_match(table_id)
    if not isinstance(sent := await send(request, table, Said(phrase)), Done):
        return sent
    return post(say, say("talk-you-said", words=say(f"reaction-{phrase}")))


async def open_menu(request: Request, table_id: str) -> Post:
    table = await request.club.tables.need_match(table_id)
    talk = await request.club.conversations.at(table_id)
    return talk_menu(request.say, table, talk, request.visitor.person)


async def tap_setting(request: Request, table_id: str, name: str) -> Response:
    say, person, talks = request.say, request.visitor.person, request.club.conversations
    table = await request.club.tables.need_match(table_id)
    opponent = opponent_name(say, table, person)
    match name:
        case "block":
            return await blocking.block_seat(request, table.seats[1 - table.seated(person)])
        case "allow":
            is_free = (await talks.allow(request.visitor, table)).is_free_at(table)
            return post(say, say("talk-free" if is_free else "talk-how-waiting", name=opponent))
        case "ask-first":
            await talks.send_directly(person, table, is_on=False)
        case _:
            await talks.mute(person, table, muted=name == "mute")
    return say(f"talk-done-{name}", name=opponent), await open_menu(request, table_id)
