"""The buttons that name a tournament and what to do with it."""

from functools import partial

from bot.handlers.request import Answer, Handler, Request
from bot.handlers.tournaments import entering, organising

_ACTIONS: dict[str, Handler] = {
    "join": entering.join,
    "leave": entering.leave,
    "withdraw": entering.withdraw,
    "standings": entering.standings,
    "honours": entering.honours,
    "terms": partial(organising.unfold, unfolded=True),
    "fold": partial(organising.unfold, unfolded=False),
    "start": organising.start,
    "manage": organising.manage,
    "ask-cancel": organising.ask_cancel,
    "cancel": organising.cancel,
}


async def tap(request: Request, tournament_id: str, action: str) -> Answer:
    if handler := _ACTIONS.get(action):
        return await handler(request, tournament_id)
    return request.say("unknown-button")
