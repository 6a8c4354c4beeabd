"""The buttons under a board, in so few rows that they fit on a small phone together with it."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from bot import buttons
from bot.posts import Key, Row
from engine import choices
from engine.match import Moving
from engine.position import BAR, OFF
from engine.steps import Step
from engine.turn import Move
from service.tables.screen import Screen
from service.tables.table import Begun
from texts import narration
from texts.catalogue import Words

ROWS = 4
"""What a screen of 360×640 has room for below the picture and a short caption."""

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
_ROOMY, _TIGHT = 4, 7
"""The moves in a row: if it is to have room for a word or a 💥, and if only for two digits."""


def board_keys(say: Words, table: Begun, screen: Screen, links: Sequence[Key]) -> list[Row]:
    """`links` lead to other ways of playing, the most useful first."""
    match, side = table.match, table.match.waiting_for
    extras, explain = _extras(say, table, screen, links), _explain(say, table)
    if side is None:
        return [[buttons.REMATCH(f"🔄 {say('button-rematch')}", table.id)], extras, [explain]]
    if table.seats[side].level:
        return [extras, [explain]]
    usual, other = (
        buttons.ANSWER(answer_label(say, c.name), table.id, match.question, c.name)
        for c in choices.answers(match, side)
    )
    if not isinstance(match.phase, Moving):
        # What cannot be undone is never in the last row, where a second tap on Confirm would land.
        return [[usual, other], extras, [explain]]
    # Undo and Confirm stay while they are of no use yet, because nobody waits for a keyboard.
    confirm = (
        [replace(usual, style="success")] if table.seats[side].confirm or not match.moves else []
    )
    moves = move_rows(
        say,
        match.moves,
        lambda label, route: buttons.MOVE(label, table.id, match.question, route),
        room=ROWS - 2 if extras else ROWS - 1,
    )
    if len(moves) <= ROWS - 2 or not extras:
        return [*moves, extras, [other, explain, *confirm]]
    return [*moves, [_bare(key) for key in (other, explain, *extras[:2], *confirm)]]


def touch_board_keys(say: Words, table: Begun, screen: Screen, links: Sequence[Key]) -> list[Row]:
    """The touch board has its own buttons for the turn."""
    if table.ended:
        return board_keys(say, table, screen, ())
    back = buttons.TOUCH(f"🖼 {say('button-picture')}", table.id, "off")
    return [
        _extras(say, table, screen, links),
        [back, _explain(say, table), resign_key(say, table)],
    ]


def answer_label(say: Words, name: str) -> str:
    return f"{_EMOJI[name]} {say(f'button-{name}')}"


def _explain(say: Words, table: Begun) -> Key:
    return buttons.EXPLAIN(say("button-explain"), table.id)


def resign_key(say: Words, table: Begun) -> Key:
    return replace(buttons.ASK_RESIGN(f"🏳️ {say('button-resign')}", table.id), style="danger")


def _extras(say: Words, table: Begun, screen: Screen, links: Sequence[Key]) -> list[Key]:
    review = buttons.REVIEW(f"🔍 {say('button-review')}", table.id)
    if table.ended:
        return [review]
    extras = [buttons.HINT(f"💡 {say('button-hint')}", table.id)] if table.against_robot else []
    # An inline message is in no chat where /resign would reach the bot.
    extras += [resign_key(say, table)] if screen.is_inline else []
    is_between_games = len(table.match.games) > 1 and len(table.match.game.entries) < 2
    return [*extras, *links[:1], *([review] if is_between_games else links[1:])]


def _bare(key: Key) -> Key:
    """Without the emoji before its words."""
    return replace(key, label=key.label.split(" ", 1)[-1])


def move_rows(
    say: Words, moves: dict[Move, tuple[Step, ...]], button: Callable[[str, str], Key], room: int
) -> list[Row]:
    """A row for each checker if there is room, and else as few rows as can still be read."""

    def key(move: Move, steps: Sequence[Step], width: int) -> Key:
        hits = bool(steps[-1].hit or move.via)
        label = narration.move_label(say, move, steps if width < _ROOMY else ())
        label += " 💥" if hits and width == _ROOMY else ""
        plain = button(label, buttons.route(move))
        return replace(plain, style="primary") if hits else plain

    most = {move: _most_in_its_row(move, moves) for move in moves}
    checkers = (list(own) for _, own in groupby(moves, lambda move: move.source))
    rows = [row for own in checkers for row in _filled(own, _ROOMY, most)]
    for count in range(room, len(rows)):
        # As even as can be, so that no row is tighter than it has to be, and in order if it can be.
        widths = range(-(-len(moves) // count), _TIGHT + 1)
        orders = list(moves), sorted(moves, key=most.__getitem__)
        packings = (list(_filled(order, width, most)) for order in orders for width in widths)
        if packed := next((packing for packing in packings if len(packing) <= count), None):
            rows = packed
            break
    return [[key(move, moves[move], len(row)) for move in row] for row in rows]


def _filled(moves: list[Move], width: int, most: dict[Move, int]) -> Iterator[list[Move]]:
    row: list[Move] = []
    for move in moves:
        if len(row) >= min(width, *(most[other] for other in (*row, move))):
            yield row
            row = []
        row.append(move)
    yield row


def _most_in_its_row(move: Move, moves: dict[Move, tuple[Step, ...]]) -> int:
    # A label must tell a way that hits from the checker's other ways to the same point.
    others = [other.via for other in moves if other[:2] == move[:2] and other != move]
    if move.via and others:
        return _ROOMY - 1 if any(others) or moves[move][-1].hit else _ROOMY
    if move.source == BAR or move.target == OFF:
        return _ROOMY
    return _TIGHT + 2 - len(f"{move.source}{move.target}")
