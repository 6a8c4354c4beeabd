"""Questions in people's own words, and the first lesson."""

from collections.abc import Sequence

from bot import buttons
from bot.handlers.play.finding import tables_at_hand
from bot.handlers.request import Request
from bot.posts import Post, post
from bot.responses import Alert, Response
from bot.views.answers import (
    answer_post,
    book_label,
    lesson_post,
    marked_answers,
    offer,
    others_key,
)
from service.learning import this_game
from texts import lesson, questions
from texts.catalogue import Language
from texts.questions.answers import Definition


async def ask(request: Request, text: str) -> Response:
    if not text:
        return post(request.say, request.say.html("ask-usage"))
    return await answer(request, text, questions.ask(text))


async def answer(request: Request, text: str, reading: questions.Reading) -> Post:
    request = request.speaking(askers_language(text, reading))
    if reading.answer:
        return await _answered(request, reading.answer, reading.nearest)
    return offer(request.say, request.say("answer-unsure"), reading.nearest)


def askers_language(text: str, reading: questions.Reading) -> Language | None:
    """None for a word or two that may be a term of the other language, or a stray "ok"."""
    may_be_term = not reading.answer or isinstance(reading.answer, Definition)
    return reading.language if len(text.split()) >= (3 if may_be_term else 2) else None


async def tap_question(request: Request, key: str) -> Response:
    if not (found := questions.ANSWERS.get(key)):
        return request.say("unknown-button")
    return await _answered(request, found)


async def tap_others(request: Request, marks: str) -> Response:
    return offer(request.say, request.say("answer-others"), marked_answers(marks))


async def _answered(
    request: Request, answer: questions.Answer, nearest: Sequence[questions.Answer] = ()
) -> Post:
    """For the rules of the asker's game, or else of their chat."""
    say, person = request.say, request.visitor.person
    tables = await tables_at_hand(request)
    own = next((table for table in tables if person in table.people), None)
    meant = own or next(iter(tables), None)
    facts = await this_game.facts(say, answer, meant, person, request.club.receipts)
    keys = [buttons.OPEN_PAGE(book_label(say, answer.page), answer.page)] if answer.page else []
    if nearest:
        keys.append(others_key(say, nearest))
    return answer_post(say, answer, (own or request.chat).terms.rule_set, keys, facts)


async def first_lesson(request: Request, _text: str) -> Response:
    return lesson_post(request.say, lesson.moment(request.say))


async def tap_lesson(request: Request, code: str) -> Response:
    now = lesson.moment(request.say, code)
    return Alert(now.objection) if now.objection else lesson_post(request.say, now)
