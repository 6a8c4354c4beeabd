"""Whatever is said to the bot without a command."""

from bot.handlers.learn import questions
from bot.handlers.play import turns
from bot.handlers.play.finding import replied_table
from bot.handlers.request import Answer, Request
from texts.questions import ask, is_question


async def talk(request: Request) -> Answer:
    text = request.text
    if await turns.is_a_move(request, text):
        return await turns.move(request, text)
    if is_question(text):
        return await questions.ask(request, text)
    # Under a board people talk to each other, and in a group a shrug is only noise.
    if await replied_table(request) or (request.home.is_group and not ask(text).answer):
        return None
    return await questions.ask(request, text)


async def other_media(request: Request) -> Answer:
    return request.say("text-only")
