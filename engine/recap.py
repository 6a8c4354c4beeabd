"""What a player who looks at the board needs to be told."""

from engine.match import Match
from engine.record import Doubled, Entry, Played, Result, Rolled

_MOST = 4


def recap(match: Match) -> list[Entry | Result]:
    """The last play that someone chose and all that has happened since, oldest first.

    A game's result stays until both players have had a turn in the next.
    """
    events = _since_last_choice(match)
    if len(match.games) > 1 and len(match.game.entries) < 2:
        result = match.games[-2].result
        return [result, *events] if result and result not in events else events
    return events


def _since_last_choice(match: Match) -> list[Entry | Result]:
    events: list[Entry | Result] = []
    for game in reversed(match.games[-2:]):
        if game.result:
            events.append(game.result)
        for entry in reversed(game.entries):
            if not isinstance(entry, Rolled | Doubled):
                events.append(entry)
            if len(events) >= _MOST or (isinstance(entry, Played) and not entry.forced):
                return events[::-1]
        if game.entries:
            break
    return events[::-1]
