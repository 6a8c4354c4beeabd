"""Gets a handler's response to the asker: as a toast, in the chat, or in their own chat."""

import asyncio
from collections.abc import Coroutine, Iterator

from msgspec.structs import replace

from bot import buttons
from bot.asking import Asking
from bot.messengers.delivery import Reader, Sent
from bot.outgoing.kinds.place import Parts
from bot.outgoing.lane import Lanes
from bot.outgoing.replies import Replies, Reply
from bot.posts import Key, Post, mention, post
from bot.responses import Alert, Done, Echo, Fresh, Opening, Response, Toast
from service.address import Address
from service.limits import MINUTE
from storage.store import Rate
from texts.direction import isolated

_MEMBER_SHARE = 0.3
"""Of a group's messages, the part that one member may ask for."""
_STARTS = {"page": "page-{}", "read": "page-{}", "term": "term-{}", "lesson": "lesson"}
"""By a button's code, the link that goes on with it in the person's own chat."""


class Responder:
    def __init__(self, parts: Parts, replies: Replies, lanes: Lanes) -> None:
        self._club = parts.club
        self._chats = parts.chats
        self._links = parts.links
        self._messenger = parts.sender.messenger
        self._replies = replies
        self._lanes = lanes
        per_minute = _MEMBER_SHARE * parts.limits.group_per_minute
        self._member_rate = Rate(max(1, round(per_minute)), MINUTE / min(per_minute, 1))
        self._in_flight: set[asyncio.Task[None]] = set()

    async def respond(self, asking: Asking, response: Response) -> None:
        """Safe to repeat. A tap always gets its toast, if only an empty one."""
        toast, excuse = Toast(""), None
        for number, part in enumerate(_parts(response)):
            if isinstance(part, Toast) and asking.tap:
                toast = part
            elif not (isinstance(part, Done) and await self._needs_no_words(asking, part)):
                said = post(asking.say, part.text) if isinstance(part, Toast) else part
                excuse = await self.send(asking, said, str(number)) or excuse
        if asking.tap:
            await self._show_toast(asking, asking.tap.id, excuse or toast)

    async def send(self, asking: Asking, said: Post | Fresh, name: str) -> Toast | None:
        """Queue one of a request's messages. Returns the toast that says why that was not done."""
        if isinstance(said, Fresh):
            reply = await self._reply(asking, said.post, public=said.public)
        else:
            reply = self._over_tapped(asking, await self._reply(asking, said))
        busy, link = asking.say("group-busy"), self._link_to_go_on(asking)
        if link and await self._lanes.is_backed_up(asking.home):
            return Opening(busy, link)
        if await self.admits(asking):
            await self._replies.add(reply, once=f"{asking.nonce}-{name}")
        elif asking.tap:
            return Opening(busy, link) if link else Alert(busy)
        else:
            await self._send_elsewhere(asking, reply, name)
        return None

    async def admits(self, asking: Asking) -> bool:
        """Count a request against its member's share of a group. It counts once, however often."""
        if not asking.address.is_group or (
            asking.visitor.role == "admin" and not asking.is_nameless
        ):
            return True
        allowance = f"member:{asking.home.chat}/{asking.member}"
        return not await self._club.store.spend(allowance, [self._member_rate], asking.nonce)

    def in_background(self, answer: Coroutine[None, None, None]) -> None:
        """The next tap need not wait for this one's answer to cross the line."""
        task = asyncio.create_task(answer)
        self._in_flight.add(task)
        task.add_done_callback(self._in_flight.discard)

    async def finish(self) -> None:
        """Wait for the toasts that are on their way."""
        await asyncio.gather(*self._in_flight)

    async def _needs_no_words(self, asking: Asking, done: Done) -> bool:
        if origin := asking.origin:
            reacted = await self._messenger.react(origin.chat, origin.message)
            return reacted or (done.is_evident and not asking.home.is_group)
        return False

    async def _show_toast(self, asking: Asking, tap_id: str, toast: Toast) -> None:
        """It is sent as a message too, if the person's app would lose it or its link."""
        url = toast.url if isinstance(toast, Opening) else None
        is_lost = not self._messenger.shows_toast(tap_id) and not isinstance(toast, Echo)
        if toast.text and (is_lost or (url and not self._messenger.has_toast_links)):
            say, name = asking.say, isolated(asking.visitor.name)
            whom = [mention(name, asking.member)] if asking.home.is_group else []
            keys = [Key(say("button-open-bot"), url=url)] if url else []
            reply = await self._reply(asking, post(say, *whom, toast.text, rows=[keys]))
            if await self.admits(asking):
                await self._replies.add(reply, once=f"{asking.nonce}-toast")
            else:
                await self._send_elsewhere(asking, reply, "toast")
        self.in_background(self._messenger.show_toast(tap_id, toast))

    async def _reply(self, asking: Asking, said: Post, *, public: bool = False) -> Reply:
        # The handler may have changed the chat's language.
        chat = await self._chats.of(asking.home.chat) if said.rows else asking.chat
        if said.language and said.language != chat.language:
            said = buttons.in_language(said, said.language)
        reply = Reply(asking.home, said, asking.event.arrived or self._club.store.clock())
        if not asking.home.is_group:
            return reply
        quoted = asking.message.origin.message if asking.message else None
        reply = replace(reply, reply_to=quoted or asking.thread, moved_to=asking.chat.moved_to)
        if public:
            return reply
        person = await self._club.people.get(asking.visitor.person)
        own_chat = Address.parse(person.address) if person and person.address else None
        notice = self._notice(asking, own_chat) if asking.is_confidential else None
        return replace(
            reply, personal=True, reader=_reader(asking), own_chat=own_chat, notice=notice
        )

    def _over_tapped(self, asking: Asking, reply: Reply) -> Reply:
        """A reply takes the place of the tapped message, unless that is others' to read as well."""
        if not asking.tap or not (tapped := asking.tap.origin):
            return reply
        if tapped.ephemeral:
            over = Sent(tapped.ephemeral, tapped.is_photo, reader=asking.event.user.id)
            return replace(reply, over=over)
        can_be_private = reply.reader and self._messenger.has_ephemeral
        if reply.notice or (can_be_private and tapped.asked_by != asking.event.user.id):
            return reply
        return replace(reply, over=Sent(tapped.message, tapped.is_photo))

    def _notice(self, asking: Asking, own_chat: Address | None) -> Post:
        say = asking.say
        key = Key(say("button-open-bot"), url=self._links.start("help"))
        return post(say, say("answered-in-private" if own_chat else "ask-in-private"), rows=[[key]])

    def _link_to_go_on(self, asking: Asking) -> str | None:
        """For a tap in a group on what can be read just as well in one's own chat."""
        if not (asking.tap and asking.address.is_group and self._messenger.has_toast_links):
            return None
        code, _, key = buttons.split_language(asking.tap.data)[0].partition(":")
        return self._links.start(_STARTS[code].format(key)) if code in _STARTS else None

    async def _send_elsewhere(self, asking: Asking, reply: Reply, name: str) -> None:
        """A member who has asked the group for too much is told so once a minute."""
        if not await self._club.store.spend(f"warnings:{asking.member}", [Rate(1, MINUTE)]):
            busy = post(asking.say, asking.say("group-busy"))
            warning = replace(reply, post=busy, personal=True, own_chat=None, notice=None)
            await self._replies.add(warning, once=asking.nonce)
        if elsewhere := reply.in_own_chat():
            await self._replies.add(elsewhere, once=f"{asking.nonce}-{name}")


def _parts(response: Response) -> Iterator[Toast | Post | Fresh]:
    if isinstance(response, tuple):
        for part in response:
            yield from _parts(part)
    elif response:
        yield Toast(response) if isinstance(response, str) else response


def _reader(asking: Asking) -> Reader | None:
    """None where the messenger would refuse an ephemeral message."""
    person = asking.event.user.id
    if asking.tap:
        return Reader(person, tap=asking.tap.id)
    if asking.origin and asking.origin.ephemeral:
        return Reader(person, command=asking.origin.ephemeral)
    return Reader(person) if asking.chat.bot_is_admin and not asking.is_nameless else None
