"""The `takhteh` command."""

import click

from takhteh.commands import asking, positions, records, serving, setting_up


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="takhteh")
@click.pass_context
def main(context: click.Context) -> None:
    """Backgammon inside Telegram and in the browser.

    Without a command, run the bot as the environment or .env sets it up. Without a token, that
    is a local sandbox in which to try it.
    """
    if context.invoked_subcommand is None:
        serving.serve()


for command in (
    positions.moves,
    positions.board,
    positions.hint,
    records.review,
    records.replay,
    records.verify,
    setting_up.init,
    setting_up.check,
    serving.backup,
    serving.restore,
    serving.adopt,
    asking.ask,
):
    main.add_command(command)
