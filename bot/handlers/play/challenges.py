"""Starting a game: cards in groups, links in private, the robot and strangers."""

from msgspec.structs import replace

from bot.events import User
from bot.handlers.play import games
from bot.handlers.play.typed_positions import pasted_position
from bot.handlers.play.typed_terms import TypedTerms, UnclearTermsError, read_terms
from bot.handlers.request import Request
from bot.posts import Key, post
from bot.responses import Alert, Echo, Opening, RefusalError, Response
from bot.views.card import revised_invitation
from engine.identifiers import holds_identifier
from engine.rules import RULE_SETS
from engine.situation import Situation
from engine.starts import Midway
from service.ids import stored_username
from service.limits import TURN_TIMES
from service.tables.table import Challenge, Invitation, Table, Way, is_open
from service.tables.terms import Terms
from service.tables.time_control import CLOCKS
from service.wording import terms_line
from texts.direction import clean_name


async def play(request: Request, text: str) -> Response:
    """A card in a group, and a link in private."""
    rival = request.quoted.sender if request.quoted else None
    for name, user in request.message.mentions.items() if request.message else ():
        rival, text = user, text.replace(name, "")
    typed = typed_terms(request, text)
    way: Way = "link" if request.home.is_private else "group"
    await _open(request, way, typed.terms, _invitation(request, typed.username, rival))
    await _make_usual(request, typed.terms)
    return None


def _invitation(request: Request, username: str | None, user: User | None) -> Invitation | None:
    oneself = request.event.user.username or "", request.messenger.username
    if username and username.lower() not in map(str.lower, oneself):
        stored = stored_username(request.messenger.number, username)
        return Invitation(f"@{username}", username=stored)
    if user and not (user.is_bot or user.hides or user.id == request.event.user.id):
        return Invitation(clean_name(user.name), person=str(user.id))
    return None


async def robot(request: Request, text: str) -> Response:
    usual = request.chat.terms
    terms = Terms(usual.rule_set, usual.length, max(TURN_TIMES), start=usual.start)
    if holds_identifier(text):
        situation, text = await pasted_position(request, text)
        return await robot_from(request, situation, text.partition("\n")[0])
    typed = typed_terms(request, text, terms, robot=True)
    refuse_a_name(request, typed)
    table = await _open(request, "robot", typed.terms)
    terms = table.terms
    await _make_usual(
        request, replace(usual, rule_set=terms.rule_set, length=terms.length, start=terms.start)
    )
    if typed.level:
        await request.club.challenges.seat_robot(request.visitor, table.id, typed.level)
    return None


async def robot_from(request: Request, situation: Situation, text: str = "") -> Response:
    """Play a position out. The text can choose a level, the other side, or else a length."""
    usual = request.chat.terms
    terms = Terms(usual.rule_set, usual.length, max(TURN_TIMES)).from_position(situation)
    typed = typed_terms(request, text, terms, robot=True)
    refuse_a_name(request, typed)
    if not isinstance(typed.terms.start, Midway) or (
        situation.away and typed.terms.length != terms.length
    ):
        raise RefusalError(request.say("midway-has-its-own"))
    table = await _open(
        request, "robot", replace(typed.terms, rule_set=terms.rule_set, rated=False)
    )
    if typed.level:
        await request.club.challenges.seat_robot(request.visitor, table.id, typed.level)
    return None


async def random(request: Request, text: str) -> Response:
    say = request.say
    if not request.home.is_private:
        key = Key(say("button-open-bot"), url=request.services.links.start("random"))
        return post(say, say("random-in-private"), rows=[[key]])
    # Not the chat's usual terms, or two people who typed the same would not meet.
    refuse_a_name(request, typed := typed_terms(request, text, Terms()))
    await request.club.lobby.enter(request.visitor, str(request.home), typed.terms)
    return None


def refuse_a_name(request: Request, typed: TypedTerms) -> None:
    if typed.username:
        unclear = UnclearTermsError("unclear-not-here", f"@{typed.username}")
        raise RefusalError(unclear.in_words(request.say))


def typed_terms(
    request: Request, text: str, usual: Terms | None = None, *, robot: bool = False
) -> TypedTerms:
    try:
        return read_terms(text, usual or request.chat.terms, robot=robot)
    except UnclearTermsError as unclear:
        raise RefusalError(unclear.in_words(request.say)) from None


async def _make_usual(request: Request, terms: Terms) -> None:
    """One unrated game does not make the next ones so."""
    if not (await request.club.groups.of(request.home.chat)).terms_locked:
        await request.remembering(terms=replace(terms, rated=request.chat.terms.rated))


async def _open(
    request: Request, way: Way, terms: Terms, invited: Invitation | None = None
) -> Table:
    challenges, here = request.club.challenges, request.home
    group_id = None if here.is_private else str(here.chat)
    await request.claim_group_message()
    screens = {str(here): replace(request.screen, loud=True)}
    # Nobody knows who an anonymous admin is, so both seats go to whoever taps.
    invited = None if request.is_nameless else invited
    draft = challenges.draft(request.nonce, way, terms, screens, invited=invited, group_id=group_id)
    return await challenges.open(draft, request.visitor, seated=not request.is_nameless)


async def join(request: Request, table_id: str, revision: str = "0") -> Response:
    await _pin(request, table_id)
    say, club, table = request.say, request.club, await request.club.tables.need(table_id)
    if is_open(table) and table.side_of(request.visitor.person) is not None:
        return say("toast-seated-already")
    if is_open(table) and table.is_revised_for(request.visitor, int(revision)):
        if request.address.is_private:
            return revised_invitation(say, table)
        return Alert(f"{say('refused-terms-changed')}\n\n{terms_line(say, table)}")
    joined = await _take_seat(request, table_id, revision)
    if joined.way == "random":
        await club.lobby.settle(request.visitor, joined)
    return say("toast-seated") if is_open(joined) else await _begun(request, joined)


async def follow_link(request: Request, table_id: str, revision: str = "0") -> Response:
    table = await request.club.tables.need(table_id)
    is_own = table.side_of(request.visitor.person) is not None
    if is_own and not isinstance(table, Challenge) and not table.has_applied(request.visitor):
        return await games.bring_up(request, table_id)
    if is_open(table) and table.is_revised_for(request.visitor, int(revision)):
        return revised_invitation(request.say, table)
    await _take_seat(request, table_id, revision)
    return None


async def _take_seat(request: Request, table_id: str, revision: str) -> Table:
    screens = {str(request.home): request.screen} if request.address.is_private else None
    challenges = request.club.challenges
    return await challenges.join(request.visitor, table_id, screens, revision=int(revision))


async def _begun(request: Request, table: Table) -> Response:
    """If the group has no room for the game, the toast opens the chat where it is played."""
    toast, services = request.say("toast-game-on"), request.services
    placement = services.placement
    if request.address.is_group and not await placement.place(table, request.home, request.chat):
        return Opening(toast, services.links.watch(table.id))
    return Echo(toast)


async def cancel(request: Request, table_id: str) -> Response:
    await _pin(request, table_id)
    table = await request.club.challenges.cancel(request.visitor, table_id)
    if table.way == "random":
        await request.club.lobby.settle(request.visitor, table)
    return Echo(request.say("card-cancelled"))


async def decline(request: Request, table_id: str) -> Response:
    await request.club.challenges.decline(request.visitor, table_id)
    return Echo(request.say("card-declined"))


async def choose_level(request: Request, table_id: str, level: str) -> Response:
    challenges = request.club.challenges
    return await _begun(request, await challenges.seat_robot(request.visitor, table_id, int(level)))


async def unfold(request: Request, table_id: str, unfolded: str) -> Response:
    await _pin(request, table_id)
    await request.club.challenges.unfold(request.visitor, table_id, unfolded == "1")
    return None


async def choose(request: Request, table_id: str, word: str) -> Response:
    """A button of the terms carries the word that would choose the same if typed."""

    def edit(terms: Terms) -> Terms:
        return typed_terms(request, word, terms).terms

    await _pin(request, table_id)
    table = await request.club.challenges.adjust(request.visitor, table_id, edit)
    if isinstance(table.terms.start, Midway):
        return None
    await _make_usual(request, edit(request.chat.terms))
    if word in (*RULE_SETS, *CLOCKS):
        return Echo(request.say(f"about-{word}"))
    return Echo(terms_line(request.say, table))


async def _pin(request: Request, table_id: str) -> None:
    """The bot is not told where an inline card was sent. The first tap on it shows where."""

    def pinned(table: Table) -> Table:
        unplaced = table.way == "inline" and isinstance(table, Challenge) and not table.screens
        return table.with_screen(str(request.address), request.screen) if unplaced else table

    if request.address.inline:
        await request.club.tables.change(table_id, pinned)


async def rematch(request: Request, table_id: str) -> Response:
    old = await request.club.tables.need_match(table_id)
    # An inline message keeps the language of whoever first sent it.
    kept = next((screen.language for screen in old.screens.values() if screen.language), None)
    language = kept or (await request.services.chats.of(old.seats[0].person)).language
    table = await request.club.challenges.rematch(
        request.visitor, table_id, request.nonce, language=language
    )
    return Echo(request.say("toast-rematch" if is_open(table) else "toast-game-on"))
