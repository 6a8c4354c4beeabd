"""To whom a bot may send a message that nobody else in the chat sees, and when."""

import msgspec

from sandbox.conversations.chats import Chat
from sandbox.conversations.groups import Group
from sandbox.conversations.messages import Message
from sandbox.refusals import bad_request

REPLY_SECONDS = 15


class EphemeralParameters(msgspec.Struct, frozen=True):
    receiver_user_id: int = 0
    callback_query_id: str = ""
    replace_callback_query_message: bool = False


def address(message: Message, chat: Chat, asked: EphemeralParameters) -> None:
    """Make the draft ephemeral, if the bot has the right to send it so."""
    if asked.receiver_user_id and not isinstance(chat, Group):
        raise bad_request("ephemeral messages to a user can be sent only in groups")
    quoted, tap = message.reply_to, chat.taps.get(asked.callback_query_id)
    receiver_id = asked.receiver_user_id or (tap.person.id if tap else 0)
    actions = [(tap.person, tap.time)] if tap else []
    if quoted and quoted.receiver and not quoted.from_bot:
        actions.append((quoted.receiver, quoted.sent_at))
    since = chat.telegram.clock() - REPLY_SECONDS
    allowed = [person for person, time in actions if time >= since]
    if isinstance(chat, Group) and chat.bot_is_admin:
        allowed += chat.members
    receiver = next((person for person in allowed if person.id == receiver_id), None)
    if not receiver:
        raise bad_request(
            "not enough rights to send an ephemeral message: it must answer "
            f"a tap or an ephemeral message of its receiver within {REPLY_SECONDS} seconds"
        )
    if asked.replace_callback_query_message:
        if not tap or tap.message.receiver:
            raise bad_request("only an ordinary message that was tapped can be replaced")
        message.replaces = tap.message
    chat.show_only_to(receiver, message)
