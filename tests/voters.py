"""A group that plays the robot, and whose members all vote at every turn."""

import asyncio
from contextlib import suppress

from bot import buttons
from engine import choices
from engine.notation import legs_of
from sandbox.content.entities import compose
from sandbox.conversations.messages import Content
from service.group_games.ballots import Ballots, Roster, Rosters, Voter
from service.group_games.teams import team_key
from service.tables.table import Finished
from storage.store import StoreDownError
from tests.players import id_of, newest_board, table_id

_OWN_BOARD = Content(compose("A voter's own board"))


async def patiently(read, condition):
    """Read a store that may be down, and whose notices may be lost, until a condition holds."""
    async with asyncio.timeout(180):
        while True:
            with suppress(StoreDownError):
                if condition(found := await read()):
                    return found
            await asyncio.sleep(0.05)


class Voters:
    def __init__(self, telegram, tables, count):
        self.telegram, self.tables = telegram, tables
        self.people = [telegram.person(f"Voter {n}", started=True) for n in range(count)]
        self.group = telegram.group("Team", *self.people)
        self.cast = {}
        """By question, each voter's choice."""

    async def begin(self):
        """All count as having voted before, so that the first turn does not wait out its time."""
        self.people[0].say(self.group, "/team robot 1 1d")
        self.id = table_id(await self.telegram.until(lambda: newest_board(self.group), 180))
        voters = tuple(Voter(id_of(person), person.name, 0) for person in self.people)
        roster = Roster(voters=voters, last_voters=(frozenset(range(len(voters))), frozenset()))
        await Rosters(self.tables.store).put(self.id, roster, lambda _: roster)

    async def next_turn(self):
        """The table once the team is asked something new, or None if the game is over."""

        def is_new(table):
            is_asked = table.match.waiting_for == 0 and table.match.question not in self.cast
            return is_asked or isinstance(table, Finished)

        table = await patiently(lambda: self.tables.need(self.id), is_new)
        return None if isinstance(table, Finished) else table

    def vote(self, table, person, chance):
        """By a button in the group, or on a board of their own. Returns the tap's toast."""
        match, board = table.match, newest_board(self.group)
        offered = [
            b.data for b in board.buttons if f"vote:{self.id}:{match.question}:" in str(b.data)
        ]
        if match.moving and (not offered or chance.random() < 0.1):
            choice = chance.choice(list(match.turn(match.moving.roll).plays(match.stage))[:5]).steps
            legs = buttons.legs_code(legs_of(choice)) + "!"
            data = buttons.TRY("", self.id, match.question, team_key(table, 0), legs).data
            board = person.private.post(person.private.draft(self.telegram.bot, _OWN_BOARD))
        elif match.moving:
            choice = int((data := chance.choice(offered)).rpartition(":")[2])
        else:
            choice = chance.choice(choices.answers(match, 0)).name
            data = buttons.VOTE("", self.id, match.question, choice).data
        self.cast.setdefault(match.question, {})[self.people.index(person)] = choice
        return person.press(board, data)

    async def miscounted(self):
        """How many votes are missing or differ from what was cast."""
        wrong = 0
        for question, cast in self.cast.items():
            ballot = await Ballots(self.tables.store).get(f"{self.id}/{question}")
            counted = {
                voter: ballot.outcome(ballot.options[n]) for voter, n in ballot.votes.items()
            }
            meant = {
                voter: ballot.outcome(ballot.options[choice] if isinstance(choice, int) else choice)
                for voter, choice in cast.items()
            }
            wrong += sum(counted.get(voter) != meant.get(voter) for voter in counted | meant)
        return wrong
