import hashlib
import hmac
import json
from urllib.parse import parse_qsl

import aiohttp
import pytest
from telegram import BotCommandScopeAllGroupChats
from telegram.error import BadRequest, NetworkError, RetryAfter, TimedOut

from sandbox import Fault, Faults, Refusal


async def test_the_token_is_checked(bot, http):
    assert (bot.username, bot.supports_inline_queries) == ("takhteh_bot", True)
    assert (await http.get("/bot1:wrong/getMe")).status == 401


async def test_every_kind_of_body_is_read(telegram, http, group):
    path = f"/bot{telegram.token}/sendMessage"
    fields = {"chat_id": str(group.id), "text": "12"}
    await http.get(path, params=fields)
    await http.post(path, json={"chat_id": group.id, "text": "12"})
    await http.post(path, data=fields)
    await http.post(path, data=aiohttp.FormData(fields, default_to_multipart=True))
    assert [message.text for message in group.messages] == ["12"] * 4
    assert [(call.chat, call.params["text"]) for call in telegram.calls] == [(group, "12")] * 4
    for kind in ("application/json", "multipart/form-data; boundary=x", "multipart/form-data"):
        assert (await http.post(path, data=b"{", headers={"Content-Type": kind})).status == 400


@pytest.mark.parametrize(
    ("method", "params", "violation"),
    [
        ("sendBoard", {}, "sendBoard: unknown method"),
        ("getMe", {"colour": 1}, "getMe.colour: unknown field"),
        ("sendPhoto", {"chat_id": 1}, "sendPhoto.photo: missing"),
        ("getUpdates", {"limit": True}, "getUpdates.limit: expected Integer"),
        (
            "editMessageReplyMarkup",
            {"reply_markup": {"inline_keyboard": [[{"text": "x", "callback_data": 1}]]}},
            "editMessageReplyMarkup.reply_markup.inline_keyboard[0][0].callback_data: "
            "expected String",
        ),
    ],
)
async def test_calls_are_held_to_the_specification(telegram, http, method, params, violation):
    if not telegram.spec:
        pytest.skip("REFERENCE_DATA is not set")
    assert (await http.post(f"/bot{telegram.token}/{method}", json=params)).status == 400
    assert telegram.violations == [violation]


async def test_menus_follow_scope_and_language(telegram, bot, alice, bob, group):
    await bot.set_my_commands([("help", "Help")])
    await bot.set_my_commands([("play", "بازی")], BotCommandScopeAllGroupChats(), "fa")
    await bot.set_my_description("Backgammon")
    await bot.set_my_short_description("نرد", "fa")
    places = [(alice, group), (bob, group), (bob, bob.private)]
    assert [telegram.profile.menu(*at)[0].command for at in places] == ["help", "play", "help"]
    with pytest.raises(BadRequest):
        await bot.set_my_commands([("Play", "Capitals are not allowed")])
    with pytest.raises(BadRequest):
        await bot.set_my_short_description("x" * 121)


@pytest.mark.parametrize(
    ("fault", "error", "acted"),
    [
        (Fault.FLOOD, RetryAfter, False),
        (Fault.BAD_GATEWAY, NetworkError, False),
        (Fault.HANG, TimedOut, False),
        ("lost_reply", NetworkError, True),
        (Refusal(400, "Bad Request: chat not found"), BadRequest, False),
    ],
)
async def test_a_planned_fault_strikes_once(telegram, bot, alice, group, fault, error, acted):
    telegram.fail_next(chat=group, fault=fault)
    await bot.send_message(alice.id, "elsewhere")
    with pytest.raises(error):
        await bot.send_message(group.id, "first", read_timeout=0.2 if error is TimedOut else 20)
    await bot.send_message(group.id, "second")
    assert [message.text for message in group.messages] == ["first"] * acted + ["second"]


async def test_a_seed_repeats_its_faults(telegram, http):
    async def statuses():
        telegram.faults = Faults(7, bad_gateway=0.5)
        return [(await http.get(f"/bot{telegram.token}/getMe")).status for _ in range(12)]

    first = await statuses()
    assert set(first) == {200, 502}
    assert await statuses() == first


def test_init_data_is_signed_with_the_token(telegram):
    person = telegram.person("سارا & co", "fa")
    fields = dict(parse_qsl(telegram.init_data(person, "m1", auth_date=1700000000)))
    signed = fields.pop("hash")
    key = hmac.new(b"WebAppData", telegram.token.encode(), hashlib.sha256).digest()
    lines = "\n".join(sorted(f"{name}={value}" for name, value in fields.items()))
    assert signed == hmac.new(key, lines.encode(), hashlib.sha256).hexdigest()
    assert (fields["start_param"], fields["auth_date"]) == ("m1", "1700000000")
    assert json.loads(fields["user"])["first_name"] == "سارا & co"


async def test_a_deleted_menu_gives_way_to_a_wider_one(telegram, bot, alice, group):
    await bot.set_my_commands([("help", "Help")])
    await bot.set_my_commands([("play", "Play")], BotCommandScopeAllGroupChats())
    await bot.delete_my_commands(BotCommandScopeAllGroupChats())
    assert telegram.profile.menu(alice, group)[0].command == "help"


async def test_settings_change_only_what_is_named(bot, call, alice, group):
    await call("setMySettings", inline_query_placeholder="5")
    await call("setMySettings", supports_inline_queries=False)
    me = await bot.get_me()
    assert (me.supports_inline_queries, me.api_kwargs["inline_query_placeholder"]) == (False, "5")
    with pytest.raises(ValueError, match="inline mode is off"):
        await alice.ask_inline(group)


async def test_a_local_server_gives_a_path_on_its_disk(telegram, bot, alice, tmp_path):
    telegram.local_files = tmp_path
    sent = alice.send_file(alice.private, "a.mat", b"1 point match")
    file = await bot.do_api_request("getFile", {"file_id": sent.content.file.id})
    assert [(str(path), path.read_bytes()) for path in tmp_path.iterdir()] == [
        (file["file_path"], b"1 point match")
    ]
