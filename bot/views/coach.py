"""The analysis of a position, and the review of a match."""

from bot import buttons
from bot.posts import Post, bold, post
from bot.views.board import DISCS
from engine.robot.coach import Advice
from engine.robot.review import Mistake
from engine.situation import Situation
from rendering.scene import scene_of_action
from service.reviews import Report
from texts import coaching
from texts.catalogue import Words
from texts.direction import clean_name
from texts.narration import player_name, roll_name

_BAR_WIDTH = 10


def analysis(say: Words, situation: Situation, advice: Advice) -> Post:
    heading = (
        say("analysis-roll", roll=roll_name(say, situation.roll))
        if situation.roll
        else say("analysis")
    )
    best = advice.plays[0].steps if advice.plays else ()
    return post(
        say,
        bold(f"{DISCS[situation.doubled]} {heading}"),
        *coaching.advice(say, situation, advice, most=5),
        scenes=[scene_of_action(situation, best, int(situation.doubled))],
    )


def report_post(say: Words, name: str, report: Report, at: tuple[int, int] | None = None) -> Post:
    """`at` picks the mistake to show, by side and rank; without it, a person's costliest."""
    if report.failed:
        return post(say, say("refused-no-coach"))
    if not report.review:
        done = report.percent * _BAR_WIDTH // 100
        bar = "▰" * done + "▱" * (_BAR_WIDTH - done)
        return post(say, f"🔍 {say('review-progress', percent=report.percent)}", bar)
    lines: list[str] = [bold(f"🔍 {say('button-review')}")]
    mistakes: dict[tuple[int, int], Mistake] = {}
    for side, performance in enumerate(report.review.sides):
        player = player_name(say, clean_name(report.record.names[side]), report.levels[side])
        lines += f"{DISCS[side]} {player}", coaching.performance(say, performance)
        mistakes |= {(side, rank): mistake for rank, mistake in enumerate(performance.mistakes)}
    if not mistakes:
        return post(say, *lines, "", say("review-flawless"))
    if at is None or at not in mistakes:
        at = max(mistakes, key=lambda key: (not report.levels[key[0]], mistakes[key].loss))
    (side, rank), shown = at, mistakes[at]
    lines += "", bold(f"{DISCS[side]} {say(f'mistake-{rank + 1}')}"), *coaching.mistake(say, shown)
    keys = {
        key: buttons.MISTAKE(
            f"{'✓ ' * (key == at)}{DISCS[key[0]]} {say.number(key[1] + 1)}", name, *key
        )
        for key in mistakes
    }
    rows = [[button for key, button in keys.items() if key[0] == row] for row in (0, 1)]
    actions = [shown.done] if isinstance(shown.done, str) else [shown.done, shown.best]
    scenes = [scene_of_action(shown.situation, action, side) for action in actions]
    return post(say, *lines, rows=rows, scenes=scenes)
