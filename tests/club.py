"""People in a busy group, who follow their game to wherever the bot shows it."""

import re
from contextlib import suppress

from service.ids import ID_PATTERN
from tests.chat.talk import read
from tests.players import Game, newest_board


class ClubGame(Game):
    @classmethod
    async def begin(cls, tables, group, first, second, terms="", patience=60, eager=False):
        """Whoever has never started the bot opens the link that they are given, if any.

        A player who is `eager` makes the first move without waiting for the other to come.
        """
        telegram, asked = group.telegram, first.say(group, f"/play {terms}")

        def offer():
            """On their own card, or on one that several share."""
            for message in group.messages:
                joins = [b for b in message.buttons if (b.data or "").startswith("join")]
                if message.id > asked.id and first.name in message.text and joins:
                    return message, next((b for b in joins if first.name in b.text), joins[0])
            return None

        shown, join = await telegram.until(offer, patience, group)
        toast = await second.press(shown, join.data)
        game = cls(telegram, await tables.need(re.search(ID_PATTERN, join.data)[0]), {})
        game.group, game.card_wait = group, shown.date - asked.date
        if toast.url:
            second.open_link(toast.url)
        if toast.url and not first.private.started:
            if eager and game.mover is second:
                await game.take_turn()
            first.open_link(await telegram.until(lambda: game.link_for(first), patience, group))
        return game

    def link_for(self, person):
        for message in self.group.messages:
            links = [b.url for b in message.buttons if re.search(f"{self.id}|=board$", b.url or "")]
            if links and re.search(f"{person.name}(, | · )", read(message).rpartition("\n")[2]):
                return links[0]
        return None

    def has_own_board(self, person):
        with suppress(LookupError):
            return bool(newest_board(person.private, self.id))
        return False

    def board_of(self, person):
        with suppress(LookupError):
            return newest_board(person.private, self.id)
        return newest_board(self.group, self.id)
