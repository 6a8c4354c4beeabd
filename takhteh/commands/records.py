"""`takhteh replay`, `review` and `verify`: match files."""

import json
import sys
from pathlib import Path

import click

from engine import matfile
from engine.dice import commitment
from engine.matfile import Note, Oddity
from engine.notation import write_play
from engine.position_id import position_id
from engine.record import Game, Played
from engine.robot import Unavailable
from engine.robot.review import Action, Performance, decisions, judge, summarise

_BANDS = (
    "world champion",
    "world class",
    "expert",
    "advanced",
    "intermediate",
    "casual player",
    "beginner",
    "newcomer",
)
_ODDITIES = {
    Oddity.ILLEGAL_PLAY: "an illegal play stood, and the game goes on from the board that it left",
    Oddity.PLAY_LEFT_OUT: "the loser's last play is illegal, and is left out",
    Oddity.SET_POSITION: "play goes on from a position that the file sets up",
    Oddity.FORFEIT: "a forfeit, counted as the points that the winner still needed",
    Oddity.TOO_MANY_POINTS: "the resignation gives more points than a backgammon would",
    Oddity.UNFINISHED: "the game is unfinished: it was adjourned, or the file is cut off",
    Oddity.MONEY_GAME: "one game for money, which the site writes as a match",
}
# Whether a file can be read is found out by reading it, so that one bad name spares the others.
_FILE = click.Path(path_type=Path, readable=False)
_which = click.option(
    "--match", "number", default=0, metavar="N", help="Which of several matches in a file, from 1."
)


@click.command()
@click.argument("files", nargs=-1, required=True, type=_FILE, metavar="FILE...")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each file.")
@_which
def replay(files: tuple[Path, ...], as_json: bool, number: int) -> None:
    """Check every move and score of match files."""
    failed = False
    for path in files:
        try:
            record = _read(path, number)
        except click.ClickException as error:
            error.show()
            failed = True
            if as_json:
                click.echo(json.dumps({"error": error.message}))
            continue
        games, notes = [_counted(game) for game in record.games], list(map(_told, record.notes))
        if as_json:
            click.echo(json.dumps({"games": games} | ({"notes": notes} if notes else {})))
        else:
            turns = sum(game["turns"] for game in games)
            points = ", ".join(str(game["points"]) for game in games)
            name = click.format_filename(path)
            click.echo(f"{name}: games {len(games)}, turns {turns}, points {points}")
            for note in notes:
                click.echo(f"  {note}")
    if failed:
        sys.exit(1)


@click.command()
@click.argument("file", type=_FILE)
@_which
def review(file: Path, number: int) -> None:
    """Rate both players of a match file, and show their costliest mistakes."""
    record = _read(file, number)
    try:
        with click.progressbar(decisions(record), label="Reviewing", file=sys.stderr) as bar:
            verdicts = [judge(decision) for decision in bar]
    except Unavailable as error:
        raise click.ClickException(str(error)) from None
    for name, performance in zip(record.names, summarise(record, verdicts).sides, strict=True):
        _show(name, performance)
    for note in record.notes:
        click.echo(f"Note: {_told(note)}")


@click.command()
@click.argument("file", type=_FILE)
@_which
def verify(file: Path, number: int) -> None:
    """Recompute every roll of an exported match from its secret."""
    record = _read(file, number)
    try:
        rolls = matfile.verify(record)
    except ValueError as error:
        raise click.ClickException(f"{click.format_filename(file)}: {error}") from None
    assert record.proof
    click.echo(f"All {rolls} rolls follow from the secret and the seed.")
    if record.proof.first_roll == "given":
        click.echo("The first roll came with the position that the match began from.")
    click.echo(f"Seed: {_printable(record.proof.seed)}")
    click.echo(f"SHA-256 of the secret: {commitment(record.proof.secret)}")
    click.echo("Compare this hash with the one that was shown before the match.")


def _read(path: Path, number: int) -> matfile.MatchRecord:
    name = click.format_filename(path)
    try:
        with path.open("rb") as file:
            return matfile.read_match(file.read(matfile.MAX_BYTES + 1), number=number)
    except OSError as error:
        raise click.ClickException(f"{name}: {error.strerror}") from None
    except matfile.SeveralMatchesError as error:
        listed = "; ".join(f"{n} {_printable(title)}" for n, title in enumerate(error.titles, 1))
        raise click.ClickException(f"{name}: {error}. Choose one with --match: {listed}") from None
    except matfile.MatchFileError as error:
        raise click.ClickException(f"{name}: {error}") from None


def _counted(game: Game) -> dict[str, int]:
    turns = sum(isinstance(entry, Played) for entry in game.entries)
    return {"turns": turns, "points": game.result.points if game.result else 0}


def _told(note: Note) -> str:
    line = f" (line {note.line})" if note.line else ""
    return f"game {note.game}, move {note.move}{line}: {_ODDITIES[note.oddity]}"


def _show(name: str, performance: Performance) -> None:
    if performance.pr is None or performance.band is None:
        rating = "no decision to rate"
    else:
        band = _BANDS[performance.band]
        count = f"{performance.decisions} decision{'s' * (performance.decisions > 1)}"
        rating = f"PR {performance.pr:.1f} ({band}) over {count}"
    click.echo(f"{_printable(name)}: {rating}, luck {performance.luck:+.2f}")
    for mistake in performance.mistakes:
        roll = f" {mistake.situation.roll}" if mistake.situation.roll else ""
        click.echo(
            f"  -{mistake.loss:.3f}  game {mistake.game}, move {mistake.move}"
            f" ({position_id(mistake.situation.position)}{roll}):"
            f" {_written(mistake.done)}; best was {_written(mistake.best)}"
        )


def _written(action: Action) -> str:
    if isinstance(action, str):
        return "no double" if action == "roll" else action
    return write_play(action)


def _printable(text: str) -> str:
    """Text from a file, without what would steer the terminal or fail to encode for it."""
    shown = "".join(char if char.isprintable() or char == "\u200c" else " " for char in text)
    encoding = sys.stdout.encoding or "utf-8"
    return shown.encode(encoding, errors="replace").decode(encoding)
