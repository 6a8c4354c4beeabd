"""`takhteh check` names each broken set-up rightly, and passes a sound one."""

import asyncio
import os
import subprocess
import sys
import time
from email.utils import formatdate

import aiohttp
import pytest
import trustme

from sandbox import Sandbox
from takhteh.app import App
from takhteh.checks import messengers
from takhteh.checks.report import Live, verdicts
from takhteh.settings import read_settings
from tests.chat.talk import ask
from tests.operations.servers import answering, forwarding, serving
from tests.players import id_of
from tests.programs import RedisServer, free_port, program
from tests.running import ROOT, Process, connected, on_both


@pytest.fixture
def more_settings():
    return {"PORT": str(free_port())}


@pytest.fixture(autouse=True)
def _short_poll(monkeypatch):
    monkeypatch.setattr(messengers, "_POLL", 1)


@pytest.fixture
def report(settings):
    async def report(live=None, **changes):
        return [str(line) async for line in verdicts(read_settings(settings | changes), live)]

    return report


@pytest.fixture
def only_failure(report):
    async def only_failure(**changes):
        [failure] = [line for line in await report(**changes) if line.startswith("FAIL")]
        return failure

    return only_failure


def nowhere(scheme="http"):
    return f"{scheme}://127.0.0.1:{free_port()}"


async def test_a_sound_set_up_behind_caddy_passes(telegram, settings, tmp_path):
    authority, port = trustme.CA(), free_port()
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(
        tmp_path / "site.pem"
    )
    (tmp_path / "Caddyfile").write_text(
        f"{{\nadmin off\nauto_https off\n}}\n:{port} {{\nbind 127.0.0.1\ntls site.pem site.pem\n"
        f"reverse_proxy 127.0.0.1:{settings['PORT']}\n}}"
    )
    caddy = await asyncio.create_subprocess_exec(
        program("caddy"), "run", cwd=tmp_path, env={"HOME": str(tmp_path)}, stderr=subprocess.PIPE
    )
    try:
        await caddy.stderr.readuntil(b"serving initial configuration")
        owner = telegram.person("Owner", started=True)
        sound = {"PUBLIC_URL": f"https://127.0.0.1:{port}", "OWNERS": str(owner.id)}
        sound["SSL_CERT_FILE"] = str(tmp_path / "authority.pem")
        check = await Process(settings | sound, tmp_path, "check").launch()
        assert await check.ended() == 0, check.log
    finally:
        caddy.kill()
        await caddy.wait()
    passed = {line.split(":")[0][5:] for line in check.log.splitlines() if line.startswith("ok")}
    assert passed >= {"TELEGRAM_BOT_TOKEN", "store", "disk", "clock", "OWNERS", "PUBLIC_URL"}


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"TELEGRAM_BOT_TOKEN": "1:mistyped"}, "TELEGRAM_BOT_TOKEN: Telegram refuses it"),
        ({"PROXY_URL": nowhere("socks5")}, "PROXY_URL: nothing answers"),
        ({"TELEGRAM_API_URL": nowhere()}, "Where it is filtered, set PROXY_URL"),
        ({"REDIS_URL": nowhere("redis")}, "Check REDIS_URL"),
        ({"DATA_DIR": f"{__file__}/data"}, "Check DATA_DIR"),
        ({"PUBLIC_URL": nowhere()}, "PUBLIC_URL: nothing accepts a connection"),
        ({"OWNERS": "424242"}, "cannot write to 424242"),
        ({"OWNERS": "bale:1"}, "a messenger that has no token"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_a_wrong_setting(only_failure, changes, named):
    assert named in await only_failure(**changes)


@pytest.mark.parametrize(
    ("setting", "handler", "untrusted", "named"),
    [
        ("TELEGRAM_API_URL", answering(200), True, "its certificate is not trusted"),
        ("TELEGRAM_API_URL", answering(200), False, "the reply is not the Bot API's"),
        ("PROXY_URL", answering(407), False, "the proxy wants a login"),
        ("PUBLIC_URL", answering(200), True, "PUBLIC_URL: its certificate is not trusted"),
        ("PUBLIC_URL", answering(200), False, "another site answers there"),
        ("PUBLIC_URL", answering(502), False, "Point the reverse proxy at HOST and PORT"),
    ],
)
async def test_a_wrong_server(only_failure, setting, handler, untrusted, named):
    async with serving(handler, untrusted=untrusted) as url:
        assert named in await only_failure(**{setting: url})


async def test_an_http_proxy_that_is_given_as_socks(only_failure):
    async with serving(answering(200)) as url:
        assert "Check its kind" in await only_failure(PROXY_URL=url.replace("http", "socks5"))


async def test_a_reverse_proxy_that_drops_websockets(only_failure, settings):
    async with serving(forwarding(f"http://127.0.0.1:{settings['PORT']}")) as url:
        assert "WebSockets do not get through" in await only_failure(PUBLIC_URL=url)


async def test_a_clock_that_is_wrong(only_failure, settings):
    later = formatdate(time.time() + 3600, usegmt=True)
    async with serving(forwarding(settings["TELEGRAM_API_URL"], Date=later)) as url:
        assert "seconds behind Telegram's" in await only_failure(TELEGRAM_API_URL=url)


async def test_a_taken_port(only_failure, settings):
    async with serving(answering(200)) as url:
        assert "is taken" in await only_failure(PORT=url.rpartition(":")[2])


async def test_a_second_poller(only_failure, settings, telegram):
    async def poll():
        url = f"{settings['TELEGRAM_API_URL']}/bot{telegram.token}/getUpdates?timeout=30"
        while True:
            async with aiohttp.request("GET", url) as reply:
                await reply.read()

    other = asyncio.create_task(poll())
    assert "another program is polling" in await only_failure()
    other.cancel()


async def test_another_programs_webhook(only_failure, settings, telegram):
    url = f"{settings['TELEGRAM_API_URL']}/bot{telegram.token}/setWebhook"
    async with aiohttp.request("POST", url, json={"url": f"{nowhere()}/secret-path"}) as reply:
        assert reply.ok
    failure = await only_failure()
    assert "they go to a webhook at 127.0.0.1" in failure
    assert "secret-path" not in failure


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ((), "appendonly"),
        (("--appendonly", "yes", "--appendfsync", "always", "--maxmemory", "1"), "Redis's memory"),
    ],
)
async def test_a_redis_that_is_unsafe_or_full(only_failure, tmp_path, options, named):
    redis = RedisServer(tmp_path, *options)
    try:
        assert named in await only_failure(REDIS_URL=redis.url)
    finally:
        redis.kill()


async def test_another_bots_store(only_failure, settings, pool, telegram):
    async with App(read_settings(settings), pool):
        alice = telegram.person("Alice")
        await ask(alice, alice.private, "/start")
    other = Sandbox()
    other.token = "777:another"
    async with other.serve() as url:
        assert "takhteh adopt" in await only_failure(**connected(other, url))


async def test_a_full_disk(settings, tmp_path):
    script = f'mount -t tmpfs -o size=4k full {tmp_path} && exec "$0" -m takhteh check'
    check = await asyncio.create_subprocess_exec(
        *(program("unshare"), "-rm", "sh", "-c", script, sys.executable),
        env={"PATH": os.environ["PATH"], "PYTHONPATH": str(ROOT), **settings},
        cwd=tmp_path,
        stdout=subprocess.PIPE,
    )
    if not (printed := (await check.communicate())[0].decode()):
        pytest.skip("this system lets no user mount a disk of their own")
    assert "FAIL disk: only 0 MB are free" in printed
    assert "disk is full" in printed
    assert check.returncode == 1


async def test_beside_a_running_bot_it_takes_no_update(app, report, telegram):
    alice = telegram.person("Alice")
    await ask(alice, alice.private, "/start")
    lines = await report()
    assert "ok   running bot: it is healthy." in lines
    assert not [call for call in telegram.calls if call.status == 409]


async def tap_along(person, *chats):
    """Do as the check's messages ask."""
    tapped = set()

    def untapped():
        asking = (m for chat in chats for m in chat.messages if "check:" in str(m.buttons))
        return next((m for m in asking if m not in tapped), None)

    while message := await person.telegram.until(untapped):
        tapped.add(message)
        if (toast := await person.press(message, message.buttons[0].data)).url:
            person.open_link(toast.url)


@pytest.fixture
def live_report(telegram, report):
    async def live_report():
        owner = telegram.person("Owner", started=True)
        group = telegram.group("Trial", owner)
        tapping = asyncio.create_task(tap_along(owner, owner.private, group))
        lines = await report(Live([int(id_of(owner)), int(id_of(group))], 20))
        tapping.cancel()
        assert not [m for chat in (owner.private, group) for m in chat.messages if m.from_bot]
        return [line for line in lines if ", in a " in line]

    return live_report


@on_both
async def test_live_trials_pass_and_clean_up(live_report, messenger):
    lines = await live_report()
    assert {line[:4] for line in lines} == {"ok  "}
    assert len(lines) == {"telegram": 12, "bale": 9}[messenger]


async def test_what_an_older_server_lacks_the_bot_does_without(
    app, telegram, live_report, settings, pool
):
    telegram.old_server = True
    lacking = [line for line in await live_report() if "will do without" in line]
    assert ["widget" in lacking[0], "ephemeral" in lacking[1]] == [True, True]
    async with App(read_settings(settings | {"PORT": "0"}), pool) as restarted:
        await telegram.until(lambda: telegram.counts["deleteWebhook", 200] == 2)
        [bot] = restarted.bots.values()
        assert (bot.messenger.has_widgets, bot.messenger.has_toast_links) == (False, True)


async def test_a_trial_without_a_tap_decides_nothing(telegram, report):
    owner = telegram.person("Owner", started=True)
    assert "toast: not tried" in "".join(await report(Live([owner.id], 0.1)))
