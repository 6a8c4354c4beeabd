"""What an opponent says: a message for each line, and the board below them again."""

import asyncio

from bot.messengers.delivery import UndeliverableError
from bot.outgoing.displays import Display, Leave, Show, Wanted
from bot.outgoing.kinds.place import Parts, Place
from bot.outgoing.kinds.table import table_message
from bot.views.talk import line_post
from service.lanes import Priority, outdated
from service.tables.table import Finished, Running


async def talk(parts: Parts, place: Place) -> Wanted:
    """The display is of the latest line that was shown, so the lines go in order, each once."""
    club, table_id = parts.club, place.subject.removesuffix("-talk")
    shown = place.old.question if place.old else 0
    said, table = await asyncio.gather(club.conversations.at(table_id), club.tables.get(table_id))
    lines = [line for line in said.latest if line.number > shown and line.to == place.where]
    if not lines or not isinstance(table, Running | Finished):
        return Leave()

    async def pushed_up(_: Display) -> None:
        await parts.chats.note_talk(place.where, table_id)

    async def missed(_: UndeliverableError) -> None:
        await club.conversations.note_undelivered(table, lines[0])
        await club.store.schedule(
            [outdated("talk", place.subject, place.where, Priority.TALK, place.now)]
        )

    return Show(
        line_post(place.chat.say, table, said, lines[0]),
        str(lines[0].number),
        Priority.TALK,
        loud=True,
        question=lines[0].number,
        adds=True,
        again=place.now if lines[1:] else None,
        shown=pushed_up,
        refused=missed,
    )


async def board_below(parts: Parts, place: Place) -> Wanted:
    """A kind of its own, because a later mark puts off the earlier ones of the same kind."""
    return await table_message(parts, place) if place.old else Leave()
