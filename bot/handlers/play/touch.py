"""The touch board: switching to it and back, and what it asks."""

from msgspec.structs import replace

from bot.events import WidgetQuery
from bot.handlers.request import Request, Services
from bot.responses import Response
from service.members.people import Person
from service.tables.table import Table, as_begun
from service.tables.visitor import Visitor
from widget import requests


async def switch(request: Request, table_id: str, state: str) -> Response:
    where, person = str(request.address), request.visitor.person

    def edit(table: Table) -> Table:
        as_begun(table).seated(person)
        if not (screen := table.screens.get(where)) or screen.viewer != person:
            return table
        return table.with_screen(where, replace(screen, touch=state == "on", loud=False))

    await request.club.tables.change_for(request.visitor, table_id, edit)
    # Later games start on the touch board only once this app has shown that it can run one.
    await request.club.people.update(request.visitor, touch=None if state == "on" else False)
    return None


async def answer_widget(services: Services, query: WidgetQuery) -> str:
    person = str(query.user.id)

    def proven(known: Person) -> Person:
        return replace(known, touch=True) if known.touch is None else known

    # Only an app that can show widgets can have sent this.
    await services.club.people.change(person, proven)
    visitor = Visitor(person, "", query.id, arrived=query.arrived)
    say = await services.chats.words(person)
    return await requests.answer(services.club, visitor, query.data, say)
