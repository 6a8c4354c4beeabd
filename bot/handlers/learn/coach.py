"""Hints, analyses and reviews."""

from contextlib import suppress

from bot.events import File
from bot.handlers.play.finding import played_lately
from bot.handlers.request import Request
from bot.messengers.delivery import FloodError, LineError, RejectedError
from bot.posts import post
from bot.responses import Alert, RefusalError, Response
from bot.views.coach import analysis, bare, report_post
from bot.views.history import replay_row
from engine.identifiers import holds_identifier, read_identifier
from engine.matfile import MAX_BYTES, MatchFileError, Problem
from engine.refusals import Flaw, PositionError
from service.learning.orders import Asker
from service.limits import REVIEWED_MOVES
from service.refusals import Denial, RefusedError
from texts import coaching, match_files


async def hint(request: Request, table_id: str) -> Response:
    situation, advice = await request.club.coach.hint(request.visitor.person, table_id)
    return Alert(coaching.hint(request.say, situation, advice, room=200))


async def analyse(request: Request, text: str) -> Response:
    say = request.say
    if not holds_identifier(text):
        if _document(request):
            return await match_file(request)
        if holds_identifier(quoted := _quoted(request)):
            # What follows the command can then only be a roll.
            text = f"{bare(quoted)} {text}" if text else quoted
    if not text:
        return post(say, say.html("analyse-usage"))
    try:
        situation = read_identifier(text)
    except ValueError as error:
        flaw = error.flaw if isinstance(error, PositionError) else Flaw.MALFORMED
        return post(say, say(f"analyse-{flaw}"), say.html("analyse-usage"))
    advice = await request.club.coach.analyse(situation, request.visitor.person)
    can_share = request.messenger.has_inline_mode
    return analysis(say, situation, advice, text if can_share else "")


async def review(request: Request, _text: str) -> Response:
    if _document(request) or any(map(holds_identifier, (_text, _quoted(request)))):
        return await analyse(request, _text)
    await request.claim_group_message()
    for table in await played_lately(request):
        if table.match.games[0].result:
            await request.club.reviews.of_table(
                Asker(request.visitor.person), table, _reader(request)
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
    await club.reviews.of_table(Asker(person_id), table, _reader(request))
    return request.say("review-in-private" if request.address.inline else "review-started")


async def tap_mistake(request: Request, name: str, side: str, rank: str) -> Response:
    report = await request.club.reviews.get(name)
    if report and str(request.home) in report.readers:
        replay = replay_row(request.say, request.services.links, name)
        return report_post(request.say, name, report, (int(side), int(rank)), replay)
    return request.say("review-expired")


async def match_file(request: Request) -> Response:
    """A group shares all kinds of files. Unless it was asked, the bot speaks only of matches."""
    is_asked = request.home.is_private or request.text.startswith("/")
    try:
        with suppress(*() if is_asked else (RefusalError, RefusedError)):
            await _review_file(request)
    except MatchFileError as error:
        if is_asked or error.problem is not Problem.NOT_A_MATCH:
            return match_files.refusal(request.say, error, REVIEWED_MOVES)
    return None


async def _review_file(request: Request) -> None:
    document = _document(request)
    assert document
    if (document.size) > MAX_BYTES:
        raise RefusalError(request.say("file-too-large"))
    await request.claim_group_message()
    try:
        data = await request.messenger.download(document)
    except (LineError, FloodError, RejectedError):
        raise RefusalError(request.say("file-not-fetched")) from None
    await request.club.reviews.of_file(
        Asker(request.visitor.person), request.nonce, data, _reader(request)
    )


def _document(request: Request) -> File | None:
    """The file that came with the message, or else the one that it replies to."""
    messages = request.message, request.quoted
    return next((message.file for message in messages if message and message.file), None)


def _quoted(request: Request) -> str:
    return request.quoted.text if request.quoted else ""


def _reader(request: Request) -> dict[str, str]:
    return {str(request.home): request.visitor.request}
