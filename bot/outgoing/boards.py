"""Shows a table on one of its screens, always as it is now."""

from telegram.error import ChatMigrated

from bot.address import Address
from bot.chats import Chats
from bot.messengers.telegram.links import Links
from bot.outgoing.displays import Displays, digest
from bot.outgoing.pacing import NotYetError
from bot.outgoing.sender import SendOptions, UnreachableError
from bot.views.board import board, scene_for
from bot.views.card import card
from service import metrics
from service.club import Club
from service.table import Screen, Table


class _NoPictureYetError(Exception):
    """An inline board waits for the private one, which calls it again when it has been shown."""


class Boards:
    def __init__(self, club: Club, chats: Chats, displays: Displays, links: Links) -> None:
        self._club = club
        self._chats = chats
        self._displays = displays
        self._links = links

    async def show(self, name: str) -> float | None:
        table_id, _, where = name.partition("/")
        table, address = await self._club.tables.get(table_id), Address.parse(where)
        if not table or not (screen := table.screens.get(where)):
            await self._displays.delete(name)
            return None
        try:
            await self._show(table, address, screen)
        except NotYetError as not_yet:
            return not_yet.time
        except _NoPictureYetError:
            pass
        except ChatMigrated as moved:
            await self._chats.migrate(address.chat, moved.new_chat_id, table.id)
        except UnreachableError:
            if address.is_private:
                await self._chats.shut_out(address.chat)
            await self._club.tables.set_screen(table.id, where, None)
        return None

    async def _show(self, table: Table, address: Address, screen: Screen) -> None:
        # An inline message is in no chat that the bot knows, so it follows its sender's language.
        say = await self._chats.words(table.seats[0].person if address.inline else address.chat)
        if table.match:
            post = board(say, table, screen, self._links.touch_board(say, table, address))
        else:
            post = card(say, table, screen, self._links)
        name, edition = f"{table.id}/{address}", str(screen.raised)
        cause = "".join(table.requests[-1:])
        pinned = (f"{table.id}/{where}" for where, s in table.screens.items() if s.pinned)
        mirrors = tuple(pinned) if screen.viewer else ()
        file_id = await self._borrow_picture(table) if address.inline and table.match else None
        options = SendOptions(loud=screen.loud, file_id=file_id)
        sent = await self._displays.show(name, post, edition, options, cause=cause, mirrors=mirrors)
        if sent and table.match and not table.reminded:
            acted = max(seat.active for seat in table.seats)
            metrics.TAP_TO_BOARD.observe(self._club.store.clock() - acted)

    async def _borrow_picture(self, table: Table) -> str | None:
        """The `file_id` of the board in a player's private chat, if either of them has one."""
        for where, screen in table.screens.items():
            if screen.viewer:
                display = await self._displays.get(f"{table.id}/{where}")
                if display and display.picture == digest([scene_for(table, screen)]):
                    return display.sent.file_id
                raise _NoPictureYetError
        for person_id in table.people:
            if (person := await self._club.people.get(person_id)) and person.address:
                await self._club.tables.set_screen(table.id, person.address, Screen(person_id))
                raise _NoPictureYetError
        return None
