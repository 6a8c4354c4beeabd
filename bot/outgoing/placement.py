"""Which games a group shows itself, and which move to their players' own chats."""

from msgspec.structs import replace

from bot.chats import Chat, Chats
from service.address import Address
from service.club import Club
from service.limits import AWAY_AFTER
from service.tables.screen import Screen
from service.tables.table import Running, Table


class Placement:
    """Only games that are being played live count. One by correspondence costs next to nothing."""

    def __init__(self, club: Club, chats: Chats, live_boards: int) -> None:
        self._club = club
        self._chats = chats
        self._live_boards = live_boards

    async def place(self, table: Table, group: Address, chat: Chat) -> bool:
        """Give a table one of a group's places, or else move it. Tells whether it stays."""
        if table.id in chat.boards or not self._is_live(table, group.chat):
            return True
        idle = await self._idle(group, chat)

        def claim(latest: Chat) -> Chat:
            boards = latest.boards - idle
            has_room = len(boards) < self._live_boards
            return replace(latest, boards=boards | {table.id} if has_room else boards)

        if table.id in (await self._chats.put(str(group.chat), chat, claim)).boards:
            return True
        await self._move(table, str(group))
        return False

    async def needs_own_chat(self, table: Table, group: Address, chat: Chat) -> bool:
        """Whether a challenge is going to move, while its challenger cannot be written to."""
        if table.way != "group" or not table.people or not group.is_group:
            return False
        challenger = await self._club.people.get(table.people[0])
        if challenger and challenger.address:
            return False
        return len(chat.boards - await self._idle(group, chat)) >= self._live_boards

    async def _idle(self, group: Address, chat: Chat) -> set[str]:
        """The tables that hold a place which they no longer need."""
        tables = {name: await self._club.tables.get(name) for name in chat.boards}
        return {name for name, table in tables.items() if not self._is_live(table, group.chat)}

    def _is_live(self, table: Table | None, chat: int) -> bool:
        if not isinstance(table, Running) or table.is_team_game:
            return False
        since = self._club.store.clock() - AWAY_AFTER
        are_there = all(seat.level or seat.active > since for seat in table.seats)
        return (are_there or (table.terms.is_live and not table.called)) and any(
            Address.parse(where).chat == chat and not screen.moved
            for where, screen in table.screens.items()
        )

    async def _move(self, table: Table, where: str) -> None:
        people = {player: await self._club.people.get(player) for player in table.people}
        own = {
            person.address: Screen(player, loud=True)
            for player, person in people.items()
            if person and person.address
        }

        def moved(latest: Table) -> Table:
            if not (screen := latest.screens.get(where)) or screen.moved:
                return latest
            left = replace(screen, moved=True).raising(loud=True)
            return replace(latest, screens={**own, **latest.screens, where: left})

        await self._club.tables.change(table.id, moved)
