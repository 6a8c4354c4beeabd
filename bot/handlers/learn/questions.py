"""Questions in people's own words, and the first lesson."""

from bot import buttons
from bot.handlers.play.finding import tables_at_hand
from bot.handlers.play.turns import about_turn
from bot.handlers.request import Answer, Request
from bot.posts import Alert, Post, post
from bot.views.answers import answer_post, book_label, lesson_post, unsure
from texts import lesson, questions
from texts.catalogue import Words, words

_SENTENCE = 3
"""Fewer words may well be a term of the other language, asked about in the chat's own."""


async def ask(request: Request, text: str) -> Answer:
    if not text:
        return post(request.say, request.say.html("ask-usage"))
    reading = questions.ask(text)
    say = words(reading.language) if len(text.split()) >= _SENTENCE else request.say
    if reading.answer:
        return await _answered(request, say, reading.answer)
    return unsure(say, reading.nearest)


async def tap_question(request: Request, key: str) -> Answer:
    if not (answer := questions.ANSWERS.get(key)):
        return request.say("unknown-button")
    await request.send(await _answered(request, request.say, answer))
    return None


async def _answered(request: Request, say: Words, answer: questions.Answer) -> Post:
    """For the rules of the asker's game, or else of their chat."""
    person = request.visitor.person
    table = next((t for t in await tables_at_hand(request) if person in t.people), None)
    book = buttons.OPEN_PAGE(book_label(say, answer.page), answer.page) if answer.page else None
    if table and answer.about_now:
        return post(say, *about_turn(say, table, person), rows=[[book]] if book else [])
    return answer_post(say, answer, (table or request.chat).terms.rule_set, book)


async def first_lesson(request: Request, _text: str) -> Answer:
    return lesson_post(request.say, lesson.moment(request.say))


async def tap_lesson(request: Request, code: str) -> Answer:
    now = lesson.moment(request.say, code)
    return Alert(now.objection) if now.objection else lesson_post(request.say, now)
