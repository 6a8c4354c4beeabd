"""What the page is told about people, chats and messages."""

from sandbox.content.files import File
from sandbox.conversations.chats import Chat
from sandbox.conversations.directory import Directory
from sandbox.conversations.messages import Message, Wire
from sandbox.conversations.people import Person

SHOWN_MESSAGES = 200


def snapshot(telegram: Directory, *beside: Directory) -> Wire:
    messengers = telegram, *beside
    return {
        "type": "snapshot",
        "bot": telegram.bot,
        "people": [_person(person) for each in messengers for person in each.people.values()],
        "chats": [
            _chat(chat) for each in messengers for chat in dict.fromkeys(each.chats.values())
        ],
    }


def change(message: Message) -> Wire:
    return {"type": "message", "message": _message(message)}


def file_view(file: File | None) -> Wire | None:
    if not file:
        return None
    return {
        "kind": file.kind,
        "url": f"/chat/files/{file.id}",
        "name": file.name,
        "size": file.size,
        "width": file.width,
        "height": file.height,
    }


def _person(person: Person) -> Wire:
    return {
        "id": person.id,
        "name": person.name,
        "messenger": person.telegram.name,
        "host": person.telegram.host,
        "language": person.language or "en",
        "botDescription": person.telegram.profile.description(person),
    }


def _chat(chat: Chat) -> Wire:
    return {
        "id": chat.id,
        "kind": type(chat).__name__.lower(),
        "title": chat.title,
        "members": [person.id for person in chat.members],
        "menus": {person.id: chat.telegram.profile.menu(person, chat) for person in chat.members},
        "messages": [_message(message) for message in chat.messages[-SHOWN_MESSAGES:]],
    }


def _message(message: Message) -> Wire:
    quoted = message.reply_to
    return {
        "id": message.id,
        "chat": message.chat.id,
        "sender": message.sender,
        "viaBot": message.inline_id is not None,
        "date": message.date,
        "text": message.text,
        "entities": message.entities,
        "file": file_view(message.content.file),
        "widget": _widget(message),
        "receiver": message.receiver and message.receiver.id,
        "replaces": message.replaces and message.replaces.id,
        "reaction": message.reaction,
        "rows": message.rows,
        "quoted": quoted and {"id": quoted.id, "sender": quoted.sender, "text": quoted.text},
        "deleted": message.deleted,
    }


def _widget(message: Message) -> Wire | None:
    if not (widget := message.widget):
        return None
    return {
        "url": f"/chat/widgets/{message.chat.id}/{message.id}",
        "width": widget.width,
        "height": widget.height,
        "chatData": widget.chat_data,
        "publicData": widget.public_data,
        "allowQueries": widget.allow_queries,
    }
