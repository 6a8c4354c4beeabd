"""A team of 200 against the robot, in real time, at Telegram's limits and a 0.3 s round trip.

At each turn everyone votes at a random moment within half a minute, and one in ten taps twice.
"""

import asyncio
import random
import time

import click
import uvloop

from benchmarks.rig import rig
from benchmarks.verdicts import Verdicts
from sandbox import Limits, Line, Person, Sandbox
from service.limits import MINUTE
from service.tables.table import Running
from tests.voters import Voters

_SPREAD = 30


async def measure(count: int, seconds: int, verdicts: Verdicts) -> None:
    telegram, chance = Sandbox(Limits(), keep_photos=False), random.Random(1)
    telegram.line = Line(0.3)

    async def vote(table: Running, person: Person) -> None:
        await asyncio.sleep(chance.uniform(0, _SPREAD))
        seed, taps = chance.random(), 1 + (chance.random() < 0.1)
        await asyncio.gather(
            *(voters.vote(table, person, random.Random(seed)) for _ in range(taps))
        )

    async with rig(telegram, {}) as running:
        voters, end = Voters(telegram, running.tables, count), time.monotonic() + seconds
        await voters.begin()
        while (table := await voters.next_turn()) and time.monotonic() < end:
            await asyncio.gather(*(vote(table, person) for person in voters.people))
        miscounted = await voters.miscounted()
    sent = [
        call.time
        for call in telegram.calls
        if call.method.startswith(("send", "edit"))
        and str(call.params.get("chat_id")) == str(voters.group.id)
    ]
    busiest = max(sum(start <= other < start + MINUTE for other in sent) for start in sent)
    verdicts.note("votes", sum(map(len, voters.cast.values())))
    verdicts.at_most("votes that were not counted once", miscounted, 0)
    verdicts.at_most("calls refused with 429", sum(c.status == 429 for c in telegram.calls), 0)
    verdicts.at_most("messages and edits in the group's busiest minute", busiest, 8)


@click.command(help=__doc__)
@click.option("--voters", default=200, show_default=True)
@click.option("--seconds", default=180, show_default=True)
def main(voters: int, seconds: int) -> None:
    with Verdicts() as verdicts:
        uvloop.run(measure(voters, seconds, verdicts))


if __name__ == "__main__":
    main()
