"""The analysis of a position, and the review of a match."""

from collections.abc import Iterator

from bot import buttons
from bot.posts import Key, Post, Row, bold, code, post
from bot.views.board import DISCS
from engine.identifiers import identifier_of
from engine.pasted import find
from engine.robot.coach import Advice
from engine.robot.levels import DEEPER, LEVELS, STRONGEST
from engine.robot.review import Mistake
from engine.rules import rule_set_of
from engine.situation import Situation
from rendering.scene import Scene, scene_of_action
from service.learning.reviews import Report
from texts import coaching, match_files
from texts.catalogue import Words
from texts.direction import clean_name
from texts.narration import player_name, roll_name

_BAR_WIDTH = 10


def analysis(
    say: Words, situation: Situation, advice: Advice, *, can_share: bool, is_deeper: bool = False
) -> Post:
    heading = (
        say("analysis-roll", roll=roll_name(say, situation.roll))
        if situation.roll
        else say("analysis")
    )
    best = advice.plays[0].steps if advice.plays else "double" if situation.doubled else ()
    level = DEEPER if is_deeper else LEVELS[STRONGEST]
    deeper = [] if is_deeper else [_study_key(f"🔬 {say('button-deeper')}", "deeper", situation)]
    share = Key(f"📤 {say('button-share-position')}", pick_contact=identifier_of(situation))
    return post(
        say,
        bold(f"{DISCS[situation.doubled]} {heading}"),
        *coaching.assumed(say, situation, level.plies),
        "",
        *coaching.study(say, situation, advice),
        say("study-key") if advice.plays and situation.rules.gammons else "",
        rows=[[*deeper, _play_from_here(say, situation)], [share] if can_share else []],
        scenes=[scene_of_action(situation, best, int(situation.doubled))],
    )


def _play_from_here(say: Words, situation: Situation) -> Key:
    return _study_key(f"🤖 {say('button-play-from-here')}", "play", situation)


def _study_key(label: str, action: str, situation: Situation) -> Key:
    return buttons.STUDY(label, action, rule_set_of(situation.rules), identifier_of(situation))


def shared_position(say: Words, situation: Situation, pasted: str) -> Post:
    lines = *question(say, situation), code(_identifier(situation, pasted))
    return post(say, *lines, scenes=[question_scene(situation)])


def _identifier(situation: Situation, pasted: str) -> str:
    return f"{bare(pasted)} {situation.roll}" if situation.roll else bare(pasted)


def bare(pasted: str) -> str:
    """The ID in a text, without what stood around it."""
    if not (found := find(pasted)):
        return ""
    label = "XGID=" if found.kind == "xgid" else ""
    return label + ":".join(filter(None, [found.identifier, found.match_id]))


def question(say: Words, situation: Situation) -> Iterator[str]:
    """What the player of the light checkers has to decide."""
    if situation.roll:
        asked = say("puzzle-play", roll=roll_name(say, situation.roll))
    elif situation.doubled or situation.may_double:
        asked = say("puzzle-take" if situation.doubled else "puzzle-double")
    else:
        asked = say("shared-question")
    yield f"{DISCS[0]} {asked}"
    if (away := situation.away) and situation.rules.gammons:
        own, other = away[::-1] if situation.doubled else away
        yield say("puzzle-away", own=own, other=other)


def question_scene(situation: Situation) -> Scene:
    return scene_of_action(situation, "double" if situation.doubled else "roll", 0)


def mistake_scenes(mistake: Mistake, side: int) -> list[Scene]:
    actions = [mistake.done] if isinstance(mistake.done, str) else [mistake.done, mistake.best]
    return [scene_of_action(mistake.situation, action, side) for action in actions]


def report_post(
    say: Words,
    name: str,
    report: Report,
    at: tuple[int, int] | None = None,
    also: Row = (),
    own_side: int | None = None,
) -> Post:
    """`at` picks the mistake to show, by side and rank; without it, the asker's costliest."""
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
    notes = "", *match_files.notes(say, report.record)
    if not mistakes:
        return post(say, *lines, "", say("review-flawless"), *notes, rows=[also])
    if at is None or at not in mistakes:
        at = max(
            mistakes,
            key=lambda key: (key[0] == own_side, not report.levels[key[0]], mistakes[key].loss),
        )
    (side, rank), shown = at, mistakes[at]
    where, *_ = coaching.mistake(say, shown)
    lines += "", bold(f"{DISCS[side]} {say(f'mistake-{rank + 1}')}"), where
    lines += coaching.lesson(say, shown)
    keys = {
        key: buttons.MISTAKE(
            f"{'✓ ' * (key == at)}{DISCS[key[0]]} {say.number(key[1] + 1)}", name, *key
        )
        for key in mistakes
    }
    rows = [[button for key, button in keys.items() if key[0] == row] for row in (0, 1)]
    return post(
        say,
        *lines,
        *notes,
        rows=[*rows, [_play_from_here(say, shown.situation)], also],
        scenes=mistake_scenes(shown, side),
    )
