"""Posts a group's puzzle each day, and keeps its count of answers up to date."""

from telegram.error import ChatMigrated

from bot.address import Address
from bot.chats import Chats
from bot.messengers.delivery import SendOptions, UnreachableError
from bot.messengers.links import Links
from bot.outgoing.displays import Displays
from bot.outgoing.pacing import NotYetError
from bot.outgoing.urgency import Urgency
from bot.views.puzzles import daily_post
from service.learning.daily import Dailies


class DailyPuzzles:
    def __init__(self, dailies: Dailies, chats: Chats, displays: Displays, links: Links) -> None:
        self._dailies = dailies
        self._chats = chats
        self._displays = displays
        self._links = links

    async def show(self, group: str) -> float | None:
        daily = await self._dailies.today(group)
        if not (daily and daily.puzzle):
            return None
        post = daily_post(await self._chats.words(group), daily, self._links)
        options = SendOptions(Urgency.REPLY.share(0), urgent=False)
        try:
            await self._displays.show(
                f"daily{group}/{daily.address}", post, daily.puzzle.id, options
            )
        except NotYetError as not_yet:
            return not_yet.time
        except ChatMigrated as moved:
            await self._chats.migrate(int(group), moved.new_chat_id)
            await self._dailies.switch(str(moved.new_chat_id), str(Address(moved.new_chat_id)))
            await self._dailies.delete(group)
        except UnreachableError:
            await self._dailies.delete(group)
        return daily.until
