"""Answers what a widget asks: `FORMAT:TABLE:QUESTION:ACTION:STEPS`, checked like any tap."""

import re

import msgspec

from engine.choices import answers
from engine.commands import PlayerCommand, PlayWritten
from engine.match import Match, Moving
from engine.notation import legs_of
from engine.refusals import Reason, Refusal
from engine.steps import Step
from service import wording
from service.club import Club
from service.ids import ID_PATTERN
from service.refusals import RefusedError
from service.tables.visitor import Visitor
from texts.catalogue import Words
from widget import steps
from widget.state import FORMAT, state_of

_REQUEST = re.compile(
    rf"{FORMAT}:(?P<table>{ID_PATTERN}):(?P<question>[0-9]{{1,9}})"
    r":(?P<action>[a-z]{1,10}):(?P<steps>[A-Za-z]{0,4})"
)


async def answer(club: Club, visitor: Visitor, data: str, say: Words) -> str:
    """Do what is asked, and give the state that follows; or the words of a refusal, as JSON."""
    if not (request := _REQUEST.fullmatch(data)):
        return _in_words(say("widget-unreadable"))
    try:
        table = await club.tables.need_match(request["table"])
        side, match = table.seated(visitor.person), table.match
        made = None
        # A late request is most often a repeat whose answer was lost, so it is not scolded.
        is_current = int(request["question"]) == match.question
        if is_current and request["action"] == "look":
            made = _made(match, request["steps"])
        elif is_current:
            command = command_for(match, side, request["action"], request["steps"])
            table = await club.play.act(visitor, table.id, command, match.question)
        deadline = await club.receipts.deadline(table)
        return state_of(say, table, visitor.person, made, deadline=deadline)
    except RefusedError as refused:
        return _in_words(wording.refusal(say, refused))


def command_for(match: Match, side: int, action: str, letters: str) -> PlayerCommand:
    """The command that a request stands for. Only a whole play is one."""
    if side != match.waiting_for:
        raise RefusedError(Refusal(Reason.NOT_YOUR_TURN))
    if not isinstance(match.phase, Moving):
        for choice in answers(match, side):
            if choice.name == action:
                return choice.command
    elif action == "confirm" and (made := _made(match, letters)) is not None:
        if len(made) < steps.play_length(match.turn(match.phase.roll)):
            raise RefusedError(Refusal(Reason.DICE_LEFT))
        return PlayWritten(legs_of(made))
    raise RefusedError(Refusal(Reason.NOT_NOW))


def _made(match: Match, letters: str) -> list[Step] | None:
    if isinstance(match.phase, Moving):
        return steps.read(match.turn(match.phase.roll), letters)
    return None


def _in_words(text: str) -> str:
    return msgspec.json.encode(text).decode()
