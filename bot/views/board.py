"""The one message that is the board: its picture, its caption and its keyboard."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from bot import buttons
from bot.posts import Key, Post, bold, mention, post
from bot.views.keyboards import ROWS, board_keys, resign_key, touch_board_keys
from bot.views.resigning import resign_rows, stakes
from bot.views.scenes import own_side, scene_for, seen_from
from bot.views.time_left import time_left
from engine.match import Match, Moving, ResignationOffered
from service.members.standings import Tally
from service.tables.preferences import Preferences
from service.tables.screen import Screen
from service.tables.table import Begun, Finished, Running, Table
from service.wording import in_brief, name_of, names_at, story
from texts import narration
from texts.catalogue import Markup, Words
from texts.direction import left_to_right
from widget.state import state_of

DISCS = "⚪", "⚫"


def board(
    say: Words,
    table: Begun,
    screen: Screen,
    touch: Key | None,
    *,
    has_widgets: bool = False,
    deadline: float | None = None,
    earlier: Begun | None = None,
    rivalry: Tally | None = None,
) -> Post:
    """`touch` opens the board in the browser. `earlier` is the match whose message this was."""
    links = [touch] if touch else []
    if has_widgets:
        links.insert(0, buttons.TOUCH(f"✋ {say('button-touch-board')}", table.id, "on"))
    rows = [row for row in board_keys(say, table, screen, links) if row]
    scene, is_crowded = scene_for(say, table, screen), len(rows) >= ROWS - 1 and not table.ended
    reader = own_side(table, screen)
    lines = [*_caption(say, table, scene.numbered_for, reader, deadline, is_crowded=is_crowded)]
    if rivalry and rivalry.won + rivalry.lost > bool(table.ended):
        lines.append(head_to_head(say, names_at(say, table), rivalry))
    if earlier:
        result = narration.status(say, earlier.match, names_at(say, earlier))
        lines.append(say("last-match", result=result))
    if person := _resigning(table, screen):
        lines += "", f"🏳️ {name_of(say, table.seats[table.seated(person)])}"
        lines += stakes(say, table, person)
        keep = buttons.KEEP_PLAYING(say("button-keep-playing"), table.id)
        rest = [[key for key in row if key != resign_key(say, table)] for row in rows]
        rows = [*resign_rows(say, table, person), [keep], *rest]
    return post(say, *lines, rows=rows, scenes=[scene])


def _resigning(table: Begun, screen: Screen) -> str | None:
    """Who has asked on this board how to give up. The question goes with the turn."""
    if not screen.resigning or table.ended:
        return None
    side, question = screen.resigning
    return table.seats[side].person if question == table.match.question else None


def touch_board(
    say: Words, table: Begun, screen: Screen, in_browser: Key | None, deadline: float | None = None
) -> Post:
    """The widget tells the turn and the score, so its caption need not be edited for them."""
    assert screen.viewer
    side, lines = table.seated(screen.viewer), [names_line(say, table), *_notes(say, table)]
    if table.ended:
        lines = list(_caption(say, table, side, side))
    rows = touch_board_keys(say, table, screen, [in_browser] if in_browser else [])
    return replace(
        post(say, *lines, rows=rows), widget=state_of(say, table, screen.viewer, deadline=deadline)
    )


def head_to_head(say: Words, names: Sequence[str], tally: Tally) -> str:
    return say("head-to-head", first=names[0], second=names[1], won=tally.won, lost=tally.lost)


def watched_board(say: Words, table: Begun) -> Post:
    """From behind the first player, whose picture has been uploaded already."""
    stop = buttons.STOP_WATCHING(f"✖️ {say('button-stop-watching')}", table.id)
    lines = say("watching"), *_players(say, table, table.match), "", *outcome(say, table, 0)
    rows = [] if table.ended else [[stop]]
    return post(say, *lines, rows=rows, scenes=[seen_from(say, table, 0, Preferences())])


def calling(say: Words, table: Table, person: str) -> Markup:
    return mention(name_of(say, table.seats[table.side_of(person) or 0]), person)


def outcome(
    say: Words, table: Begun, numbered_for: int | None = None, reader: int | None = None
) -> Iterator[str]:
    """What has happened last, and who is to act or has won."""
    match, names = table.match, names_at(say, table)
    yield from story(say, table, numbered_for, reader)
    if table.ended:
        yield bold(f"🏆 {narration.status(say, match, names, reader)}")
    else:
        coloured = [f"{disc} {name}" for disc, name in zip(DISCS, names, strict=True)]
        yield bold(narration.status(say, match, coloured, reader))
    if isinstance(table, Running):
        return
    if changes := table.rating_changes:
        ratings = table.ratings or (None, None)
        first, second = (_rating(say, *pair) for pair in zip(ratings, changes, strict=True))
        yield say("rating-changes", first=first, second=second)
    elif table.unplayed and table.is_rated:
        yield say("rating-too-early")


def _rating(say: Words, rating: float | None, change: float) -> str:
    """Format 1 kept only the change."""
    moved = left_to_right(say.number(f"({round(change):+})"))
    return moved if rating is None else f"{say.number(round(rating))} {moved}"


def _players(say: Words, table: Begun, match: Match) -> Iterator[str]:
    if match.length == 1:
        yield names_line(say, table)
    else:
        for disc, name, points in zip(DISCS, names_at(say, table), match.final_score, strict=True):
            yield f"{disc} {name}: {say.number(points)}"
    if match.length > 1 or (table.terms.rule_set, table.terms.start) != ("simple", "standard"):
        terms = [in_brief(say, table.terms)]
        if match.is_forfeited:
            terms.append(say("forfeit"))
        elif match.game.crawford:
            terms.append(say("crawford-game"))
        yield say.joined(*terms)


def names_line(say: Words, table: Begun) -> str:
    return "   ".join(f"{d} {name}" for d, name in zip(DISCS, names_at(say, table), strict=True))


def _caption(
    say: Words,
    table: Begun,
    numbered_for: int,
    reader: int | None,
    deadline: float | None = None,
    *,
    is_crowded: bool = False,
) -> Iterator[str]:
    match = table.match
    time = time_left(say, table, DISCS, deadline) if deadline and isinstance(table, Running) else ""
    # Once a game is under way, the lines below name both players and the picture has the score.
    if not is_crowded or len(match.game.entries) < 2:
        yield from (*_players(say, table, match), time)
    elif time and table.terms.is_live:
        yield time
    yield from outcome(say, table, numbered_for, reader)
    if isinstance(match.phase, Moving) and match.phase.taps:
        yield say("so-far", play=narration.so_far(say, match, numbered_for))
    yield from _notes(say, table)


def _notes(say: Words, table: Begun) -> Iterator[str]:
    if isinstance(table, Finished):
        return
    match, names = table.match, names_at(say, table)
    if not isinstance(match.phase, ResignationOffered):
        for side in (side for side, value in enumerate(match.declined) if value):
            yield say("resign-declined", name=names[side], other=names[1 - side])
    if table.adjourned:
        # In a group only a mention notifies.
        yield Markup(say.joined(*(calling(say, table, person) for person in table.people)))
        yield say("adjourned")
    elif table.reminded or table.called:
        reminder = "clock-warning" if table.terms.clock else f"reminder-{table.terms.turn_seconds}"
        call = reminder if table.reminded else "your-turn"
        yield say.html(call, name=calling(say, table, table.on_turn.person))
