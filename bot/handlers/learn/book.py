"""The rules book."""

from bot.handlers.learn import questions
from bot.handlers.request import Request
from bot.posts import Post
from bot.responses import Response
from bot.views.learning import contents, page_post
from texts.book import PAGES, find_page
from texts.catalogue import Words
from texts.questions import is_question

_LONGEST_TITLE = 3


async def rules(request: Request, topic: str) -> Response:
    if not topic:
        return contents(request.say)
    is_title = len(topic.split()) <= _LONGEST_TITLE and not is_question(topic)
    if is_title and (page := find_page(topic)):
        return page_post(request.say, page)
    return await questions.ask(request, topic)


async def tips(request: Request, _text: str) -> Response:
    return _page(request.say, "tips")


async def turn_to(request: Request, key: str) -> Response:
    return _page(request.say, key)


def _page(say: Words, key: str) -> Post:
    page = next((page for page in PAGES if page.key == key), None)
    return page_post(say, page) if page else contents(say)
