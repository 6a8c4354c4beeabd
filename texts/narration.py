"""A match in words, as plain text. `names` are the players' by side, already isolated."""

from collections.abc import Iterable, Iterator, Sequence

from engine.dice import Roll
from engine.match import DoubleOffered, Match, MayDouble, Moving, Over, ResignationOffered
from engine.notation import Leg, point_name, write_play
from engine.position import BAR, OFF
from engine.recap import recap
from engine.record import Entry, Passed, Played, Result, Took
from engine.refusals import Reason, Refusal
from engine.steps import Step, journeys
from engine.turn import Move
from texts.catalogue import Words
from texts.direction import isolated, left_to_right

_HIT = "💥"


def player_name(say: Words, name: str, level: int) -> str:
    """How a seat is called: by its name, by the robot's level, or as someone since forgotten."""
    if level:
        return say("robot-name", level=say(f"level-{level}"))
    return isolated(name) if name else say("former-player")


def point(say: Words, number: int) -> str:
    return say(f"point-{point_name(number)}") if number in (BAR, OFF) else say.number(number)


def move_label(say: Words, move: Move, steps: Sequence[Step] = (), *, short: bool = False) -> str:
    """What a move's button says. Given the move's steps, it also shows where they hit."""
    name = f"{'short' if short else 'label'}-{_kind(move.source, move.target)}"
    label = say(name, source=move.source, target=move.target)
    if steps and steps[-1].hit:
        label += _HIT if short else f" {_HIT}"
    if steps and move.via:
        label += f" ({_HIT}{say('comma').strip().join(map(say.number, move.via))})"
    return label


def play(say: Words, steps: Iterable[Step]) -> str:
    """A play in its mover's numbers: standard notation, or words where that would run backwards."""
    if say.is_right_to_left:
        return legs_in_words(say, _legs(steps))
    # The mark keeps Telegram from taking the `/13` of `24/18*/13` for a command.
    return left_to_right(write_play(steps).replace("*/", "*/\u200e"))


def so_far(say: Words, match: Match, numbered_for: int) -> str:
    """The steps of the present turn."""
    steps = match.moving.steps if match.moving else ()
    return (
        play(say, steps)
        if numbered_for == match.side
        else _play_as_seen(say, steps, by_mover=False)
    )


def legs_in_words(say: Words, legs: Iterable[Leg]) -> str:
    return say("comma").join(_in_words(say, legs))


def _play_as_seen(say: Words, steps: Iterable[Step], *, by_mover: bool) -> str:
    """A play that has been made, always in words: notation is only ever in the mover's numbers."""
    legs = list(_legs(steps))
    moved = [leg if by_mover else _turned_round(leg) for leg in legs if leg.target != OFF]
    parts = list(_in_words(say, moved))
    if borne_off := len(legs) - len(moved):
        parts.append(say("bore-off", checkers=say(f"checkers-{borne_off}")))
    return say("comma").join(parts)


def _legs(steps: Iterable[Step]) -> Iterator[Leg]:
    """Each checker's way, broken wherever it hits."""
    for journey in journeys(steps):
        source = journey[0].source
        for step in journey:
            if step.hit or step == journey[-1]:
                yield Leg(source, step.target, step.hit)
                source = step.target


def _turned_round(leg: Leg) -> Leg:
    return Leg(BAR if leg.source == BAR else BAR - leg.source, BAR - leg.target, leg.starred)


def _in_words(say: Words, legs: Iterable[Leg]) -> Iterator[str]:
    hits: dict[tuple[int, int], list[bool]] = {}
    for source, target, hit in legs:
        hits.setdefault((source, target), []).append(hit)
    for (source, target), each in hits.items():
        name = f"leg-{_kind(source, target)}{'-several' if len(each) > 1 else ''}"
        leg = say(name, source=source, target=target, checkers=say(f"checkers-{len(each)}"))
        yield f"{leg} {_HIT}" if any(each) else leg


def _kind(source: int, target: int) -> str:
    return "enter" if source == BAR else "off" if target == OFF else "move"


def roll(dice: Roll) -> str:
    """A roll in figures, whatever the language. Players are told its `roll_name`."""
    return left_to_right(str(dice))


def roll_name(say: Words, dice: Roll) -> str:
    return say(f"roll-{dice}")


def length(say: Words, points: int) -> str:
    return say("length-single") if points == 1 else say("length-match", length=points)


def refusal(say: Words, why: Refusal) -> str:
    if why == Refusal(Reason.NO_CHECKER, BAR):
        return say("refused-none-on-bar")
    return say(f"refused-{why.reason}", point=why.point)


def story(
    say: Words,
    match: Match,
    names: Sequence[str],
    numbered_for: int | None = None,
    reader: int | None = None,
) -> Iterator[str]:
    """What was last played, a line an event, as `numbered_for` or the side on turn counts."""
    numbered_for = match.side if numbered_for is None else numbered_for
    for event in recap(match):
        yield from told(say, event, match, names, numbered_for, reader)


def told(
    say: Words,
    event: Entry | Result,
    match: Match,
    names: Sequence[str],
    numbered_for: int | None = None,
    reader: int | None = None,
) -> Iterator[str]:
    """Points are counted as the side `numbered_for` counts them, or else as their mover does.

    The side that is the `reader` is addressed as "you".
    """
    match event:
        case Played(side, dice, steps, forced):
            name = ("played-forced" if forced else "played") if steps else "played-nothing"
            seen = _play_as_seen(say, steps, by_mover=numbered_for in (None, side))
            name = f"you-{name}" if side == reader else name
            yield say(name, name=names[side], roll=roll_name(say, dice), play=seen)
        case Took(side):
            yield say("you-took" if side == reader else "took", name=names[side])
        case Passed(side):
            yield say("you-passed" if side == reader else "passed", name=names[side])
        case Result():
            yield from _result(say, event, match, names)


def _result(say: Words, result: Result, match: Match, names: Sequence[str]) -> Iterator[str]:
    winner, loser = names[result.winner], names[1 - result.winner]
    if result.ending == "timed-out" and match.length > 1:
        yield say("ended-timed-out-match", name=loser)
        return
    if result.ending in ("resigned", "conceded", "timed-out"):
        yield say(f"ended-{result.ending}", name=loser)
    is_scored = match.length > 1 and result.ending != "conceded"
    is_gammon = any(game.result is result and game.is_gammon for game in match.games[-2:])
    if is_gammon and not (is_scored and result.value > 1):
        yield say("gammon", name=winner, other=loser)
    if is_scored:
        yield say(f"won-{result.value}", name=winner, points=say("points", count=result.points))


def status(say: Words, match: Match, names: Sequence[str], reader: int | None = None) -> str:
    """Who has to do what, or who has won."""
    name, other = names[match.side], names[1 - match.side]
    prefix = "you" if reader is not None and reader == match.waiting_for else "status"
    match match.phase:
        case Moving(dice):
            return say(f"{prefix}-moving", name=name, roll=roll_name(say, dice))
        case MayDouble():
            asked = "may-double" if match.may_double(match.side) else "to-roll"
            return say(f"{prefix}-{asked}", name=name)
        case DoubleOffered():
            cube = 2 * match.cube.value
            return say(f"{prefix}-double-offered", name=other, other=name, cube=cube)
        case ResignationOffered(by, value):
            points = say("points", count=value * match.cube.value)
            offer = say(f"offers-resignation-{value}", other=names[by], points=points)
            return say(f"{prefix}-resignation", name=names[1 - by], offer=offer)
        case Over(winner):
            prefix = "you" if reader == winner else "status"
            if match.length == 1 or match.is_forfeited:
                return say(f"{prefix}-won", name=names[winner])
            score = say("score", first=match.score[winner], second=match.score[1 - winner])
            return say(f"{prefix}-won-match", name=names[winner], score=score)
