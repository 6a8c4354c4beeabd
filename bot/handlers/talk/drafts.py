"""What a player has written, while the bot asks them what it is for."""

from bot.handlers.request import Request
from service.limits import HOUR
from service.talk.lines import Said
from storage.documents import Document, Documents
from storage.store import Store


class Draft(Document, frozen=True):
    said: Said


class Drafts(Documents[Draft]):
    """Each is named `PERSON/NONCE`."""

    kept_for = HOUR

    def __init__(self, store: Store) -> None:
        super().__init__(store, "draft", Draft)


async def keep(request: Request, said: Said) -> str:
    """Returns the name by which a button finds it again."""
    await Drafts(request.club.store).put(f"{request.visitor.person}/{request.nonce}", Draft(said))
    return request.nonce


async def find(request: Request, name: str) -> Said | None:
    draft = await Drafts(request.club.store).get(f"{request.visitor.person}/{name}")
    return draft.said if draft else None
