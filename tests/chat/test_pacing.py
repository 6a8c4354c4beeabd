"""With Telegram's limits enforced, on a clock that the tests move on."""

import pytest

from bot.address import Address
from bot.outgoing.pacing import NotYetError, Pacer, SendingLimits
from sandbox import Limits
from tests.chat.talk import handled


@pytest.mark.parametrize("more_settings", [{"GROUP_MESSAGES_PER_MINUTE": "20"}], ids=[""])
async def test_a_flood_of_replies_provokes_no_429_and_leaves_room_for_the_board(
    telegram, skip_time, game, group, carol
):
    telegram.limits = Limits(chat_per_second=10**6, total_per_second=10**6)
    skip_time(61)
    for _ in range(25):
        carol.say(group, "/top")
    await telegram.until(lambda: sum("Nobody" in m.text for m in group.messages) >= 16)
    await game.take_turn()
    await game.settled()
    assert sum("Nobody" in m.text for m in group.messages) <= 18
    skip_time(61)
    assert len(await handled(carol, group)) == 1 + 25
    assert not [call for call in telegram.calls if call.status == 429]


async def test_a_slow_message_counts_from_when_it_arrived(store, clock):
    pacer, group = Pacer(store, SendingLimits(group_per_minute=1)), Address(-1)
    ticket = await pacer.admit(group, 1)
    clock.skipped += 30
    await pacer.settle(ticket)
    clock.skipped += 31
    with pytest.raises(NotYetError):
        await pacer.admit(group, 1)
