"""The coach's advice and verdicts in words, as plain text."""

import math
from collections.abc import Iterator
from itertools import islice

from engine.robot.chances import Chances
from engine.robot.coach import Advice
from engine.robot.cube import CubeAdvice
from engine.robot.plays import CANDIDATES, RatedPlay
from engine.robot.reasons import Contact, Count, Fact, Points
from engine.robot.review import Action, Mistake, Performance
from engine.rules import rule_set_of
from engine.situation import Situation
from texts import narration
from texts.catalogue import Words
from texts.direction import left_to_right

_MOST_REASONS = 3
_NOTABLE_GAMMONS = 0.02
_EVEN_LUCK = 0.2
"""In points of equity, over all that was reviewed."""


def advice(say: Words, situation: Situation, given: Advice, most: int) -> Iterator[str]:
    """The best plays or the cube action, then the chances of whoever must decide."""
    if given.better:
        yield say("advice-undo", play=narration.play(say, given.better.steps))
    elif given.plays and not given.plays[0].steps:
        yield say("advice-complete")
    else:
        if given.begun:
            yield say("advice-go-on")
        for place, play in enumerate(given.plays[:most], 1):
            behind = -round(given.plays[0].equity - play.equity, 4)
            gap = f" {left_to_right(say.number(f'({behind:.3f})'))}" if place > 1 else ""
            yield f"{say.number(place)}) {narration.play(say, play.steps)}{gap}"
    if situation.roll and not given.plays:
        yield say("advice-no-move")
    chances = given.chances.flipped() if situation.doubled else given.chances
    if cube := given.cube:
        answer = "take" if cube.take else "pass"
        offer = f"double-{answer}" if cube.double else "too-good" if cube.too_good else "roll"
        offer = "optional" if cube.is_optional else offer
        yield say(f"advice-{answer if situation.doubled else offer}")
        yield from _cube(say, cube, chances, headed=most > 1)
    else:
        yield say("chances", percent=percent(chances.win))


def study(say: Words, situation: Situation, given: Advice) -> Iterator[str]:
    """The same for a strong player: each candidate with its figures."""
    if not given.plays:
        yield from advice(say, situation, given, CANDIDATES)
    for place, play in enumerate(given.plays[:CANDIDATES], 1):
        yield f"{say.number(place)}) {narration.play(say, play.steps)}"
        yield say.joined(*_figures(say, situation, play))


def _figures(say: Words, situation: Situation, play: RatedPlay) -> Iterator[str]:
    yield points(say, play.equity)
    yield say("study-wins", percent=percent(play.win))
    if situation.rules.gammons:
        own, other = percent(play.chances.gammon), percent(play.chances.lose_gammon)
        yield say("study-gammons", own=own, other=other)


def assumed(say: Words, situation: Situation, plies: int) -> Iterator[str]:
    """What an analysis rests on, as whoever must decide sees it."""
    yield say.joined(say(f"rules-{rule_set_of(situation.rules)}"), say("study-depth", plies=plies))
    score, turned = [say("study-no-score")], -1 if situation.doubled else 1
    if situation.away:
        own, other = situation.away[::turned]
        score = [say("study-score", own=own, other=other)]
    if situation.crawford or situation.jacoby:
        score.append(say("study-crawford" if situation.crawford else "study-jacoby"))
    yield say.joined(*score)
    owner = "opponent" if situation.doubled and situation.owner == "mover" else situation.owner
    yield say(f"study-cube-{owner if situation.rules.cube else 'none'}", value=situation.cube)


def _cube(say: Words, cube: CubeAdvice, own: Chances, *, headed: bool = True) -> Iterator[str]:
    yield say("cube-wins", own=percent(own.win), other=percent(1 - round(own.win, 3)))
    yield say("cube-gammons", own=percent(own.gammon), other=percent(own.lose_gammon))
    if headed:
        yield say("cube-equities")
    equities = {"no-double": cube.no_double, "take": cube.double_take, "pass": cube.double_pass}
    for name, equity in equities.items():
        yield say(f"cube-{name}", equity=points(say, equity))


def hint(say: Words, situation: Situation, given: Advice, room: int) -> str:
    """Advice with as many of the three best plays as fit in `room` UTF-16 code units."""
    return _fitting(["\n".join(advice(say, situation, given, most)) for most in (3, 2, 1)], room)


def warning(say: Words, blunder: Mistake, room: int) -> str:
    """What the tutor says: the cost and, if it fits, one reason. It does not name the best play."""
    assert blunder.reasons
    first, last = f"{say('refused-blunder')} {_cost(say, blunder)[0]}.", say("tutor-way-out")
    better = (f"{say('tutor-better')} {reason}." for reason in _reasons(say, blunder))
    reasons = why(say, blunder) if blunder.reasons.cube else better
    return _fitting([*(f"{first}\n{r}\n{last}" for r in reasons), f"{first}\n{last}"], room)


def _fitting(texts: list[str], room: int) -> str:
    return next((text for text in texts if len(text.encode("utf-16-le")) <= 2 * room), texts[-1])


def performance(say: Words, side: Performance) -> str:
    luck = left_to_right(say.number(f"{side.luck:+.2f}"))
    if side.pr is None:
        return say("performance-unforced", luck=luck)
    pr, band = say.number(f"{side.pr:.1f}"), say(f"band-{side.band}")
    dice = "even" if abs(side.luck) < _EVEN_LUCK else "good" if side.luck > 0 else "bad"
    return say("performance", pr=pr, band=band, luck=luck, dice=say(f"luck-{dice}"))


def mistake(say: Words, made: Mistake) -> Iterator[str]:
    """Four lines: where it was, what was done, what was best, and the cost."""
    dice = [narration.roll_name(say, made.situation.roll)] if made.situation.roll else []
    yield say.joined(say("mistake-where", game=made.game, move=made.move), *dice)
    yield "❌ " + say("mistake-made", action=action(say, made.done))
    yield "✅ " + say("mistake-best", action=action(say, made.best))
    yield say.joined(*_cost(say, made))


def lesson(say: Words, made: Mistake) -> list[str]:
    """What was done and its cost, then what was best and why."""
    _, done, best, _ = mistake(say, made)
    return [done, *_cost(say, made), best, *why(say, made)]


def why(say: Words, made: Mistake) -> Iterator[str]:
    """The lines that go under the best action. None, if no fact tells the two apart."""
    if (reasons := made.reasons) and reasons.cube:
        yield from _cube(say, reasons.cube, reasons.best)
    elif reasons and (found := list(islice(_reasons(say, made), _MOST_REASONS))):
        yield say("why-heading", play=action(say, made.best))
        yield from (f"• {reason}" for reason in found)


def action(say: Words, action: Action) -> str:
    return say(f"button-{action}") if isinstance(action, str) else narration.play(say, action)


def brief_cost(say: Words, made: Mistake) -> str:
    """For a list of mistakes."""
    reasons = made.reasons
    if reasons and (fewer := _in_100(reasons.best.win) - _in_100(reasons.done.win)) > 0:
        return say("cost-brief", fewer=f"{fewer:.1f}")
    return say("mistake-cost", loss=f"{made.loss:.3f}")


def _cost(say: Words, made: Mistake) -> list[str]:
    equity = say("mistake-cost", loss=say("cost-points", loss=f"{made.loss:.3f}"))
    if not made.reasons or made.reasons.cube:
        return [equity]
    done, best = made.reasons.done.win, made.reasons.best.win
    name = "cost-wins" if _in_100(done) < _in_100(best) else "cost-no-wins"
    return [say(name, done=percent(done), best=percent(best)), equity]


def _reasons(say: Words, made: Mistake) -> Iterator[str]:
    """A gammon is no reason where a single game would win the match as well."""
    reasons, situation = made.reasons, made.situation
    assert reasons
    own_needs, other_needs = situation.away or (math.inf, math.inf)
    yield from (_fact(say, fact) for fact in reasons.facts)
    done, best = reasons.done.lose_gammon, reasons.best.lose_gammon
    if done - best >= _NOTABLE_GAMMONS and situation.cube < other_needs:
        yield say("why-gammon-risk", done=percent(done), best=percent(best))
    done, best = reasons.done.gammon, reasons.best.gammon
    if best - done >= _NOTABLE_GAMMONS and situation.cube < own_needs:
        yield say("why-gammon-chance", done=percent(done), best=percent(best))


def _fact(say: Words, fact: Fact) -> str:
    match fact:
        case Count("hits", 0, 1):
            return say("why-first-hit")
        case Count("shots", done, 0):
            return say("why-no-shots", done=done)
        case Count(of, done, best):
            return say(f"why-{of}", done=done, best=best, more=abs(best - done))
        case Points(how, points):
            others = say("comma").join(map(str, points[:-1]))
            named = say("why-points" if others else "why-point", points=others, point=points[-1])
            return say(f"why-{how}", points=named)
        case Contact(lead):
            return say("why-run" if lead > 0 else "why-stay", pips=abs(lead))


def percent(chance: float) -> str:
    """The one way in which a chance is written."""
    return f"{_in_100(chance):.1f}"


def points(say: Words, equity: float) -> str:
    return left_to_right(say.number(f"{equity:+.3f}"))


def _in_100(chance: float) -> float:
    return 100 * round(chance, 3)
