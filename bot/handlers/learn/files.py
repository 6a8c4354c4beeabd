"""A file that is sent to the bot: a match, several of them, or a position."""

from contextlib import suppress

from bot import buttons
from bot.events import File
from bot.handlers.play.typed_positions import pasted_position
from bot.handlers.request import Request
from bot.messengers.delivery import FloodError, LineError, RejectedError
from bot.posts import post
from bot.responses import RefusalError, Response
from bot.views.coach import analysis
from engine.identifiers import MAX_IDENTIFIER, holds_identifier
from engine.matfile import MAX_BYTES, MatchFileError, Problem, SeveralMatchesError
from engine.matfile.encoding import decode
from engine.situation import Situation
from service.learning.orders import Asker
from service.limits import REVIEWED_MOVES, REVIEWS_KEPT
from service.refusals import RefusedError
from storage.documents import Document, Documents
from storage.store import Store
from texts import match_files


class SentFile(Document, frozen=True):
    file: File


class SentFiles(Documents[SentFile]):
    """Those whose sender is asked which match is meant. Each is named `PERSON/NONCE`."""

    kept_for = REVIEWS_KEPT

    def __init__(self, store: Store) -> None:
        super().__init__(store, "sent-file", SentFile)


async def match_file(request: Request) -> Response:
    """A group shares all kinds of files. Unless it was asked, the bot speaks only of matches."""
    file, is_asked = document_of(request), request.home.is_private or request.text.startswith("/")
    assert file
    with suppress(*() if is_asked else (RefusalError, RefusedError)):
        return await _read(request, file, is_asked=is_asked)
    return None


async def tap_which(request: Request, owner: str, name: str, number: str) -> Response:
    request.must_be(owner)
    if not (sent := await SentFiles(request.club.store).get(f"{owner}/{name}")):
        return request.say("file-not-fetched")
    return await _read(request, sent.file, int(number))


async def _read(
    request: Request, file: File, number: int = 0, *, is_asked: bool = True
) -> Response:
    say, person = request.say, request.visitor.person
    data = await _download(request, file)
    try:
        await request.club.reviews.of_file(
            Asker(person), request.nonce, data, reader_of(request), number
        )
    except SeveralMatchesError as several:
        await SentFiles(request.club.store).put(f"{person}/{request.nonce}", SentFile(file))
        titles = enumerate(match_files.titles(say, several), 1)
        rows = [[buttons.WHICH_MATCH(title, person, request.nonce, n)] for n, title in titles]
        return post(say, match_files.refusal(say, several, REVIEWED_MOVES), rows=rows)
    except MatchFileError as error:
        if error.problem is Problem.NOT_A_MATCH and not is_asked:
            return None
        if error.problem is Problem.NOT_A_MATCH and holds_identifier(
            text := decode(data[:MAX_IDENTIFIER])
        ):
            return await analysed(request, (await pasted_position(request, text)).situation)
        return match_files.refusal(say, error, REVIEWED_MOVES)
    return None


async def _download(request: Request, file: File) -> bytes:
    if file.size > MAX_BYTES:
        raise RefusalError(request.say("file-too-large"))
    if file.name.lower().endswith(".xgp"):
        raise RefusalError(request.say("file-xgp"))
    await request.claim_group_message()
    try:
        return await request.messenger.download(file)
    except (LineError, FloodError, RejectedError):
        raise RefusalError(request.say("file-not-fetched")) from None


async def analysed(request: Request, situation: Situation, *, deeper: bool = False) -> Response:
    advice = await request.club.coach.analyse(situation, request.visitor.person, deeper=deeper)
    can_share = request.messenger.has_inline_mode
    return analysis(request.say, situation, advice, can_share=can_share, is_deeper=deeper)


def document_of(request: Request) -> File | None:
    """The file that came with the message, or else the one that it replies to."""
    messages = request.message, request.quoted
    return next((message.file for message in messages if message and message.file), None)


def reader_of(request: Request) -> dict[str, str]:
    return {str(request.home): request.visitor.request}
