"""`init` and `check`. What they need is imported late, as in `serving`."""

import asyncio
import re
import sys
from importlib.resources import files

import click

from service.ids import read_id
from takhteh import logs
from takhteh.commands.serving import run_with_settings
from takhteh.environment import ENV_FILE, existing, read_environment, tidied
from takhteh.settings import Settings, SetupError, read_settings

_MESSENGERS = (
    ("Telegram", "TELEGRAM_BOT_TOKEN", "PROXY_URL"),
    ("Bale", "BALE_BOT_TOKEN", "BALE_PROXY_URL"),
)


@click.command()
def init() -> None:
    """Ask for the tokens and the proxy, try them, and write .env.

    Without a terminal, write the template to fill in.
    """
    if found := existing(ENV_FILE):
        raise click.ClickException(f"{found} exists already. Edit it, or move it away first.")
    answers: dict[str, str] = {}
    for messenger in _MESSENGERS if sys.stdin.isatty() else ():
        answers |= _ask_for(*messenger)
    text = files("takhteh").joinpath("template.env").read_text("utf-8")
    for name, value in (_other_servers() | answers).items():
        text = re.sub(f"(?m)^{name}=.*", f"{name}={value}".replace("\\", r"\\"), text)
    try:
        ENV_FILE.touch(0o600, exist_ok=False)
        ENV_FILE.write_text(text, "utf-8")
    except OSError as error:
        raise click.ClickException(f"cannot write {ENV_FILE}: {error.strerror}") from None
    first = "Run" if answers else "Put a token in it, then run"
    click.echo(
        f"Wrote {ENV_FILE}, which only you can read. {first} `takhteh check`, and `takhteh`."
    )


def _other_servers() -> dict[str, str]:
    """Those that the environment names. The tokens are tried there, so they are written too."""
    return {name: url for name, url in read_environment(ENV_FILE).items() if "_API_" in name}


def _ask_for(name: str, token_setting: str, proxy_setting: str) -> dict[str, str]:
    """The proxy is asked for only if the messenger is not reached without one."""
    answers = {token_setting: "", proxy_setting: ""}
    questions = {
        token_setting: f"The token from {name}'s BotFather. It will not show. Enter skips {name}",
        proxy_setting: "A proxy, such as socks5://127.0.0.1:1080. Enter keeps the token untried",
    }
    setting = token_setting
    while typed := click.prompt(
        questions[setting], "", hide_input=setting == token_setting, show_default=False
    ):
        answers[setting] = tidied(setting, typed)
        given = {name: value for name, value in answers.items() if value}
        if not (wrong := _try(given, token_setting)):
            return given
        if wrong == "form":
            answers[setting] = ""
        else:
            setting = token_setting if wrong == token_setting else proxy_setting
    return {} if setting == token_setting else {k: v for k, v in answers.items() if v}


def _try(answers: dict[str, str], token_setting: str) -> str | None:
    """Prints how it went. Returns what is wrong: a verdict's subject, or the answer's "form"."""
    from takhteh.checks.report import reach
    from takhteh.connections import connections_of

    async def last_verdict(settings: Settings) -> str | None:
        [connection] = connections_of(settings)
        messenger = connection.messenger(connection.token, connection.api_url, connection.proxy)
        try:
            verdict = (await reach(connection, messenger))[-1]
        finally:
            await messenger.close()
        click.echo(logs.without_secrets(str(verdict)))
        return verdict.subject if verdict.grade == "FAIL" else None

    try:
        settings = read_settings(_other_servers() | answers)
    except SetupError as error:
        click.echo(f"{error}.")
        return "form"
    if token_setting not in answers:
        return token_setting
    logs.hide(*settings.secrets)
    return asyncio.run(last_verdict(settings))


def _ids(_context: click.Context, _option: click.Parameter, texts: tuple[str, ...]) -> list[int]:
    try:
        return [read_id(tidied("", text)) for text in texts]
    except ValueError:
        raise click.BadParameter("give an ID as /id tells it, such as 123 or bale:123") from None


@click.command()
@click.option("--live", is_flag=True, help="Also post test messages, and delete them again.")
@click.option(
    "--chat",
    "chats",
    multiple=True,
    callback=_ids,
    metavar="ID",
    help="Whose chat --live uses. The owners', unless given.",
)
@click.option(
    "--group", "groups", multiple=True, callback=_ids, metavar="ID", help="A group for --live."
)
@click.option(
    "--wait",
    default=60,
    show_default=True,
    type=click.IntRange(1, 600),
    help="The seconds that --live waits for each tap.",
)
def check(live: bool, chats: list[int], groups: list[int], wait: int) -> None:
    """Try all that the settings name. It is safe beside a running bot."""
    from takhteh.checks.report import Live, verdicts

    async def count_failures(settings: Settings) -> int:
        places = [*(chats or settings.owner_ids), *(-abs(group) for group in groups)]
        if live and not places:
            raise SetupError(
                "--live needs --chat ID or --group ID. Send /id to the bot to learn them"
            )
        failures = 0
        async for verdict in verdicts(settings, Live(places, wait) if live else None):
            click.echo(logs.without_secrets(str(verdict)))
            failures += verdict.grade == "FAIL"
        return failures

    if (chats or groups) and not live:
        raise click.UsageError("--chat and --group are for --live")
    failures = run_with_settings(count_failures)
    click.echo(f"{failures} failed." if failures else "Nothing failed.")
    sys.exit(1 if failures else 0)
