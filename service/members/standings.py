"""Ratings, records and roll counts, which every match moves exactly once."""

import asyncio
import logging
from collections import Counter
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from engine import rating
from engine.dice import Roll
from engine.rating import Rating
from engine.record import Played, Rolled
from service.limits import GAINED_FROM_FORGOTTEN
from service.matches.table import NOBODY, Table
from service.matches.tables import Tables
from service.members.league import Entry, League, Leagues
from service.members.people import People
from storage.documents import Document, Documents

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

    def plus(self, table: Table, person: str) -> "RollCounts":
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
    circles: frozenset[str] = frozenset()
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

    async def _overall(self, person: str) -> Entry | None:
        known = await self.get(person)
        return Entry(known.rating, known.record.won, known.record.lost) if known else None

    async def rolls_of(self, person: str) -> RollCounts:
        """All that a person has rolled, in running matches too."""
        counts = (await self.of(person)).rolls
        for table in await self._tables.current(person):
            counts = counts.plus(table, person)
        return counts

    async def count(self, table_id: str) -> None:
        """Enter an ended table in its players' records. Every step is safe to repeat."""
        table = await self._tables.get(table_id)
        if table and not table.counted and table.match and table.is_rated and not table.unplayed:
            # Fixed first, so that neither player's change depends on the other's being saved.
            before = [(await self.of(seat.person)).rating for seat in table.seats]
            league = await self.leagues.of(table.circle) if table.circle else None
            table = await self._tables.change(table_id, partial(_with_ratings, before, league))
        if not table or table.counted:
            return
        if table.circle and table.rating_changes:
            await self.leagues.enter(table.circle, table)
        for person in table.people if table.match else ():
            if await self._people.get(person):
                await self.put(person, Standing(), partial(_with_result, table, person))
        await self._tables.shelve(table)
        while (loaded := await self._tables.load(table_id)) and not loaded.document.counted:
            counted = replace(loaded.document, counted=True, requests=loaded.document.requests[-4:])
            result = counted.match and counted.match.game.result
            if await self._tables.save(table_id, loaded, counted) and result:
                log.info("Match %s has ended: %s", table_id, result.ending)

    async def settle(self, table: Table, leaving: str) -> None:
        """Before a player is erased. A loss that is erased with them costs them nothing, so an
        opponent keeps only so many points of that kind, and any further win is struck out."""
        if not table.rating_changes or leaving not in table.people:
            return
        rival = table.seats[1 - table.seated(leaving)[0]].person
        standing = await self.change(rival, partial(_settled, table, rival))
        if standing and f"-{table.id}" in standing.counted:
            if table.circle:
                await self.leagues.change(table.circle, lambda league: league.without(table))
            await self._tables.change(
                table.id, partial(replace, rating_changes=None, league_changes=None, ratings=None)
            )

    async def top(
        self, circle: str, places: slice = slice(None), *, season: bool = False
    ) -> list[tuple[str, Standing]]:
        """Names, with the ratings and records earned in a circle, best first."""
        rows = (await self.leagues.of(circle)).ranked(season=season)[places]
        people = await asyncio.gather(*(self._people.get(person) for person, _ in rows))
        return [
            (person.name if person else "", Standing(entry.rating, Tally(entry.won, entry.lost)))
            for person, (_, entry) in zip(people, rows, strict=True)
        ]

    async def erase(self, person: str) -> None:
        def without(standing: Standing) -> Standing:
            rivals = {rival: tally for rival, tally in standing.rivals.items() if rival != person}
            return replace(standing, rivals=rivals)

        standing = await self.of(person)
        for rival in standing.rivals:
            await self.change(rival, without)
        for circle in standing.circles:
            await self.leagues.remove(circle, person)
        await self.delete(person)


def _with_ratings(before: list[Rating], league: League | None, table: Table) -> Table:
    if table.rating_changes or (winner := table.winner) is None:
        return table
    changes = rating.changes_by_side(before, winner, table.terms.length)
    ratings = before[0].points + changes[0], before[1].points + changes[1]
    in_league = league.changes_by(table) if league else None
    return replace(table, rating_changes=changes, ratings=ratings, league_changes=in_league)


def _with_result(table: Table, person: str, standing: Standing) -> Standing:
    if table.id in standing.counted:
        return standing
    side, _ = table.seated(person)
    won, rival = side == table.winner, table.seats[1 - side]
    if rival.person != NOBODY and not rival.guest:
        tally = standing.rivals.get(rival.person, Tally()).after(won)
        standing = replace(standing, rivals={**standing.rivals, rival.person: tally})
    if table.rating_changes:
        points, experience = standing.rating
        standing = replace(
            standing,
            rating=Rating(points + table.rating_changes[side], experience + table.terms.length),
            record=standing.record.after(won),
            circles=standing.circles | ({table.circle} if table.circle else set()),
        )
    counted = (*standing.counted[-99:], table.id)
    return replace(standing, rolls=standing.rolls.plus(table, person), counted=counted)


def _settled(table: Table, person: str, standing: Standing) -> Standing:
    kept, struck = f"+{table.id}", f"-{table.id}"
    if not table.rating_changes or {kept, struck} & set(standing.counted):
        return standing
    side, _ = table.seated(person)
    change, league = table.rating_changes[side], table.league_changes
    gain = max(change, league.all_time[side], league.this_season[side]) if league else change
    if (total := standing.from_forgotten + gain) <= GAINED_FROM_FORGOTTEN:
        return replace(standing, from_forgotten=total, counted=(*standing.counted[-99:], kept))
    points, experience = standing.rating
    return replace(
        standing,
        rating=Rating(points - change, experience - table.terms.length),
        record=Tally(standing.record.won - 1, standing.record.lost),
        counted=(*standing.counted[-99:], struck),
    )


def _free_rolls(table: Table, person: str) -> list[Roll]:
    """A person's rolls, without opening rolls: those are shared, and can never be doubles."""
    if not table.match:
        return []
    side, first = table.side_of(person), int(not table.match.rules.starter_rolls_again)
    return [
        entry.roll
        for game in table.match.games
        for entry in game.entries[first:]
        if isinstance(entry, Played | Rolled) and entry.side == side
    ]
