"""Applies commands to a match, and plays on by itself until someone has a choice."""

from msgspec.structs import replace

from engine import commands as do
from engine.dice import Dice, Roll
from engine.match import (
    Cube,
    DoubleOffered,
    Match,
    MayDouble,
    Moving,
    Over,
    Phase,
    ResignationOffered,
)
from engine.notation import Leg
from engine.position import NACKGAMMON, OFF, START, Position
from engine.record import Doubled, Ending, Entry, Game, Passed, Played, Result, Rolled, Setup, Took
from engine.refusals import Reason, Refusal
from engine.rules import SINGLE, Rules
from engine.starts import Midway, Start
from engine.steps import Step
from engine.turn import Move
from engine.written import fit


def start(rules: Rules, length: int, dice: Dice, at: Start = "standard") -> Match:
    """A new match, with its first question put. A score in `at` takes the place of `length`."""
    match = Match(rules, length, MayDouble(), is_nackgammon=at == "nackgammon")
    if not isinstance(at, Midway):
        return _open_game(match, dice)
    situation, side = at.situation.under(rules), at.side
    needed = situation.away or (length, length)
    length = max(needed)
    game = Game((length - needed[side], length - needed[1 - side]), situation.crawford)
    match = replace(match, length=length, games=(game,))
    if at.first_roll == "opening":
        return _open_game(replace(match, is_nackgammon=situation.position == NACKGAMMON), dice)
    owner = {"centre": None, "mover": side, "opponent": 1 - side}[situation.owner]
    match = _set_up(replace(match, side=side), situation.position, Cube(situation.cube, owner))
    if situation.doubled:
        return _ask(_noted(match, Doubled(side)), DoubleOffered())
    # Even a forced turn is asked for, so that the position is seen before anything happens to it.
    return _ask(match, Moving(situation.roll) if situation.roll else MayDouble())


def apply(
    match: Match, side: int, command: do.Command, dice: Dice, *, confirm: bool = True
) -> Match | Refusal:
    """The match after `side` gives a command. Without `confirm` the last move ends the turn."""
    phase = match.phase
    if isinstance(phase, Over):
        return Refusal(Reason.MATCH_OVER)
    match command, phase:
        case do.Concede(), _:
            return _end_game(match, 1 - side, match.worst_loss(side), "conceded", dice)
        case do.TimeOut(), ResignationOffered(by, value) if side != by:
            # Nobody wins by resigning: an offer that gets no answer stands as accepted.
            return _end_game(match, side, value, "resigned", dice)
        case do.TimeOut(), _:
            return _end_game(match, 1 - side, match.worst_loss(side), "timed-out", dice)
        case do.Resign(value), Moving() | MayDouble() | DoubleOffered() as interrupted:
            return _resign(match, ResignationOffered(side, value, interrupted), dice)
        case _ if side != match.waiting_for:
            return Refusal(Reason.NOT_YOUR_TURN)
        case do.MoveChecker(move), Moving() as moving:
            return _move(match, moving, move, dice, confirm)
        case do.PlayWritten(legs), Moving() as moving:
            return _play_written(match, moving, legs, dice, confirm)
        case do.Undo(), Moving(roll, taps):
            if not taps:
                return Refusal(Reason.NOTHING_TO_UNDO)
            return replace(match, phase=Moving(roll, taps[:-1]))
        case do.Confirm(), Moving() as moving:
            if match.turn(moving.roll).onward(match.stage):
                return Refusal(Reason.DICE_LEFT)
            return _end_turn(match, Played(side, moving.roll, moving.steps), dice)
        case do.RollDice(), MayDouble():
            return _roll(match, dice)
        case do.Double(), MayDouble() if match.may_double(side):
            return _ask(_noted(match, Doubled(side)), DoubleOffered())
        case do.Take(), DoubleOffered():
            taken = replace(_noted(match, Took(side)), cube=Cube(match.cube.value * 2, side))
            return _begin_turn(taken, dice)
        case do.Pass(), DoubleOffered():
            return _end_game(_noted(match, Passed(side)), 1 - side, SINGLE, "passed", dice)
        case do.Accept(), ResignationOffered(value=value):
            return _end_game(match, side, value, "resigned", dice)
        case do.Decline(), ResignationOffered(by, value, interrupted):
            declined = (match.declined[0], value) if by else (value, match.declined[1])
            return _ask(replace(match, declined=declined), interrupted)
        case _:
            return Refusal(Reason.NOT_NOW)


def opening(rules: Rules, dice: Dice, number: int) -> tuple[int, Roll, int]:
    """Who starts a game, with which roll, and the number of the next roll to draw."""
    while (roll := dice(number)).is_double:
        number += 1
    starter = int(roll.second > roll.first)
    if rules.starter_rolls_again:
        number += 1
    return starter, dice(number), number + 1


def _open_game(match: Match, dice: Dice) -> Match:
    side, roll, rolls = opening(match.rules, dice, match.rolls)
    fresh = replace(match, side=side, rolls=rolls, declined=(0, 0))
    return _ask(_set_up(fresh, NACKGAMMON if match.is_nackgammon else START, Cube()), Moving(roll))


def _set_up(match: Match, position: Position, cube: Cube) -> Match:
    """Any board but the usual one goes into the record, from which all else reads it."""
    match = replace(match, position=position, cube=cube)
    if (position, cube) == (START, Cube()):
        return match
    setup = Setup(0, match.seen_by(0), cube.value, cube.owner)
    return replace(match, games=(*match.games[:-1], replace(match.game, setups=(setup,))))


def _ask(match: Match, phase: Phase) -> Match:
    return replace(match, phase=phase, question=match.question + 1)


def _noted(match: Match, entry: Entry) -> Match:
    game = replace(match.game, entries=(*match.game.entries, entry))
    return replace(match, games=(*match.games[:-1], game))


def _roll(match: Match, dice: Dice) -> Match:
    roll = dice(match.rolls)
    match = replace(match, rolls=match.rolls + 1)
    turn = match.turn(roll)
    if play := turn.forced(turn.start):
        return _end_turn(match, Played(match.side, roll, play.steps, forced=True), dice)
    return _ask(match, Moving(roll))


def _move(match: Match, moving: Moving, move: Move, dice: Dice, confirm: bool) -> Match | Refusal:
    moves = match.moves
    if not moves:
        return Refusal(Reason.NOTHING_LEFT)
    if steps := moves.get(move):
        return _advance(match, moving, steps, dice, confirm)
    why = fit(match.turn(moving.roll), match.stage, (Leg(move.source, move.target),))
    return why if isinstance(why, Refusal) else Refusal(Reason.NOT_NOW)


def _play_written(
    match: Match, moving: Moving, legs: tuple[Leg, ...], dice: Dice, confirm: bool
) -> Match | Refusal:
    turn = match.turn(moving.roll)
    # A whole play replaces what was tapped so far; anything less continues it, if dice are left.
    if len(legs) > len(match.stage.dice):
        match = replace(match, phase=(moving := Moving(moving.roll)))
    for so_far in (), moving.steps:
        steps = fit(turn, turn.start.after(*so_far), legs)
        if not isinstance(steps, Refusal) and not turn.onward(turn.start.after(*so_far, *steps)):
            return _end_turn(match, Played(match.side, moving.roll, so_far + steps), dice)
    return steps if isinstance(steps, Refusal) else _advance(match, moving, steps, dice, confirm)


def _advance(
    match: Match, moving: Moving, steps: tuple[Step, ...], dice: Dice, confirm: bool
) -> Match:
    rest = match.turn(moving.roll).forced(match.stage.after(*steps))
    moving = Moving(moving.roll, (*moving.taps, steps + (rest.steps if rest else ())))
    if rest and not confirm:
        return _end_turn(match, Played(match.side, moving.roll, moving.steps), dice)
    return replace(match, phase=moving)


def _end_turn(match: Match, played: Played, dice: Dice) -> Match:
    position = match.turn(played.roll).start.after(*played.steps).position
    match = replace(_noted(match, played), position=position, phase=MayDouble(), declined=(0, 0))
    if position.rearmost == OFF:
        return _end_game(match, played.side, match.rules.loss(position.flipped()), "bore-off", dice)
    return _begin_turn(replace(match, side=1 - played.side, position=position.flipped()), dice)


def _begin_turn(match: Match, dice: Dice) -> Match:
    is_asked = match.may_double(match.side) or match.rolls_by_hand[match.side]
    return _ask(match, MayDouble()) if is_asked else _roll(match, dice)


def _resign(match: Match, offer: ResignationOffered, dice: Dice) -> Match | Refusal:
    worst = match.worst_loss(offer.by)
    if offer.value >= worst:
        return _end_game(match, 1 - offer.by, worst, "resigned", dice)
    # Asking again would restart the clock for nothing.
    if offer.value <= match.declined[offer.by]:
        return Refusal(Reason.ALREADY_DECLINED)
    return _ask(match, offer)


def _end_game(match: Match, winner: int, value: int, ending: Ending, dice: Dice) -> Match:
    if moving := match.moving:
        match = _noted(match, Rolled(match.side, moving.roll))
    game = replace(match.game, result=Result(winner, value * match.cube.value, ending, value))
    match = replace(match, games=(*match.games[:-1], game))
    if match.is_forfeited or match.score[winner] >= match.length:
        return _ask(match, Over(winner))
    match_point = match.length - 1
    crawford = match.rules.cube and match_point in match.score and match_point not in game.score
    return _open_game(replace(match, games=(*match.games, Game(match.score, crawford))), dice)
