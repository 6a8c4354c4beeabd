"""The question before giving up: what is at stake, and a button for each way."""

from msgspec.structs import replace

from bot import buttons
from bot.posts import Key, Post, post
from engine import choices
from service import wording
from service.tables.table import Begun
from service.wording import name_of
from texts.catalogue import Words


def resign_question(say: Words, table: Begun, person: str) -> Post:
    never_mind = buttons.NEVER_MIND(say("button-keep-playing"), person)
    rows = *resign_rows(say, table, person), [never_mind]
    return post(say, *stakes(say, table, person), rows=rows)


def stakes(say: Words, table: Begun, person: str) -> list[str]:
    side, match = table.seated(person), table.match
    offers = [stake for stake in wording.stakes(say, match, side) if stake.enabled]
    rival = name_of(say, table.seats[1 - side])
    lines = [say("resign-question" if len(offers) < 2 else "resign-value", other=rival)]
    for _, label, warning, _ in offers if match.length > 1 else ():
        lines.append(f"• {label}. ⚠️ {warning}" if warning else f"• {label}")
    return lines


def resign_rows(say: Words, table: Begun, person: str) -> list[tuple[Key, ...]]:
    side, match = table.seated(person), table.match
    offers = choices.resignations(match, side)

    def key(label: str, choice: int | str) -> Key:
        button = buttons.RESIGN(f"🏳️ {say(label)}", person, table.id, match.question, choice)
        return replace(button, style="danger")

    values = tuple(
        key("button-resign" if len(offers) == 1 else f"value-{offer.value}", offer.value)
        for offer in offers
        if offer.enabled
    )
    rows = [values, (key("button-concede", "match"),) if match.length > 1 else ()]
    return [row for row in rows if row]
