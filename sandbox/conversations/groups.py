"""Groups and forums, and what their admins can do to a bot."""

import itertools

from sandbox.content.entities import User, compose
from sandbox.conversations.accounts import Account
from sandbox.conversations.chats import Chat
from sandbox.conversations.core import Core
from sandbox.conversations.messages import Content, Message, Wire
from sandbox.conversations.messages import Topic as Topic
from sandbox.conversations.profile import Scope
from sandbox.refusals import bad_request, forbidden

SUPERGROUP_IDS = -(10**12)
CHANNEL: Wire = {"id": -1009999999999, "type": "channel", "title": "Channel"}
FORWARDER = User(777000, False, "Telegram")
OTHER_BOT = User(7000000002, True, "Other bot", username="other_bot")


class Group(Chat):
    """A group with the bot in it, in privacy mode. The first member owns it."""

    def __init__(
        self, telegram: Core[Chat], number: int, title: str, members: list[Account], *, forum: bool
    ) -> None:
        place: Wire = {"id": -number, "type": "group", "title": title}
        if forum:
            place.update(id=SUPERGROUP_IDS - number, type="supergroup", is_forum=True)
        super().__init__(telegram, place, title, members)
        if forum:
            self._number_own_messages()
        self.forum = forum
        self.hides_members = False
        """Whether a bot that is no admin is refused `getChatMember`, as it may be."""
        self.has_bot = True
        self.bot_is_admin = False
        self._bot_was_kicked = False
        self._other_bot_wrote_last = False
        self.photos_allowed = True
        self.topics: dict[int, Topic] = {}

    @property
    def bot_status(self) -> str:
        if self.has_bot:
            return "administrator" if self.bot_is_admin else "member"
        return "kicked" if self._bot_was_kicked else "left"

    def admit_bot(self, chat_id: int) -> None:
        if chat_id != self.id:
            reason = "group chat was upgraded to a supergroup chat"
            raise bad_request(reason, migrate_to_chat_id=self.id)
        if self.bot_status == "left":
            raise bad_request("chat not found")
        if not self.has_bot:
            raise forbidden(f"bot was kicked from the {self.place['type']} chat")

    def bot_hears(self, message: Message) -> bool:
        if not self.has_bot or message.sender is OTHER_BOT:
            return False
        reads_all = self.bot_is_admin or self.telegram.profile.settings.can_read_all_group_messages
        if reads_all or message.receiver:
            return True
        quoted = message.reply_to
        if message.inline_id or (quoted and (quoted.from_bot or quoted.inline_id)):
            return True
        for entity in message.entities:
            if entity.type == "bot_command" and entity.offset == 0:
                addressee = message.text[: entity.length].partition("@")[2]
                if addressee:
                    return addressee.lower() == self.telegram.username
                return not self._other_bot_wrote_last
        return False

    def menu_scopes(self, member: Account) -> list[Scope]:
        scopes = [
            Scope("chat_member", self.id, member.id),
            Scope("chat_administrators", self.id),
            Scope("chat", self.id),
            Scope("all_chat_administrators"),
            Scope("all_group_chats"),
            Scope(),
        ]
        admin = self.members[:1] == [member]
        return [scope for scope in scopes if admin or not scope.type.endswith("administrators")]

    def post(self, message: Message) -> Message:
        if message.from_bot and not message.receiver:
            self._other_bot_wrote_last = False
        return super().post(message)

    def other_bot_says(self, text: str) -> Message:
        """From now until the bot writes again, a command without its name does not reach it."""
        self._other_bot_wrote_last = True
        return self.post(self.draft(OTHER_BOT, Content(compose(text))))

    def channel_post(self, text: str) -> Message:
        """A post of the linked channel, to comment on. Linking upgrades a basic group."""
        if self.place["type"] == "group":
            self.upgrade()
        post = self.draft(FORWARDER, Content(compose(text)))
        post.sender_chat = CHANNEL
        post.forward_origin = {
            "type": "channel",
            "chat": CHANNEL,
            "message_id": post.id,
            "date": post.date,
        }
        return self.post(post)

    def upgrade(self, *, joins_first: bool = False) -> None:
        """Become a supergroup: `id` changes, and the bot can no longer reach older messages.

        The bot is also told that it has joined the new chat, which can come before the rest.
        """
        if self.place["type"] != "group":
            raise ValueError(f"{self.title} is a supergroup already")
        old_id, new_id = self.id, SUPERGROUP_IDS + self.id
        old_place = self.place
        self.place = {**old_place, "id": new_id, "type": "supergroup"}
        self.telegram.chats[new_id] = self
        self._number_own_messages()
        if joins_first:
            self._report_joining()
        self._announce(chat=old_place, migrate_to_chat_id=new_id)
        self._announce(migrate_from_chat_id=old_id)
        if not joins_first:
            self._report_joining()
        self.telegram.changes.show()

    def forbid_photos(self) -> None:
        self.photos_allowed = False

    def allow_photos(self) -> None:
        self.photos_allowed = True

    def kick_bot(self) -> None:
        self._set_bot_status("kicked")

    def add_bot(self) -> None:
        self._set_bot_status("member")
        self._announce(new_chat_members=[self.telegram.bot])

    def promote_bot(self) -> None:
        self._set_bot_status("administrator")

    def open_topic(self, name: str) -> Topic:
        if not self.forum:
            raise ValueError(f"{self.title} is not a forum")
        topic_id = next(self.message_ids)
        opening = self._announce(
            message_id=topic_id,
            message_thread_id=topic_id,
            is_topic_message=True,
            forum_topic_created={"name": name, "icon_color": 0x6FB9F0},
        )
        self.topics[topic_id] = Topic(topic_id, name, opening)
        return self.topics[topic_id]

    def close_topic(self, topic: Topic) -> None:
        topic.closed = True
        self._announce(message_thread_id=topic.id, is_topic_message=True, forum_topic_closed={})

    def delete_topic(self, topic: Topic) -> None:
        del self.topics[topic.id]
        for message in self.messages:
            if message.topic is topic:
                message.delete()

    def _number_own_messages(self) -> None:
        self.message_ids = itertools.count(next(self.message_ids))

    def _report_joining(self) -> None:
        if self.has_bot:
            self.report_bot_status(self.members[0], "left", self.bot_status)

    def _set_bot_status(self, status: str) -> None:
        self.report_bot_status(self.members[0], self.bot_status, status)
        self.has_bot = status != "kicked"
        self._bot_was_kicked = status == "kicked"
        self.bot_is_admin = status == "administrator"

    def _announce(self, **event: object) -> Wire:
        """Send the bot a service message, which privacy mode does not hide."""
        message: Wire = {
            "message_id": next(self.message_ids),
            "from": self.members[0].user,
            "chat": self.place,
            "date": int(self.telegram.clock()),
            **event,
        }
        if self.has_bot:
            self.telegram.updates.add("message", self.id, message)
        return message
