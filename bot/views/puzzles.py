"""A puzzle on a person's board, and a group's puzzle of the day."""

from collections.abc import Iterator
from dataclasses import replace

from bot import buttons
from bot.messengers.links import Links
from bot.posts import Key, Post, Row, bold, post
from bot.views.coach import mistake_scenes, question, question_scene
from bot.views.keyboards import ROWS, answer_label, move_rows
from rendering.scene import scene_of_action
from service.learning.daily import Daily
from service.learning.learners import Attempt, Learner, Puzzle
from texts import coaching, narration
from texts.catalogue import Words


def puzzle_post(say: Words, learner: Learner) -> Post:
    attempt = learner.attempt
    assert attempt
    situation = attempt.puzzle.situation
    title = _title(say, attempt.puzzle, is_repeat=attempt.is_repeat)
    if not attempt.answer:
        lines, scene = [title, *question(say, situation)], question_scene(situation)
        if steps := attempt.steps:
            lines.append(say("so-far", play=narration.play(say, steps)))
            scene = replace(scene_of_action(situation, steps, 0), unused=attempt.stage.dice)
        return post(say, *lines, rows=_keyboard(say, attempt), scenes=[scene])
    if mistake := attempt.mistake:
        lines = [
            bold(say("puzzle-wrong")),
            *coaching.lesson(say, mistake),
            "",
            say("puzzle-returns"),
        ]
        scenes = mistake_scenes(mistake, 0)
    else:
        lines = [
            bold(f"🎉 {say('puzzle-right')}"),
            f"✅ {coaching.action(say, attempt.answer)}",
            "",
        ]
        scenes = [scene_of_action(situation, attempt.answer, 0)]
    record = say("puzzle-record", solved=learner.solved, tried=learner.tried)
    rows = [[buttons.PUZZLE(f"🧩 {say('button-next-puzzle')}")]]
    return post(say, title, *lines, record, rows=rows, scenes=scenes)


def _title(say: Words, puzzle: Puzzle, *, is_repeat: bool = False) -> str:
    if is_repeat:
        name = "puzzle-again"
    elif puzzle.group:
        name = "daily-title"
    else:
        name = f"puzzle-grade-{puzzle.grade}" if puzzle.grade else "puzzle-own"
    return bold(f"🧩 {say(name)}")


def _keyboard(say: Words, attempt: Attempt) -> Iterator[Row]:
    def key(label: str, step: str) -> Key:
        return buttons.SOLVE(label, attempt.puzzle.id, step)

    if not attempt.cube_actions:
        yield from move_rows(say, attempt.turn.moves(attempt.stage), key, room=ROWS - 1)
    yield [
        key(answer_label(say, name), name) for name in attempt.cube_actions or ("undo", "confirm")
    ]


def daily_post(say: Words, daily: Daily, links: Links) -> Post:
    puzzle = daily.puzzle
    assert puzzle
    lines = [_title(say, puzzle), *question(say, puzzle.situation), ""]
    if daily.tried:
        lines.append(say("daily-tally", solved=daily.solved, tried=daily.tried))
    if any(daily.yesterday):
        lines.append(say("daily-yesterday", solved=daily.yesterday[0], tried=daily.yesterday[1]))
    rows = [[_solve_daily(say, puzzle, links)]]
    return post(say, *lines, rows=rows, scenes=[question_scene(puzzle.situation)])


def group_puzzles(say: Words, daily: Daily | None, links: Links) -> Post:
    """What /puzzle says in a group."""
    state, other = ("on", "off") if daily and daily.address else ("off", "on")
    today = daily.puzzle if daily and daily.address else None
    rows = [
        [_solve_daily(say, today, links)] if today else [],
        [Key(say("command-puzzle"), url=links.start("puzzle"))],
        [buttons.DAILY(say(f"button-daily-{other}"), other)],
    ]
    return post(say, f"🧩 {say('puzzle-in-private')}", say(f"daily-{state}"), rows=rows)


def _solve_daily(say: Words, puzzle: Puzzle, links: Links) -> Key:
    return Key(f"🧩 {say('button-solve')}", url=links.start(f"daily-{puzzle.group}-{puzzle.id}"))
