"""Runs a tournament: starts it, begins and ends its matches, and keeps its deadlines."""

import asyncio
import secrets
from functools import partial

from msgspec.structs import replace

from engine.commands import Concede
from engine.tournaments import progress
from engine.tournaments.draw import FEWEST, Pairing, Result
from service.limits import ADJOURNED_AFTER, OVERDUE_AFTER
from service.matches.challenges import Challenges
from service.matches.play import Play
from service.members.standings import Standings
from service.tables.screen import Screen
from service.tables.table import Finished, Running, Table
from service.tables.tables import Tables
from service.tables.visitor import Visitor
from service.tournaments.documents import TournamentDocuments
from service.tournaments.tournament import (
    CARD_LIFE,
    REMINDED_BEFORE_THE_START,
    Call,
    Ruling,
    Tournament,
)
from texts.zones import next_week

_WHILE_DOWN = 10.0


class Director:
    """Every step brings the tables in line with the tournament, and so is safe to repeat."""

    def __init__(
        self,
        tournaments: TournamentDocuments,
        tables: Tables,
        challenges: Challenges,
        play: Play,
        standings: Standings,
    ) -> None:
        self._tournaments = tournaments
        self._tables = tables
        self._challenges = challenges
        self._play = play
        self._standings = standings
        self._clock, self._uptime = tables.store.clock, tournaments.uptime

    async def count(self, table_id: str) -> None:
        """Enter an ended table in its players' records, and in its tournament."""
        await self._standings.count(table_id)
        table = await self._tables.get(table_id)
        if isinstance(table, Finished) and table.tournament:
            await self._tournaments.change(table.tournament, lambda t: self._with_result(t, table))

    async def advance(self, tournament_id: str) -> float | None:
        """Do whatever is due, and return when to look again."""
        now = self._clock()
        if not (tournament := await self._tournaments.get(tournament_id)):
            return None
        pairings = tournament.draw.by_key if tournament.draw else {}
        answered = [(pairings[key], c) for key, c in tournament.calls.items() if c.is_answered]
        uptime = self._uptime.of(tournament.group_id)
        await asyncio.gather(*(self._tend(tournament, *each) for each in answered))
        for table_id in tournament.voided:
            await self._void(tournament_id, table_id)
        if tournament.ended:
            await self._wind_up(tournament)
            return None
        if (running := await uptime.beat()) is None:
            return self._clock() + _WHILE_DOWN
        if tournament.is_open:
            return await self._start_if_due(tournament, uptime.resumed)

        def in_time(latest: Tournament) -> Tournament:
            if latest.plan.terms.is_live and uptime.resumed > latest.interrupted:
                latest = latest.after_outage(uptime.resumed, running)
            return latest.after_deadlines(self._clock(), running)

        await self._tournaments.change(tournament_id, in_time)
        waits = [call.due - running for _, call in tournament.called() if call.has_deadline]
        # So often that any long outage finds it overdue.
        return now + max(min(*waits, ADJOURNED_AFTER), 1) if waits else None

    async def _start_if_due(self, card: Tournament, resumed: float) -> float | None:
        now, starts = self._clock(), card.started or card.plan.starts
        reminder = card.plan.starts and card.plan.starts - REMINDED_BEFORE_THE_START
        if now < (due := starts or (card.postponed or card.created) + CARD_LIFE):
            if not reminder or card.is_reminded or reminder < card.created:
                return due
            if now < reminder:
                return reminder
            new = replace(card, is_reminded=True, raised=card.raised + 1)
        elif starts and resumed > starts + OVERDUE_AFTER:
            plan = replace(card.plan, starts=None)
            new = replace(card, plan=plan, started=None, postponed=now, raised=card.raised + 1)
        elif not starts or len(card.entrants) < FEWEST:
            new = replace(card, closed="too-few" if starts else "expired", ended=now)
        else:
            points = {e: (await self._standings.of(e.person)).rating.points for e in card.entrants}
            by_seed = tuple(sorted(points, key=lambda e: -points[e]))
            seeded = replace(card, entrants=by_seed, interrupted=resumed)
            draw = progress.begun(card.plan.format, len(points), card.plan.rounds)
            new = self._tournaments.with_draw(seeded, draw)
        await self._tournaments.change(card.id, lambda latest: new if latest == card else latest)
        return None

    async def _wind_up(self, ended: Tournament) -> None:
        tournaments, now = self._tournaments, self._clock()
        if ended.repeats and ended.plan.weekly and now < (ended.ended or 0) + CARD_LIFE:
            plan = replace(ended.plan, starts=next_week(ended.plan.weekly, ended.plan.zone, now))
            following = Tournament(
                ended.next_id,
                ended.group_id,
                ended.address,
                ended.organiser,
                plan,
                secrets.token_hex(32),
                now,
                ended.thread,
                misses=ended.misses + 1 if ended.closed else 0,
            )
            for owner in filter(None, [ended.group_id, ended.organiser.person]):
                await tournaments.list_under(owner, following.id)
            await tournaments.put(following.id, following)
        if ended.closed:
            await tournaments.list_under(ended.group_id, ended.id, listed=False)

    async def _void(self, tournament_id: str, table_id: str) -> None:
        """A match that no longer counts moves no rating. If it is running, it may go on for fun."""

        def void(table: Table) -> Table:
            is_running = isinstance(table, Running)
            terms = replace(table.terms, rated=False) if is_running else table.terms
            return replace(table, terms=terms, ruling="void" if is_running else table.ruling)

        def done(tournament: Tournament) -> Tournament:
            return replace(tournament, voided=tuple(t for t in tournament.voided if t != table_id))

        await self._tables.change(table_id, void)
        await self._standings.strike(table_id)
        await self._tournaments.change(tournament_id, done)

    async def _tend(self, tournament: Tournament, pairing: Pairing, call: Call) -> None:
        key, table_id = pairing.key, tournament.table_id(pairing.key)
        if result := pairing.result:
            loser = pairing.losers[0]
            is_awarded = (
                result.how == "awarded" or Ruling("removed", (loser,)) in tournament.rulings
            )
            conceded = partial(
                self._conceded, side=call.players.index(loser), is_awarded=is_awarded
            )
            await self._tables.change_running(table_id, conceded)
            await self._tournaments.change(tournament.id, lambda t: t.with_call(key, None))
        elif not await self._tables.get(table_id):
            await self._begin(tournament, pairing, call)
        elif call.restart:
            await self._tables.change_running(table_id, self._asked_anew)
            await self._tournaments.change(
                tournament.id,
                lambda t: t.with_call(key, replace(call, restart=False)) if key in t.calls else t,
            )

    async def _begin(self, tournament: Tournament, pairing: Pairing, call: Call) -> None:
        entrants = [(tournament.entrant(seed), request) for seed, request in call.ready]
        draft = self._challenges.draft(
            tournament.table_id(pairing.key),
            "group",
            tournament.terms_for(pairing),
            {entrant.address: Screen(entrant.person) for entrant, _ in entrants},
            group_id=tournament.group_id,
        )
        draft = replace(
            draft,
            tournament=tournament.id,
            secret=tournament.secret_for(pairing.key),
            strangers=any(entrant.is_outsider for entrant, _ in entrants),
        )
        players = (
            Visitor(tournament.entrant(seed).person, tournament.names[seed - 1], request)
            for seed, request in call.ready
        )
        await self._challenges.begin(draft, *players, adjourned=call.adjourned)

    def _with_result(self, tournament: Tournament, table: Finished) -> Tournament:
        for pairing, call in tournament.called():
            if tournament.table_id(pairing.key) == table.id:
                assert tournament.draw
                result = Result(
                    "forfeit" if table.match.is_forfeited else "played",
                    call.players[table.winner],
                    call.as_paired(pairing, table.match.final_score),
                )
                draw = progress.with_result(tournament.draw, pairing.key, result)
                back = replace(tournament, away=tournament.away.difference(pairing.players))
                return self._tournaments.with_draw(back.with_call(pairing.key, None), draw)
        return tournament

    def _conceded(self, table: Running, side: int, *, is_awarded: bool) -> Table:
        """No organiser can move a rating."""
        terms = replace(table.terms, rated=table.terms.rated and not is_awarded)
        ruled = replace(table, terms=terms, ruling="awarded" if is_awarded else "withdrawn")
        return self._play.applied(ruled, side, Concede())

    def _asked_anew(self, table: Running) -> Table:
        screens = {where: screen.raising(loud=True) for where, screen in table.screens.items()}
        return self._uptime.asking_anew(replace(table, screens=screens))
