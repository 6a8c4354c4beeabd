"""Takes a stored event to its handler, and the handler's response to the responder."""

import logging
from dataclasses import replace

import msgspec

from bot import buttons
from bot.asking import Asked
from bot.chats import Chat
from bot.events import Event, InlineQuery, Membership, Message, Migration, Tap, WidgetQuery
from bot.findings import Sightings, is_for_the_check
from bot.handlers import inline
from bot.handlers.account import membership
from bot.handlers.play import touch
from bot.handlers.request import Request, Services
from bot.incoming.edits import Unfulfilled
from bot.incoming.inbox import EVENTS, LatestQueries
from bot.incoming.menus import Menus
from bot.incoming.reading import Call, holds_a_move, is_addressed, read_message, read_tap
from bot.incoming.routes import Route, Waits
from bot.responses import Alert, Echo, RefusalError, Response
from service import limits, metrics, queues
from service.address import Address
from service.ids import stored_username
from service.refusals import Denial, RefusedError
from service.tables.visitor import Role, Visitor
from service.wording import apology, refusal, support
from storage.documents import UnreadableError
from storage.metrics import SET_ASIDE
from storage.store import Rate, Work
from texts.catalogue import language_of, words
from texts.direction import clean_name, left_to_right

_ALERTS = {
    Denial.BLUNDER,
    Denial.WRONG_TOPIC,
    Denial.ADMINS_START_GAMES,
    Denial.ADMINS_START_TOURNAMENTS,
    Denial.ROLE_UNKNOWN,
    Denial.GROUP_FULL,
    Denial.TERMS_LOCKED,
}
"""The refusals that are too long to read in a passing toast."""
_HIDDEN_ROLES: dict[str | None, Role] = {"admin": "admin", "channel": "member"}

log = logging.getLogger(__name__)


class Dispatcher:
    """python-telegram-bot's `Application` is not used, because it would swallow the errors that
    the inbox's worker must see in order to try again."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._messenger = services.links.messenger
        self._responder = services.responder
        self._store = services.club.store
        self._queries = LatestQueries(self._store)
        self._unfulfilled = Unfulfilled(self._store)
        self.menus = Menus(self._messenger, services.chats)

    async def handle(self, _lane: str, payload: bytes) -> None:
        """In its chat's order, so nothing here may wait for long."""
        match event := EVENTS.decode(payload):
            case Tap() | Message() if is_for_the_check(event):
                await Sightings(self._store).note(event)
            case WidgetQuery() | InlineQuery() if await self._is_banned(str(event.user.id)):
                pass
            case WidgetQuery():
                data = await touch.answer_widget(self._services, event)
                self._responder.in_background(self._messenger.answer_widget(event.id, data))
            case InlineQuery(is_guest=True):
                await inline.answer_as_guest(await self._request(event), event)
            case InlineQuery():
                if await self._queries.take(event):
                    await inline.offer(await self._request(event), event)
            case Migration():
                await self._services.chats.migrate(event.old, event.new, event.user.language)
            case Membership():
                await membership.note_change(self._services.chats, event)
            case Tap() | Message():
                await self._handle_in_order(event)

    async def handle_slow(self, _person: str, payload: bytes) -> None:
        event = EVENTS.decode(payload)
        assert isinstance(event, Tap | Message)
        request = await self._request(event)
        if call := await self._read(request):
            if await self._needs_role(request, call.route):
                request = await self._with_role(request)
            await self._run(request, call)

    async def apologise(self, payload: bytes) -> None:
        """Tell whoever caused an event that it has been set aside."""
        if isinstance(event := EVENTS.decode(payload), Tap | Message):
            request = await self._request(event)
            await self._responder.respond(
                request, apology(request.say, request.club.operator, "failed")
            )

    async def _handle_in_order(self, event: Tap | Message) -> None:
        if isinstance(event, Tap):
            metrics.TAPS.inc()
        elif not await self._is_to_be_read(event):
            return
        request = await self._request(event)
        if request.message and not await self._admit_message(request):
            return
        if not (call := await self._read(request)):
            await self._note_outcome(request, is_fulfilled=False)
        elif not call.route.despite_a_ban and await self._is_banned(
            request.visitor.person, request.home.lane
        ):
            await self._turn_away(request)
        elif call.route.waits is Waits.ALWAYS or await self._needs_role(request, call.route):
            await self._pass_on(event)
        else:
            await self._run(request, call)

    async def _is_banned(self, *ids: str) -> bool:
        return not (await self._services.club.bans.ids()).isdisjoint(ids)

    async def _turn_away(self, request: Request) -> None:
        """A toast costs nothing. A message is answered once an hour."""
        say, once = request.say, [Rate(1, limits.HOUR)]
        whose = (
            "refused-banned" if await self._is_banned(request.visitor.person) else "group-banned"
        )
        text = " ".join([say(whose), *support(say, request.club.operator)])
        if request.tap:
            await self._responder.respond(request, Echo(text))
        elif not await self._store.spend(f"banned:{request.home.lane}", once):
            await self._responder.respond(request, text)

    async def _is_to_be_read(self, message: Message) -> bool:
        if message.is_edit and not await self._unfulfilled.has(message):
            return False
        if is_addressed(message, self._messenger.username):
            return True
        if message.text.startswith("/"):
            await self._unfulfilled.note(message, is_unfulfilled=True)
        return False

    async def _read(self, request: Request) -> Call | None:
        if request.tap:
            return read_tap(request.tap.data, is_owner=request.is_owner)
        return await read_message(request)

    async def _run(self, request: Request, call: Call) -> None:
        route = call.route
        request = replace(request, is_confidential=True) if route.confidential else request
        try:
            response, is_fulfilled = await _outcome(request, call)
        except Exception as error:
            if request.tap:
                # The fields name the match, and have passed the button's pattern.
                error.add_note(f"at a button with {call.arguments}")
            raise
        await self._responder.respond(request, response)
        await self._note_outcome(request, is_fulfilled=is_fulfilled and not call.is_talk)
        chats = self._services.chats
        chat = await chats.of(request.home.chat) if route.sets_language else request.chat
        await self.menus.follow(request, chat)

    async def _note_outcome(self, request: Request, *, is_fulfilled: bool) -> None:
        message = request.message
        if message and message.text.startswith("/") and (message.is_edit or not is_fulfilled):
            await self._unfulfilled.note(message, is_unfulfilled=not is_fulfilled)

    async def _request(self, event: Asked) -> Request:
        """A new chat takes the language of its first visitor."""
        chats, user = self._services.chats, event.user
        origin = None if isinstance(event, InlineQuery) else event.origin
        first = Chat(language_of(user.language, chats.default_language))
        chat_id, chat = await chats.known_as(origin.chat if origin else user.id, first)
        name, language = str(event.update), None
        if isinstance(event, Tap):
            name = event.id if event.id.isalnum() else name
            _, language = buttons.split_language(event.data)
        visitor = Visitor(
            str(user.id),
            clean_name(user.name),
            name,
            stored_username(self._messenger.number, user.username),
            arrived=event.arrived,
            role=_HIDDEN_ROLES.get(user.hides),
        )
        home = Address(chat_id, origin.topic if origin else None)
        say = words(language or chat.language)
        return Request(event, visitor, home, chat, say, False, self._services)

    async def _needs_role(self, request: Request, route: Route) -> bool:
        if not request.address.is_group or request.visitor.role:
            return False
        if route.waits is Waits.FOR_ROLE_IF_RULED:
            return (await request.club.groups.of(request.home.chat)).keeps_something_for_admins
        return route.waits is Waits.FOR_ROLE

    async def _with_role(self, request: Request) -> Request:
        group = request.chat.at_present(request.home).chat
        role = await self._messenger.role_of(group, request.event.user.id)
        return replace(request, visitor=msgspec.structs.replace(request.visitor, role=role))

    async def _pass_on(self, event: Event) -> None:
        person, now = str(event.user.id), self._store.clock()
        queue = queues.serving(queues.SLOW_EVENTS, person)
        work = Work(queue, person, now, msgspec.json.encode(event))
        key = f"update:{person}/{event.nonce}"
        await self._store.write(key, b"{}", None, work=[work], expires=now + limits.HOUR)

    async def _admit_message(self, request: Request) -> bool:
        """Whether a message is not one too many. The first such message in a minute is told so."""
        if request.home.is_private:
            address = str(request.home)
            await request.club.people.update(request.visitor, address=address, blocked=False)
        spend, who = self._store.spend, request.member
        if holds_a_move(request.text) or not await spend(f"commands:{who}", [limits.COMMANDS]):
            return True
        if not await spend(f"warnings:{who}", [Rate(1, limits.COMMANDS.seconds)]):
            hasty = request.say("too-hasty", commands=limits.COMMANDS.times)
            await self._responder.respond(request, hasty)
        return False


async def _outcome(request: Request, call: Call) -> tuple[Response, bool]:
    """The response, and whether the request was fulfilled."""
    if call.route.personal and request.is_nameless:
        return request.say("nameless"), False
    try:
        return await call.run(request), True
    except RefusedError as refused:
        return await _refusal(request, refused), False
    except RefusalError as refused:
        return refused.response, False
    except UnreadableError as error:
        SET_ASIDE.labels("documents").inc()
        log.error("%s; it is left as it is", error)
        return apology(request.say, request.club.operator, "unreadable"), False


async def _refusal(request: Request, refused: RefusedError) -> Response:
    text = refusal(request.say, refused)
    if refused.why is Denial.WRONG_TOPIC:
        topic = (await request.club.groups.of(request.home.chat)).topic
        link = request.services.links.topic(request.chat.at_present(request.home).chat, topic)
        text = f"{text} {left_to_right(link or '')}"
    return Alert(text) if refused.why in _ALERTS else text
