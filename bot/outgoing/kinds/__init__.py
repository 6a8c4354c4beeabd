"""Every kind of message that is kept up to date, by the name that its marks carry.

A kind is a function from the stored state to what its message should be: `Show`, `Remove` or
`Leave`. It sends nothing, and sees no error of the messenger's.
"""

from collections.abc import Awaitable, Callable

from bot.outgoing.displays import Wanted
from bot.outgoing.kinds.daily_puzzle import daily_puzzle
from bot.outgoing.kinds.greeting import greeting
from bot.outgoing.kinds.line import line
from bot.outgoing.kinds.owners import announcement, announcing, complaint
from bot.outgoing.kinds.place import Parts, Place
from bot.outgoing.kinds.review import review
from bot.outgoing.kinds.scoreboard import scoreboard
from bot.outgoing.kinds.shared_card import shared_card
from bot.outgoing.kinds.table import table_message
from bot.outgoing.kinds.talk import board_below, talk
from bot.outgoing.kinds.tournament import proposal_message, tournament_message

KINDS: dict[str, Callable[[Parts, Place], Awaitable[Wanted]]] = {
    "table": table_message,
    "line": line,
    "talk": talk,
    "board-below": board_below,
    "scoreboard": scoreboard,
    "shared-card": shared_card,
    "tournament": tournament_message,
    "proposal": proposal_message,
    "review": review,
    "daily": daily_puzzle,
    "greeting": greeting,
    "announcement": announcement,
    "announcing": announcing,
    "complaint": complaint,
}
