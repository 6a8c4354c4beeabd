"""Matches that were played straight through the service, for tests of what comes after."""

from engine import commands as do
from engine.match import Moving
from service.ids import new_id
from service.tables.terms import Terms
from service.tables.visitor import Visitor
from tests.players import fewest_taps, id_of
from tests.running import until_stored


def visitor_of(person):
    return Visitor(id_of(person), person.name, "", person.username)


async def play_match(
    club, first, second, terms=None, turns=1000, loser=0, careless=True, group_id=None
):
    """After so many turns, `loser` gives up. A careless player takes the last move on offer."""

    def asking(side):
        visitor = (first, second)[side]
        return Visitor(visitor.person, visitor.name, new_id(), visitor.username, visitor.guest)

    draft = club.challenges.draft(new_id(), "link", terms or Terms(), {}, group_id=group_id)
    await club.challenges.open(draft, asking(0))
    table = await club.challenges.join(asking(1), draft.id, {})
    while not table.ended and (match := table.match).question <= turns:
        command = fewest_taps(match)[0]
        if careless and isinstance(match.phase, Moving) and match.moves:
            command = do.MoveChecker(list(match.moves)[-1])
        table = await club.play.act(asking(match.waiting_for), table.id, command, match.question)
    if not table.ended:
        await club.play.act(asking(loser), table.id, do.Concede())
    return await until_stored(club.tables, table.id, lambda table: table.counted)


async def analysed(club, table):
    return await until_stored(club.analyses, table.id, lambda found: found and found.errors)
