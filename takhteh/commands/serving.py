"""The commands that need the settings and the store: the bot, `backup`, `restore` and `adopt`.

What they need is imported late, so that the other commands start without it.
"""

import asyncio
import sys
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import TypeVar

import click

from storage.backup import BackupError
from storage.documents import UnreadableError
from storage.store import StoreDownError, StoreTooOldError
from takhteh import logs
from takhteh.environment import ENV_FILE, read_environment
from takhteh.settings import Settings, SetupError, read_settings

T = TypeVar("T")

_file = click.argument("file", type=click.Path(dir_okay=False, path_type=Path))


def serve() -> None:
    async def run(settings: Settings) -> None:
        from takhteh.app import run_until_stopped

        await run_until_stopped(settings)

    run_with_settings(run)


@click.command()
@_file
def backup(file: Path) -> None:
    """Save everything in the store to a file."""
    from takhteh.stores import back_up_all

    count = run_with_settings(lambda settings: back_up_all(settings, file))
    click.echo(f"Saved {count} records to {click.format_filename(file)}.")


@click.command()
@_file
def restore(file: Path) -> None:
    """Fill an empty store from a backup. Nothing is ever overwritten."""
    from takhteh.stores import restore_all

    click.echo(
        f"Restored {run_with_settings(lambda settings: restore_all(settings, file))} records."
    )


@click.command()
def adopt() -> None:
    """Hand the store's people and games to the bot whose token is set now."""
    from takhteh.ownership import adopt_store

    if messengers := run_with_settings(adopt_store):
        click.echo(
            f"The store now belongs to the new bot on {' and '.join(messengers)}. "
            "Running games wait until their players have started it and sent /games."
        )
    else:
        click.echo("No other bot has this store, so nothing was changed.")


def run_with_settings(job: Callable[[Settings], Coroutine[None, None, T]]) -> T:
    """Run a job with the settings. Whatever its operator can mend ends it with one line."""
    logs.start()
    try:
        settings = read_settings(read_environment(ENV_FILE))
        logs.hide(*settings.secrets)
        with asyncio.Runner(loop_factory=_new_loop) as runner:
            return runner.run(job(settings))
    except StoreTooOldError as error:
        problem = str(error)
    except StoreDownError as error:
        setting = "REDIS_URL" if settings.redis_url else "DATA_DIR"
        problem = f"cannot use the store, so check {setting} ({error})"
    except (SetupError, BackupError, UnreadableError) as error:
        problem = str(error)
    raise click.ClickException(logs.without_secrets(problem))


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()
