"""The arithmetic of the sending limits."""

import random

import pytest

from bot.address import Address
from bot.outgoing.pacing import NotYetError, Pacer, SendingLimits
from bot.outgoing.urgency import Urgency

GROUP = Address(-1)


async def admits(pacer, share):
    try:
        await pacer.admit(GROUP, share)
    except NotYetError:
        return False
    return True


@pytest.mark.parametrize("store_kind", ["sqlite", "redis"])
@pytest.mark.parametrize("limit", [1, 7, 20, 45])
async def test_no_minute_holds_more_than_the_limit_and_most_of_it_is_used(store, clock, limit):
    pacer, chance, sent = Pacer(store, SendingLimits(limit, 100)), random.Random(limit), []
    for _ in range(400):
        clock.skipped += chance.expovariate(2.5)
        if await admits(pacer, chance.choice(list(Urgency)).share(chance.expovariate(0.2))):
            sent.append(clock())
    assert all(later - earlier > 60 for earlier, later in zip(sent, sent[limit:], strict=False))
    assert len(sent) > 2 * limit


async def test_nothing_else_keeps_a_turn_waiting_for_more_than_a_moment(store, clock):
    pacer = Pacer(store, SendingLimits())
    for _ in range(30):
        for _ in range(12):
            clock.skipped += 0.5
            await admits(pacer, Urgency.REPLY.share(waited=5))
        clock.skipped += 1.5
        assert await admits(pacer, Urgency.TURN.share(waited=0))


@pytest.mark.parametrize("urgency", Urgency)
def test_the_longer_wait_has_the_larger_share(urgency):
    shares = [urgency.share(waited) for waited in (0, 1, 5, 60)]
    assert shares == sorted(set(shares))
    assert shares[-1] < 1


@pytest.mark.parametrize(("round_trip", "counted_anew"), [(0, True), (40, False)])
async def test_a_message_slower_than_the_line_counts_from_when_it_arrived(
    store, clock, round_trip, counted_anew
):
    pacer = Pacer(store, SendingLimits(group_per_minute=1), lambda: round_trip)
    ticket = await pacer.admit(GROUP, 1)
    clock.skipped += 30
    await pacer.settle(ticket)
    clock.skipped += 31
    assert await admits(pacer, 1) != counted_anew


def test_a_picture_passes_the_oldest_card_before_the_next_message_is_due():
    assert Urgency.PROGRESS.share(waited=3) > Urgency.BEGINNING.share(waited=3600)
    assert Urgency.BEGINNING.share(waited=0) > Urgency.CARD.share(waited=3600)
