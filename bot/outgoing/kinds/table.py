"""A table on one of its screens: its card, its board, or word of where it is played."""

from functools import partial

from msgspec.structs import replace

from bot.messengers.delivery import NoWidgetError, UndeliverableError
from bot.outgoing.displays import Remove, Show, Wanted
from bot.outgoing.kinds.board import earlier_match, table_board
from bot.outgoing.kinds.place import Parts, Place
from bot.outgoing.kinds.shared_card import own_priority
from bot.outgoing.kinds.team import team_message
from bot.views.board import watched_board
from bot.views.card import card
from bot.views.group import moved_game
from service.lanes import Priority
from service.limits import TIDIED_AFTER
from service.tables.screen import Screen
from service.tables.table import Begun, Challenge, Finished, Running, Table


async def table_message(parts: Parts, place: Place) -> Wanted:
    table, watchers = await parts.club.tables.get(place.subject), parts.club.watchers
    refused = partial(_refused, parts, place)
    if not table or not (screen := table.screens.get(place.where)):
        if isinstance(table, Running | Finished) and await watchers.includes(table.id, place.where):
            post = watched_board(place.chat.say, table)
            return Show(post, "watching", urgent=False, refused=refused)
        return Remove(from_chat=False)

    tidied = await _tidied_at(parts, place, table)
    if tidied and place.now >= tidied:
        return Remove()
    if place.address.inline:
        # An inline message is in no chat that the bot knows, so it follows its sender's language.
        chat = await parts.chats.of(table.seats[0].person)
        place = place._replace(chat=replace(chat, language=screen.language or chat.language))
    wanted: Wanted
    if table.is_team_game:
        wanted = await team_message(parts, place, table, screen)
    elif isinstance(table, Challenge):
        wanted = await _card(parts, place, table, screen)
    elif screen.moved:
        wanted = await _moved(parts, place, table, screen)
    else:
        wanted = await table_board(parts, place, table, screen)
    if isinstance(wanted, Show):
        return wanted._replace(thread=screen.thread, again=wanted.again or tidied, refused=refused)
    return wanted


async def _tidied_at(parts: Parts, place: Place, table: Table) -> float | None:
    if not (table.ended and place.address.is_group):
        return None
    group = await parts.club.groups.of(place.address.chat)
    return table.ended + TIDIED_AFTER if group.tidy else None


async def _card(parts: Parts, place: Place, table: Challenge, screen: Screen) -> Show:
    invited = [table.invited.person] if table.invited and table.invited.person else []
    post = card(
        place.chat.say,
        table,
        screen,
        parts.links,
        earlier=await earlier_match(parts, screen),
        rivalry=await parts.club.standings.between([*table.people, *invited]),
        waiting=await parts.club.lobby.waiting() if table.way == "random" else [],
        needs_own_chat=await parts.placement.needs_own_chat(table, place.address, place.chat),
    )
    priority = await own_priority(parts, place, table)
    return Show(post, str(screen.raised), priority, screen.loud, cause="".join(table.requests[-1:]))


async def _moved(parts: Parts, place: Place, table: Begun, screen: Screen) -> Wanted:
    """A board that has been on show here leaves word of where it went, until the result."""
    question = place.old.question if place.old else 0
    if not (post := moved_game(place.chat.say, table, parts.links, was_here=bool(question))):
        return Remove()
    if table.ended:
        return Show(post, "result", Priority.REPLY)
    priority = await own_priority(parts, place, table)
    return Show(post, str(screen.raised), priority, loud=True, question=question)


async def _refused(parts: Parts, place: Place, error: UndeliverableError) -> None:
    table_id, where = place.subject, place.where
    if isinstance(error, NoWidgetError):
        await parts.club.tables.change_screen(table_id, where, partial(replace, touch_refused=True))
    else:
        await parts.chats.lose_screen(table_id, where)
        await parts.club.watchers.remove(table_id, where)
