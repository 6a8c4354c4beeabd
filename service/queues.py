"""The names of the queues, and what an item of each is named by."""

from service.ids import messenger_of, per_messenger

EVENTS = "events"
"""`CHAT`: its payloads are what has happened there and has yet to be handled."""
SLOW_EVENTS = "slow-events"
"""`PERSON`: theirs that wait for a download, the coach or the messenger, and so hold up no chat."""
CLOCKS = "clocks"
"""`TABLE`: its challenge, its turn or its time in the store may have run out."""
ROBOTS = "robots"
"""`TABLE`: the robot is on turn."""
RESULTS = "results"
"""`TABLE`: it has ended and has to be counted."""
POSITIONS = "positions"
"""`TABLE`: the position of its rated match has changed, or the match has ended."""
REVIEWS = "reviews"
"""`REVIEW`: it has decisions left to judge."""
WATCHERS = "watchers"
"""`TABLE`: its turn has changed, which those who watch it have to be shown."""
TALK = "talk"
"""`TABLE`: the oldest line of its talk has been kept for long enough."""
LINES = "lines"
"""`GROUP`: at its table where the winner stays, someone may have to be called or seated."""
BALLOTS = "ballots"
"""`TABLE/QUESTION`: a team's vote may be over."""
TEAM_VERDICTS = "team-verdicts"
"""`TABLE`: its team game has ended, and the coach has to judge the votes."""
PUZZLES = "puzzles"
"""`GROUP`: its next daily puzzle may be due."""
TOURNAMENTS = "tournaments"
"""`TOURNAMENT`: it may have to start, to begin or end a match, or to keep a deadline."""


def serving(queue: str, address: str) -> str:
    """Whatever reads or writes a chat has a queue for each messenger, lest one hold up another."""
    return per_messenger(queue, messenger_of(address))
