"""Ratings, records and roll counts, which every match moves exactly once."""

import asyncio
import logging
from collections import Counter
from collections.abc import Sequence
from functools import partial

from msgspec import Struct, field
from msgspec.structs import replace

from engine import rating
from engine.dice import Roll
from engine.rating import Rating
from engine.record import Played, Rolled
from service.limits import GAINED_FROM_FORGOTTEN
from service.members.league import Entry, League, Leagues
from service.members.people import People
from service.tables.table import NOBODY, Begun, Finished, Running
from service.tables.tables import Tables
from storage.documents import Document, Documents
from texts.direction import told_apart

log = logging.getLogger(__name__)


class Tally(Struct, frozen=True, array_like=True):
    won: int = 0
    lost: int = 0

    def after(self, won: bool) -> "Tally":
        return Tally(self.won + won, self.lost + (not won))


class RollCounts(Struct, frozen=True):
    faces: tuple[int, ...] = (0,) * 6
    doubles: int = 0

    @property
    def rolls(self) -> int:
        return sum(self.faces) // 2

    def plus(self, table: Begun, person: str) -> "RollCounts":
        rolls = _free_rolls(table, person)
        seen = Counter(face for roll in rolls for face in roll)
        faces = tuple(count + seen[face] for face, count in enumerate(self.faces, 1))
        return RollCounts(faces, self.doubles + sum(roll.is_double for roll in rolls))


class Standing(Document, frozen=True):
    rating: Rating = Rating()
    record: Tally = Tally()
    """Rated matches only."""
    rivals: dict[str, Tally] = {}
    """By opponent, the robot included."""
    rolls: RollCounts = RollCounts()
    group_ids: frozenset[str] = field(default=frozenset(), name="circles")
    counted: tuple[str, ...] = ()
    """The latest tables, so that one whose counting was interrupted is not counted twice."""
    from_forgotten: float = 0
    """The points won, less those lost, against people who have since erased themselves."""


class Standings(Documents[Standing]):
    def __init__(self, tables: Tables, people: People) -> None:
        super().__init__(tables.store, "standing", Standing)
        self._tables = tables
        self._people = people
        self.leagues = Leagues(tables, self._overall)

    async def of(self, person: str) -> Standing:
        return await self.get(person) or Standing()

    async def between(self, people: Sequence[str]) -> Tally | None:
        """The first one's matches against the second, rated or not, if two people have met."""
        return (await self.of(people[0])).rivals.get(people[1]) if len(people) == 2 else None

    async def _overall(self, person: str) -> Entry | None:
        known = await self.get(person)
        return Entry(known.rating, known.record.won, known.record.lost) if known else None

    async def rolls_of(self, person: str) -> RollCounts:
        """All that a person has rolled, in running matches too."""
        counts = (await self.of(person)).rolls
        for table in await self._tables.running(person):
            counts = counts.plus(table, person)
        return counts

    async def count(self, table_id: str) -> None:
        """Enter an ended table in its players' records. Every step is safe to repeat."""
        table = await self._tables.get(table_id)
        if not table or not table.ended or table.counted:
            return
        if isinstance(table, Finished):
            await self._enter(await self._with_ratings(table))
        await self._tables.shelve(table)
        while loaded := await self._tables.load(table_id):
            if isinstance(latest := loaded.document, Running) or latest.counted:
                return
            counted = replace(latest, counted=True, requests=latest.requests[-4:])
            is_saved = await self._tables.save(table_id, loaded, counted)
            if is_saved and isinstance(counted, Finished) and (result := counted.match.game.result):
                log.info("Match %s has ended: %s", table_id, result.ending)

    async def _with_ratings(self, table: Finished) -> Finished:
        """They are fixed first, so that neither player's change depends on the other's."""
        if not table.is_rated or table.unplayed:
            return table
        before = [(await self.of(seat.person)).rating for seat in table.seats]
        league = await self.leagues.of(table.group_id) if table.group_id else None
        return (
            await self._tables.change_finished(table.id, partial(_rated, before, league)) or table
        )

    async def _enter(self, table: Finished) -> None:
        if table.group_id and table.rating_changes:
            await self.leagues.enter(table.group_id, table)
        for person in table.people:
            if await self._people.get(person):
                await self.put(person, Standing(), partial(_with_result, table, person))

    async def settle(self, table: Finished, leaving: str) -> None:
        """Before a player is erased. A loss that is erased with them costs them nothing, so an
        opponent keeps only so many points of that kind, and any further win is struck out."""
        if not table.rating_changes or leaving not in table.people:
            return
        rival = table.seats[1 - table.seated(leaving)].person
        standing = await self.change(rival, partial(_settled, table, rival))
        if standing and f"-{table.id}" in standing.counted:
            await self._take_off_the_league(table)

    async def strike(self, table_id: str) -> None:
        """Take a match out of its players' ratings and records, as if it had been unrated."""
        await self.count(table_id)
        table = await self._tables.get(table_id)
        if isinstance(table, Finished) and table.rating_changes:
            for person in table.people:
                await self.change(person, partial(_struck, table, person))
            await self._take_off_the_league(table)

    async def _take_off_the_league(self, table: Finished) -> None:
        if table.group_id:
            await self.leagues.change(table.group_id, lambda league: league.without(table))
        await self._tables.change_finished(
            table.id, partial(replace, rating_changes=None, league_changes=None, ratings=None)
        )

    async def top(
        self, group_id: str, places: slice = slice(None), *, season: bool = False
    ) -> list[tuple[str, Standing]]:
        """Names, with the ratings and records earned in a group, best first."""
        ranked = (await self.leagues.of(group_id)).ranked(season=season)
        people = await asyncio.gather(*(self._people.get(person) for person, _ in ranked))
        names = told_apart(
            {p: known.name if known else "" for (p, _), known in zip(ranked, people, strict=True)}
        )
        return [
            (names[person], Standing(entry.rating, Tally(entry.won, entry.lost)))
            for person, entry in ranked[places]
        ]

    async def erase(self, person: str) -> None:
        def without(standing: Standing) -> Standing:
            rivals = {rival: tally for rival, tally in standing.rivals.items() if rival != person}
            return replace(standing, rivals=rivals)

        standing = await self.of(person)
        for rival in standing.rivals:
            await self.change(rival, without)
        for group_id in standing.group_ids:
            await self.leagues.remove(group_id, person)
        await self.delete(person)


def _rated(before: list[Rating], league: League | None, table: Finished) -> Finished:
    if table.rating_changes:
        return table
    changes = rating.changes_by_side(before, table.winner, table.terms.length)
    ratings = before[0].points + changes[0], before[1].points + changes[1]
    in_league = league.changes_by(table) if league else None
    return replace(table, rating_changes=changes, ratings=ratings, league_changes=in_league)


def _with_result(table: Finished, person: str, standing: Standing) -> Standing:
    if table.id in standing.counted:
        return standing
    side = table.seated(person)
    won, rival = side == table.winner, table.seats[1 - side]
    if rival.person != NOBODY and not rival.guest and table.ruling != "awarded":
        tally = standing.rivals.get(rival.person, Tally()).after(won)
        standing = replace(standing, rivals={**standing.rivals, rival.person: tally})
    if table.rating_changes:
        points, experience = standing.rating
        standing = replace(
            standing,
            rating=Rating(points + table.rating_changes[side], experience + table.terms.length),
            record=standing.record.after(won),
            group_ids=standing.group_ids | ({table.group_id} if table.group_id else set()),
        )
    counted = (*standing.counted[-99:], table.id)
    return replace(standing, rolls=standing.rolls.plus(table, person), counted=counted)


def _settled(table: Finished, person: str, standing: Standing) -> Standing:
    kept, struck = f"+{table.id}", f"-{table.id}"
    if not table.rating_changes or {kept, struck} & set(standing.counted):
        return standing
    side = table.seated(person)
    change, league = table.rating_changes[side], table.league_changes
    gain = max(change, league.all_time[side], league.this_season[side]) if league else change
    if (total := standing.from_forgotten + gain) <= GAINED_FROM_FORGOTTEN:
        return replace(standing, from_forgotten=total, counted=(*standing.counted[-99:], kept))
    return _struck(table, person, standing)


def _struck(table: Finished, person: str, standing: Standing) -> Standing:
    if not table.rating_changes or (mark := f"-{table.id}") in standing.counted:
        return standing
    side, (points, experience) = table.seated(person), standing.rating
    won = side == table.winner
    return replace(
        standing,
        rating=Rating(points - table.rating_changes[side], experience - table.terms.length),
        record=Tally(standing.record.won - won, standing.record.lost - (not won)),
        counted=(*standing.counted[-99:], mark),
    )


def _free_rolls(table: Begun, person: str) -> list[Roll]:
    """A person's rolls, without opening rolls: those are shared, and can never be doubles."""
    side, how = table.side_of(person), table.terms.first_roll
    first = int(how != "opening" or not table.match.rules.starter_rolls_again)
    return [
        entry.roll
        for game in table.match.games
        for entry in game.entries[first:]
        if isinstance(entry, Played | Rolled) and entry.side == side
    ]
