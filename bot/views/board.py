"""The one message that is the board: its picture, its caption and its keyboard."""

from collections.abc import Iterator
from itertools import groupby

from bot import buttons
from bot.posts import Key, Post, Row, bold, code, escaped, in_rows, post
from engine import choices
from engine.match import Match, Moving
from engine.turn import Move
from rendering.scene import Scene, scene_of
from service.table import Screen, Table
from service.wording import names_at
from texts import narration
from texts.catalogue import Markup, Words
from texts.direction import left_to_right

DISCS = "⚪", "⚫"
_EMOJI = {
    "confirm": "✅",
    "undo": "↩️",
    "roll": "🎲",
    "double": "⏫",
    "take": "👍",
    "pass": "🏳️",
    "accept": "👍",
    "decline": "👎",
}
_WIDEST = 4
"""The buttons that fit a row on a phone. One that names a hit on the way is twice as long."""


def board(say: Words, table: Table, screen: Screen, touch: Key | None) -> Post:
    assert table.match
    return post(
        say,
        *_caption(say, table, table.match),
        rows=_keyboard(say, table, table.match, touch),
        scenes=[scene_for(table, screen)],
    )


def scene_for(table: Table, screen: Screen) -> Scene:
    assert table.match
    return scene_of(table.match, bottom=table.side_of(screen.viewer) or 0)


def watched_board(say: Words, table: Table) -> Post:
    assert table.match
    stop = buttons.STOP_WATCHING(f"✖️ {say('button-stop-watching')}", table.id)
    lines = say("watching"), *_players(say, table, table.match), "", *outcome(say, table)
    rows = [] if table.ended else [[stop]]
    return post(say, *lines, rows=rows, scenes=[scene_for(table, Screen())])


def move_label(say: Words, move: Move) -> str:
    return narration.move_label(say, move)


def mention(say: Words, table: Table, person: str) -> Markup:
    """A player's name, in the form that notifies them."""
    name = escaped(names_at(say, table)[table.seated(person)[0]])
    return Markup(f'<a href="tg://user?id={person}">{name}</a>') if person.isdigit() else name


def outcome(say: Words, table: Table) -> Iterator[str]:
    """What has happened last, and who is to act or has won."""
    assert table.match
    match, names = table.match, names_at(say, table)
    yield from narration.story(say, match, names)
    mark = "🏆" if match.waiting_for is None else DISCS[match.waiting_for]
    yield bold(f"{mark} {narration.status(say, match, names)}")
    if table.rating_changes:
        first, second = (left_to_right(say.number(f"{c:+.1f}")) for c in table.rating_changes)
        yield say("rating-changes", first=first, second=second)


def _players(say: Words, table: Table, match: Match) -> Iterator[str]:
    players = [f"{disc} {name}" for disc, name in zip(DISCS, names_at(say, table), strict=True)]
    if match.length == 1:
        yield "   ".join(players)
    else:
        for player, points in zip(players, match.final_score, strict=True):
            yield f"{player}: {say.number(points)}"
    if match.length > 1 or table.terms.rule_set != "simple":
        terms = [say(f"rules-{table.terms.rule_set}"), narration.length(say, match.length)]
        if match.is_forfeited:
            terms.append(say("forfeit"))
        elif match.game.crawford:
            terms.append(say("crawford-game"))
        yield say.joined(*terms)


def _caption(say: Words, table: Table, match: Match) -> Iterator[str]:
    yield from (*_players(say, table, match), "", *outcome(say, table))
    if isinstance(match.phase, Moving) and match.phase.taps:
        yield say("so-far", play=narration.play(say, match.phase.steps))
    if (seat := table.on_turn) and (table.reminded or table.called):
        call = f"reminder-{table.terms.turn_seconds}" if table.reminded else "your-turn"
        yield say.html(call, name=mention(say, table, seat.person))
    if secret := table.revealed_secret:
        yield from ("", say.html("dice-secret", secret=code(secret)))
    elif table.way in ("robot", "random") and not match.games[0].entries[1:]:
        # These games can start without a card, which is where the others show it.
        yield from ("", say.html("dice-seal", seal=code(table.commitment)))


def _keyboard(say: Words, table: Table, match: Match, touch: Key | None) -> Iterator[Row]:
    side = match.waiting_for
    answers = (
        choices.answers(match, side) if side is not None and not table.seats[side].level else ()
    )
    keys = [
        buttons.ANSWER(f"{_EMOJI[name]} {say(f'button-{name}')}", table.id, match.question, name)
        for name in (answer.name for answer in answers)
    ]
    # What cannot be undone is never in the last row, where a second tap on Confirm would land.
    last_row = [buttons.EXPLAIN(say("button-explain"), table.id)]
    if side is None:
        yield [buttons.REMATCH(f"🔄 {say('button-rematch')}", table.id)]
    elif keys and isinstance(match.phase, Moving):
        yield from _move_rows(say, table, match)
        confirm, undo = keys
        # Both stay while they are of no use yet, because nobody waits for the next keyboard.
        last_row.insert(0, undo)
        if table.seats[side].confirm or not match.moves:
            last_row.append(confirm)
    else:
        yield keys
    extras = []
    if not table.ended and table.against_robot:
        extras.append(buttons.HINT(f"💡 {say('button-hint')}", table.id))
    if table.ended or (len(match.games) > 1 and len(match.game.entries) < 2):
        extras.append(buttons.REVIEW(f"🔍 {say('button-review')}", table.id))
    if touch and not table.ended:
        extras.append(touch)
    yield extras
    yield last_row


def _move_rows(say: Words, table: Table, match: Match) -> Iterator[Row]:
    for _, moves in groupby(match.moves.items(), lambda item: item[0].source):
        row, width = [], _WIDEST
        for move, steps in moves:
            label = narration.move_label(say, move, steps)
            if move.via:
                width = _WIDEST // 2
            row.append(buttons.MOVE(label, table.id, match.question, buttons.route(move)))
        yield from in_rows(row, width)
