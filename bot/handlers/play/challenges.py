"""Starting a game: cards in groups, links in private, the robot and strangers."""

from collections.abc import Callable

from msgspec.structs import replace
from telegram import MessageEntity, User

from bot.handlers.play.typed_terms import TypedTerms, UnclearTermsError, read_terms, with_rule_set
from bot.handlers.request import NAMELESS, Answer, AnswerError, Request
from bot.outgoing.placement import Placement
from bot.posts import Key, Opening, post
from service.limits import TURN_TIMES
from service.table import Invitation, Table, Terms, Way
from texts import narration
from texts.direction import clean_name, isolated


async def play(request: Request, text: str) -> Answer:
    """A card in a group, and a link in private."""
    rival = request.replied_to.from_user if request.replied_to else None
    if message := request.update.message:
        for entity, name in message.parse_entities([MessageEntity.TEXT_MENTION]).items():
            rival, text = entity.user, text.replace(name, "")
    typed = await _typed_terms(request, text)
    way: Way = "link" if request.home.is_private else "group"
    await _open(request, way, typed.terms, _invitation(request, typed.username, rival))
    return None


def _invitation(request: Request, username: str | None, user: User | None) -> Invitation | None:
    oneself = request.visitor.username or "", request.update.get_bot().username
    if username and username.lower() not in map(str.lower, oneself):
        return Invitation(f"@{username}", username=username)
    if (
        user
        and not user.is_bot
        and user.id not in NAMELESS
        and str(user.id) != request.visitor.person
    ):
        return Invitation(clean_name(user.full_name), person=str(user.id))
    return None


async def robot(request: Request, text: str) -> Answer:
    typed = await _typed_terms(request, text, robot=True)
    # The robot is never tired of waiting.
    table = await _open(request, "robot", replace(typed.terms, turn_seconds=max(TURN_TIMES)))
    if typed.level:
        await request.club.challenges.seat_robot(request.visitor, table.id, typed.level)
    return None


async def random(request: Request, _text: str) -> Answer:
    say = request.say
    if not request.home.is_private:
        key = Key(say("button-open-bot"), url=request.services.links.start("random"))
        return post(say, say("random-in-private"), rows=[[key]])
    await request.club.lobby.enter(request.visitor, str(request.home))
    return None


async def _typed_terms(request: Request, text: str, *, robot: bool = False) -> TypedTerms:
    try:
        typed = read_terms(text, request.chat.terms, robot=robot)
    except UnclearTermsError as unclear:
        word = isolated(request.say.with_own_digits(clean_name(unclear.word)))
        raise AnswerError(request.say(unclear.message, word=word)) from None
    await request.remember(terms=typed.terms)
    return typed


async def _open(
    request: Request, way: Way, terms: Terms, invited: Invitation | None = None
) -> Table:
    await request.claim_group_message()
    challenges, here = request.club.challenges, request.home
    screens = {str(here): replace(request.screen, loud=True)}
    circle = None if here.is_private else str(here.chat)
    # Nobody knows who an anonymous admin is, so both seats go to whoever taps.
    invited, challenger = (None, None) if request.is_nameless else (invited, request.visitor)
    draft = challenges.draft(request.nonce, way, terms, screens, invited=invited, circle=circle)
    return await challenges.open(draft, challenger)


async def join(request: Request, table_id: str) -> Answer:
    await _pin(request, table_id)
    table = await request.club.challenges.join(request.visitor, table_id)
    return await _begun(request, table) if table.match else request.say("toast-seated")


async def _begun(request: Request, table: Table) -> Answer:
    """If the group has no room for the game, the toast opens the chat where it is played."""
    toast, services = request.say("toast-game-on"), request.services
    placement = services.placement or Placement(request.club, services.chats)
    if request.address.is_group and not await placement.place(table, request.home, request.chat):
        return Opening(toast, services.links.start(f"watch-{table.id}"))
    return toast


async def cancel(request: Request, table_id: str) -> Answer:
    await _pin(request, table_id)
    await request.club.challenges.cancel(request.visitor, table_id)
    return request.say("card-cancelled")


async def decline(request: Request, table_id: str) -> Answer:
    await request.club.challenges.decline(request.visitor, table_id)
    return request.say("card-declined")


async def choose_level(request: Request, table_id: str, level: str) -> Answer:
    challenges = request.club.challenges
    return await _begun(request, await challenges.seat_robot(request.visitor, table_id, int(level)))


async def choose_rule_set(request: Request, table_id: str, name: str) -> Answer:
    await _adjust(request, table_id, lambda terms: with_rule_set(terms, name))
    return request.say(f"about-{name}")


async def choose_length(request: Request, table_id: str, length: str) -> Answer:
    await _adjust(request, table_id, lambda terms: replace(terms, length=int(length)))
    return narration.length(request.say, int(length))


async def choose_time(request: Request, table_id: str, seconds: str) -> Answer:
    await _adjust(request, table_id, lambda terms: replace(terms, turn_seconds=int(seconds)))
    return request.say("per-turn", time=request.say(f"time-{seconds}"))


async def _adjust(request: Request, table_id: str, edit: Callable[[Terms], Terms]) -> None:
    await _pin(request, table_id)
    await request.club.challenges.adjust(request.visitor, table_id, edit)
    await request.remember(terms=edit(request.chat.terms))


async def _pin(request: Request, table_id: str) -> None:
    """The bot is not told where an inline card was sent. The first tap on it shows where."""

    def pinned(table: Table) -> Table:
        unplaced = table.way == "inline" and not table.match and not table.screens
        return table.with_screen(str(request.address), request.screen) if unplaced else table

    if request.address.inline:
        await request.club.tables.change(table_id, pinned)


async def rematch(request: Request, table_id: str) -> Answer:
    table = await request.club.challenges.rematch(request.visitor, table_id, request.nonce)
    return request.say("toast-game-on" if table.match else "toast-rematch")
