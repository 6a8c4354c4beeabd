import asyncio
import os
import pty
import sys

from takhteh.environment import read_environment
from takhteh.settings import NAMES, Settings, read_settings
from tests.programs import free_port
from tests.running import ROOT, Process


async def test_without_a_terminal_it_writes_the_template_once(tmp_path):
    installed = os.environ.get("INSTALLED_TAKHTEH")
    assert await (await Process({}, tmp_path, "init", installed=installed).launch()).ended() == 0
    file = tmp_path / ".env"
    assert file.stat().st_mode & 0o777 == 0o600
    assert read_settings(read_environment(file)) == Settings()
    assert all(f"\n{name}=" in file.read_text() for name in NAMES)
    again = await Process({}, tmp_path, "init").launch()
    assert (await again.ended(), "exists already" in again.log) == (1, True)


async def test_at_a_terminal_each_answer_is_tried_at_once(telegram, settings, tmp_path):
    ours, theirs = pty.openpty()
    servers = {"TELEGRAM_API_URL": settings["TELEGRAM_API_URL"]}
    servers["BALE_API_URL"] = f"http://127.0.0.1:{free_port()}"
    init = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "takhteh", "init"),
        env={"PYTHONPATH": str(ROOT), **servers},
        cwd=tmp_path,
        start_new_session=True,
        **dict.fromkeys(("stdin", "stdout", "stderr"), theirs),
    )
    shown = ""
    for expected, typed in (
        ("skips Telegram", "my bot"),
        ("must be what @BotFather gave you", "1:mistyped"),
        ("Telegram refuses it", f' "{telegram.token}" '),
        ("knows the bot as @takhteh_bot", "5:bale-token"),
        ("Where it is filtered", f"socks5://127.0.0.1:{free_port()}"),
        ("BALE_PROXY_URL: nothing answers", ""),
    ):
        while expected not in shown or not shown.endswith(": "):
            shown += (await asyncio.to_thread(os.read, ours, 4096)).decode()
        os.write(ours, f"{typed}\n".encode())
    assert await init.wait() == 0
    assert telegram.token not in shown
    written = read_environment(tmp_path / ".env")
    assert (written["TELEGRAM_BOT_TOKEN"], written["BALE_BOT_TOKEN"]) == (
        telegram.token,
        "5:bale-token",
    )
