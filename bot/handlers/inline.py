"""What typing the bot's name offers in any chat: a challenge, an answer or a position."""

import re

from bot.events import InlineQuery
from bot.handlers.learn import sharing
from bot.handlers.learn.questions import askers_language
from bot.handlers.play.typed_terms import UnclearTermsError, read_terms
from bot.handlers.request import Request
from bot.messengers.api.markup import with_diagram
from bot.messengers.delivery import Offer
from bot.posts import Key, Post, post
from bot.views.answers import answer_post, book_label, others_label
from bot.views.card import card, invitation
from service.ids import ID_PATTERN
from service.limits import COMMANDS
from service.tables.screen import Screen
from service.tables.table import is_open
from service.wording import terms_line
from texts import questions
from texts.glossary import search_terms
from texts.typed import command_for

_WANTING_A_GAME = "start-game", "play-friend"


async def offer(request: Request, query: InlineQuery) -> None:
    text, note = query.text.strip(), None
    if not (results := await _position(request, text)):
        results, note = await _challenges_and_answers(request, text)
    person = await request.club.people.get(request.visitor.person)
    # Only a board in a private chat can lend an inline message its picture.
    if not note and not (person and person.address):
        note = request.say("inline-open-bot")
    await request.messenger.answer_inline(query.id, results, note)


async def answer_as_guest(request: Request, query: InlineQuery) -> None:
    """There is no list to choose from, so it answers only what it is sure of."""
    text = re.sub(f"(?i)@{request.messenger.username}\\b", " ", query.text).strip(" ,،\n")
    offers, note = await _position(request, text), None
    if not offers:
        offers, note = await _challenges_and_answers(request, text)
    if note or not offers:
        say, links = request.say, request.services.links
        key = Key(say("button-open-bot"), url=links.start("help"))
        unsure = post(say, say("guest-unsure", bot=f"@{request.messenger.username}"), rows=[[key]])
        offers = [Offer("unsure", say("inline-unsure"), "", unsure)]
    await request.messenger.answer_guest(query.id, offers[0])


async def _position(request: Request, text: str) -> list[Offer]:
    if not (found := sharing.position_in(request, text)):
        return []
    file_id = await sharing.picture_of(request, found)
    shown = found if file_id else Post(with_diagram(found))
    return [Offer("position", request.say("shared-position"), text, shown, file_id)]


async def _challenges_and_answers(request: Request, text: str) -> tuple[list[Offer], str | None]:
    """Also what to say above them, if they are only the nearest to a question with no answer."""
    challenges = await _challenges(request, "" if command_for(text) == "play" else text)
    terms = [questions.ANSWERS[f"term-{term.key}"] for term in search_terms(text)]
    if challenges:
        return [*challenges, *(_answer(request, term, text) for term in terms)], None
    reading = questions.ask(text)
    request = request.speaking(askers_language(text, reading))
    if reading.answer and reading.answer.key in _WANTING_A_GAME and not questions.is_question(text):
        return await _challenges(request, ""), None
    found = [*terms, reading.answer] if reading.answer else terms
    answers = {answer.key: answer for answer in (*found, *reading.nearest)}
    results = [_answer(request, a, text) for a in answers.values()]
    return results, None if found else request.say("inline-unsure")


def _answer(request: Request, answer: questions.Answer, asked: str) -> Offer:
    """Its "Not my question" opens the list from which it was chosen."""
    say, rule_set, page = request.say, request.chat.terms.rule_set, answer.page
    link = request.services.links.start(f"page-{page}")
    book = [Key(book_label(say, page), url=link)] if page else []
    shared = answer_post(say, answer, rule_set, [*book, Key(others_label(say), inline_query=asked)])
    return Offer(answer.key, answer.question(say), answer.text(say, rule_set), shared)


async def _challenges(request: Request, text: str) -> list[Offer]:
    say, club, links = request.say, request.club, request.services.links
    if re.fullmatch(ID_PATTERN, text):
        table = await club.tables.get(text)
        if not is_open(table) or table.side_of(request.visitor.person) != 0:
            return []
        shown = invitation(say, table, links)
    else:
        try:
            terms, username, _ = read_terms(text, request.chat.terms)
        except UnclearTermsError:
            return []
        if username:
            # Such a card cannot keep its seat for one person.
            return []
        if await club.store.spend(f"inline:{request.visitor.person}", [COMMANDS]):
            return []
        # Saved already, because the card must show the seal of a secret that is fixed.
        draft = club.challenges.draft(request.nonce, "inline", terms, {})
        if not is_open(table := await club.challenges.open(draft, request.visitor, listed=False)):
            return []
        shown = card(say, table, Screen(is_inline=True), links)
    return [Offer(table.id, f"🎲 {say('inline-challenge')}", terms_line(say, table), shown)]
