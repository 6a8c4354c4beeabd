from tests.faults.group_games import GroupGamesCampaign


async def test_the_line_and_the_votes_survive_any_fault(tmp_path):
    campaign = GroupGamesCampaign(games=3, turns=3, kills=3, seed=1, hang=1, limits=False)
    tally = await campaign.run(tmp_path)
    assert (tally["games at the table"], tally["kills of the bot"]) == (3, 2)
    assert tally["votes"]
