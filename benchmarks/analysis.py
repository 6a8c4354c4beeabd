"""Whether automatic analysis delays taps: the same play with it off and with it never idle."""

import asyncio

import click

from benchmarks.rig import Run, calmest, measured, play, rig, scripts_of
from benchmarks.verdicts import Verdicts
from sandbox import Sandbox
from service.tables.analyses import Analyses
from tests.running import NO_LIMITS

_GAMES, _TAPS_A_SECOND = 60, 40
_SECONDS_A_GAME = 2
"""Less than an analysis takes, so that the ended games outlast the measurement."""


async def _run(games_per_hour: int, seconds: int) -> Run:
    settings = {**NO_LIMITS, "ANALYSED_GAMES_PER_HOUR": str(games_per_hour)}
    async with rig(Sandbox(), settings) as running:
        scripts = scripts_of(await running.open_games(_GAMES))
        ended = await running.open_games(seconds // _SECONDS_A_GAME + 4)
        await asyncio.gather(*(game.finish() for game in ended))

        async def progress() -> tuple[int, int]:
            found = [await Analyses(running.tables.store).get(game.id) for game in ended]
            return sum(len(a.verdicts) for a in found if a), sum(
                not (a and a.errors) for a in found
            )

        before, _ = await progress()
        with measured(running.processes) as run:
            await play(scripts, run, rate=_TAPS_A_SECOND, seconds=seconds)
        after, waiting = await progress()
    if games_per_hour and not (after > before and waiting):
        raise click.ClickException("the analysis was not at work throughout")
    return run


@click.command(help=__doc__)
@click.option("--seconds", default=20, show_default=True, help="How long each side is measured.")
def main(seconds: int) -> None:
    off = asyncio.run(calmest(lambda: _run(0, seconds)))
    on = asyncio.run(calmest(lambda: _run(10**6, seconds)))
    with Verdicts() as verdicts:
        for name, run in ("off", off), ("on", on):
            taps = f"({len(run.waits)} taps, {run.stolen:.0%} stolen)"
            verdicts.note(f"median ms a tap, analysis {name}", 1000 * run.percentile(0.5), taps)
        verdicts.at_most("ratio of the medians", on.percentile(0.5) / off.percentile(0.5), 1.2)


if __name__ == "__main__":
    main()
