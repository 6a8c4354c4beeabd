"""The touch board: switching to it and back, and what it asks."""

from typing import Any

from msgspec.structs import replace

from bot.handlers.request import Answer, Request, Services
from service.matches.table import Table, Visitor
from service.members.people import Person
from widget import requests


async def switch(request: Request, table_id: str, state: str) -> Answer:
    where, person = str(request.address), request.visitor.person

    def edit(table: Table) -> Table:
        table.seated(person)
        if not (screen := table.screens.get(where)) or screen.viewer != person:
            return table
        return table.with_screen(where, replace(screen, touch=state == "on", loud=False))

    await request.club.tables.change_for(request.visitor, table_id, edit)
    return None


async def answer_widget(services: Services, query: dict[str, Any], arrived: float) -> str:
    person = str(query["from"]["id"])

    def proven(known: Person) -> Person:
        return replace(known, touch=True) if known.touch is None else known

    # Only an app that can show widgets can have sent this.
    await services.club.people.change(person, proven)
    visitor = Visitor(person, "", str(query["id"]), arrived=arrived)
    say = await services.chats.words(person)
    return await requests.answer(services.club, visitor, str(query["data"]), say)
