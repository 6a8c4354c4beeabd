"""Telegram's updates as events."""

from typing import Any, Literal

import telegram
from telegram import ChatMember, MessageEntity, Update
from telegram.constants import ChatID

from bot import events
from bot.events import Event, File, Origin, Quoted, User
from service.talk.lines import Media

Fields = dict[str, Any]

_STAND_INS: dict[int, Literal["admin", "channel"]] = {
    ChatID.ANONYMOUS_ADMIN: "admin",
    ChatID.FAKE_CHANNEL: "channel",
    ChatID.SERVICE_CHAT: "channel",
}
_OUTSIDE = ChatMember.BANNED, ChatMember.LEFT


def read_update(raw: Fields) -> Event | None:
    """None for one that has no meaning here."""
    number = raw["update_id"]
    # Making a `Message` of a tapped board would cost as much as playing the move.
    if tap := raw.get("callback_query"):
        return events.Tap(
            update=number,
            user=_user(tap["from"]),
            id=str(tap["id"]),
            data=str(tap.get("data") or ""),
            origin=_origin(tap["message"]) if "message" in tap else None,
            inline=tap.get("inline_message_id"),
        )
    # python-telegram-bot does not know widgets.
    if query := raw.get("widget_query"):
        user = _user(query["from"])
        return events.WidgetQuery(
            update=number, user=user, id=str(query["id"]), data=str(query["data"])
        )
    update = Update.de_json(raw)
    if not update.effective_user:
        return None
    user = _person(update.effective_user)
    if inline := update.inline_query:
        return events.InlineQuery(update=number, user=user, id=inline.id, text=inline.query)
    if (guest := update.guest_message) and guest.guest_query_id:
        text = guest.text or guest.caption or ""
        return events.InlineQuery(
            update=number, user=user, id=guest.guest_query_id, text=text, is_guest=True
        )
    if change := update.my_chat_member:
        return _membership(number, user, change)
    if message := update.message or update.edited_message:
        origin = _origin(raw.get("message") or raw["edited_message"])
        return _message(number, user, origin, message, is_edit=not update.message)
    return None


def _membership(number: int, user: User, change: telegram.ChatMemberUpdated) -> Event:
    status = change.new_chat_member.status
    is_in = status not in _OUTSIDE
    was_out = change.old_chat_member.status in _OUTSIDE
    return events.Membership(
        update=number,
        user=user,
        origin=Origin(change.chat.id),
        status="admin" if status == ChatMember.ADMINISTRATOR else "member" if is_in else "out",
        has_joined_group=is_in and was_out and change.chat.type.endswith("group"),
        may_be_migration=change.chat.type == telegram.Chat.SUPERGROUP,
    )


def _message(
    number: int, user: User, origin: Origin, message: telegram.Message, *, is_edit: bool
) -> Event:
    if message.migrate_to_chat_id or message.migrate_from_chat_id:
        return events.Migration(
            update=number,
            user=user,
            old=message.migrate_from_chat_id or origin.chat,
            new=message.migrate_to_chat_id or origin.chat,
        )
    mentions = message.parse_entities([MessageEntity.TEXT_MENTION])
    return events.Message(
        update=number,
        user=user,
        origin=origin,
        text=message.text or message.caption or "",
        file=_file(message),
        has_media=bool(message.effective_attachment),
        media=_media(message),
        quoted=_quoted(message.reply_to_message),
        mentions={words: _person(entity.user) for entity, words in mentions.items() if entity.user},
        via_bot=bool(message.via_bot),
        is_edit=is_edit,
        is_channel_post=bool(message.is_automatic_forward),
    )


def _quoted(message: telegram.Message | None) -> Quoted | None:
    # In a forum every message seems to answer the one that opened its topic.
    if not message or message.forum_topic_created:
        return None
    rows = message.reply_markup.inline_keyboard if message.reply_markup else ()
    return Quoted(
        sender=_person(message.from_user) if message.from_user else None,
        via_bot=message.via_bot.id if message.via_bot else None,
        text=message.text or message.caption or "",
        file=_file(message),
        buttons=tuple(str(key.callback_data) for row in rows for key in row if key.callback_data),
    )


def _file(message: telegram.Message) -> File | None:
    if not (document := message.document):
        return None
    return File(document.file_id, document.file_name or "", document.file_size or 0)


def _media(message: telegram.Message) -> Media | None:
    if message.sticker:
        return Media("sticker", message.sticker.file_id)
    return Media("voice", message.voice.file_id) if message.voice else None


def _origin(message: Fields) -> Origin:
    thread, in_topic = message.get("message_thread_id"), message.get("is_topic_message")
    return Origin(
        chat=int(message["chat"]["id"]),
        message=int(message.get("message_id", 0)),
        topic=thread if in_topic else None,
        thread=None if in_topic else thread,
        title=message["chat"].get("title") or "",
        in_forum=bool(message["chat"].get("is_forum")),
        is_photo="photo" in message,
        ephemeral=message.get("ephemeral_message_id"),
        asked_by=message.get("reply_to_message", {}).get("from", {}).get("id"),
    )


def _person(user: telegram.User) -> User:
    return _user(user.to_dict())


def _user(user: Fields) -> User:
    return User(
        id=int(user["id"]),
        name=" ".join(filter(None, [user.get("first_name"), user.get("last_name")])),
        username=user.get("username"),
        language=user.get("language_code"),
        is_bot=bool(user.get("is_bot")),
        hides=_STAND_INS.get(user["id"]),
    )
