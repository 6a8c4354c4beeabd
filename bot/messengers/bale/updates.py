"""Bale's updates as events. They lack fields that python-telegram-bot's types insist on."""

from typing import Any

from bot import events
from bot.events import Event, File, Origin, Quoted, User
from service.ids import stored_id

Fields = dict[str, Any]

_MEDIA = "photo", "sticker", "voice", "video", "audio", "animation"


class UpdateReader:
    def __init__(self, messenger: int, bot_id: int) -> None:
        self._messenger = messenger
        self._bot_id = bot_id

    def read(self, update: Fields) -> Event | None:
        """None for one that has no meaning here."""
        number = update["update_id"]
        if tap := update.get("callback_query"):
            return events.Tap(
                update=number,
                user=self._user(tap["from"]),
                id=str(tap["id"]),
                data=str(tap.get("data") or ""),
                origin=self._origin(tap["message"]),
            )
        if not (message := update.get("message") or update.get("edited_message")):
            return None
        origin, user = self._origin(message), self._user(message.get("from") or {"id": 0})
        # Bale tells the bot of its own coming and going only as it tells everyone.
        if any(new["id"] == self._bot_id for new in message.get("new_chat_members") or ()):
            return events.Membership(
                update=number,
                user=user,
                origin=Origin(origin.chat),
                status="member",
                has_joined_group=True,
            )
        if (message.get("left_chat_member") or {}).get("id") == self._bot_id:
            return events.Membership(update=number, user=user, origin=origin, status="out")
        if not message.get("from"):
            return None
        quoted = message.get("reply_to_message")
        return events.Message(
            update=number,
            user=user,
            origin=origin,
            text=_text(message),
            file=_file(message),
            has_media=any(message.get(kind) for kind in (*_MEDIA, "document")),
            quoted=self._quoted(quoted) if quoted else None,
            is_edit=not update.get("message"),
        )

    def _quoted(self, message: Fields) -> Quoted:
        rows = (message.get("reply_markup") or {}).get("inline_keyboard") or ()
        return Quoted(
            sender=self._user(message["from"]) if message.get("from") else None,
            text=_text(message),
            file=_file(message),
            buttons=tuple(filter(None, (key.get("callback_data") for row in rows for key in row))),
        )

    def _origin(self, message: Fields) -> Origin:
        """On Bale only its type tells a group from a person."""
        chat, thread = message["chat"], message.get("message_thread_id") or None
        number, in_topic = stored_id(self._messenger, chat["id"]), message.get("is_topic_message")
        asker = (message.get("reply_to_message") or {}).get("from")
        return Origin(
            chat=number if chat["type"] == "private" else -number,
            message=int(message["message_id"]),
            topic=thread if in_topic else None,
            thread=None if in_topic else thread,
            title=chat.get("title") or "",
            in_forum=bool(chat.get("is_forum")),
            is_photo=bool(message.get("photo")),
            asked_by=self._user(asker).id if asker else None,
        )

    def _user(self, user: Fields) -> User:
        return User(
            id=stored_id(self._messenger, user["id"]),
            name=" ".join(filter(None, [user.get("first_name"), user.get("last_name")])),
            username=user.get("username") or None,
            language=user.get("language_code"),
            is_bot=bool(user.get("is_bot")),
        )


def _text(message: Fields) -> str:
    return message.get("text") or message.get("caption") or ""


def _file(message: Fields) -> File | None:
    """Bale sends a picture or a voice note as a document too."""
    if any(message.get(kind) for kind in _MEDIA) or not (document := message.get("document")):
        return None
    return File(
        document["file_id"], document.get("file_name") or "", document.get("file_size") or 0
    )
