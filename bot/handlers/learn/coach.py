"""Hints, analyses and reviews."""

from bot import buttons
from bot.handlers.learn.files import analysed, document_of, match_file, reader_of
from bot.handlers.play.challenges import robot_from
from bot.handlers.play.finding import played_lately, replied_table
from bot.handlers.play.typed_positions import pasted_position, without_rule_set
from bot.handlers.request import Request
from bot.posts import post
from bot.responses import Alert, Response
from bot.views.coach import bare, report_post
from bot.views.history import replay_row
from engine.identifiers import holds_identifier, read_identifier
from engine.rules import RULE_SETS, RuleSet
from engine.situation import situation_of
from service.learning.orders import Asker
from service.refusals import Denial, RefusedError
from service.tables.table import Running
from texts import coaching


async def hint(request: Request, table_id: str) -> Response:
    situation, advice = await request.club.coach.hint(request.visitor.person, table_id)
    return Alert(coaching.hint(request.say, situation, advice, room=200))


async def analyse(request: Request, text: str) -> Response:
    say = request.say
    if not holds_identifier(text):
        if document_of(request):
            return await match_file(request)
        if isinstance(table := await replied_table(request), Running):
            situation, (named, _) = situation_of(table.match), without_rule_set(text)
            return await analysed(
                request, situation.under(RULE_SETS[named]) if named else situation
            )
        if quoted := _quoted_position(request):
            # What follows the command can then only be a roll, or the rules.
            text = f"{bare(quoted)} {text}" if text else quoted
    if not text:
        return post(say, say.html("analyse-usage"))
    return await analysed(request, (await pasted_position(request, text)).situation)


async def tap_study(request: Request, action: str, rule_set: RuleSet, identifier: str) -> Response:
    try:
        situation = read_identifier(identifier).under(RULE_SETS[rule_set])
    except ValueError:
        return request.say("analyse-unsupported")
    if action == "play":
        return await robot_from(request, situation)
    return await analysed(request, situation, deeper=True)


async def review(request: Request, _text: str) -> Response:
    if document_of(request) or holds_identifier(_text) or _quoted_position(request):
        return await analyse(request, _text)
    await request.claim_group_message()
    for table in await played_lately(request):
        if table.match.games[0].result:
            await request.club.reviews.of_table(
                Asker(request.visitor.person), table, reader_of(request)
            )
            return None
    raise RefusedError(Denial.NOTHING_TO_REVIEW)


async def tap_review(request: Request, table_id: str) -> Response:
    club, person_id = request.club, request.visitor.person
    if request.address.inline and not (
        (person := await club.people.get(person_id)) and person.address
    ):
        return Alert(request.say("review-open-bot"))
    await request.claim_group_message()
    table = await club.tables.need(table_id)
    table.check_visible_to(person_id, at=str(request.address))
    await club.reviews.of_table(Asker(person_id), table, reader_of(request))
    return request.say("review-in-private" if request.address.inline else "review-started")


async def tap_mistake(request: Request, name: str, side: str, rank: str) -> Response:
    report = await request.club.reviews.get(name)
    if report and str(request.home) in report.readers:
        replay = replay_row(request.say, request.services.links, name)
        return report_post(request.say, name, report, (int(side), int(rank)), replay)
    return request.say("review-expired")


def _quoted_position(request: Request) -> str:
    """From the text of the message that is replied to, or else from its buttons."""
    if not (quoted := request.quoted):
        return ""
    if holds_identifier(quoted.text):
        return quoted.text
    keys = (buttons.split_language(data)[0] for data in quoted.buttons)
    return next((found[3] for key in keys if (found := buttons.STUDY.pattern.fullmatch(key))), "")
