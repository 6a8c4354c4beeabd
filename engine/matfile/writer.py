"""Writes a match so that GNU Backgammon imports it to the same score."""

import datetime
from collections.abc import Iterator, Sequence

from engine.boards import write_counts, write_letters
from engine.matfile import tags
from engine.matfile.record import MAX_NAME, MatchRecord
from engine.record import (
    Beavered,
    Doubled,
    Entry,
    Game,
    Misplayed,
    Passed,
    Played,
    Rolled,
    Setup,
    Took,
    position_after,
)
from engine.rules import RULE_SETS, rule_set_of

_COLUMN = 34
# GNU Backgammon cuts a longer name, in the middle of a letter if need be.
_NAME_BYTES = 31


def write_match(record: MatchRecord, date: datetime.date) -> bytes:
    lines = [tags.write_tag(name, value) for name, value in _tags(record, date)]
    lines += ["", f"{record.length} point match"]
    left, right = (_heading_name(name, side) for side, name in enumerate(record.names))
    for number, game in enumerate(record.games, 1):
        heading = f" {left} : {game.score[0]}".ljust(_COLUMN + 3) + f"  {right} : {game.score[1]}"
        # The tag says that much, for every game.
        rows = _rows(game, game.setups[1:] if _is_nackgammon(record) else game.setups)
        lines += ["", f" Game {number}", heading, *rows, *_result(game, record.length)]
    return "\n".join([*lines, ""]).encode(errors="replace")


def _tags(record: MatchRecord, date: datetime.date) -> Iterator[tuple[str, str]]:
    yield "Site", "Takhteh"
    yield from zip(tags.PLAYERS, (name[:MAX_NAME] for name in record.names), strict=True)
    yield "EventDate", f"{date:%Y.%m.%d}"
    yield tags.VARIATION, "NackGammon" if _is_nackgammon(record) else "Backgammon"
    yield tags.RULES, rule_set_of(record.rules)
    if record.jacoby:
        yield tags.JACOBY, "On"
    if record.beavers:
        yield tags.BEAVER, "On"
    if record.length > 1 and record.rules.cube:
        skipped = any(record.length - 1 in game.score for game in record.games) and not any(
            game.crawford for game in record.games
        )
        yield "Crawford", "Off" if skipped else "On"
    last = record.games[-1]
    if not last.result:
        yield tags.ENDING, tags.UNFINISHED
    elif last.result.ending in ("conceded", "timed-out"):
        yield tags.ENDING, last.result.ending
    elif max(last.score_after) < record.length:
        yield tags.ENDING, tags.UNFINISHED
    if record.proof:
        yield tags.SECRET, record.proof.secret
        yield tags.SEED, record.proof.seed
        if record.proof.first_roll != "opening":
            yield tags.FIRST_ROLL, record.proof.first_roll
    for number, game in enumerate(record.games, 1):
        if _would_be_scored_higher(game):
            yield tags.last_play(number), _cell(game.entries[-1], 1)


def _is_nackgammon(record: MatchRecord) -> bool:
    return all(game.setups and game.setups[0].is_nackgammon for game in record.games)


def _would_be_scored_higher(game: Game) -> bool:
    """Other programs score a game that is played out by tournament rules, whatever the file says.

    They do believe a resignation, so such a game's last play moves to a tag.
    """
    if not game.result or game.result.ending != "bore-off":
        return False
    *_, (last, position) = game.replay()
    loser = position_after(last, position).flipped()
    return RULE_SETS["tournament"].loss(loser) > game.result.value


def _heading_name(name: str, side: int) -> str:
    """A name without what importers take for a score, a rating, a comment or the next game."""
    shown = (c if c.isprintable() or c == "\u200c" else " " for c in name[:MAX_NAME])
    text = " ".join("".join(" " if c in ":;,#" else c for c in shown).split())
    text = text.encode()[:_NAME_BYTES].decode(errors="ignore").strip()
    return f"{text} ".replace("Game ", "game ").strip() or tags.PLAYERS[side]


def _rows(game: Game, written: Sequence[Setup]) -> Iterator[str]:
    entries = game.entries[:-1] if _would_be_scored_higher(game) else game.entries
    setups, cubes = {setup.before: setup for setup in written}, game.cubes()
    cells: list[str] = []
    done = 0
    for index, (entry, (cube, _)) in enumerate(zip(entries, cubes, strict=False)):
        if setup := setups.get(index):
            yield from _numbered(cells, done)
            yield _set_position(setup)
            cells, done = [], done + (len(cells) + 1) // 2
        for side, text in _cells(entry, cube):
            cells += [text] if len(cells) % 2 == side else ["", text]
    yield from _numbered(cells, done)


def _numbered(cells: list[str], done: int) -> Iterator[str]:
    for row, at in enumerate(range(0, len(cells), 2), done + 1):
        left, right = [*cells[at : at + 2], ""][:2]
        yield f"{row:3}) {left:{_COLUMN - 2}}  {right}".rstrip()


def _set_position(setup: Setup) -> str:
    power = setup.cube.bit_length() - 1
    return f"; Set Pos={write_letters(setup.position)}/{-power if setup.owner == 0 else power}"


def _cells(entry: Entry, cube: int) -> Iterator[tuple[int, str]]:
    yield entry.side, _cell(entry, cube)
    for times in range(2, entry.times + 1) if isinstance(entry, Beavered) else ():
        yield (entry.side + times + 1) % 2, f" Beavers => {2 * cube << times}"


def _cell(entry: Entry, cube: int) -> str:
    match entry:
        case Misplayed(roll=roll, position=position):
            # Snowie's fields, of which importers read the board, as the next player sees it.
            board = ";".join(map(str, write_counts(position.flipped())))
            fields = f"0;0;0;0;{entry.side};a;b;0;0;0;1;0;{board};0;0;"
            return f"{roll.first}{roll.second}: Illegal play ({fields})"
        case Played(roll=roll, steps=steps):
            # A die at a time, with numbers for the bar and the tray: every importer reads that.
            moves = (f" {s.source}/{s.target}{'*' * s.hit}" for s in steps)
            return f"{roll.first}{roll.second}:{''.join(moves)}"
        case Rolled(roll=roll):
            return f"{roll.first}{roll.second}: ????"
        case Doubled():
            return f" Doubles => {2 * cube}"
        case Beavered():
            return f" Beavers => {4 * cube}"
        case Took():
            return " Takes"
        case Passed():
            return " Drops"


def _result(game: Game, length: int) -> Iterator[str]:
    if result := game.result:
        indent = " " * (6 + _COLUMN * result.winner)
        decisive = 0 < length <= max(game.score_after)
        plural = "s" * (result.points > 1)
        yield f"{indent}Wins {result.points} point{plural}{' and the match' * decisive}"
