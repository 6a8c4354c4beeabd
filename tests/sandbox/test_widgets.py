import asyncio
import random
import zlib

import pytest
from telegram import InlineKeyboardButton, InlineKeyboardMarkup, InputMediaPhoto
from telegram.error import BadRequest, RetryAfter

from sandbox import Limits, WidgetRequestError


@pytest.fixture
def send(call, alice):
    async def send(**fields):
        usual = {"chat_id": alice.id, "html": "<p>board", "allow_queries": True}
        await call("sendWidget", **usual | fields)
        return alice.private.last

    return send


@pytest.fixture
def change(call):
    def change(message, **data):
        return call("editMessageWidgetData", chat_id=message.chat.id, message_id=message.id, **data)

    return change


@pytest.fixture
def ask(alice, heard):
    """Ask as the widget, and give the wait for the answer and the query that the bot got."""

    async def ask(message, data):
        answer = asyncio.create_task(alice.ask_widget(message, data))
        return answer, (await heard())[0].api_kwargs["widget_query"]

    return ask


async def test_the_state_changes_unmarked_and_only_where_named(send, change):
    message = await send(chat_data='{"a": 1}', public_data="12", caption="Your turn")
    assert (message.widget.chat_data, message.widget.public_data) == ('{"a": 1}', "12")
    wire = await change(message, chat_data="")
    assert wire["widget"] == {"html": "<p>board", "public_data": "12"}
    assert (wire["caption"], "edit_date" in wire) == ("Your turn", False)
    with pytest.raises(BadRequest, match="not modified"):
        await change(message, public_data="12")


async def test_the_caption_and_keyboard_change_but_not_the_widget(bot, send, alice, picture):
    message = await send(chat_data="state")
    at = {"chat_id": alice.id, "message_id": message.id}
    await bot.edit_message_caption(caption="Rolled", **at)
    back = InlineKeyboardMarkup([[InlineKeyboardButton("Back", callback_data="b")]])
    await bot.edit_message_reply_markup(reply_markup=back, **at)
    with pytest.raises(BadRequest, match="media can't be edited"):
        await bot.edit_message_media(InputMediaPhoto(picture), **at)
    with pytest.raises(BadRequest, match="no text"):
        await bot.edit_message_text("text", **at)
    assert (message.widget.chat_data, message.text) == ("state", "Rolled")
    assert message.button("Back").data == "b"


def html_compressing_to(size):
    noise = random.Random(1).randbytes(size).hex()
    starts = (noise[:end] for end in range(17 * size // 10, 2 * size))
    return next(html for html in starts if len(zlib.compress(html.encode(), 9)) == size)


@pytest.mark.parametrize(
    ("field", "fits", "refused", "error"),
    [
        ("html", "é" * 16384, "é" * 16384 + "x", "widget_too_large"),
        ("html", html_compressing_to(4096), html_compressing_to(4097), "widget_too_large"),
        ("html", "x", "x\0", "html_invalid"),
        ("chat_data", "ت" * 512, "ت" * 512 + "x", "data_too_large"),
        ("public_data", "x", "x\0", "data_invalid"),
        ("caption", "x" * 1024, "x" * 1025, "too long"),
    ],
    ids=["bytes", "compressed", "nul", "state", "state-nul", "caption"],
)
async def test_limits_are_exact(send, change, field, fits, refused, error):
    message = await send(**{field: fits})
    with pytest.raises(BadRequest, match=f"(?i){error}"):
        await send(**{field: refused})
    if field.endswith("_data"):
        with pytest.raises(BadRequest, match=f"(?i){error}"):
            await change(message, **{field: refused})


async def test_widgets_are_refused_in_groups_or_altogether(telegram, send, group):
    with pytest.raises(BadRequest, match=r"(?i)widget_not_allowed"):
        await send(chat_id=group.id)
    telegram.widgets_allowed = False
    with pytest.raises(BadRequest, match=r"(?i)widget_not_allowed"):
        await send()


async def test_a_change_of_state_counts_as_a_message(telegram, send, change):
    telegram.limits = Limits(chat_burst=1)
    message = await send()
    with pytest.raises(RetryAfter):
        await change(message, chat_data="soon")


async def test_a_request_is_answered_once(call, send, ask, alice):
    message = await send()
    answer, query = await ask(message, "24/18")
    assert (query["chat"]["id"], query["message_id"]) == (alice.id, message.id)
    assert query["data"] == "24/18"
    with pytest.raises(BadRequest, match=r"(?i)result_too_large"):
        await call("answerWidgetQuery", widget_query_id=query["id"], data="x" * 1025)
    await call("answerWidgetQuery", widget_query_id=query["id"], data="[1]")
    assert await answer == "[1]"
    with pytest.raises(BadRequest, match="too old"):
        await call("answerWidgetQuery", widget_query_id=query["id"])


async def test_an_answer_is_late_after_fifteen_seconds(call, send, ask, clock):
    answer, query = await ask(await send(), "x")
    clock.now += 15.1
    with pytest.raises(BadRequest, match="too old"):
        await call("answerWidgetQuery", widget_query_id=query["id"])
    with pytest.raises(WidgetRequestError, match="TIMEOUT"):
        await answer


async def test_requests_that_never_reach_the_bot(telegram, send, alice, clock):
    async def failure(message):
        with pytest.raises(WidgetRequestError) as error:
            await alice.ask_widget(message, "x", timeout=0)
        return error.value.code

    message, mute = await send(), await send(allow_queries=False)
    with pytest.raises(ValueError, match="64 bytes"):
        await alice.ask_widget(message, "ت" * 33)
    telegram.limits = Limits()
    assert [await failure(message) for _ in range(6)] == ["TIMEOUT"] * 5 + ["RATE_LIMITED"]
    clock.now += 5
    assert [await failure(message), await failure(mute)] == ["TIMEOUT", "NOT_ALLOWED"]
    message.delete()
    assert await failure(message) == "FAILED"
    assert len(telegram.updates.pending) == 6
