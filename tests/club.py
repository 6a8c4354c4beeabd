"""People in a busy group, who follow their game to wherever the bot shows it."""

from contextlib import suppress

from tests.chat.talk import read
from tests.players import Game, newest_board, table_id


class ClubGame(Game):
    @classmethod
    async def begin(cls, tables, group, first, second, terms="", patience=60, eager=False):
        """Whoever has never started the bot opens the link that they are given, if any.

        A player who is `eager` makes the first move without waiting for the other to come.
        """
        telegram, asked = group.telegram, first.say(group, f"/play {terms}")

        def card():
            later = (m for m in group.messages if m.id > asked.id and first.name in m.text)
            return next((m for m in later if any("join:" in str(b.data) for b in m.buttons)), None)

        shown = await telegram.until(card, patience, group)
        table, toast = table_id(shown), await second.tap(shown, "Join")
        game = cls(telegram, await tables.need(table), {})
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
            links = [b.url for b in message.buttons if self.id in (b.url or "")]
            if links and f"{person.name}, " in read(message):
                return links[0]
        return None

    def board_of(self, person):
        with suppress(LookupError):
            return newest_board(person.private, self.id)
        return newest_board(self.group, self.id)
