"""The addresses that lead to the bot and to its pages."""

from urllib.parse import quote

from bot.messengers.messenger import Messenger
from bot.posts import Key
from service.address import Address
from service.tables.table import Challenge, Table
from texts.catalogue import Words


class Links:
    def __init__(self, messenger: Messenger, public_url: str | None) -> None:
        self.messenger = messenger
        self.public_url = public_url
        """None also while it leads nowhere, so that no board has a dead button."""
        self.others: list[Links] = []
        """Those of the other messengers, once they have said who the bot is."""

    def start(self, parameter: str) -> str:
        return f"{self._bot}?start={parameter}"

    def watch(self, table_id: str) -> str:
        """To a group's game in one's own chat: as its player, or else as a watcher."""
        return self.start(f"watch-{table_id}")

    def to_challenge(self, say: Words, table: Challenge) -> dict[str, str]:
        """A seat that is kept is for someone on this messenger."""
        found = self.on_every_messenger(say, table.invitation_code)
        return dict(list(found.items())[:1]) if table.invited else found

    def on_every_messenger(self, say: Words, parameter: str) -> dict[str, str]:
        """By each messenger's name, this one first."""
        return {
            say(f"messenger-{links.messenger.name}"): links.start(parameter)
            for links in (self, *self.others)
        }

    def add_to_group(self, parameter: str = "play") -> str:
        return f"{self._bot}?startgroup={parameter}"

    def add_to_group_key(self, say: Words) -> list[Key]:
        key = Key(f"👥 {say('menu-group')}", url=self.add_to_group())
        return [key] if self.messenger.has_group_links else []

    def topic(self, chat: int, topic: int | None) -> str | None:
        if not self.messenger.has_group_links:
            return None
        # The general topic's number in a link is 1.
        return f"{self.messenger.host}/c/{str(chat).removeprefix('-100')}/{topic or 1}"

    def send_to_contact(self, label: str, table: Challenge) -> Key:
        if self.messenger.has_inline_mode:
            return Key(label, pick_contact=table.id)
        link = quote(self.start(table.invitation_code), safe="")
        return Key(
            label, url=f"https://{self.messenger.host}/{self.messenger.share_path}?url={link}"
        )

    def page(self, label: str, path: str) -> Key | None:
        """A page of the bot's own site, if it has one."""
        return Key(label, url=self.public_url + path) if self.public_url else None

    def touch_board(self, say: Words, table: Table, shown_at: Address) -> Key | None:
        if not self.public_url:
            return None
        label = f"👆 {say('button-open-board')}"
        # Only a private chat can open a Mini App directly; a group needs the bot's main one.
        if shown_at.is_private:
            return Key(label, mini_app=f"{self.public_url}/m/{table.id}?lang={say.language}")
        if self.messenger.has_main_app:
            return Key(label, url=f"{self._bot}?startapp={table.id}")
        return Key(label, url=self.start(f"board-{table.id}"))

    @property
    def _bot(self) -> str:
        return f"https://{self.messenger.host}/{self.messenger.username}"
