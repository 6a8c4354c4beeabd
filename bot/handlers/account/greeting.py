"""/start and its links, /help, and the language."""

import re

from bot.handlers.account import history
from bot.handlers.group_games import teams
from bot.handlers.learn import book, glossary, puzzles
from bot.handlers.play import challenges, games, voting, watching
from bot.handlers.request import Request
from bot.handlers.tournaments import entering
from bot.responses import Response
from bot.views.group import greeting
from bot.views.welcome import help_post, language_choice, welcome
from service.ids import ID_PATTERN
from service.wording import support
from texts.catalogue import LANGUAGES, Language, words
from texts.spellings import folded


async def start(request: Request, parameter: str) -> Response:
    if request.home.is_private:
        if found := re.fullmatch(f"({ID_PATTERN})(?:-([0-9]{{1,6}}))?", parameter):
            return await challenges.follow_link(request, *found.groups("0"))
        if found := re.fullmatch(f"board-({ID_PATTERN})", parameter):
            return await games.bring_up(request, found[1])
        if found := re.fullmatch(f"watch-({ID_PATTERN})", parameter):
            return await watching.watch(request, found[1])
        if found := re.fullmatch(f"past-({ID_PATTERN})", parameter):
            return await history.open_match(request, request.visitor.person, found[1])
        if found := re.fullmatch(f"daily-(-[0-9]+)-({ID_PATTERN})", parameter):
            return await puzzles.daily(request, found[1], found[2])
        if found := re.fullmatch(f"enter-({ID_PATTERN})(-shared)?", parameter):
            return await entering.enter(request, found[1], is_outsider=bool(found[2]))
        if found := re.fullmatch(f"vote-({ID_PATTERN})-([0-9a-f]{{10}})", parameter):
            return await voting.own_board(request, found[1], found[2])
        if found := re.fullmatch(f"team-({ID_PATTERN})", parameter):
            return await teams.how_to_accept(request, found[1])
        if found := re.fullmatch("page-(.+)", parameter):
            return await book.turn_to(request, found[1])
        if found := re.fullmatch("term-(.+)", parameter):
            return await glossary.glossary(request, found[1])
        if parameter == "board":
            return await watching.own_game(request)
        if parameter not in ("", "inline"):
            return request.say("link-unknown")
    elif found := re.fullmatch(f"team-({ID_PATTERN})", parameter):
        return await teams.accept(request, found[1])
    return welcome(request.say, request.services.links, private=request.home.is_private)


async def help_(request: Request, _text: str) -> Response:
    messenger = request.messenger
    say, operator = request.say, request.club.operator
    more = [*support(say, operator), *([say("help-owners")] if request.is_owner else [])]
    return help_post(say, messenger.username, *more, has_inline_mode=messenger.has_inline_mode)


async def language(request: Request, text: str) -> Response:
    for code in LANGUAGES:
        if folded(text) in map(folded, words(code).names):
            return await switch_language(request, code, "choice")
    return language_choice(request.say)


async def switch_language(request: Request, code: Language, place: str) -> Response:
    if (await request.club.groups.of(request.home.chat)).language_locked:
        request.must_be_admin("admins-set-language")
    await request.claim_group_message()
    request = (await request.remembering(language=code)).speaking(code)
    for table in await request.club.tables.current(str(request.home.chat)):
        await request.club.tables.refresh(request.visitor, table.id)
    match place:
        case "welcome":
            return await start(request, "")
        case "help":
            return await help_(request, "")
        case "greeting":
            return greeting(request.say, request.messenger.username)
        case "card":
            return request.say("language-choice")
        case _:
            return language_choice(request.say)
