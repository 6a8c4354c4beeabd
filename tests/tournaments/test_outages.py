"""A tournament waits for the people who left while the bot was away."""

from service.limits import DAY, HOUR, MINUTE
from tests.running import on_both


@on_both
async def test_ready_waits_and_so_does_the_next_round(app, hall, outage, skip_time):
    alice, bob, carol, dave = hall.people
    await hall.begin("knockout fast")
    await hall.beat("1-0", alice, dave)
    await hall.ready("1-1", bob)
    await outage(DAY)
    for person in bob, carol:
        await hall.says(person.private, "this match waits for both of you")
    skip_time(HOUR)
    await hall.ready("1-1", carol)
    skip_time(HOUR)
    table = await hall.ready("1-1", bob)
    await hall.says(carol.private, "this match is adjourned")
    await hall.concede(carol, table)
    await hall.says(alice.private, "this match waits for both of you")
    skip_time(HOUR)
    await hall.beat("2-0", alice, bob)
    await hall.says(hall.group, "Alice is the champion!")


async def test_the_organiser_can_give_an_adjourned_call_a_deadline_again(hall, outage, skip_time):
    alice, *_, dave = hall.people
    await hall.begin("knockout fast")
    await outage(DAY)
    live = await hall.says(hall.group, "⏳")
    await hall.stored(lambda tournament: tournament.interrupted)
    await alice.press(live, f"ruling:{hall.id}:1-0:open")
    await hall.tap(alice, hall.group, ":extend:")
    await hall.says(dave.private, "Tap Ready within 10 minutes")


async def test_a_start_that_is_far_overdue_waits_for_its_organiser(hall, outage):
    await hall.open("in 1h")
    await hall.join(*hall.people)
    await outage(DAY)
    card = await hall.says(hall.group, "begins when its organiser taps Start")
    assert not card.silent
    assert not (await hall.stored()).draw
    await hall.organiser.tap(card, "Start")
    begun = await hall.stored(lambda tournament: tournament.draw)
    assert not any(call.adjourned for call in begun.calls.values())


async def test_a_start_that_is_a_little_late_goes_ahead(hall, outage):
    await hall.open("in 10m")
    await hall.join(*hall.people)
    await outage(15 * MINUTE)
    assert not (await hall.stored(lambda tournament: tournament.draw)).postponed
