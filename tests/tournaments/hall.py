"""People at a tournament, who go by what they see."""

import asyncio
import re
from collections import defaultdict
from contextlib import suppress

from tests.chat.talk import link_of, read
from tests.players import id_of, newest_board, table_id
from tests.running import until_stored


def with_button(chat, data):
    """The newest message with a button whose data holds this, and that button's data."""
    for message in reversed(chat.messages):
        for button in message.buttons:
            if data in (button.data or ""):
                return message, button.data
    raise LookupError(f"{chat} has no button {data}")


class Hall:
    """A group whose first member organises. With equal ratings they are seeded in this order."""

    def __init__(self, telegram, tournaments, names, language="en", patience=30):
        self.telegram, self.tournaments, self.patience = telegram, tournaments, patience
        self.people = [telegram.person(name, language=language) for name in names]
        self.organiser = self.people[0]
        self.group = telegram.group("Club", *self.people)

    async def until(self, condition, chat=None):
        return await self.telegram.until(condition, self.patience, chat)

    async def button(self, chat, data):
        return await self.until(lambda: with_button(chat, data), chat)

    async def tap(self, person, chat, data):
        return await person.press(*await self.button(chat, data))

    async def says(self, chat, words):
        def found():
            return [m for m in chat.messages if m.from_bot and words in read(m)]

        return (await self.until(found, chat))[-1]

    async def stored(self, condition=bool):
        return await until_stored(self.tournaments, self.id, lambda t: t and condition(t))

    async def open(self, terms=""):
        self.organiser.say(self.group, f"/tournament {terms}")
        card, _ = await self.button(self.group, ":join")
        self.id = table_id(card)
        return card

    async def join(self, *people):
        for person in people:
            toast = await self.tap(person, self.group, f"{self.id}:join")
            if not person.private.started:
                person.open_link(await link_of(toast, person, self.group))
            await self.button(person.private, f"{self.id}:leave")

    async def begin(self, terms=""):
        await self.open(terms)
        await self.join(*self.people)
        await self.tap(self.organiser, self.group, ":start")
        return await self.stored(lambda tournament: tournament.draw)

    async def ready(self, key, *people):
        """Once both are ready, returns the ID of their table."""
        for person in people:
            await self.tap(person, person.private, f"ready:{self.id}:{key}")
        return (await self.stored()).table_id(key)

    async def board(self, person, table):
        return await self.until(lambda: newest_board(person.private, table), person.private)

    async def concede(self, person, table):
        person.say(person.private, "/resign", reply_to=await self.board(person, table))
        question, data = await self.button(person.private, f"resign:{id_of(person)}:{table}:")
        return await person.press(question, f"{data.rpartition(':')[0]}:match")

    async def beat(self, key, winner, loser):
        await self.concede(loser, await self.ready(key, winner, loser))
        return await self.stored(lambda tournament: tournament.draw.by_key[key].result)

    async def rule(self, what, key="0-0", seed=0):
        """The organiser asks for a ruling. Returns what the bot says that it would change."""
        chat, asked = self.organiser.private, f"rule:{self.id}:{what}:{key}:{seed}:"
        live, _ = await self.button(self.group, f"{self.id}:standings")
        await self.organiser.press(live, f"{asked}ask")

        def preview():
            seen = reversed([*chat.messages, *self.group.seen_by(self.organiser)])
            return next(
                (m for m in seen if re.search(f"{asked}[0-9a-f]{{8}}", str(m.buttons))), None
            )

        return await self.until(preview)

    async def play_all(self, play):
        """Run `play(key, first, second)` for each call that two people get, until a champion."""
        seen = set()

        def news():
            called = defaultdict(list)
            for person in self.people:
                with suppress(LookupError):
                    called[with_button(person.private, "ready:")[1].split(":")[2]].append(person)
            new = {key: pair for key, pair in called.items() if len(pair) == 2 and key not in seen}
            return new or any("👑" in message.text for message in self.group.messages)

        async with asyncio.TaskGroup() as matches:
            while (new := await self.until(news)) is not True:
                seen.update(new)
                for key, pair in new.items():
                    matches.create_task(play(key, *pair))
