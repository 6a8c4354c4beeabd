"""How much one client may ask for."""

from typing import NamedTuple

from service.learning import coach
from service.limits import HOUR, MINUTE, PEOPLE_PER_ADDRESS
from storage.store import Rate, Store
from web.access.clients import Client
from web.access.refusals import TurnedAwayError, Why

SOCKETS_PER_ADDRESS = 200


class Allowance(NamedTuple):
    name: str
    rates: tuple[Rate, ...]
    refusal: Why = "too-fast"

    async def spend(self, store: Store, client: Client) -> None:
        shared = [Rate(times * PEOPLE_PER_ADDRESS, seconds) for times, seconds in self.rates]
        # In this order, someone who is over their own limit takes nothing from their neighbours.
        if (
            client.person and await store.spend(f"web-{self.name}:{client.person}", self.rates)
        ) or await store.spend(f"web-{self.name}:{client.address}", shared):
            raise TurnedAwayError(self.refusal)


MESSAGES = Allowance("messages", (Rate(600, MINUTE),))
GAMES = Allowance("games", (Rate(30, HOUR),), "too-many-games")
ROBOT = Allowance("robot", (Rate(300, MINUTE), Rate(4000, HOUR)))
"""Every tap in a game against the robot, because any of them may put it on turn."""
HINTS = Allowance("hints", coach.HINTS)
QUESTIONS = Allowance("questions", (Rate(60, MINUTE), Rate(600, HOUR)))
