"""The addresses that lead to the bot and to its touch board."""

from urllib.parse import quote

from telegram import Bot

from bot.address import Address
from bot.posts import Key
from service.table import Table
from texts.catalogue import Words


class Links:
    def __init__(self, bot: Bot, public_url: str | None) -> None:
        self._bot = bot
        self._public_url = public_url

    def start(self, parameter: str) -> str:
        return f"https://t.me/{self._bot.username}?start={parameter}"

    def add_to_group(self) -> str:
        return f"https://t.me/{self._bot.username}?startgroup=play"

    def send_to_contact(self, label: str, table: Table) -> Key:
        if self._bot.bot.supports_inline_queries:
            return Key(label, pick_contact=table.id)
        link = quote(self.start(table.invitation_code), safe="")
        return Key(label, url=f"https://t.me/share/url?url={link}")

    def page(self, label: str, path: str) -> Key | None:
        """A page of the bot's own site, if it has one."""
        return Key(label, url=self._public_url + path) if self._public_url else None

    def touch_board(self, say: Words, table: Table, shown_at: Address) -> Key | None:
        if not self._public_url:
            return None
        label = f"👆 {say('button-open-board')}"
        # Only a private chat can open a Mini App directly; a group needs the bot's main one.
        if shown_at.is_private:
            return Key(label, mini_app=f"{self._public_url}/m/{table.id}?lang={say.language}")
        if self._bot.bot.has_main_web_app:
            return Key(label, url=f"https://t.me/{self._bot.username}?startapp={table.id}")
        return Key(label, url=self.start(f"board-{table.id}"))
