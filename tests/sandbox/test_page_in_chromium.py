"""The chat page as a visitor uses it, with the test in the bot's place."""

import pytest
from playwright.async_api import async_playwright, expect

from tests.web.conftest import FLAGS

EMMA, TEA_HOUSE = 1001, -2001
WIDGET = """
<body style="margin: 0"><div style="height: 50vw; color: var(--tg-theme-hint-color)">
<button onclick="ask('tap')">Once</button>
<button onclick="ask('first'); ask('second')">Twice</button>
<button onclick="Promise.resolve('later').then(ask)">Later</button>
<input><p id="state"></p><p id="log"></p></div>
<script>
const widget = TelegramWidget, note = (text) => document.querySelector("#log").append(text + ";");
const ask = (data) => widget.request(data).then((a) => note(a.result), (e) => note(e.code));
const draw = () => document.querySelector("#state").append(widget.chatData + ";");
widget.onEvent("chatDataChanged", draw);
draw();
ask("start " + (localStorage.starts = Number(localStorage.getItem("starts")) + 1));
</script>
"""


@pytest.fixture
async def page(chromium, url):
    errors = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        page = await browser.new_page(
            viewport={"width": 360, "height": 640},
            timezone_id="Asia/Tehran",
            permissions=["clipboard-read", "clipboard-write"],
        )
        page.on("pageerror", lambda error: errors.append(error))
        await page.goto(f"{url}/chat")
        yield page
        await browser.close()
    assert errors == []


@pytest.fixture
def next_update(bot):
    async def next_update():
        (update,) = await bot.get_updates(timeout=30, read_timeout=30)
        await bot.get_updates(offset=update.update_id + 1)
        return update

    return next_update


@pytest.fixture
def answer(call, next_update):
    """Answer the widget's next request, and give what it asked."""

    async def answer(data):
        query = (await next_update()).api_kwargs["widget_query"]
        await call("answerWidgetQuery", widget_query_id=query["id"], data=data)
        return query["data"]

    return answer


def button(place, name):
    return place.get_by_role("button", name=name).first


async def open_bots_chat(page):
    await page.locator("#back").click()
    await page.locator("#chats").get_by_role("button", name="Takhteh").click()


async def test_a_group_as_each_member_sees_it(page, bot, call, next_update):
    keys = [
        {"text": "Rules", "callback_data": "rules", "style": "success"},
        {"text": "Copy", "copy_text": {"text": "4HPwATDgc"}},
    ]
    board = await call(
        "sendMessage",
        chat_id=TEA_HOUSE,
        text='Ends <tg-time unix="1800000000" format="wt">soon</tg-time>',
        parse_mode="HTML",
        reply_markup={"inline_keyboard": [keys]},
    )
    await bot.set_message_reaction(TEA_HOUSE, board["message_id"], "👍")
    await expect(page.locator(".text")).to_have_text("Ends Friday 11:30")
    await expect(page.locator(".reaction")).to_have_text("👍")
    await expect(button(page, "Rules")).to_have_css("background-color", "rgb(34, 129, 58)")
    await button(page, "Copy").click()
    await expect(page.locator("#toast")).to_contain_text("Copied")
    assert await page.evaluate("navigator.clipboard.readText()") == "4HPwATDgc"

    await button(page, "Rules").click()
    tap = (await next_update()).callback_query
    only = {"callback_query_id": tap.id}
    await call("sendMessage", chat_id=TEA_HOUSE, text="Psst", ephemeral_message_parameters=only)
    await tap.answer()
    await expect(page.locator(".message").last).to_contain_text("Only you can see thisPsst")
    await button(page, "Tom").click()
    await expect(page.locator(".message")).to_have_count(1)
    await expect(page.locator("body")).not_to_contain_text("Psst")

    await button(page, "Rules").click()
    await (await next_update()).callback_query.answer(url="t.me/takhteh_bot?start=board")
    started = (await next_update()).message
    assert (started.text, started.chat.first_name) == ("/start board", "Tom")
    await expect(page.locator(".text")).to_have_text("/start board")


async def test_a_widget_runs_and_asks_under_telegrams_rules(page, bot, call, answer):
    sent = await call("sendWidget", chat_id=EMMA, html=WIDGET, chat_data="a", allow_queries=True)
    at = {"chat_id": EMMA, "message_id": sent["message_id"]}
    await open_bots_chat(page)
    widget = page.frame_locator("iframe")
    log = widget.locator("#log")
    assert await answer("hello") == "start 1"
    await expect(log).to_have_text("hello;")
    # With time stopped, the pause between two requests without a tap never ends.
    await log.evaluate("() => { performance.now = () => 0 }")
    await button(widget, "Later").click()
    await button(widget, "Twice").click()
    assert await answer("") == "first"
    await expect(log).to_have_text("hello;RATE_LIMITED;BUSY;null;")
    await button(widget, "Once").click()
    assert await answer("done") == "tap"

    await bot.edit_message_caption(caption="Your turn", **at)
    await call("editMessageWidgetData", chat_data="b", **at)
    await expect(widget.locator("#state")).to_have_text("a;b;")
    await expect(page.locator(".text")).to_have_text("Your turn")
    box = await page.locator("iframe").bounding_box()
    assert (round(box["width"]), box["height"]) == (330, 165)

    await page.emulate_media(color_scheme="dark")
    await expect(log).to_have_css("color", "rgb(159, 178, 196)")
    await page.reload()
    assert await answer("again") == "start 2"
    await expect(widget.locator("#state")).to_have_text("b;")

    await expect(widget.locator("input")).to_have_count(0)
    for script, error in {
        "fetch('/chat')": "NetworkDisabledError",
        "parent.document": "SecurityError",
        "localStorage.setItem('a', 'x'.repeat(4096))": "QuotaExceededError",
        "TelegramWidget.request('x'.repeat(65))": "TypeError",
    }.items():
        assert (
            await log.evaluate(f"() => {{ try {{ {script} }} catch (e) {{ return e.name }} }}")
            == error
        )


async def test_a_widget_is_stopped_past_a_counted_limit(page, call):
    await open_bots_chat(page)
    for html, reason in [
        ("<b style='opacity: .5'>x</b>" * 16 + "<br>" * 1900, None),
        ("<br>" * 2000, "2000 nodes"),
        ("<b style='opacity: .5'>x</b>" * 16 + "<b style='box-shadow: 0 0 2px red'>", "16 heavy"),
    ]:
        sent = await call("sendWidget", chat_id=EMMA, html=html)
        frame = page.locator(f"#message-{sent['message_id']} iframe")
        if reason:
            await expect(page.get_by_role("dialog")).to_contain_text(reason)
            await button(page, "OK").click()
        else:
            await expect(frame).to_have_css("height", "600px")
    await expect(page.locator("iframe.stopped")).to_have_count(2)
