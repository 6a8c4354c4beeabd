"""The one reading of a tap or a message: which route it takes, and with what."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot import buttons
from bot.events import Message
from bot.handlers import loose_text
from bot.handlers.learn import files
from bot.handlers.play import typed_moves
from bot.handlers.request import Request
from bot.incoming.routes import BUTTONS, COMMANDS, OWNERS_BUTTONS, OWNERS_COMMANDS, Route, Waits
from bot.posts import Post
from bot.responses import Fresh, RefusalError, Response
from engine.identifiers import holds_identifier
from texts import typed

_COMMAND = re.compile(r"/([A-Za-z0-9_]+)(?:@([A-Za-z0-9_]+))?(?![\w@/])(.*)", re.DOTALL)
_LINKED = "challenge", "robot", "random", "rules", "glossary", "lesson", "puzzle"
"""The commands that a link or a menu's button can stand for."""


class Call(NamedTuple):
    route: Route
    arguments: Sequence[object] = ()
    is_talk: bool = False
    """Whether the text was no command, whatever it may begin with."""
    leaves_tapped: bool = False

    async def run(self, request: Request) -> Response:
        response = await self.route.handler(request, *self.arguments)
        is_fresh = self.leaves_tapped or self.route.leaves_tapped
        return Fresh(response) if is_fresh and isinstance(response, Post) else response


def read_tap(data: str, *, is_owner: bool = False) -> Call:
    """A client can send any data."""
    data, _ = buttons.split_language(data)
    if found := buttons.MENU.pattern.fullmatch(data):
        return Call(COMMANDS[found[1]], [""], leaves_tapped=True)
    for button, route in (BUTTONS | OWNERS_BUTTONS if is_owner else BUTTONS).items():
        if found := button.pattern.fullmatch(data):
            return Call(route, found.groups())
    return Call(Route(_unknown_button))


def is_addressed(message: Message, username: str) -> bool:
    """Whether a message can be for this bot. That much shows without looking at any game."""
    is_private = message.origin.chat > 0
    if found := _COMMAND.fullmatch(message.text):
        if found[2] and found[2].lower() != username.lower():
            return False
        if found[1].lower() in (*COMMANDS, *buttons.ANSWERS):
            return True
    if message.file:
        return True
    if message.via_bot or (found and not is_private):
        return False
    return is_private if message.has_media else bool(message.text)


async def read_message(request: Request) -> Call | None:
    """Of a message that `is_addressed`. None if it is only talk between people."""
    message = request.message
    assert message
    found = _COMMAND.fullmatch(message.text)
    name, rest = (found[1].lower(), found[3].strip()) if found else ("", "")
    if name == "start" and rest in _LINKED and request.home.is_private:
        name, rest = rest, ""
    if name in COMMANDS and not (message.file and name == "review"):
        return Call(COMMANDS[name], [rest])
    if name in OWNERS_COMMANDS and request.is_owner:
        return Call(OWNERS_COMMANDS[name], [rest])
    if name in buttons.ANSWERS:
        return Call(Route(typed_moves.decide), [name])
    if message.file:
        return Call(Route(files.match_file, Waits.ALWAYS))
    if request.home.is_private and holds_identifier(message.text):
        return Call(COMMANDS["analyse"], [message.text])
    if (meant := _mistyped(name)) and not typed.command_for(message.text):
        return Call(Route(_suggest), [meant])
    match await loose_text.meaning(request):
        case typed.Command(name):
            return Call(COMMANDS[name], [""], is_talk=True)
        case loose_text.Meant(handler, arguments):
            return Call(Route(handler), arguments, is_talk=True)
        case _:
            return None


def holds_a_move(text: str) -> bool:
    """No limit on commands may hold one up."""
    return bool(typed.read_spoken_play(re.sub(r"^/move\S*", "", text)))


def _mistyped(name: str) -> str | None:
    """The command that is one slip away, with the same first letter: /stop is not /top."""
    alike = [command for command in COMMANDS if command[0] == name[:1]]
    nearest = process.extractOne(name, alike, scorer=OSA.distance, score_cutoff=1)
    return nearest[0] if nearest else None


async def _suggest(request: Request, command: str) -> Response:
    raise RefusalError(request.say("unknown-command", command=f"/{command}"))


async def _unknown_button(request: Request) -> Response:
    return request.say("unknown-button")
