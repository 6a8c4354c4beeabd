"""The buttons that name a tournament and what to do with it."""

from functools import partial

from bot.handlers.request import Answer, Handler, Request
from bot.handlers.tournaments import entering, organising
from bot.posts import Post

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
_FROM_THE_GROUP = "standings", "honours", "manage", "ask-cancel"
"""They stand under the group's own message, whose place no answer may take."""


async def tap(request: Request, tournament_id: str, action: str) -> Answer:
    if not (handler := _ACTIONS.get(action)):
        return request.say("unknown-button")
    answer = await handler(request, tournament_id)
    if (
        action in _FROM_THE_GROUP
        and isinstance(answer, Post)
        and not request.messenger.has_ephemeral
    ):
        await request.send(answer)
        return None
    return answer
