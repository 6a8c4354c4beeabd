"""A group that plays as one. Its votes end in an ordinary command, given by the group's seat."""

import hashlib
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from engine import commands as do
from engine.choices import answers
from engine.match import Match
from engine.notation import Leg, legs_of
from engine.refusals import Reason, Refusal
from engine.situation import situation_of
from engine.written import fit
from service.group_games.ballots import Ballot, Ballots, Option, Roster, Rosters, Voter
from service.matches.play import Play
from service.refusals import Denial, RefusedError
from service.tables.table import Begun, Running, Table
from service.tables.tables import Tables
from service.tables.visitor import Visitor
from service.timing.receipts import Receipts
from service.timing.uptime import Uptime

AFTER_A_LATE_VOTE = 20
"""If the time is up before anyone has voted, the first vote leaves the others so many seconds."""
_WHILE_DOWN = 10.0


def as_team(group: str, name: str, request: str) -> Visitor:
    """Like a guest, a team has no rating and nothing stored."""
    return Visitor(group, name, request, guest=True)


def team_key(table: Table, side: int) -> str:
    """What lets a member vote from their own chat. Only their group is shown it."""
    return hashlib.sha256(f"team {side} {table.secret}".encode()).hexdigest()[:10]


class Teams:
    def __init__(self, tables: Tables, play: Play, receipts: Receipts, uptime: Uptime) -> None:
        self._tables = tables
        self._play = play
        self._receipts = receipts
        self._uptime = uptime
        self._store = tables.store
        self.ballots = Ballots(tables.store)
        self.rosters = Rosters(tables.store)

    async def game_of(self, group: str) -> Table | None:
        """A group has one team game at a time."""
        return next((t for t in await self._tables.current(group) if t.is_team_game), None)

    async def note_starter(self, person: str, table_id: str) -> None:
        await self._store.rank(f"teams:{person}", table_id, self._store.clock())
        await self.rosters.put(table_id, Roster(starter=person))

    async def ballot(self, table: Begun) -> Ballot | None:
        """That of the open question, once someone has voted."""
        return await self.ballots.get(f"{table.id}/{table.match.question}")

    async def vote(
        self,
        visitor: Visitor,
        table: Begun,
        side: int,
        question: int,
        choice: tuple[Leg, ...] | str | int,
    ) -> Option:
        """For a play, a decision by its name, or an earlier proposal by its index."""
        if not isinstance(table, Running) or question != table.match.question:
            raise RefusedError(Denial.VOTE_CLOSED)
        if side != table.side_on_turn:
            raise RefusedError(Refusal(Reason.NOT_YOUR_TURN))
        name, ballot = f"{table.id}/{question}", await self.ballot(table)
        option = _option(table.match, choice, ballot)
        roster = await self._enrol(visitor, table.id, side)
        voter = roster.number_of(visitor.person)
        assert voter is not None

        def edit(ballot: Ballot) -> Ballot:
            voted = ballot.with_vote(voter, option)
            if ballot.is_closed and voted != ballot:
                raise RefusedError(Denial.VOTE_CLOSED)
            return voted

        await self.ballots.put(name, ballot or await self._new_ballot(table, roster), edit)
        return option

    async def close_if_due(self, name: str) -> float | None:
        """Returns when to look again."""
        table_id, _, question = name.partition("/")
        table, ballot = await self._tables.get(table_id), await self.ballots.get(name)
        if not (isinstance(table, Running) and ballot and table.match.question == int(question)):
            return None
        if not (ballot.is_closed or ballot.is_complete):
            if (now := await self._uptime.on_turn(table).beat()) is None:
                return self._store.clock() + _WHILE_DOWN
            if now < ballot.closes:
                return self._store.clock() + max(ballot.closes - now, 1)
        ballot = await self.ballots.put(name, ballot, partial(replace, is_closed=True))
        await self.rosters.change(table_id, partial(_with_turn, int(question), ballot))
        team = as_team(table.on_turn.person, "", f"vote{question}")
        with suppress(RefusedError):
            await self._play.act(
                team, table_id, _command(table.match, ballot.leader), int(question)
            )
        return None

    async def erase(self, person: str) -> None:
        def anonymous(roster: Roster) -> Roster:
            voters = (Voter("", "", v.side) if v.person == person else v for v in roster.voters)
            starter = "" if roster.starter == person else roster.starter
            return replace(roster, voters=tuple(voters), starter=starter)

        for table_id, _ in await self._store.ranking(f"teams:{person}"):
            await self.rosters.change(table_id, anonymous)

    async def _enrol(self, visitor: Visitor, table_id: str, side: int) -> Roster:
        """Someone who is in both groups votes for the one for which they voted first."""

        def enrolled(roster: Roster) -> Roster:
            if roster.number_of(visitor.person) is not None:
                return roster
            return replace(
                roster, voters=(*roster.voters, Voter(visitor.person, visitor.name, side))
            )

        roster = await self.rosters.of(table_id)
        if roster.number_of(visitor.person) is None:
            await self._store.rank(f"teams:{visitor.person}", table_id, self._store.clock())
            roster = await self.rosters.put(table_id, roster, enrolled)
        if any(voter.person == visitor.person and voter.side != side for voter in roster.voters):
            raise RefusedError(Denial.OTHER_TEAM)
        return roster

    async def _new_ballot(self, table: Running, roster: Roster) -> Ballot:
        side, now = table.side_on_turn, self._uptime.on_turn(table).now()
        start = await self._receipts.turn_start(table)
        closes = max(
            (now if start is None else start) + table.terms.turn_seconds, now + AFTER_A_LATE_VOTE
        )
        team = table.on_turn.person
        address = next((at for at, screen in table.screens.items() if screen.viewer == team), team)
        return Ballot(side, situation_of(table.match), address, closes, roster.last_voters[side])


def _option(match: Match, choice: tuple[Leg, ...] | str | int, ballot: Ballot | None) -> Option:
    """Refuses all but a whole and legal answer to the open question."""
    if isinstance(choice, int):
        if not ballot or choice >= len(ballot.options):
            raise RefusedError(Denial.STALE)
        return ballot.options[choice]
    if isinstance(choice, str) == bool(match.moving):
        raise RefusedError(Refusal(Reason.NOT_NOW))
    if isinstance(choice, str):
        _command(match, choice)
        return choice
    assert match.moving
    turn = match.turn(match.moving.roll)
    if isinstance(steps := fit(turn, turn.start, choice), Refusal):
        raise RefusedError(steps)
    if not (rest := turn.forced(turn.start.after(*steps))):
        raise RefusedError(Denial.WHOLE_PLAY)
    return steps + rest.steps


def _command(match: Match, option: Option) -> do.PlayerCommand:
    if not isinstance(option, str):
        return do.PlayWritten(legs_of(option))
    for choice in answers(match, match.waiting_for or 0):
        if choice.name == option:
            return choice.command
    raise RefusedError(Refusal(Reason.NOT_NOW))


def _with_turn(question: int, ballot: Ballot, roster: Roster) -> Roster:
    if question in roster.decided:
        return roster
    voters, (first, second) = frozenset(ballot.votes), roster.last_voters
    last_voters = (first, voters) if ballot.side else (voters, second)
    return replace(roster, decided=(*roster.decided, question), last_voters=last_voters)
