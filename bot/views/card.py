"""The card of a challenge: who is asking, on which terms, and the buttons to answer it."""

from collections.abc import Iterator

from bot import buttons
from bot.messengers.telegram.links import Links
from bot.posts import Key, Post, Row, bold, code, in_rows, post
from bot.views.welcome import other_language
from engine.robot import available
from engine.robot.levels import LEVELS
from engine.rules import MAX_LENGTH, RULE_SETS
from service.limits import TURN_TIMES
from service.table import Screen, Table
from service.wording import name_of
from texts import narration
from texts.catalogue import Markup, Words
from texts.direction import isolated

_USUAL_LENGTHS = 1, 3, 5, 7, 11


def card(say: Words, table: Table, screen: Screen, links: Links) -> Post:
    if table.closed:
        return post(say, say(f"card-{table.closed}"))
    lines = [bold(f"🎲 {_headline(say, table)}"), terms_line(say, table)]
    if table.way == "link" and not table.is_rematch:
        lines += "", say("card-link"), Markup(links.start(table.id))
    if table.way == "robot" and not available():
        lines += "", say("card-stand-in")
    lines += "", say.html("dice-seal", seal=code(table.commitment))
    return post(say, *lines, rows=_keyboard(say, table, screen, links))


def invitation(say: Words, table: Table, links: Links) -> Post:
    """What the contact picker sends: the link to a challenge that waits in the bot's chat."""
    link = links.start(table.id)
    return post(
        say,
        bold(f"🎲 {say('invitation', name=name_of(say, table.seats[0]))}"),
        terms_line(say, table),
        Markup(link),
        "",
        say.html("dice-seal", seal=code(table.commitment)),
        rows=[[Key(f"✅ {say('button-join')}", url=link)]],
    )


def _headline(say: Words, table: Table) -> str:
    if table.way in ("robot", "random") and not table.invited:
        return say(f"card-{table.way}")
    if not table.seats:
        return say("card-two-seats")
    name = name_of(say, table.seats[0])
    if table.invited:
        return say("card-invited", name=name, other=isolated(table.invited.name))
    return say("card-open", name=name)


def terms_line(say: Words, table: Table) -> str:
    terms = table.terms
    time = say("per-turn", time=say(f"time-{terms.turn_seconds}"))
    return say.joined(say(f"rules-{terms.rule_set}"), narration.length(say, terms.length), time)


def _keyboard(say: Words, table: Table, screen: Screen, links: Links) -> Iterator[Row]:
    # In a private chat a card shows only what its one reader can use.
    for_challenger = not screen.viewer or table.side_of(screen.viewer) == 0
    for_guest = not screen.viewer or not for_challenger
    answers = []
    if table.way == "robot":
        levels = [say.joined(say.number(level), say(f"level-{level}")) for level in LEVELS]
        keys = [buttons.LEVEL(label, table.id, n) for n, label in zip(LEVELS, levels, strict=True)]
        yield from in_rows(keys, 3)
    elif for_guest:
        answers.append(buttons.JOIN(f"✅ {say('button-join')}", table.id))
        if table.invited:
            answers.append(buttons.DECLINE(f"👎 {say('button-decline')}", table.id))
    elif table.way == "link" and not table.is_rematch:
        yield [links.send_to_contact(f"👤 {say('button-pick-contact')}", table)]
    if for_challenger:
        answers.append(buttons.CANCEL(f"✖️ {say('button-cancel')}", table.id))
    yield answers
    if for_challenger and table.way != "random" and not table.is_rematch:
        yield from _choices(say, table)
    if not screen.pinned:
        yield [other_language(say, "card")]


def _choices(say: Words, table: Table) -> Iterator[Row]:
    def label(text: str, chosen: bool) -> str:
        return f"✓ {text}" if chosen else text

    terms = table.terms
    yield [
        buttons.RULE_SET(label(say(f"rules-{name}"), name == terms.rule_set), table.id, name)
        for name in RULE_SETS
    ]
    yield [
        buttons.LENGTH("−", table.id, max(1, terms.length - 1)),
        *(
            buttons.LENGTH(label(say.number(length), length == terms.length), table.id, length)
            for length in _USUAL_LENGTHS
        ),
        buttons.LENGTH("+", table.id, min(MAX_LENGTH, terms.length + 1)),
    ]
    if table.way != "robot":
        yield [
            buttons.TIME(label(say(f"time-{time}"), time == terms.turn_seconds), table.id, time)
            for time in TURN_TIMES
        ]
