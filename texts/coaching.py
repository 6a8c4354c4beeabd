"""The coach's advice and verdicts in words, as plain text."""

from collections.abc import Iterator

from engine.robot.coach import Advice
from engine.robot.review import Action, Mistake, Performance
from engine.situation import Situation
from texts import narration
from texts.catalogue import Words
from texts.direction import left_to_right


def advice(say: Words, situation: Situation, given: Advice, most: int) -> Iterator[str]:
    """The best plays or the cube action, then the winning chances of whoever must decide."""
    for place, play in enumerate(given.plays[:most], 1):
        behind = play.equity - given.plays[0].equity
        gap = f" {left_to_right(say.number(f'({behind:.3f})'))}" if place > 1 else ""
        yield f"{say.number(place)}) {narration.play(say, play.steps)}{gap}"
    if situation.roll and not given.plays:
        yield say("advice-no-move")
    if cube := given.cube:
        answer = "take" if cube.take else "pass"
        offer = f"double-{answer}" if cube.double else "too-good" if cube.too_good else "roll"
        yield say(f"advice-{answer if situation.doubled else offer}")
    win = 1 - given.chances.win if situation.doubled else given.chances.win
    yield say("chances", percent=say.number(f"{100 * win:.1f}"))


def hint(say: Words, situation: Situation, given: Advice, room: int) -> str:
    """Advice with as many of the three best plays as fit in `room` UTF-16 code units."""
    for most in 3, 2, 1:
        text = "\n".join(advice(say, situation, given, most))
        if len(text.encode("utf-16-le")) <= 2 * room:
            break
    return text


def performance(say: Words, side: Performance) -> str:
    luck = left_to_right(say.number(f"{side.luck:+.2f}"))
    if side.pr is None:
        return say("performance-unforced", luck=luck)
    pr, band = say.number(f"{side.pr:.1f}"), say(f"band-{side.band}")
    return say("performance", pr=pr, band=band, luck=luck)


def mistake(say: Words, made: Mistake) -> Iterator[str]:
    dice = [narration.roll_name(say, made.situation.roll)] if made.situation.roll else []
    yield say.joined(say("mistake-where", game=made.game, move=made.move), *dice)
    yield "❌ " + say("mistake-made", action=_action(say, made.done))
    yield "✅ " + say("mistake-best", action=_action(say, made.best))
    yield say("mistake-cost", loss=say.number(f"{made.loss:.3f}"))


def _action(say: Words, action: Action) -> str:
    return say(f"button-{action}") if isinstance(action, str) else narration.play(say, action)
