"""A table of the real service, with the few lines that stand between it and its two widgets."""

from itertools import count

from msgspec.structs import replace

from engine import referee
from engine.dice import Roll
from engine.match import Moving
from engine.position import START
from engine.rules import RULE_SETS
from service.tables.table import Challenge, Seat
from service.tables.terms import Terms
from service.tables.visitor import Visitor
from tests.widget.boards import Board
from texts.catalogue import words
from widget.requests import answer
from widget.state import MAX_BYTES, state_of

PEOPLE = "1001", "1003"
"""Emma and Sara of the sandbox's chat page."""
TABLE = "0123456789abcdef0123"


def new_table(rule_set="tournament", length=7, secret="secret"):
    seats = tuple(Seat(person, f"Player {person}", person) for person in PEOPLE)
    table = Challenge(
        id=TABLE, way="link", terms=Terms(rule_set, length), secret=secret, created=0, seats=seats
    )
    return table.begun(referee.start(RULE_SETS[rule_set], length, table.dice))


def arranged(table, position=START, roll=(3, 1), **changes):
    given = {"phase": Moving(Roll(*roll)), "side": 0, "position": position, **changes}
    return replace(table, match=replace(table.match, question=table.match.question + 1, **given))


class Seats:
    def __init__(self, club, language="en"):
        self.club, self.say = club, words(language)
        self._requests = count()

    async def start(self, *terms):
        table = new_table(*terms)
        present = tuple(replace(seat, active=self.club.store.clock()) for seat in table.seats)
        table = replace(table, seats=present, asked=self.club.uptime.now())
        await self.club.tables.put(TABLE, table, lambda _: table)

    async def arrange(self, *position_and_roll, **changes):
        await self.club.tables.change(TABLE, lambda t: arranged(t, *position_and_roll, **changes))

    async def table(self):
        return await self.club.tables.need(TABLE)

    async def match(self):
        return (await self.table()).match

    def visitor(self, person):
        return Visitor(person, "Somebody", f"request{next(self._requests)}")

    async def act(self, side, command):
        """As a button or the browser does."""
        await self.club.play.act(self.visitor(PEOPLE[side]), TABLE, command)

    async def state(self, side=0):
        return _fitting(state_of(self.say, await self.table(), PEOPLE[side]))

    async def ask(self, data, person=PEOPLE[0]):
        return _fitting(await answer(self.club, self.visitor(person), data, self.say))

    async def serve(self, board, side=0):
        """Answer what a board has asked, if anything, and give the answer."""
        if request := board.request:
            assert len(request.encode()) <= 64
            board.resolve(result := await self.ask(request, PEOPLE[side]))
            return result
        return None

    async def board(self, side=0):
        """A widget that has appeared and come to rest."""
        board = Board(await self.state(side))
        await self.serve(board, side)
        board.wait()
        return board


def _fitting(text):
    assert len(text.encode()) <= MAX_BYTES
    return text
