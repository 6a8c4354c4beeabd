"""`takhteh moves`, `hint` and `board`: one position at a time."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

import click

from engine.identifiers import read_identifier
from engine.match import Cube
from engine.notation import read_roll, write_play
from engine.position_id import position_id, read_position_id
from engine.robot import Unavailable
from engine.robot.coach import advise
from engine.robot.cube import CubeAdvice
from engine.robot.levels import LEVELS, STRONGEST
from engine.robot.plays import RatedPlay
from engine.rules import RULE_SETS, RuleSet
from engine.situation import Situation
from engine.turn import Play, legal_plays

Answer = tuple[dict[str, object], list[str]]
"""The same thing as JSON and as lines for people."""

_NO_PLAY = "Nothing can move."
_PICTURE_TYPES = {".jpg": "JPEG", ".jpeg": "JPEG", ".png": "PNG", ".webp": "WEBP"}

_position = click.argument("words", nargs=-1, metavar="[POSITION_ID ROLL]")
_json = click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each.")
# An XGID without its prefix begins with a dash.
_DASHES = {"ignore_unknown_options": True}


@click.command(context_settings=_DASHES)
@_position
@_json
def moves(words: tuple[str, ...], as_json: bool) -> None:
    """List the legal plays of a roll.

    Without arguments, read a position and a roll from each line of standard input.
    """
    _answer_each(words, as_json, _moves)


@click.command(context_settings=_DASHES)
@_position
@_json
@click.option(
    "--level",
    type=click.IntRange(min(LEVELS), STRONGEST),
    default=STRONGEST,
    show_default=True,
    help="The robot's level.",
)
@click.option("--rules", type=click.Choice(list(RULE_SETS)), help="In place of those of the ID.")
def hint(words: tuple[str, ...], as_json: bool, level: int, rules: RuleSet | None) -> None:
    """List the legal plays with their equities, the robot's choice first.

    A bare Position ID means cubeless play with gammons. A full GNU Backgammon ID or an XGID
    brings its score, cube and dice; without dice you get the cube action. Without arguments,
    read a position from each line of standard input.
    """
    try:
        _answer_each(words, as_json, partial(_hint, level, rules))
    except Unavailable as error:
        raise click.ClickException(str(error)) from None


@click.command(context_settings=_DASHES)
@click.argument("words", nargs=-1, required=True, metavar="POSITION_ID")
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="The picture to write: .png, .jpg or .webp.",
)
def board(words: tuple[str, ...], output: Path) -> None:
    """Draw a position."""
    # Imported here so that the other commands start without Pillow.
    from rendering.picture import draw
    from rendering.scene import Scene

    if not (kind := _PICTURE_TYPES.get(output.suffix.lower())):
        raise click.ClickException(f"{output}: the name must end in .png, .jpg or .webp")
    try:
        situation = _read(" ".join(words))
    except ValueError as error:
        raise click.ClickException(str(error)) from None
    owner = {"centre": None, "mover": 0, "opponent": 1}[situation.owner]
    scene = Scene(
        situation.position,
        roll=situation.roll,
        unused=situation.roll.dice if situation.roll else (),
        cube=Cube(situation.cube, owner) if situation.rules.cube else None,
        doubling=situation.doubled,
    )
    try:
        draw(scene).save(output, kind)
    except OSError as error:
        raise click.ClickException(f"{output}: {error.strerror or error}") from None


def _read(text: str) -> Situation:
    """Like `read_identifier`, but a finished game will do: it can be drawn, and has no plays."""
    try:
        return read_identifier(text)
    except ValueError as error:
        try:
            board_id, *roll = text.split(maxsplit=1)
            return Situation(read_position_id(board_id), read_roll(*roll) if roll else None)
        except ValueError:
            raise error from None


def _moves(text: str) -> Answer:
    situation = _read(text)
    if not situation.roll:
        raise ValueError("give a roll after the position, such as 65")
    plays = [] if situation.position.is_over else legal_plays(situation.position, situation.roll)
    lines = [write_play(play.steps) for play in plays]
    return {"plays": [_described(play) for play in plays]}, lines or [_NO_PLAY]


def _hint(level: int, rules: RuleSet | None, text: str) -> Answer:
    if (situation := _read(text)).position.is_over:
        return {"plays": []}, [_NO_PLAY]
    advice = advise(situation.under(RULE_SETS[rules]) if rules else situation, level)
    chances = advice.chances
    fields: dict[str, object] = {
        "plays": [
            _described(play) | {"equity": round(play.equity, 5), "win": round(play.win, 5)}
            for play in advice.plays
        ]
    }
    lines = [
        f"{write_play(play.steps):28} {play.equity:+.3f}  wins {play.win:.1%}"
        for play in advice.plays
    ]
    if not advice.plays:
        lines = [_NO_PLAY] if situation.roll else []
        lines.append(
            f"Wins {chances.win:.1%}, with a gammon {chances.gammon:.1%};"
            f" loses a gammon {chances.lose_gammon:.1%}"
        )
    if cube := advice.cube:
        fields["cube"] = {
            "no_double": round(cube.no_double, 5),
            "double_take": round(cube.double_take, 5),
            "double_pass": cube.double_pass,
            "double": cube.double,
            "take": cube.take,
        }
        lines += _cube_lines(cube)
    return fields, lines


def _cube_lines(cube: CubeAdvice) -> list[str]:
    action = "Double" if cube.double else "Too good to double" if cube.too_good else "No double"
    return [
        f"No double     {cube.no_double:+.3f}",
        f"Double, take  {cube.double_take:+.3f}",
        f"Double, pass  {cube.double_pass:+.3f}",
        f"{action}, {'take' if cube.take else 'pass'}",
    ]


def _described(play: Play | RatedPlay) -> dict[str, object]:
    return {"notation": write_play(play.steps), "position_id": position_id(play.position.flipped())}


def _answer_each(words: Sequence[str], as_json: bool, answer: Callable[[str], Answer]) -> None:
    """A bad line gets its own line of output, so that answers stay in step with questions."""
    failed = False
    for number, text in [(0, " ".join(words))] if words else _input_lines():
        try:
            fields, lines = answer(text)
        except ValueError as error:
            if words:
                raise click.ClickException(str(error)) from None
            click.echo(f"Error: line {number}: {error}", err=True)
            failed, fields, lines = True, {"error": str(error)}, ["?"]
        separator = "\n" if words else "; "
        shown = lines if words else [" ".join(line.split()) for line in lines]
        click.echo(json.dumps(fields) if as_json else separator.join(shown))
    if failed:
        sys.exit(1)


def _input_lines() -> Iterator[tuple[int, str]]:
    lines = (line for chunk in sys.stdin.buffer for line in _decoded(chunk).splitlines())
    for number, line in enumerate(lines, 1):
        if text := line.strip():
            yield number, text


def _decoded(chunk: bytes) -> str:
    # Without its zero bytes and its mark, an ID that PowerShell saved as UTF-16 is ASCII.
    bare = chunk.replace(b"\0", b"").removeprefix(b"\xff\xfe").removeprefix(b"\xfe\xff")
    return bare.decode("utf-8-sig", errors="replace")
