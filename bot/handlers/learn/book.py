"""The rules book and the glossary."""

from bot.handlers.request import Answer, Request
from bot.views.learning import contents, page_post, term_list, term_post
from texts.book import PAGES, find_page
from texts.glossary import TERMS, find_term, nearest_terms, term_asked_about


async def rules(request: Request, topic: str) -> Answer:
    if not topic:
        return contents(request.say)
    if page := find_page(topic):
        return page_post(request.say, page)
    if term := find_term(topic):
        return term_post(request.say, term)
    return contents(request.say, request.say("no-such-topic"), "")


async def tips(request: Request, _text: str) -> Answer:
    return await turn_to(request, "tips")


async def turn_to(request: Request, key: str) -> Answer:
    page = next((page for page in PAGES if page.key == key), None)
    return page_post(request.say, page) if page else contents(request.say)


async def glossary(request: Request, query: str) -> Answer:
    say = request.say
    if not query:
        return term_list(say, say.html("glossary"), TERMS)
    if term := find_term(query) or term_asked_about(query):
        return term_post(say, term)
    return term_list(say, say("no-such-term"), nearest_terms(query) or TERMS)


async def tap_term(request: Request, key: str) -> Answer:
    await request.send(term_post(request.say, next(term for term in TERMS if term.key == key)))
    return None


async def question(request: Request, text: str) -> Answer:
    term = term_asked_about(text)
    return term_post(request.say, term) if term else request.say("not-understood")
