import asyncio
import os
import re
import socket
import ssl
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import aiohttp
import pytest
import trustme
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from sandbox import Refusal, Sandbox
from takhteh.app import App
from takhteh.settings import read_settings
from tests.chat.talk import answer_to, ask
from tests.programs import free_port
from tests.running import Process


async def only_line(settings, folder):
    process = await Process(settings, folder).launch()
    assert await process.ended() == 1
    [line] = [line for line in process.log.splitlines() if not re.match("Using|Takhteh is", line)]
    assert settings["TELEGRAM_BOT_TOKEN"].partition(":")[2] not in line
    return line


@pytest.mark.parametrize(
    ("wrong", "advice"),
    [
        ({"PORT": "http"}, "PORT must be a whole number"),
        ({"TELEGRAM_BOT_TOKEN": "1:mistyped"}, "Telegram refused TELEGRAM_BOT_TOKEN"),
        ({"DATA_DIR": f"{os.devnull}/data"}, "check DATA_DIR"),
    ],
)
async def test_a_wrong_setting_gives_one_line(settings, tmp_path, wrong, advice):
    assert advice in await only_line(settings | wrong, tmp_path)


async def test_a_redis_that_is_not_there_gives_one_line(settings, tmp_path):
    wrong = {"REDIS_URL": f"redis://:opensesame@127.0.0.1:{free_port()}"}
    line = await only_line(settings | wrong, tmp_path)
    assert "check REDIS_URL" in line
    assert "opensesame" not in line


async def test_a_taken_port_gives_one_line(settings, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert f"port {port} is taken" in await only_line(settings | {"PORT": port}, tmp_path)


async def test_it_keeps_trying_while_telegram_is_unreachable(settings, tmp_path):
    telegram, port = Sandbox(), free_port()
    telegram.token = settings["TELEGRAM_BOT_TOKEN"]
    async with Process(
        settings | {"TELEGRAM_API_URL": f"http://127.0.0.1:{port}"}, tmp_path
    ) as bot:
        await bot.said("Telegram is unreachable .* Still trying")
        async with telegram.serve(port):
            alice = telegram.person("Alice")
            assert "Welcome" in (await ask(alice, alice.private, "/start")).text
    assert "sandbox-token" not in bot.log


def test_a_crash_is_logged_without_the_token():
    crash = (
        "from takhteh import logs; logs.start(); logs.hide('s3:cret'); raise KeyError('s3:cret')"
    )
    said = subprocess.run([sys.executable, "-c", crash], capture_output=True, text=True).stderr
    assert "KeyError: '[hidden]'" in said
    assert "s3:cret" not in said


@pytest.mark.parametrize("scheme", ["http", "socks5"])
async def test_telegram_is_reached_through_a_proxy(telegram, settings, pool, scheme):
    carried = bytearray()

    async def pipe(reader, writer):
        try:
            while data := await reader.read(65536):
                carried.extend(data)
                writer.write(data)
        finally:
            writer.close()

    async def relay(reader, writer):
        if scheme == "socks5":
            await reader.read(16)
            writer.write(b"\5\0")
            await reader.read(300)
            writer.write(b"\5\0\0\1" + bytes(6))
        api = await asyncio.open_connection(
            "127.0.0.1", urlsplit(settings["TELEGRAM_API_URL"]).port
        )
        await asyncio.gather(pipe(reader, api[1]), pipe(api[0], writer), return_exceptions=True)

    proxy = await asyncio.start_server(relay, "127.0.0.1", 0)
    url = f"{scheme}://127.0.0.1:{proxy.sockets[0].getsockname()[1]}"
    async with App(read_settings(settings | {"PROXY_URL": url}), pool):
        alice = telegram.person("Alice")
        await ask(alice, alice.private, "/start")
    proxy.close()
    assert b"/sendMessage" in carried


async def statuses(address, *paths):
    async with aiohttp.ClientSession(address) as http:
        return [(await http.get(path)).status for path in paths]


async def test_with_a_token_the_sandbox_and_the_board_are_off(app, telegram):
    paths = "/chat", f"/bot{telegram.token}/getMe", "/", "/metrics", "/healthz"
    assert await statuses(app.address, *paths) == [404, 404, 404, 404, 200]


@pytest.mark.parametrize("store_kind", ["sqlite", "redis"])
async def test_the_sandbox_keeps_its_games_apart(app, settings, pool):
    async with App(read_settings(tokenless(settings)), pool) as sandbox:
        await sandbox.club.store.write("note:a", b"{}", None)
        assert await statuses(sandbox.address, "/chat", "/") == [200, 200]
    assert await app.club.store.read("note:a") is None


@pytest.mark.parametrize("exposed", [{"HOST": "0.0.0.0"}, {"PUBLIC_URL": "https://127.0.0.1:9"}])
async def test_beyond_loopback_the_chat_page_opens_only_by_its_link(settings, tmp_path, exposed):
    async with Process(tokenless(settings) | exposed, tmp_path) as sandbox:
        link = (await sandbox.said(r"/chat\?key=\S+"))[0]
        locked = "/chat", "/chat/", "/chat?key=guess", "/chat/socket", "/chat/files/a", "/%63hat"
        assert await statuses(sandbox.address, *locked) == [403] * len(locked)
        jar = aiohttp.CookieJar(unsafe=True)
        async with aiohttp.ClientSession(sandbox.address, cookie_jar=jar) as http:
            assert (await http.post("/chat/act")).status == 403
            assert (await http.get(link)).status == 200
            async with http.ws_connect("/chat/socket") as chats:
                assert (await chats.receive_json())["people"]


def test_no_two_sandboxes_share_a_token():
    assert Sandbox().token != Sandbox().token


def tokenless(settings):
    return {name: value for name, value in settings.items() if name != "TELEGRAM_BOT_TOKEN"}


async def test_the_installed_command_has_its_texts_and_pages(telegram, settings, tmp_path):
    """`.ci/run` names the command of a wheel that it has installed outside the checkout."""
    command = os.environ.get("INSTALLED_TAKHTEH", Path(sys.executable).with_name("takhteh"))
    async with Process(tokenless(settings), tmp_path, installed=command) as sandbox:
        await sandbox.said(r"sandbox\. Try the bot at http://127\.0\.0\.1:\d+/chat")
        pages = "/", "/chat", "/chat/static/main.js", "/static/main.js"
        assert await statuses(sandbox.address, *pages) == [200] * 4
    async with Process(settings, tmp_path, installed=command):
        sara = telegram.person("سارا", "fa")
        assert (await ask(sara, sara.private, "/rules")).photo
        sara.say(sara.private, "/robot 5")
        await telegram.until(lambda: "نوبت شماست" in sara.private.last.text)


async def test_the_profile_is_sent_once_and_its_flood_limit_stops_nothing_else(
    telegram, settings, pool
):
    def profile_calls():
        return sum(count for (method, _), count in telegram.counts.items() if "setMy" in method)

    alice = telegram.person("Alice")
    telegram.fail_next("setMyCommands", fault=Refusal(429, "Too Many", retry_after=3600))
    async with App(read_settings(settings), pool) as app:
        await telegram.until(lambda: telegram.counts["setMyCommands", 429])
        await ask(alice, alice.private, "/start")
        assert await app.club.uptime.beat() is not None
    for afresh in True, False:
        before = profile_calls()
        async with App(read_settings(settings), pool) as app:
            await ask(alice, alice.private, "/start")
            await app._chores[-1]
        assert (profile_calls() > before) == afresh
    assert telegram.counts["setMySettings", 200] == 1


async def test_a_certificate_error_is_named(settings, tmp_path):
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    trustme.CA().issue_cert("127.0.0.1").configure_cert(context)
    async with await asyncio.start_server(print, "127.0.0.1", 0, ssl=context) as server:
        url = f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        async with Process(settings | {"TELEGRAM_API_URL": url}, tmp_path) as bot:
            await bot.said("its certificate is not trusted: unable to get local issuer")
            assert await statuses(bot.address, "/healthz", "/livez") == [503, 200]


@pytest.mark.parametrize("store_kind", ["redis"])
async def test_a_store_that_takes_no_writes_is_reported(settings, redis_server, tmp_path):
    async with Process(settings, tmp_path) as bot, aiohttp.ClientSession() as http:
        redis_server.client().config_set("maxmemory", 1)
        try:
            await bot.said("Saving fails: .*maxmemory")
            health = await http.get(f"{bot.address}/healthz")
            assert health.status == 503
            assert "maxmemory" in (await health.json())["failing"]["saving"]
        finally:
            redis_server.client().config_set("maxmemory", 0)


async def test_a_webhook_that_delivers_nothing_is_an_outage(
    telegram, settings, pool, monkeypatch, caplog
):
    monkeypatch.setattr("bot.incoming.receiver._POLL", 0.05)
    port, outside = free_port(), free_port()
    wiring = {"UPDATES": "webhook", "PORT": str(port), "PUBLIC_URL": f"http://127.0.0.1:{outside}"}
    async with App(read_settings(settings | wiring), pool) as app:
        await telegram.until(lambda: telegram.updates.webhook)
        alice = telegram.person("Alice")
        asked = alice.say(alice.private, "/privacy")
        await telegram.until(lambda: "cannot deliver to the webhook" in caplog.text)
        assert await statuses(app.address, "/healthz") == [503]
        assert await app.club.uptime.beat() is None

        async def forward(request):
            async with aiohttp.ClientSession(headers=request.headers) as http:
                passed = await http.post(app.address + request.path, data=await request.read())
            return web.Response(status=passed.status)

        async with RawTestServer(forward, host="127.0.0.1", port=outside):
            await answer_to(asked)
            checks = telegram.counts["getWebhookInfo", 200]
            await telegram.until(lambda: telegram.counts["getWebhookInfo", 200] > checks + 1)
        assert await statuses(app.address, "/healthz") == [200]
