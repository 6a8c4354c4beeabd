"""The buttons under a board, in so few rows that they fit on a small phone together with it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from bot import buttons, labels
from bot.posts import Key, Row
from bot.views.scenes import own_side
from bot.views.welcome import other_language
from engine import choices
from engine.match import Moving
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


def board_keys(say: Words, table: Begun, screen: Screen, links: Sequence[Key]) -> list[Row]:
    """`links` lead to other ways of playing, the most useful first."""
    match, side = table.match, table.match.waiting_for
    extras, explain = _extras(say, table, screen, links), _explain(say, table)
    aside = [explain, *_talk(table, screen)]
    if side is None:
        return [[buttons.REMATCH(f"🔄 {say('button-rematch')}", table.id)], extras, aside]
    first_keys = _at_the_start(say, table, screen)
    if table.seats[side].level or own_side(table, screen) == 1 - side:
        return [extras, first_keys, aside]
    usual, *others = (
        buttons.ANSWER(answer_label(say, c.name), table.id, match.question, c.name)
        for c in choices.answers(match, side)
    )
    if not isinstance(match.phase, Moving):
        # What cannot be undone is never in the last row, where a second tap on Confirm would land.
        return [[usual, *others], extras, first_keys, aside]
    # Undo and Confirm stay while they are of no use yet, because nobody waits for a keyboard.
    needs_confirm = table.seats[side].confirm or not match.moves
    confirm = [replace(usual, style="success")] if needs_confirm else []
    moves = move_rows(
        say,
        match.moves,
        lambda label, route: buttons.MOVE(label, table.id, match.question, route),
        room=ROWS - 2 if extras else ROWS - 1,
    )
    if len(moves) > ROWS - 2 and extras:
        last_row = [_bare(key) for key in (*others, explain, extras[0], *confirm)]
        if labels.fit([key.label for key in last_row]):
            return [*moves, first_keys, last_row]
        # The links to other boards can wait for a turn that has fewer moves.
        extras = _extras(say, table, screen, ())
    return [*moves, extras, first_keys, [*others, explain, *confirm]]


def _at_the_start(say: Words, table: Begun, screen: Screen) -> list[Key]:
    """Until one's first play, what a card would have offered: these games can start without one."""
    side = own_side(table, screen)
    if table.has_played(side or 0):
        return []
    keys = [seal_key(say, table.commitment)] if table.way in ("robot", "random") else []
    is_newcomer = side == 1 and table.way == "link" and not table.is_rematch
    return [*keys, other_language(say, "card")] if is_newcomer else keys


def _talk(table: Begun, screen: Screen) -> list[Key]:
    return [buttons.TALK("💬", table.id)] if screen.viewer and len(table.people) == 2 else []


def touch_board_keys(say: Words, table: Begun, screen: Screen, links: Sequence[Key]) -> list[Row]:
    """The touch board has its own buttons for the turn."""
    if table.ended:
        return board_keys(say, table, screen, ())
    back = buttons.TOUCH(f"🖼 {say('button-picture')}", table.id, "off")
    return [
        [*_extras(say, table, screen, links), *_talk(table, screen)],
        _at_the_start(say, table, screen),
        [back, _explain(say, table), resign_key(say, table)],
    ]


def answer_label(say: Words, name: str) -> str:
    return f"{_EMOJI[name]} {say(f'button-{name}')}"


def seal_key(say: Words, seal: str) -> Key:
    return Key(f"🔒 {say('button-seal')}", copy=seal)


def _explain(say: Words, table: Begun) -> Key:
    return buttons.EXPLAIN(say("button-explain"), table.id)


def resign_key(say: Words, table: Begun) -> Key:
    return replace(buttons.ASK_RESIGN(f"🏳️ {say('button-resign')}", table.id), style="danger")


def _extras(say: Words, table: Begun, screen: Screen, links: Sequence[Key]) -> list[Key]:
    review = buttons.REVIEW(f"🔍 {say('button-review')}", table.id)
    if table.ended:
        return [review, buttons.SHARE(f"📤 {say('button-share')}", table.id)]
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
    """A row for each checker if there is room, and else as few rows as show every label whole."""

    def keys(*, short: bool) -> dict[Move, Key]:
        found = {}
        for move, steps in moves.items():
            key = button(narration.move_label(say, move, steps, short=short), buttons.route(move))
            found[move] = replace(key, style="primary") if steps[-1].hit or move.via else key
        return found

    roomy = keys(short=False)
    checkers = (map(roomy.__getitem__, own) for _, own in groupby(moves, lambda move: move.source))
    rows = [row for own in checkers for row in _filled(own)]
    if len(rows) > room:
        rows = list(_filled(roomy.values()))
    if len(rows) > room:
        tight = keys(short=True).values()
        hits_first = sorted(tight, key=lambda key: "💥" not in key.label)
        rows = min(rows, list(_filled(tight)), list(_filled(hits_first)), key=len)
    return rows


def _filled(keys: Iterable[Key]) -> Iterator[Row]:
    row: list[Key] = []
    for key in keys:
        if row and not labels.fit([each.label for each in (*row, key)]):
            yield row
            row = []
        row.append(key)
    yield row
