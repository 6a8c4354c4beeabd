"""People who play a chat game sensibly, each play by its fewest taps, without waiting for pictures.

They follow the match on a board of their own, with the table's dice. That saves reading the
picture, and gives what the bot's record must be in the end.
"""

import re

from bot import buttons
from bot.messengers import Bale
from engine import commands as do
from engine import referee
from engine.match import DoubleOffered, MayDouble, Moving
from engine.robot.tips import merit
from sandbox import BaleSandbox, Group
from service.ids import ID_PATTERN, messenger_of, own_id, stored_id

_ANSWERS = {command: name for name, command in buttons.ANSWERS.items()}


def id_of(one):
    """What the bot calls a person or a chat of the sandbox."""
    if not isinstance(one.telegram, BaleSandbox):
        return str(one.id)
    return str(stored_id(Bale.number, one.id) * (-1 if isinstance(one, Group) else 1))


def table_id(message):
    return re.search(ID_PATTERN, " ".join(str(button.data) for button in message.buttons))[0]


def fewest_taps(match):
    """The commands that answer the open question."""
    if isinstance(match.phase, MayDouble):
        own, other = match.position.pips
        return [do.Double() if own < 0.85 * other else do.RollDice()]
    if isinstance(match.phase, DoubleOffered):
        return [do.Take()]
    assert isinstance(match.phase, Moving)
    turn = match.turn(match.phase.roll)
    goal = max((play.position for play in turn.plays(match.stage)), key=merit)

    def search(usable):
        routes, seen = [((), match.stage)], set()
        for taps, stage in routes:
            if (taps or match.phase.taps) and (rest := turn.forced(stage)):
                if rest.position == goal:
                    yield taps
                    return
                continue
            for move, steps in turn.moves(stage).items():
                if usable(move) and (after := stage.after(*steps)) not in seen:
                    seen.add(after)
                    routes.append(((*taps, move), after))

    # Between equally short ways, the one whose buttons are all on show already.
    taps = min([*search(match.moves.__contains__), *search(bool)], key=len)
    return [*map(do.MoveChecker, taps), do.Confirm()]


def button_data(table, match, command):
    if isinstance(command, do.MoveChecker):
        return buttons.MOVE("", table.id, match.question, buttons.route(command.move)).data
    return buttons.ANSWER("", table.id, match.question, _ANSWERS[command]).data


class Game:
    """`chats` says where each person, by ID, looks at the board."""

    def __init__(self, telegram, table, chats):
        self.telegram, self.table, self.chats = telegram, table, chats
        self.id, self.match = table.id, table.match

    @classmethod
    async def find(cls, tables, *chats):
        """The game whose board is about to appear: in one chat, or in each player's own."""
        telegram = chats[0].telegram
        board = await telegram.until(lambda: newest_board(chats[0]), chat=chats[0])
        table = await tables.need(table_id(board))
        own = {id_of(chat): chat for chat in chats}
        return cls(telegram, table, {p: own.get(p, chats[0]) for p in table.people})

    @classmethod
    async def in_new_group(cls, telegram, tables, command="/play"):
        first, second = telegram.person("Alice"), telegram.person("Bob")
        group = telegram.group("Friends", first, second)
        first.say(group, command)
        join = await telegram.until(lambda: group.last.button("Join"), chat=group)
        await second.press(group.last, join.data)
        return await cls.find(tables, group)

    def person(self, side):
        person = self.table.seats[side].person
        telegram = self.chats[person].telegram if person in self.chats else self.telegram
        return telegram.people[own_id(messenger_of(person), int(person))]

    @property
    def mover(self):
        return self.person(self.match.waiting_for)

    @property
    def waiter(self):
        return self.person(1 - self.match.waiting_for)

    @property
    def is_over(self):
        return self.match.waiting_for is None

    def board_of(self, person):
        return newest_board(self.chats[id_of(person)], self.id)

    @property
    def board(self):
        return self.board_of(self.person(0))

    async def shown(self, person, data, timeout=60):
        """Wait until a person's board has a button whose data begins like this."""

        def board_with_it():
            board = self.board_of(person)
            return any((button.data or "").startswith(data) for button in board.buttons) and board

        return await person.telegram.until(board_with_it, timeout, self.chats.get(id_of(person)))

    async def settled(self, person=None):
        """The board, once it asks the question that is open now."""
        if self.is_over:
            return await self.shown(person or self.person(0), f"rematch:{self.id}")
        asked = await self.shown(self.mover, f"a:{self.id}:{self.match.question}:")
        if person in (None, self.mover) or self.chats.get(id_of(person)) is asked.chat:
            return asked

        def waiting_board():
            board = self.board_of(person)
            return not any((b.data or "").startswith("a:") for b in board.buttons) and board

        return await person.telegram.until(waiting_board, chat=self.chats.get(id_of(person)))

    def plan(self):
        return fewest_taps(self.match)

    def applied(self, command):
        side = self.match.waiting_for
        return referee.apply(self.match, side, command, self.table.dice)

    def turn(self):
        """The taps of the next turn, a person and a button's data each, followed as they go."""
        for command in self.plan():
            yield self.mover, button_data(self.table, self.match, command)
            self.match = self.applied(command)

    def script(self):
        """All the taps that are left."""
        while not self.is_over:
            yield from self.turn()

    async def take_turn(self):
        for person, data in self.turn():
            await person.press(await self.shown(person, data), data)

    async def finish(self):
        while not self.is_over:
            await self.take_turn()
        return await self.settled()


def newest_board(chat, table=""):
    for message in reversed(chat.history.values()):
        if any((button.data or "").startswith(f"why:{table}") for button in message.buttons):
            return message
    raise LookupError(f"{chat} shows no board")
