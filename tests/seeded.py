"""Takhteh with dice and a robot that do the same in every run: `python -m tests.seeded`."""

import hashlib
import os
import random
import time
import zlib
from collections import Counter
from functools import partial
from types import SimpleNamespace

from msgspec.structs import replace

from service.matches import robots
from service.matches.challenges import Challenges
from service.members.people import People
from takhteh import app, cli

_DRAFT, _SEAT_FOR = Challenges.draft, People.seat_for


def seed(patch):
    """A match's dice then follow from where it is played and by whom, whatever the timing."""
    drafts = Counter()

    def draft(self, table_id, way, terms, screens, **more):
        drafts[place := f"{way} {sorted(screens)}"] += 1
        secret = hashlib.sha256(f"{place} {drafts[place]}".encode()).hexdigest()
        return replace(_DRAFT(self, table_id, way, terms, screens, **more), secret=secret)

    async def seat_for(self, visitor, **how):
        seat, steady = await _SEAT_FOR(self, visitor, **how), str(zlib.crc32(visitor.name.encode()))
        return replace(seat, contribution=seat.contribution.replace(visitor.request, steady))

    patch(Challenges, "draft", draft)
    patch(People, "seat_for", seat_for)
    patch(robots, "secrets", SimpleNamespace(randbits=random.Random(1).getrandbits))


def main():
    """`SECONDS_AHEAD` sets its clock forward, as a long outage does."""
    seed(setattr)
    ahead = float(os.environ.get("SECONDS_AHEAD", "0"))
    app.App = partial(app.App, clock=lambda: time.time() + ahead)
    cli.main()


if __name__ == "__main__":
    main()
