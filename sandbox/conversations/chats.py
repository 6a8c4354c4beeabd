"""Chats: what they all share, a person's chat with the bot, and one between two people."""

from abc import ABC, abstractmethod
from collections import OrderedDict
from dataclasses import dataclass

from sandbox.content.entities import User
from sandbox.conversations.accounts import Account
from sandbox.conversations.core import Core
from sandbox.conversations.messages import Content, Message, Topic, Wire
from sandbox.conversations.profile import Scope
from sandbox.network.flood import Allowance
from sandbox.refusals import bad_request, forbidden

HISTORY_LIMIT = 2000
_ADMIN_RIGHTS: Wire = {
    "can_manage_chat": True,
    "can_delete_messages": True,
    "can_be_edited": False,
    "is_anonymous": False,
    "can_change_info": False,
    "can_invite_users": False,
    "can_restrict_members": False,
    "can_promote_members": False,
    "can_post_stories": False,
    "can_edit_stories": False,
    "can_delete_stories": False,
    "can_manage_video_chats": False,
}


@dataclass(frozen=True, slots=True)
class Tap:
    person: Account
    message: Message
    time: float


class Chat(ABC):
    def __init__(
        self, telegram: Core["Chat"], place: Wire, title: str, members: list[Account]
    ) -> None:
        self.telegram = telegram
        self.place = place
        self.title = title
        self.members = members
        self.history: dict[int, Message] = {}
        self.taps: OrderedDict[str, Tap] = OrderedDict()
        self.allowance = Allowance()
        self.message_ids = telegram.message_ids
        telegram.chats[self.id] = self

    @property
    def id(self) -> int:
        chat_id = self.place["id"]
        assert isinstance(chat_id, int)
        return chat_id

    @property
    def messages(self) -> list[Message]:
        return list(self.history.values())

    @property
    def last(self) -> Message:
        if not self.history:
            raise LookupError(f"{self.title} has no messages")
        return next(reversed(self.history.values()))

    def seen_by(self, person: Account) -> list[Message]:
        """The messages on this member's screen."""
        seen: dict[Message, Message] = {}
        for message in self.history.values():
            if message.receiver in (None, person):
                seen[message.replaces or message] = message
        return list(seen.values())

    def find(self, message_id: int) -> Message | None:
        """The message that the bot reaches by this id."""
        message = self.history.get(message_id)
        return message if message and message.place is self.place and not message.receiver else None

    def ephemeral(self, receiver_id: int) -> dict[int, Message]:
        """What only this member sees, by `ephemeral_message_id`."""
        return {
            message.ephemeral_id: message
            for message in self.history.values()
            if message.receiver and message.receiver.id == receiver_id
        }

    def show_only_to(self, receiver: Account, draft: Message) -> None:
        # Like Telegram, this gives the id of a deleted message to a later one.
        draft.ephemeral_id = max(self.ephemeral(receiver.id), default=0) + 1
        draft.receiver = receiver

    def note_tap(self, query_id: str, person: Account, message: Message) -> None:
        self.taps[query_id] = Tap(person, message, self.telegram.clock())
        if len(self.taps) > HISTORY_LIMIT:
            self.taps.popitem(last=False)

    @abstractmethod
    def admit_bot(self, chat_id: int) -> None:
        """Refuse unless the bot may write here, calling the chat by this id."""

    @abstractmethod
    def bot_hears(self, message: Message) -> bool: ...

    def menu_scopes(self, member: Account) -> list[Scope]:
        """Where this member's command menu is looked for, the narrowest first."""
        return []

    def draft(
        self,
        sender: User,
        content: Content,
        reply_to: Message | None = None,
        topic: Topic | None = None,
    ) -> Message:
        now = self.telegram.clock()
        topic = topic or (reply_to.topic if reply_to else None)
        number = next(self.message_ids)
        return Message(
            number, self, self.place, sender, int(now), content, reply_to, topic, sent_at=now
        )

    def post(self, message: Message) -> Message:
        self.history[message.id] = message
        if len(self.history) > HISTORY_LIMIT:
            next(iter(self.history.values())).delete()
        if not message.from_bot and self.bot_hears(message):
            self.telegram.updates.add("message", self.id, message.wire())
        self.telegram.changes.show(message)
        return message

    def bot_as_member(self, status: str) -> Wire:
        details: dict[str, Wire] = {"kicked": {"until_date": 0}, "administrator": _ADMIN_RIGHTS}
        return {"user": self.telegram.bot, "status": status, **details.get(status, {})}

    def report_bot_status(self, by: Account, old: str, new: str) -> None:
        change: Wire = {
            "chat": self.place,
            "from": by.user,
            "date": int(self.telegram.clock()),
            "old_chat_member": self.bot_as_member(old),
            "new_chat_member": self.bot_as_member(new),
        }
        self.telegram.updates.add("my_chat_member", self.id, change)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.title}>"


class Private(Chat):
    """A person's chat with the bot."""

    def __init__(self, telegram: Core[Chat], person: Account, *, started: bool) -> None:
        place: Wire = {"id": person.id, "type": "private", "first_name": person.name}
        if person.username:
            place["username"] = person.username
        super().__init__(telegram, place, person.name, [person])
        self.started = started
        self.blocked = False

    def admit_bot(self, chat_id: int) -> None:
        if self.blocked:
            raise forbidden("bot was blocked by the user")
        if not self.started:
            raise forbidden("bot can't initiate conversation with a user")

    def bot_hears(self, message: Message) -> bool:
        return True

    def menu_scopes(self, member: Account) -> list[Scope]:
        return [Scope("chat", self.id), Scope("all_private_chats"), Scope()]


class Direct(Chat):
    """A chat between two people, which the bot reaches only through inline messages."""

    def __init__(self, telegram: Core[Chat], chat_id: int, first: Account, second: Account) -> None:
        title = f"{first.name} & {second.name}"
        super().__init__(telegram, {"id": chat_id, "type": "private"}, title, [first, second])

    def admit_bot(self, chat_id: int) -> None:
        raise bad_request("chat not found")

    def bot_hears(self, message: Message) -> bool:
        return False
