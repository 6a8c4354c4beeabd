"""Updates are stored before Telegram hears that they arrived, and then handled chat by chat."""

import asyncio
import json
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from service.limits import DAY, HOUR
from service.table import new_id
from storage.store import Store, Work

INBOX = "inbox"
KINDS = "message", "callback_query", "inline_query", "my_chat_member"

RawUpdate = dict[str, Any]


class Inbox:
    def __init__(self, store: Store, bot_id: str) -> None:
        self._store = store
        self._bot_id = bot_id

    async def accept(self, updates: Iterable[RawUpdate]) -> None:
        """Returns once every update is safe. One that was accepted before is dropped."""
        lanes: dict[str, list[RawUpdate]] = defaultdict(list)
        for update in sorted(updates, key=lambda update: update["update_id"]):
            if lane := self._lane(update):
                lanes[lane].append(update)
        # Every lane is waited for even if one fails, lest a retry overtake it.
        stored = (self._store_in_order(*lane) for lane in lanes.items())
        for error in await asyncio.gather(*stored, return_exceptions=True):
            if error:
                raise error

    async def _store_in_order(self, lane: str, updates: list[RawUpdate]) -> None:
        for update in updates:
            now = self._store.clock()
            body = json.dumps({**_trimmed(update), "nonce": new_id()}).encode()
            await self._store.write(
                f"update:{lane}/{self._bot_id}-{update['update_id']}",
                b"{}",
                None,
                work=[Work(INBOX, lane, now, body)],
                # Telegram offers a tap again for minutes, and anything else for a day.
                expires=now + (HOUR if "callback_query" in update else DAY + HOUR),
            )

    def _lane(self, update: RawUpdate) -> str | None:
        """Whose order an update must keep; None if it is none of the bot's business."""
        match update:
            case {"callback_query": {"message": {"chat": {"id": int(chat)}}}}:
                return str(chat)
            case {"callback_query": {"inline_message_id": str(inline)}}:
                return inline
            case {"inline_query": {"from": {"id": int(person)}}}:
                return f"inline-{person}"
            case {"my_chat_member": {"chat": {"id": int(chat)}}}:
                return str(chat)
            case {"message": {"chat": {"id": int(chat)}} as message}:
                return str(chat) if chat > 0 or self._is_for_the_bot(message) else None
        return None

    def _is_for_the_bot(self, message: dict[str, Any]) -> bool:
        """As an admin the bot is sent all of a group's talk, which it has no reason to store."""
        match message:
            case {"text": str(text)} if text.startswith("/"):
                return True
            case {"migrate_to_chat_id": _} | {"migrate_from_chat_id": _}:
                return True
            case {"document": {"file_name": str(name)}} if name.lower().endswith(".mat"):
                return True
            case {"reply_to_message": {"via_bot": {"id": bot}} | {"from": {"id": bot}}}:
                return str(bot) == self._bot_id
        return False


def _trimmed(update: RawUpdate) -> RawUpdate:
    """A tap without the board that it quotes, which costs more to parse than the tap to play."""
    match update:
        case {"callback_query": {"message": dict(message)} as tap}:
            unread = "reply_markup", "caption", "caption_entities", "text", "entities", "from"
            kept = {key: value for key, value in message.items() if key not in unread}
            kept.pop("reply_to_message", None)
            if "photo" in kept:
                kept["photo"] = kept["photo"][:1]
            return {**update, "callback_query": {**tap, "message": kept}}
    return update
