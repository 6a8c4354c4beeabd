"""Each group's own ratings, from the matches that were played in it."""

from collections.abc import Awaitable, Callable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from engine import rating
from engine.rating import Rating
from service.matches.table import NOBODY, Table
from service.matches.tables import Tables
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

    def after(self, table: Table) -> "League":
        if table.id in self.counted:
            return self
        changed = self.with_entries(partial(_with_result, table))
        return replace(changed, counted=(*self.counted[-99:], table.id))

    def with_entries(self, edit: Callable[[Entries], Entries]) -> "League":
        return replace(self, all_time=edit(self.all_time), this_season=edit(self.this_season))


class Leagues(Documents[League]):
    def __init__(self, tables: Tables, overall: Callable[[str], Awaitable[Entry | None]]) -> None:
        super().__init__(tables.store, "league", League)
        self._tables = tables
        self._overall = overall

    async def of(self, circle: str) -> League:
        return await self.get(circle) or await self._carry_over(circle)

    async def enter(self, circle: str, table: Table) -> None:
        await self.put(circle, await self.of(circle), lambda league: league.after(table))

    async def end_season(self, circle: str, number: int) -> League:
        """Nothing changes if that season has ended already."""

        def ended(league: League) -> League:
            is_current = league.season == number
            return replace(league, this_season={}, season=number + 1) if is_current else league

        return await self.put(circle, await self.of(circle), ended)

    async def remove(self, circle: str, person: str) -> None:
        def without(entries: Entries) -> Entries:
            return {other: entry for other, entry in entries.items() if other != person}

        await self.store.rank(f"circle:{circle}", person, None)
        await self.change(circle, lambda league: league.with_entries(without))

    async def _carry_over(self, circle: str) -> League:
        """Format 1 only listed a group's players, and ranked them by all their matches.

        The group's stored matches are counted again. Whoever has none left keeps their rating.
        """
        league = League()
        if not (members := await self.store.ranking(f"circle:{circle}")):
            return league
        for table in reversed(await self._tables.played(circle, _REPLAYED)):
            if table.rating_changes:
                league = league.after(table)
        others = [member for member, _ in members if member not in league.all_time]
        kept = {member: entry for member in others if (entry := await self._overall(member))}
        league = await self.put(circle, league.with_entries(lambda entries: entries | kept))
        for member, _ in members:
            await self.store.rank(f"circle:{circle}", member, None)
        return league


def _with_result(table: Table, entries: Entries) -> Entries:
    assert table.winner is not None
    people = [table.seats[side].person for side in (table.winner, 1 - table.winner)]
    winner, loser = (entries.get(person, Entry()) for person in people)
    length = table.terms.length
    gain, loss = rating.changes(winner.rating, loser.rating, length)
    after = winner.after(gain, length, won=True), loser.after(loss, length, won=False)
    return entries | {p: entry for p, entry in zip(people, after, strict=True) if p != NOBODY}
