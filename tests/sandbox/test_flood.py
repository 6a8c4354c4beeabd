import pytest
from telegram.error import RetryAfter

from sandbox import Limits


@pytest.fixture(autouse=True)
def limited(telegram):
    telegram.limits = Limits()


async def test_a_group_takes_twenty_messages_and_edits_a_minute(bot, alice, group, clock):
    board = await bot.send_message(group.id, "0")
    for number in range(1, 20):
        clock.now += 1
        await board.edit_text(str(number))
    with pytest.raises(RetryAfter, match="41"):
        await board.edit_text("too many")
    await bot.send_message(alice.id, "another chat")
    clock.now += 41
    await board.edit_text("in time")


@pytest.mark.parametrize("speed", [1, 10])
async def test_a_chat_takes_a_short_burst_then_one_a_second(telegram, bot, alice, clock, speed):
    telegram.limits = Limits().scaled(speed)
    for _ in range(5):
        await bot.send_message(alice.id, "burst")
    for _ in range(3):
        with pytest.raises(RetryAfter):
            await bot.send_message(alice.id, "too soon")
        clock.now += 1 / speed
        await bot.send_message(alice.id, "in time")


async def test_all_chats_together_take_thirty_a_second(telegram, bot, alice):
    for number in range(30):
        await bot.send_message(telegram.person(str(number), started=True).id, "news")
    with pytest.raises(RetryAfter):
        await bot.send_message(alice.id, "news")
    telegram.limits = None
    await bot.send_message(alice.id, "news")


async def test_profile_calls_have_a_limit_of_their_own(telegram, bot, alice, clock):
    telegram.limits = Limits(profile_per_hour=2)
    await bot.set_my_description("Backgammon")
    await bot.delete_my_commands()
    with pytest.raises(RetryAfter, match="1:00:00"):
        await bot.set_my_commands([("play", "Play")])
    await bot.send_message(alice.id, "unaffected")
    clock.now += 3600
    await bot.set_my_commands([("play", "Play")])
