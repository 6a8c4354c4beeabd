"""A match's board on one screen, as a picture or as the touch board."""

import time
from collections.abc import Awaitable, Callable

from bot.outgoing.displays import Display, Leave, Show, Wanted, digest
from bot.outgoing.kinds.place import Parts, Place
from bot.posts import Post
from bot.views.board import board, touch_board
from bot.views.scenes import scene_for
from service import metrics
from service.lanes import Priority, outdated
from service.tables.screen import Screen
from service.tables.table import Begun, Finished, Running

_PAUSE_FOR_A_PICTURE = 4.0
_TALK_THAT_BURIES = 2


async def table_board(parts: Parts, place: Place, table: Begun, screen: Screen) -> Wanted:
    address, old, question = place.address, place.old, table.match.question
    is_within_turn = bool(old and old.question == question)
    # Within a turn a board neither moves nor is posted afresh: it would jump from under a finger.
    if address.is_group and not is_within_turn:
        stays = await parts.placement.place(table, address, place.chat)
        if not stays:
            return Leave()
    file_id = None
    if address.inline and (lender := await _lender(parts, table)):
        # Its board marks this one again when it has been shown.
        lent = await parts.displays.get(f"{table.id}/{lender[0]}")
        scene = scene_for(await parts.chats.words(lender[0]), table, lender[1])
        if not lent or lent.picture != digest([scene]):
            return Leave()
        file_id = lent.sent.file_id

    post, priority = await _post(parts, place, table, screen), _priority(table, screen, old)
    is_mover = not screen.viewer or table.is_turn_of(screen.viewer)
    is_last_look = isinstance(table, Running) and table.last_look
    # If need be, only the caption and the keyboard follow the taps, until the mover pauses.
    pause_ends = table.active + _PAUSE_FOR_A_PICTURE
    is_early = place.now < pause_ends or not is_mover
    keeps_picture = is_within_turn and is_early and parts.sender.pictures_are_costly
    borrowers = [
        where for where, other in table.screens.items() if other.is_inline and screen.viewer
    ]
    return Show(
        post,
        f"{screen.raised}-touch" if post.widget else str(screen.raised),
        priority,
        screen.loud,
        question=question,
        cause="".join(table.requests[-1:]) + ("last look" if is_last_look else ""),
        file_id=file_id,
        afresh=_is_buried(place, table, post, priority),
        keeps_picture=keeps_picture,
        urgent=priority is Priority.TURN or is_mover,
        again=pause_ends if keeps_picture and is_mover else None,
        then=[outdated("table", table.id, to, Priority.TURN, place.now) for to in borrowers],
        shown=_receipt(parts, place, table, screen) if isinstance(table, Running) else None,
    )


def _is_buried(place: Place, table: Begun, post: Post, priority: Priority) -> bool:
    """Whether to post it afresh. Never while its player is in the middle of a play."""
    if not place.address.is_private:
        return place.address.is_group and priority is Priority.TURN and place.may_be_buried
    if not place.old:
        return False
    lines_below = place.chat.heard - place.old.heard
    if place.old.question != table.match.question:
        return lines_below > 0
    if table.ended:
        return False
    moving = table.match.moving if table.is_turn_of(place.where) else None
    return lines_below >= _TALK_THAT_BURIES and not (moving and (moving.taps or post.widget))


async def earlier_match(parts: Parts, screen: Screen) -> Finished | None:
    """The match whose result would be lost, because a rematch has taken its only message."""
    earlier = await parts.club.tables.get(screen.earlier) if screen.earlier else None
    return earlier if isinstance(earlier, Finished) else None


async def _post(parts: Parts, place: Place, table: Begun, screen: Screen) -> Post:
    say = place.chat.say
    in_browser = parts.links.touch_board(say, table, place.address)
    deadline = await parts.club.receipts.deadline(table)
    # An inline board borrows the private one's picture, which a widget does not have.
    has_widgets = parts.sender.messenger.has_widgets and bool(screen.viewer)
    has_widgets &= table.way != "inline" and not screen.touch_refused
    if has_widgets and await _wants_touch(parts, screen, place.old):
        return touch_board(say, table, screen, in_browser, deadline)
    is_opening = not table.ended and not table.has_played(0) and not table.has_played(1)
    is_told = is_opening or table.counted
    return board(
        say,
        table,
        screen,
        in_browser,
        has_widgets=has_widgets,
        deadline=deadline,
        earlier=await earlier_match(parts, screen) if is_opening else None,
        rivalry=await parts.club.standings.between(table.people) if is_told else None,
    )


async def _wants_touch(parts: Parts, screen: Screen, old: Display | None) -> bool:
    """A game keeps the form that it started in, unless it has been switched."""
    if screen.touch is not None:
        return screen.touch
    if old and (old.question or old.sent.is_photo):
        return bool(old.sent.widget)
    person = await parts.club.people.get(screen.viewer or "")
    return bool(person and person.touch)


async def _lender(parts: Parts, table: Begun) -> tuple[str, Screen] | None:
    """An inline message takes no upload, so it borrows the picture of a player's own board."""
    for where, screen in table.screens.items():
        if screen.viewer:
            return where, screen
    for player in table.people:
        if (person := await parts.club.people.get(player)) and person.address:
            await parts.club.tables.set_screen(table.id, person.address, Screen(player))
            return person.address, Screen(player)
    return None


def _priority(table: Begun, screen: Screen, old: Display | None) -> Priority:
    is_news = not old or old.question != table.match.question
    if isinstance(table, Finished):
        return Priority.TURN if is_news else Priority.REPLY
    seat, moving = table.on_turn, table.match.moving
    if is_news:
        is_awaited = not seat.level and screen.viewer in (None, seat.person)
        return Priority.TURN if is_awaited or not old else Priority.STEP
    # Anyone can have a board posted again, or in another language.
    is_players = table.called or screen.resigning or (moving and moving.taps)
    return Priority.STEP if is_players else Priority.REPLY


def _receipt(
    parts: Parts, place: Place, table: Running, screen: Screen
) -> Callable[[Display], Awaitable[None]]:
    """What follows once the board is on show: above all, its player's time starts."""
    club, old = parts.club, place.old
    # A leap of the host's clock meanwhile is no time spent on sending.
    offset = club.uptime.on_turn(table).now() - time.monotonic()

    async def note(shown: Display) -> None:
        is_new = not old or (old.question, old.edition) != (shown.question, shown.edition)
        # Also if nothing was sent: the process may have been killed between the two.
        if is_new or shown is old or table.last_look or table.restarts:
            await club.receipts.note(table, screen.viewer, at=offset + time.monotonic())
        if shown is not old and not table.called:
            metrics.TAP_TO_BOARD.observe(club.store.clock() - table.active)

    return note
