"""A game whose players carry on through any fault, and the audit of what came of it."""

import asyncio
import itertools
import re

from bot import buttons
from bot.views.scenes import scene_for
from engine.commands import Concede
from engine.matfile import read_match, verify
from engine.notation import write_play
from rendering.picture import jpeg
from service.tables.records import export
from tests.chat.talk import read
from tests.players import Game, button_data, id_of, table_id
from texts.catalogue import words

_TAKEN = re.compile(r".*→.*|.*now Confirm|Played\.|Rolled\.|Doubled!|Taken\. .*")
_TURNS_A_LINE = 7


class HarriedGame(Game):
    """Nobody ever asks for a board that they are waiting for, so one that is stuck fails."""

    toasts = 0
    said = ()
    """Who has said what to their opponent."""

    @classmethod
    async def begin(cls, first, second, terms, *, in_group, patience):
        """The table's ID, and the chat of each player. Either toast or card may be lost."""
        telegram = first.telegram
        in_group &= second.telegram is telegram
        here = telegram.group("Friends", first, second) if in_group else first.private
        there = here if in_group else second.private
        first.say(here, f"/play {terms}")
        card = await telegram.until(
            lambda: here.last.button("Cancel") and here.last, patience, here
        )
        table = table_id(card)
        if in_group:
            second.press(card, card.button("Join").data)
        else:
            second.say(there, f"/start {table}")
        await telegram.until(lambda: any(m.photo for m in here.messages), patience, here)
        return table, {id_of(first): here, id_of(second): there}

    async def play(self, chance, patience, count_tap, turns=None):
        for turn in itertools.count():
            if turn == turns and not self.is_over:
                self._concede()
            if self.is_over:
                return
            if turn % _TURNS_A_LINE == 1 and len(set(self.chats.values())) == 2:
                await self._talk(f"{self.id[:6]} turn {turn}", patience)
            for command in self.plan():
                await self._tap(command, chance, patience)
                self.match = self.applied(command)
                count_tap()

    async def _talk(self, line, patience):
        board = await self.shown(self.mover, "why:", patience)
        # Without the command, a line with as many digits as this one can read as a move.
        self.mover.say(self.mover.private, f"/say {line}", reply_to=board)
        self.said += ((self.waiter, line),)

    async def lines_repeated(self, patience):
        """Checks that all talk has come in order. Only a lost reply can make a line come twice."""
        repeats = 0
        for person in self.person(0), self.person(1):
            lines = [line for hearer, line in self.said if hearer is person]

            def heard(person=person):
                texts = (read(m) for m in person.private.messages if m.from_bot)
                return re.findall(f"{self.id[:6]} turn \\d+", "\n".join(texts))

            await person.telegram.until(lambda: set(heard()) == set(lines), patience)  # noqa: B023
            assert [line for line, _ in itertools.groupby(heard())] == lines
            repeats += len(heard()) - len(lines)
        return repeats

    def _concede(self):
        data = buttons.RESIGN("", id_of(self.mover), self.id, self.match.question, "match").data
        prompt = self.mover.say(self.mover.private, "I give up")
        self.mover.press(prompt, data)
        self.match = self.applied(Concede())

    async def _tap(self, command, chance, patience):
        person, other = self.mover, self.waiter
        chat, data = self.chats[id_of(person)], button_data(self.table, self.match, command)
        board = await self.shown(person, data, patience)
        if chance.random() < 0.02:
            board.delete()
        if chance.random() < 0.1:
            other.press(board, data)
        toast = person.press(board, data)
        if chance.random() < 0.15 and self.chats[id_of(other)] is not chat:
            # Bringing the board up in a chat of their own writes to the table as the move does.
            other.press(await self.shown(other, "why:", patience), f"show:{self.id}")
        repeated = data.startswith("a:") and chance.random() < 0.1
        if repeated:
            person.press(board, data)

        # A toast can be lost, and then the player goes by what the board shows.
        expected = self._after(command, shares_the_board=self.chats[id_of(other)] is chat)
        shown = asyncio.create_task(
            person.telegram.until(
                lambda: self._moment(self.board_of(person)) == expected, patience, chat
            )
        )
        await asyncio.wait([toast, shown], return_when=asyncio.FIRST_COMPLETED)
        if toast.done() and not toast.exception() and not repeated:
            shown.cancel()
            assert _TAKEN.fullmatch(toast.result()), f"{self.id}: {data} got {toast.result()!r}"
            self.toasts += 1
        else:
            try:
                await shown
            except TimeoutError:
                boards = [(m.id, self._moment(m)) for m in chat.messages if m.from_bot]
                raise TimeoutError(f"after {data}, {chat} has {boards}, not {expected}") from None

    def _moment(self, board):
        """The question that a board asks, and the steps that it shows of this turn."""
        asked = next((b.data for b in board.buttons if (b.data or "").startswith("a:")), None)
        steps = re.search("So far: (.*)", read(board).replace("∗", "*"))
        return asked and int(asked.split(":")[2]), steps and steps[1]

    def _after(self, command, *, shares_the_board):
        match = self.applied(command)
        if match.waiting_for != self.match.waiting_for and not shares_the_board:
            return None, None
        steps = match.moving and match.moving.steps
        asked = None if match.waiting_for is None else match.question
        return asked, write_play(steps) if steps else None

    async def audit(self, tables, patience):
        for person in self.person(0), self.person(1):
            await person.telegram.until(
                lambda person=person: "rating" in self.board_of(person).text.lower(), patience
            )
        table = await tables.need(self.id)
        assert table.match == self.match, f"{self.id}: the record is not what was played"
        assert (table.secret, table.seed) == (self.table.secret, self.table.seed)
        assert verify(read_match(export(table)[1])) > 0
        for screen in table.screens.values():
            person = self.person(table.side_of(screen.viewer) or 0)
            await self._ends_with(person, scene_for(words("en"), table, screen), patience)
        assert len(table.screens) == len(set(self.chats.values()))
        return table

    async def _ends_with(self, person, scene, patience):
        """After failed uploads a board is a text for a while, so its picture is waited for."""
        picture, chat = jpeg(scene), self.chats[id_of(person)]
        await person.telegram.until(lambda: self.board_of(person).photo == picture, patience, chat)
