"""`--live`: tries in real chats what only the real service can confirm, and cleans up."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress

import click
from msgspec.structs import replace

from bot import buttons
from bot.events import Message, Tap
from bot.findings import Findings, Seen, Sightings, is_for_the_check
from bot.messengers.delivery import (
    Cause,
    FloodError,
    LineError,
    MovedError,
    Picture,
    Reader,
    RejectedError,
    SendOptions,
    Sent,
)
from bot.messengers.links import Links
from bot.messengers.messenger import Ability, Messenger
from bot.posts import Post, bold, post
from bot.responses import Opening, Toast
from engine.position import START
from rendering.picture import jpeg
from rendering.scene import Scene
from service.address import Address
from service.ids import new_id
from storage.store import Store
from takhteh.checks.verdicts import Verdict, failure, note, ok
from texts.catalogue import Words

_BETWEEN_LOOKS = 0.3
_OF_THE_CHAT = Cause.CHAT_SHUT, Cause.NO_PICTURES, Cause.NO_FILES


class LackingError(Exception):
    """The server took a call, but not as it was meant."""


class UntriedError(Exception):
    """A trial needed a tap that nobody made."""


class Trials:
    def __init__(
        self, messenger: Messenger, store: Store, say: Words, patience: float, *, polls: bool
    ) -> None:
        """It `polls` for the taps only if no running bot passes them on."""
        self._messenger, self._say, self._patience, self._polls = messenger, say, patience, polls
        self._findings, self._sightings = Findings(store, messenger), Sightings(store)
        self._posted: list[tuple[Address, Sent]] = []
        self._post = post(say, bold(say("check-message")))

    async def run(self, chat: Address) -> AsyncIterator[Verdict]:
        messenger = self._messenger
        trials: list[tuple[str, Callable[[Address], Awaitable[object]], Ability | None]] = [
            ("a formatted text and its edit", self._text, None),
            ("a picture, sent again by its ID, and its caption's edit", self._caption, None),
            ("the edit of a picture", self._picture, "edits_pictures"),
            ("a file", self._file, None),
        ]
        if chat.is_private:
            trials += [("a widget and its edit", self._widget, "has_widgets")]
            trials += [("a link in a toast", self._toast_link, "has_toast_links")]
        else:
            trials += [("the list of admins", self._admins, None)]
            trials += [("an ephemeral message", self._ephemeral, "has_ephemeral")]
        if not messenger.has_toast_links:
            trials += [("a tap and its toast", self._toast, None)]
        subject = f"{messenger.name}, in a {'chat' if chat.is_private else 'group'}"
        try:
            for what, trial, ability in trials:
                if ability is None or getattr(type(messenger), ability):
                    yield (verdict := await self._judge(subject, what, trial(chat), ability))
                    if verdict.grade == "FAIL" and not self._posted:
                        break
        finally:
            left = await self._clean_up()
        if left:
            yield failure(
                subject, f"{left} test messages could not be deleted", "Delete them by hand."
            )

    async def _judge(
        self, subject: str, what: str, trial: Awaitable[object], ability: Ability | None
    ) -> Verdict:
        try:
            await trial
        except UntriedError:
            return note(subject, f"{what}: not tried, since nobody tapped")
        except (LineError, FloodError) as error:
            return failure(subject, f"{what} did not get through ({error})", "Check again.")
        except MovedError:
            return failure(subject, "it has become a supergroup", "Ask for its new ID with /id.")
        except (RejectedError, LackingError) as error:
            # A chat that refuses something says nothing of the server.
            is_the_chats = isinstance(error, RejectedError) and error.cause in _OF_THE_CHAT
            if not ability or is_the_chats:
                advice = (
                    "Check the ID, that the bot has been started or added there, and its rights."
                )
                return failure(subject, f"{what} is refused ({error})", advice)
            await self._findings.note(ability, works=False)
            return note(subject, f"{what} does not work ({error})", "The bot will do without.")
        if ability:
            await self._findings.note(ability, works=True)
        return ok(subject, f"{what} works")

    async def _text(self, chat: Address) -> None:
        await self._edit(chat, self._post, None, await self._send(chat, self._post))

    async def _caption(self, chat: Address) -> None:
        first = await self._send(chat, self._post, jpeg(Scene(START)))
        again = await self._send(chat, self._post, first.file_id or jpeg(Scene(START)))
        await self._edit(chat, self._post, None, again)

    async def _picture(self, chat: Address) -> None:
        sent = await self._send(chat, self._post, jpeg(Scene(START)))
        await self._edit(chat, self._post, jpeg(Scene(START, bottom=1)), sent)

    async def _file(self, chat: Address) -> None:
        await self._send(chat, replace(self._post, file=("check.txt", b"Takhteh")))

    async def _widget(self, chat: Address) -> None:
        sent = await self._send(chat, replace(self._post, widget="{}"))
        await self._edit(chat, replace(self._post, widget="{ }"), None, sent)

    async def _admins(self, chat: Address) -> None:
        if await self._messenger.role_of(chat.chat, self._messenger.bot_id) == "unknown":
            raise LackingError("neither a member nor the admins can be looked up")

    async def _toast(self, chat: Address) -> None:
        seen = await self._ask_for_a_tap(chat, new_id())
        await self._messenger.show_toast(seen.tap, Toast(self._say("check-thanks")))

    async def _toast_link(self, chat: Address) -> None:
        seen = await self._ask_for_a_tap(chat, name := new_id())
        link = Links(self._messenger, None).start(f"check-{name}")
        await self._messenger.show_toast(seen.tap, Opening("", link))
        if not await self._sighting(name, lambda seen: seen.has_followed_link):
            raise LackingError("the app did not open it")

    async def _ephemeral(self, chat: Address) -> None:
        seen = await self._ask_for_a_tap(chat, new_id())
        options = SendOptions(reader=Reader(seen.person, tap=seen.tap))
        sent = await self._send(chat, self._post, options=options)
        await self._messenger.show_toast(seen.tap, Toast(self._say("check-thanks")))
        if not sent.reader:
            raise LackingError("it was posted for all to see")
        await self._edit(chat, self._post, None, sent)

    async def _ask_for_a_tap(self, chat: Address, name: str) -> Seen:
        key = buttons.CHECK(self._say("button-check"), name)
        await self._send(chat, post(self._say, self._say("check-tap"), rows=[[key]]))
        where = "your chat with the bot" if chat.is_private else "the group"
        click.echo(f"Tap the button in {where}, within {self._patience:.0f} seconds.", err=True)
        if not (seen := await self._sighting(name, lambda seen: bool(seen.tap))):
            raise UntriedError
        return seen

    async def _sighting(self, name: str, is_enough: Callable[[Seen], bool]) -> Seen | None:
        deadline = time.monotonic() + self._patience
        while time.monotonic() < deadline:
            # Without an offset no update is confirmed, so the players' own wait for the bot.
            for update in await self._messenger.poll(None, 1) if self._polls else ():
                event = self._messenger.event_in(update)
                if isinstance(event, Tap | Message) and is_for_the_check(event):
                    await self._sightings.note(event)
            if is_enough(seen := await self._sightings.of(name)):
                return seen
            await asyncio.sleep(_BETWEEN_LOOKS)
        return None

    async def _send(
        self,
        chat: Address,
        said: Post,
        picture: Picture | None = None,
        options: SendOptions | None = None,
    ) -> Sent:
        sent = await _paced(
            lambda: self._messenger.send(chat, said, picture, options or SendOptions())
        )
        self._posted.append((chat, sent))
        return sent

    async def _edit(self, chat: Address, said: Post, picture: Picture | None, over: Sent) -> None:
        edited = replace(said, html=f"{said.html} ✓")
        await _paced(lambda: self._messenger.edit(chat, edited, picture, over))

    async def _clean_up(self) -> int:
        """Returns how many messages are left."""
        posted, self._posted, deleted = self._posted, [], 0
        for chat, sent in posted:
            with suppress(RejectedError, LineError, FloodError, MovedError):
                await self._messenger.delete(chat, sent)
                deleted += 1
        return len(posted) - deleted


async def _paced(call: Callable[[], Awaitable[Sent]]) -> Sent:
    try:
        return await call()
    except FloodError as flood:
        await asyncio.sleep(flood.seconds)
        return await call()
