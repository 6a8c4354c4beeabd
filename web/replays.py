"""What a page may ask about a match that is over: its replay, and the proof of its dice."""

from typing import Annotated

from msgspec import Meta

from engine.matfile import MAX_BYTES, MatchFileError, SeveralMatchesError
from engine.record import Played, Rolled
from engine.robot import available
from service.club import Club
from service.ids import ID_PATTERN, new_id
from service.learning.history import LINK_PATTERN, Replay
from service.limits import HOUR, MINUTE, REVIEWED_MOVES
from service.refusals import Denial, RefusedError
from service.tables.table import Finished
from service.wording import names_at
from storage.store import Rate
from texts import match_files
from texts.catalogue import Words
from web.access import allowances
from web.access.clients import Client
from web.access.refusals import TurnedAwayError
from web.messages import MAX_SIZE, Hello
from web.payloads.replay_views import candidates, reasons, replay_view

MAX_UPLOAD = MAX_BYTES * 4 // 3 + MAX_SIZE
"""The file comes in base64."""

_REPLAYS = allowances.Allowance("replays", (Rate(120, MINUTE), Rate(2000, HOUR)))
_Link = Annotated[str, Meta(pattern=rf"\A{LINK_PATTERN}\Z")]


class OfTable(Hello, frozen=True, kw_only=True):
    table: Annotated[str, Meta(pattern=rf"\A{ID_PATTERN}\Z")]


class OfGame(Hello, frozen=True, kw_only=True):
    link: _Link
    game: Annotated[int, Meta(ge=1)]
    side: Annotated[int, Meta(ge=0, le=1)]


class OfDecision(Hello, frozen=True, kw_only=True):
    link: _Link
    number: Annotated[int, Meta(ge=0)]


class Upload(Hello, frozen=True, kw_only=True):
    file: bytes
    number: int = 0
    """Which of several matches, from 1."""


class Replays:
    def __init__(self, club: Club, client: Client, say: Words) -> None:
        self._club = club
        self._client = client
        self._say = say
        self._think = club.pool.think
        self._turn = client.asker.turn

    async def link(self, asked: OfTable) -> object:
        await _REPLAYS.spend(self._club.store, self._client)
        person = self._client.visitor("", "").person
        past = await self._club.history.match(person, asked.table)
        return {"link": await self._club.history.link(past), "side": past.side}

    async def upload(self, upload: Upload) -> object:
        await _REPLAYS.spend(self._club.store, self._client)
        if not self._client.person:
            raise TurnedAwayError("no-cookie")
        name = new_id()
        try:
            await self._club.reviews.of_file(
                self._client.asker, name, upload.file, {}, upload.number
            )
        except SeveralMatchesError as error:
            question = match_files.refusal(self._say, error, REVIEWED_MOVES)
            return {"refusal": question, "matches": match_files.titles(self._say, error)}
        except MatchFileError as error:
            return {"refusal": match_files.refusal(self._say, error, REVIEWED_MOVES)}
        return {"link": name}

    async def game(self, asked: OfGame) -> object:
        replay = await self._replay(asked.link)
        game = min(asked.game, len(replay.record.games))
        view = await self._think(self._turn, replay_view, asked.language, replay, game, asked.side)
        return {"view": view, "refusal": None if available() else self._say("refused-no-coach")}

    async def reasons(self, asked: OfDecision) -> object:
        if not available():
            raise RefusedError(Denial.NO_COACH)
        replay = await self._replay(asked.link)
        lines = await self._think(self._turn, reasons, asked.language, replay, asked.number)
        return {"lines": lines}

    async def candidates(self, asked: OfDecision) -> object:
        if not available():
            raise RefusedError(Denial.NO_COACH)
        replay = await self._replay(asked.link)
        return {
            "lines": await self._think(self._turn, candidates, asked.language, replay, asked.number)
        }

    async def _replay(self, link: str) -> Replay:
        await _REPLAYS.spend(self._club.store, self._client)
        if replay := await self._club.history.replay(link):
            return replay
        raise TurnedAwayError("no-replay")

    async def dice(self, asked: OfTable) -> object:
        """The rolls as they were played. Whether they are the right ones is the page's to say."""
        await _REPLAYS.spend(self._club.store, self._client)
        table = await self._club.tables.need(asked.table)
        self._client.check_may_see(table)
        if not isinstance(table, Finished):
            raise TurnedAwayError("no-secret")
        games = [
            [(e.side, *e.roll) for e in game.entries if isinstance(e, Played | Rolled)]
            for game in table.match.games
        ]
        proof = {
            "secret": table.revealed_secret,
            "seed": table.seed,
            "names": names_at(self._say, table),
            "rolls_again": table.match.rules.starter_rolls_again,
            "first_roll": table.terms.first_roll,
            "games": games,
        }
        return {"proof": proof}
