"""The names of the queues that a change to a table or a tournament feeds."""

from service.ids import messenger_of, per_messenger
from storage.store import Work

BOARDS = "boards"
"""`TABLE/ADDRESS`: this screen needs showing, or has been taken away."""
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
REPORTS = "reports"
"""`REVIEW/ADDRESS`: its progress or its outcome needs showing."""
TOURNAMENTS = "tournaments"
"""`TOURNAMENT`: it may have to start, to begin or end a match, or to keep a deadline."""
BRACKETS = "brackets"
"""`TOURNAMENT/ADDRESS`: its message to its group or to a player needs showing."""


def serving(queue: str, address: str) -> str:
    """Whatever reads or writes a chat has a queue for each messenger, lest one hold up another."""
    return per_messenger(queue, messenger_of(address))


def showing(queue: str, owner: str, address: str, due: float) -> Work:
    return Work(serving(queue, address), f"{owner}/{address}", due)
