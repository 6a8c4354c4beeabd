"""Hints, analyses and reviews."""

from telegram.error import TelegramError

from bot.handlers.play.finding import played_lately
from bot.handlers.request import Answer, Request
from bot.posts import Alert, post
from bot.views.coach import analysis, report_post
from engine.identifiers import read_identifier
from engine.matfile import MAX_BYTES, MatchFileError
from engine.refusals import Flaw, PositionError
from service.limits import REVIEWED_MOVES
from service.refusals import Denial, RefusedError
from texts import coaching


async def hint(request: Request, table_id: str) -> Answer:
    situation, advice = await request.club.coach.hint(request.visitor.person, table_id)
    return Alert(coaching.hint(request.say, situation, advice, room=200))


async def analyse(request: Request, text: str) -> Answer:
    say = request.say
    if not text:
        return post(say, say.html("analyse-usage"))
    try:
        situation = read_identifier(text)
    except ValueError as error:
        flaw = error.flaw if isinstance(error, PositionError) else Flaw.MALFORMED
        return post(say, say(f"analyse-{flaw}"), say.html("analyse-usage"))
    return analysis(say, situation, await request.club.coach.analyse(situation))


async def review(request: Request, _text: str) -> Answer:
    await request.claim_group_message()
    for table in await played_lately(request):
        if table.match and table.match.games[0].result:
            await request.club.reviews.of_table(request.visitor.person, table, _reader(request))
            return None
    raise RefusedError(Denial.NOTHING_TO_REVIEW)


async def tap_review(request: Request, table_id: str) -> Answer:
    club, person_id = request.club, request.visitor.person
    if request.address.inline and not (
        (person := await club.people.get(person_id)) and person.address
    ):
        return Alert(request.say("review-open-bot"))
    await request.claim_group_message()
    await club.reviews.of_table(person_id, await club.tables.need(table_id), _reader(request))
    return request.say("review-in-private" if request.address.inline else "review-started")


async def tap_mistake(request: Request, name: str, side: str, rank: str) -> Answer:
    if report := await request.club.reviews.get(name):
        return report_post(request.say, name, report, (int(side), int(rank)))
    return request.say("review-expired")


async def match_file(request: Request) -> Answer:
    assert request.update.message
    say, document = request.say, request.update.message.document
    if not document or not (document.file_name or "").lower().endswith((".mat", ".txt")):
        return say("file-kind") if request.home.is_private else None
    if (document.file_size or 0) > MAX_BYTES:
        return say("file-too-large")
    await request.claim_group_message()
    try:
        data = bytes(await (await document.get_file()).download_as_bytearray())
    except TelegramError:
        return say("file-not-fetched")
    try:
        await request.club.reviews.of_file(
            request.visitor.person, request.nonce, data, _reader(request)
        )
    except MatchFileError as error:
        return say(f"file-{error.problem}", line=error.line, moves=REVIEWED_MOVES)
    return None


def _reader(request: Request) -> dict[str, str]:
    return {str(request.home): request.visitor.request}
