"""One game of a replay, as the page steps through it. It is all worked out in the robot's pool."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import Struct

from engine.identifiers import identifier_of
from engine.match import Match, MayDouble
from engine.position import START
from engine.record import Game, Played
from engine.robot.coach import advise
from engine.robot.levels import LEVELS, STRONGEST
from engine.robot.review import (
    Action,
    Decision,
    Verdict,
    decisions,
    errors_by_kind,
    explained,
    mistake_in,
    total,
)
from engine.rules import RuleSet, rule_set_of
from rendering.scene import Scene, scene_of_action
from service.learning.history import Replay
from texts import coaching, match_files, narration
from texts.catalogue import Language, Words, words
from texts.direction import clean_name
from web.payloads.pictures import Picture, picture_of

_LONG = 2
"""`narration.told` names the winner of a game only in a match that is longer than one."""
_MARKS = (0.08, "??"), (0.04, "?"), (0.0, "?!")


class Error(Struct, frozen=True):
    mark: str
    made: str
    best: str
    picture: Picture
    """Of the best."""


class Moment(Struct, frozen=True):
    number: int
    """Of its decision in the match. A game's start and end lie between two of those."""
    side: int | None
    picture: Picture
    lines: list[str]
    win: float | None = None
    """The chance of the side at the bottom."""
    error: Error | None = None
    brief: str = ""
    """For the list of moves."""
    position: str = ""
    """Its ID, before the decision."""


class ReplayView(Struct, frozen=True):
    players: list[tuple[str, str]]
    """Each side's name and PR."""
    games: list[tuple[str, bool]]
    """Each game's title, and whether the side at the bottom erred in it."""
    moments: list[Moment]
    percent: int
    rule_set: RuleSet
    worst: tuple[int, int] | None
    """The game and the number of the costliest mistake of the side at the bottom."""


def replay_view(language: Language, replay: Replay, number: int, bottom: int) -> ReplayView:
    """`number` counts games from 1."""
    say, (record, levels, verdicts) = words(language), replay
    names = [narration.player_name(say, clean_name(record.names[s]), levels[s]) for s in (0, 1)]
    pending = decisions(record)
    judged = list(zip(pending, verdicts, strict=False))
    percent = 100 * len(judged) // len(pending) if pending else 100
    prs = [total(errors_by_kind(judged, side).values()).pr for side in (0, 1)]
    ratings = [
        "" if pr is None or percent < 100 else say("history-pr", pr=f"{pr:.1f}") for pr in prs
    ]
    losses = {
        (made.game, n): verdict.loss
        for n, (made, verdict) in enumerate(judged)
        if made.side == bottom and mistake_in(made, verdict)
    }
    erred, worst = {game for game, _ in losses}, max(losses, key=losses.__getitem__, default=None)
    games = [(_title(say, n, game, bottom), n in erred) for n, game in enumerate(record.games, 1)]

    game, match = record.games[number - 1], Match(record.rules, _LONG, MayDouble())
    own = [(n, made) for n, made in enumerate(pending) if made.game == number]
    scene = Scene(START)
    for _, first in own[:1]:
        scene = replace(scene_of_action(first.situation, "roll", first.side), roll=None, unused=())
    notes = match_files.notes(say, record) if number == 1 else ()
    start = picture_of(say, replace(scene, bottom=bottom))
    moments = [Moment(-1, None, start, [say("replay-start"), *notes])]
    for n, made in own:
        verdict = verdicts[n] if n < len(verdicts) else Verdict()
        if made.done != "roll" or mistake_in(made, verdict):
            moments.append(_moment(say, n, made, verdict, bottom, _told(say, made, match, names)))
    if result := game.result:
        lines = list(narration.told(say, result, match, names))
        won = float(result.winner == bottom) if result.ending in ("bore-off", "passed") else None
        moments.append(Moment(len(pending), None, moments[-1].picture, lines, won))
    return ReplayView(
        list(zip(names, ratings, strict=True)),
        games,
        moments,
        percent,
        rule_set_of(record.rules),
        worst,
    )


def _title(say: Words, number: int, game: Game, bottom: int) -> str:
    return say("replay-game", number=number, own=game.score[bottom], other=game.score[1 - bottom])


def _told(say: Words, made: Decision, match: Match, names: Sequence[str]) -> list[str]:
    if isinstance(made.done, str):
        return [say(f"replay-{made.done}", name=names[made.side])]
    assert made.situation.roll
    played = Played(made.side, made.situation.roll, made.done)
    return list(narration.told(say, played, match, names))


def _moment(
    say: Words, number: int, made: Decision, verdict: Verdict, bottom: int, lines: list[str]
) -> Moment:
    def picture(action: Action) -> Picture:
        scene = scene_of_action(made.situation, action, made.side)
        return picture_of(say, replace(scene, bottom=bottom))

    error, win = None, verdict.win
    if mistake := mistake_in(made, verdict):
        _, done, best, *_ = coaching.mistake(say, mistake)
        mark = next(mark for least, mark in _MARKS if mistake.loss >= least)
        error = Error(mark, done, best, picture(mistake.best))
    if win is not None and made.side != bottom:
        win = round(1 - win, 3)
    roll = [say.number(str(made.situation.roll))] if made.situation.roll else []
    brief = " ".join([*roll, coaching.action(say, made.done) if made.done else "–"])
    position = identifier_of(made.situation)
    return Moment(number, made.side, picture(made.done), lines, win, error, brief, position)


def reasons(language: Language, replay: Replay, number: int) -> list[str]:
    """What a decision cost, and why. Empty if it was no mistake."""
    say, judged = (
        words(language),
        list(zip(decisions(replay.record), replay.verdicts, strict=False)),
    )
    if number >= len(judged) or not (mistake := mistake_in(*judged[number])):
        return []
    shown_already = list(coaching.mistake(say, mistake))[1:3]
    return [line for line in coaching.lesson(say, explained(mistake)) if line not in shown_already]


def candidates(language: Language, replay: Replay, number: int) -> list[str]:
    """The analysis of a decision, as the chat gives it."""
    say, pending = words(language), decisions(replay.record)
    if number >= len(pending):
        return []
    situation = pending[number].situation
    assumed = coaching.assumed(say, situation, LEVELS[STRONGEST].plies)
    key = [say("study-key")] if situation.roll and situation.rules.gammons else []
    lines = [say.joined(*assumed), *coaching.study(say, situation, advise(situation))]
    if number < len(replay.verdicts) and (
        mistake := mistake_in(pending[number], replay.verdicts[number])
    ):
        _, done, _, cost = coaching.mistake(say, mistake)
        lines.append(say.joined(done, cost))
    return [*lines, *key]
