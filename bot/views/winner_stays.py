"""The message of a group's table at which the winner stays."""

from msgspec.structs import replace

from bot import buttons
from bot.posts import Post, bold, mention, post
from bot.views.keyboards import seal_key
from engine.dice import commitment
from service.group_games.line import CALLED_FOR, Line
from service.limits import MINUTE
from service.wording import described
from texts import narration
from texts.catalogue import Words
from texts.direction import told_apart

_MOST_PASSED_OVER = 3


def line_message(say: Words, line: Line) -> Post:
    waiters = {waiter.person: waiter.name for waiter in (*line.waiters, *line.passed_over)}
    names = told_apart({line.record.person: line.record.name, **waiters})

    def name(person: str) -> str:
        return narration.player_name(say, names.get(person, ""), 0)

    lines: list[str] = [bold(f"☕ {say('line-title')}"), described(say, line.terms), ""]
    if line.is_playing:
        lines.append(f"🎲 {' – '.join(map(name, line.pair))}")
    for waiter in line.awaited:
        called = mention(name(waiter.person), waiter.person)
        lines.append(say.html("line-call", name=called, minutes=CALLED_FOR // MINUTE))
    for waiter in line.passed_over[-_MOST_PASSED_OVER:]:
        lines.append(say("line-passed-over", name=name(waiter.person)))
    if line.streak.wins:
        lines.append(say("line-streak", name=name(line.streak.person), count=line.streak.wins))
    if waiting := line.queue:
        lines.append(bold(say("line-waiting")))
        lines += (f"{say.number(n)}) {name(person)}" for n, person in enumerate(waiting, 1))
    if len(line.waiters) < 3:
        lines.append(say("line-about" if line.is_open else "line-closed"))
    if line.record.wins > 1:
        lines += "", say("line-record", name=name(line.record.person), count=line.record.wins)
    if not line.is_open:
        return post(say, *lines)
    ready = replace(buttons.LINE(f"✅ {say('button-tournament-ready')}", "ready"), style="success")
    rows = [
        [ready] if line.awaited else [],
        [
            buttons.LINE(f"✋ {say('button-line-join')}", "join"),
            buttons.LINE(f"🚪 {say('button-line-leave')}", "leave"),
        ],
        [] if line.is_playing else [seal_key(say, commitment(line.dice_secret))],
    ]
    return post(say, *lines, rows=rows)
