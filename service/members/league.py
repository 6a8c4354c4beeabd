"""Each group's own ratings, from the matches that were played in it."""

from collections.abc import Awaitable, Callable

from msgspec import Struct
from msgspec.structs import replace

from engine import rating
from engine.rating import Rating
from service.tables.table import NOBODY, Finished, LeagueChanges
from service.tables.tables import Tables
from storage.documents import Document, Documents

_REPLAYED = 2000


class Entry(Struct, frozen=True, array_like=True):
    rating: Rating = Rating()
    won: int = 0
    lost: int = 0

    def after(self, change: float, length: int, *, won: bool) -> "Entry":
        points, experience = self.rating
        return Entry(
            Rating(points + change, experience + length), self.won + won, self.lost + (not won)
        )

    def before(self, change: float, length: int, *, won: bool) -> "Entry":
        points, experience = self.rating
        return Entry(
            Rating(points - change, experience - length), self.won - won, self.lost - (not won)
        )


Entries = dict[str, Entry]


class League(Document, frozen=True):
    all_time: Entries = {}
    this_season: Entries = {}
    season: int = 1
    counted: tuple[str, ...] = ()
    """The latest tables, so that one whose counting was interrupted is not counted twice."""

    def ranked(self, *, season: bool) -> list[tuple[str, Entry]]:
        entries = self.this_season if season else self.all_time
        return sorted(entries.items(), key=lambda item: -item[1].rating.points)

    def changes_by(self, table: Finished) -> LeagueChanges:
        all_time, this_season = (_changes(table, e) for e in (self.all_time, self.this_season))
        return LeagueChanges(self.season, all_time, this_season)

    def after(self, table: Finished) -> "League":
        changes = table.league_changes or self.changes_by(table)
        return self._moved(table.id, table, changes, Entry.after)

    def without(self, table: Finished) -> "League":
        """Formats 1 and 2 did not keep what a match changed in its group, so theirs stay."""
        if not table.league_changes:
            return self
        return self._moved(f"-{table.id}", table, table.league_changes, Entry.before)

    def _moved(
        self, mark: str, table: Finished, changes: LeagueChanges, move: Callable[..., Entry]
    ) -> "League":
        def moved(entries: Entries, by: tuple[float, float]) -> Entries:
            length, people = table.terms.length, enumerate(seat.person for seat in table.seats)
            return entries | {
                person: move(
                    entries.get(person, Entry()), by[side], length, won=side == table.winner
                )
                for side, person in people
                if person != NOBODY
            }

        if mark in self.counted:
            return self
        league = replace(self, all_time=moved(self.all_time, changes.all_time))
        if changes.season == self.season:
            league = replace(league, this_season=moved(self.this_season, changes.this_season))
        return replace(league, counted=(*self.counted[-99:], mark))

    def with_entries(self, edit: Callable[[Entries], Entries]) -> "League":
        return replace(self, all_time=edit(self.all_time), this_season=edit(self.this_season))


class Leagues(Documents[League]):
    def __init__(self, tables: Tables, overall: Callable[[str], Awaitable[Entry | None]]) -> None:
        super().__init__(tables.store, "league", League)
        self._tables = tables
        self._overall = overall

    async def of(self, group_id: str) -> League:
        return await self.get(group_id) or await self._carry_over(group_id)

    async def enter(self, group_id: str, table: Finished) -> None:
        await self.put(group_id, await self.of(group_id), lambda league: league.after(table))

    async def end_season(self, group_id: str, number: int) -> League:
        """Nothing changes if that season has ended already."""

        def ended(league: League) -> League:
            is_current = league.season == number
            return replace(league, this_season={}, season=number + 1) if is_current else league

        return await self.put(group_id, await self.of(group_id), ended)

    async def remove(self, group_id: str, person: str) -> None:
        def without(entries: Entries) -> Entries:
            return {other: entry for other, entry in entries.items() if other != person}

        await self.store.rank(f"circle:{group_id}", person, None)
        await self.change(group_id, lambda league: league.with_entries(without))

    async def _carry_over(self, group_id: str) -> League:
        """Format 1 only listed a group's players, and ranked them by all their matches.

        The group's stored matches are counted again. Whoever has none left keeps their rating.
        """
        league = League()
        if not (members := await self.store.ranking(f"circle:{group_id}")):
            return league
        for table in reversed(await self._tables.played(group_id, _REPLAYED)):
            if isinstance(table, Finished) and table.rating_changes:
                league = league.after(table)
        others = [member for member, _ in members if member not in league.all_time]
        kept = {member: entry for member in others if (entry := await self._overall(member))}
        league = await self.put(group_id, league.with_entries(lambda entries: entries | kept))
        for member, _ in members:
            await self.store.rank(f"circle:{group_id}", member, None)
        return league


def _changes(table: Finished, entries: Entries) -> tuple[float, float]:
    ratings = [entries.get(seat.person, Entry()).rating for seat in table.seats]
    return rating.changes_by_side(ratings, table.winner, table.terms.length)
