"""/glossary, and its buttons."""

from bot.handlers.learn import questions
from bot.handlers.request import Request
from bot.responses import Response
from bot.views.glossary import subject_post, subjects_post, term_post, unknown_post
from texts.glossary import TERMS, find_term, nearest_terms
from texts.questions import is_question

_LONGEST_NAME = 3
"""More words that name no term are taken for a question."""


async def glossary(request: Request, query: str) -> Response:
    if not query:
        return subjects_post(request.say)
    if term := find_term(query):
        return term_post(request.say, term)
    if len(query.split()) > _LONGEST_NAME or is_question(query.rstrip("?؟")):
        return await questions.ask(request, query)
    return unknown_post(request.say, query, nearest_terms(query))


async def tap_subjects(request: Request) -> Response:
    return subjects_post(request.say)


async def tap_subject(request: Request, subject: str, page: str) -> Response:
    return subject_post(request.say, subject, int(page))


async def tap_term(request: Request, key: str) -> Response:
    return term_post(request.say, next(term for term in TERMS if term.key == key))
