"""The method by which a bot puts an emoji on a message."""

from typing import Literal

import msgspec

from sandbox.conversations.state import State
from sandbox.methods.method import Method, Uploads, reach_message
from sandbox.refusals import bad_request

_EMOJI = frozenset(
    "❤👍👎🔥🥰👏😁🤔🤯😱🤬😢🎉🤩🤮💩🙏👌🕊🤡🥱🥴😍🐳🌚🌭💯🤣⚡🍌🏆💔🤨😐🍓"
    "🍾💋🖕😈😴😭🤓👻👀🎃🙈😇😨🤝✍🤗🫡🎅🎄☃💅🤪🗿🆒💘🙉🦄😘💊🙊😎👾🤷😡"
) | {"❤\u200d🔥", "👨\u200d💻", "🤷\u200d♂", "🤷\u200d♀"}


class Reaction(msgspec.Struct):
    type: Literal["emoji"]
    emoji: str


class SetMessageReaction(Method, kw_only=True):
    chat_id: int | str
    message_id: int
    reaction: list[Reaction] = msgspec.field(default_factory=list)

    async def run(self, telegram: State, uploads: Uploads) -> object:
        message = reach_message(telegram, self.chat_id, self.message_id, "react")
        if len(self.reaction) > 1:
            raise bad_request("REACTIONS_TOO_MANY")
        if any(each.emoji not in _EMOJI for each in self.reaction):
            raise bad_request("REACTION_INVALID")
        message.reaction = self.reaction[0].emoji if self.reaction else None
        telegram.changes.show(message)
        return True
