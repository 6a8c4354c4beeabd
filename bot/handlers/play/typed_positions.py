"""A position that is pasted after a command, and the rules under which it is meant."""

import re
from itertools import pairwise
from typing import NamedTuple

from bot.handlers.play.finding import tables_at_hand
from bot.handlers.request import Request
from bot.posts import post
from bot.responses import RefusalError
from engine.identifiers import read_identifier
from engine.pasted import find
from engine.refusals import Flaw, PositionError
from engine.rules import RULE_SETS, RuleSet
from engine.situation import CUBELESS, Situation
from texts.catalogue import LANGUAGES, words
from texts.spellings import folded


class Pasted(NamedTuple):
    situation: Situation
    words: str
    """What was typed around it, apart from a roll and the name of a rule set."""


async def pasted_position(request: Request, text: str) -> Pasted:
    named, text = without_rule_set(text)
    try:
        situation = read_identifier(text)
    except ValueError as error:
        flaw = error.flaw if isinstance(error, PositionError) else Flaw.MALFORMED
        say = request.say
        raise RefusalError(post(say, say(f"analyse-{flaw}"), say.html("analyse-usage"))) from None
    found = find(text)
    assert found
    before = re.split(r"(?i)xgid|\S{14}", text, maxsplit=1)[0]
    after = re.sub(r"^[\s:,;]*[1-6][- ]?[1-6]\b", "", found.rest)
    rule_set = named or await _usual_rule_set(request, situation)
    return Pasted(situation.under(RULE_SETS[rule_set]), f"{before} {after}")


def without_rule_set(text: str) -> tuple[RuleSet | None, str]:
    """The rule set that the first line names, if any. Programs copy more lines with an ID."""
    names = {
        "".join(folded(name)): rule_set
        for say in map(words, LANGUAGES)
        for rule_set in RULE_SETS
        for name in (say(f"rules-{rule_set}"), *re.split("[,،]", say(f"rules-{rule_set}-also")))
    }
    typed = text.partition("\n")[0].split()[:20]
    for phrase in *map(" ".join, pairwise(typed)), *typed:
        if rule_set := names.get("".join(folded(phrase))):
            return rule_set, text.replace(phrase, " ", 1)
    return None, text


async def _usual_rule_set(request: Request, situation: Situation) -> RuleSet:
    """That of the asker's game, or else of the chat, unless the ID says more than they do."""
    if situation.shows_a_cube:
        return "tournament"
    for table in await tables_at_hand(request):
        if request.visitor.person in table.people:
            return table.terms.rule_set
    # Every chat begins with the simple rules, so they are no reason to drop an ID's cube.
    usual = request.chat.terms.rule_set
    return "tournament" if usual == "simple" and situation.rules != CUBELESS else usual
