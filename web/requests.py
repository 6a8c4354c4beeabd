"""Turns what a page asks for into calls on the club. It decides nothing about the game."""

import hashlib
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from engine.commands import MoveChecker
from engine.identifiers import read_identifier
from engine.rules import RULE_SETS
from engine.starts import Midway
from engine.turn import Move
from service.club import Club
from service.ids import new_id
from service.learning import this_game
from service.limits import DAY
from service.tables.table import Begun, Finished, Way, as_begun
from service.tables.terms import Terms
from service.tables.visitor import Visitor
from service.talk.lines import Said
from service.wording import name_of
from texts.catalogue import Words
from texts.direction import on_one_line
from web import messages
from web.access import allowances
from web.access.clients import Client
from web.access.refusals import TurnedAwayError
from web.payloads.advice import HintView, hint_view
from web.payloads.own_tables import OwnTables, own_tables
from web.payloads.search import Found, search

_ENDED_LATELY = 7 * DAY
_MOST_ENDED = 5


class Outcome(Struct, frozen=True, tag="answer", omit_defaults=True):
    request: str
    refusal: str | None = None
    notice: str | None = None
    table: str | None = None
    """The table to go to."""
    hint: HintView | None = None
    report: str | None = None
    """The review whose progress will follow."""


class Requests:
    def __init__(self, club: Club, client: Client, say: Words) -> None:
        self._club = club
        self._client = client
        self._say = say

    async def open(self, new: messages.NewTable) -> object:
        return await self._open(new, new.way, Terms(new.rule_set, new.length, start=new.layout))

    async def open_study(self, new: messages.NewStudy) -> object:
        try:
            situation = read_identifier(new.position).under(RULE_SETS[new.rule_set])
        except ValueError as error:
            raise TurnedAwayError("unreadable", str(error)) from None
        start = Midway(situation, int(situation.doubled != new.other_side))
        return await self._open(
            new, "robot", replace(Terms().from_position(situation), start=start)
        )

    async def _open(
        self, new: messages.NewTable | messages.NewStudy, way: Way, terms: Terms
    ) -> object:
        name = new.name.strip() or self._say("web-host" if way == "link" else "web-guest")
        visitor, challenges = self._client.visitor(new.request, name), self._club.challenges
        await self._spend(allowances.GAMES)
        # A request that is repeated, because its answer was lost, leads to the same table.
        digest = hashlib.sha256(f"{visitor.person}:{new.request}".encode()).hexdigest()
        draft = challenges.draft(digest[:20], way, terms, {}, in_browser=True)
        return {"table": (await challenges.open(draft, visitor)).id}

    async def tables(self) -> OwnTables:
        await self._spend(allowances.MESSAGES)
        person, tables = self._client.person, self._club.tables
        if not person:
            return OwnTables([])
        lately = self._club.store.clock() - _ENDED_LATELY
        played = await tables.played(person, past=_MOST_ENDED)
        ended = [table for table in played if isinstance(table, Finished) and table.ended > lately]
        rematches = {t.id: await tables.get(t.rematch) for t in ended if t.rematch}
        return own_tables(self._say, [*await tables.current(person), *ended], rematches, person)

    async def search(self, question: messages.Question) -> Found:
        await self._spend(allowances.QUESTIONS)
        person = self._client.person
        table = await self._club.tables.get(question.table) if question.table else None
        # Knowing a table's ID must not be enough to learn about its match.
        own = table if table and person in table.people else None
        facts = partial(
            this_game.facts, self._say, table=own, person=person, receipts=self._club.receipts
        )
        return await search(self._say, question.text, question.rule_set, facts)

    async def answer(self, table_id: str, ask: messages.Ask) -> Outcome:
        club, table = self._club, await self._club.tables.need(table_id)
        side = table.side_of(self._client.person)
        typed = ask.name.strip() if isinstance(ask, messages.Join) else ""
        name = typed or self._say("web-guest") if side is None else table.seats[side].name
        visitor = self._client.visitor(ask.request, name)
        at_challenge = isinstance(ask, messages.Join | messages.CallRobot | messages.Cancel)
        if at_challenge and not table.in_browser:
            raise TurnedAwayError("chat-challenge")
        if table.way == "robot" and isinstance(ask, messages.Move | messages.Act):
            await self._spend(allowances.ROBOT)
        match ask:
            case messages.Join():
                if table.way == "robot":
                    raise TurnedAwayError("robot-table")
                await club.challenges.join(visitor, table_id)
            case messages.CallRobot(level=level):
                await club.challenges.seat_robot(visitor, table_id, level)
            case messages.Cancel():
                await club.challenges.cancel(visitor, table_id)
            case messages.Move(question=question, source=source, target=target, via=via):
                move = MoveChecker(Move(source, target, via))
                await club.play.act(visitor, table_id, move, question)
            case messages.Act(question=question, command=command):
                await club.play.act(visitor, table_id, command, question)
            case messages.Hint():
                await self._spend(allowances.HINTS)
                situation, advice = await club.coach.hint(visitor.person, table_id)
                return Outcome(ask.request, hint=hint_view(self._say, situation, advice))
            case messages.Review():
                as_begun(table).seated(visitor.person)
                report = await club.reviews.of_table(self._client.asker, table, {})
                return Outcome(ask.request, report=report)
            case messages.Rematch():
                await self._spend(allowances.GAMES)
                again = await club.challenges.rematch(visitor, table_id, new_id(), in_browser=True)
                return Outcome(ask.request, table=again.id)
            case _:
                return Outcome(ask.request, notice=await self._talk(visitor, as_begun(table), ask))
        return Outcome(ask.request)

    async def _talk(self, visitor: Visitor, table: Begun, ask: messages.Talking) -> str | None:
        """Returns what the player has to be told."""
        club, opponent = self._club, table.seats[1 - table.seated(visitor.person)]
        name, said = name_of(self._say, opponent), Said()
        match ask:
            case messages.React(phrase=phrase):
                said = Said(phrase)
            case messages.Say(text=text):
                said = Said(text=on_one_line(text))
            case messages.Allow():
                await club.conversations.allow(visitor, table)
            case messages.Mute(muted=muted):
                await club.conversations.mute(visitor.person, table, muted=muted)
            case messages.Block(blocked=True) if opponent.person in table.people:
                await club.blocks.add(
                    visitor, opponent.person, opponent.name if opponent.guest else ""
                )
                return self._say("web-blocked", name=name)
            case messages.Block():
                await club.blocks.remove(visitor, opponent.person)
                return self._say("unblock-done")
            case messages.Report():
                await club.complaints.make(visitor, table, "")
                return self._say("report-done", name=name)
        if said != Said() and not await club.conversations.say(visitor, table, said):
            return self._say("talk-no-chat", name=name)
        return None

    async def _spend(self, allowance: allowances.Allowance) -> None:
        await allowance.spend(self._club.store, self._client)
