import pytest

from tests.faults.campaign import Campaign
from tests.running import SANDBOXES


async def test_no_move_is_lost_under_any_fault(tmp_path):
    campaign = Campaign(
        games=10, kills=4, seed=1, processes=2, turns=10, hang=1, messengers=SANDBOXES
    )
    tally = await campaign.run(tmp_path)
    assert tally["games"] == 10
    assert (tally["kills of the bot"], tally["kills of Redis"]) == (1, 2)
    assert tally["outages of two days"] == 1
    assert tally["502s"]
    assert tally["lines of talk"]
    assert tally["time-outs and lost replies"]


async def test_the_campaign_fails_without_compare_and_set(tmp_path):
    careless = "tests.faults.careless"
    campaign = Campaign(
        games=20, kills=0, seed=1, processes=1, hang=0, limits=False, module=careless
    )
    with pytest.raises(ExceptionGroup) as failure:
        await campaign.run(tmp_path)
    assert failure.group_contains(AssertionError, match=" got '")
