"""The ready phrases, over the socket."""

from service.limits import MINUTE
from service.talk.conversations import RATES
from tests.web.guests import new_request


async def said_to(guest):
    """Everything so far: an answer comes after all that happened before it."""
    await guest.ask("cancel")
    return [(each["side"], each["text"]) for each in guest.heard if each["type"] == "said"]


async def test_a_phrase_reaches_everyone_once_in_their_own_language(pair, new_guest):
    (host, friend), watcher, latecomer = pair, await new_guest(), await new_guest()
    await watcher.sit(host.table_id, language="fa")
    request = new_request()
    for _ in range(2):
        await friend.ask("react", phrase="blot", request=request)
    await latecomer.sit(host.table_id)
    assert await said_to(host) == await said_to(friend) == [(1, "👀 Mind your blots!")]
    assert await said_to(watcher) == [(1, "👀 گشاد نده!")]
    assert await said_to(latecomer) == []
    for refused in await watcher.ask("react", phrase="ouch"), await watcher.ask("mute", muted=True):
        assert "تماشاچی" in refused["refusal"]


async def test_a_player_who_mutes_hears_nothing_and_is_not_given_away(pair):
    host, friend = pair
    await host.ask("mute", muted=True)
    assert "refusal" not in await friend.ask("react", phrase="laugh")
    assert (host.view["muted"], friend.view["muted"]) == (True, False)
    await host.ask("react", phrase="thanks")
    await host.ask("mute", muted=False)
    await friend.ask("react", phrase="hello")
    assert await said_to(host) == [(0, "🙏 Thank you"), (1, "👋 Hello!")]


async def test_phrases_are_limited_for_each_player(pair, skip_time):
    host, friend = pair
    answers = [await host.ask("react", phrase="laugh") for _ in range(RATES[0].times + 1)]
    assert ["refusal" in answer for answer in answers[-2:]] == [False, True]
    assert len(await said_to(friend)) == RATES[0].times
    assert "refusal" not in await friend.ask("react", phrase="ouch")
    skip_time(MINUTE + 1)
    assert "refusal" not in await host.ask("react", phrase="laugh")
