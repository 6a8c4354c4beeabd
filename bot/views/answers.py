"""The answer to a question, and a step of the first lesson."""

from collections.abc import Sequence

from bot import buttons
from bot.posts import Key, Post, bold, in_rows, post
from bot.views.learning import term_post
from engine.rules import RuleSet
from rendering.scene import Scene, scene_of_example
from texts import lesson
from texts.catalogue import Markup, Words
from texts.glossary import TERMS
from texts.questions import Answer


def answer_post(say: Words, answer: Answer, rule_set: RuleSet, book: Key | None) -> Post:
    rows = [[book]] if book else []
    if term := next((term for term in TERMS if answer.key == f"term-{term.key}"), None):
        defined = term_post(say, term)
        return Post(defined.html, tuple(map(tuple, rows)), defined.scenes)
    scenes = [scene_of_example(answer.example)] if answer.example else []
    return post(say, answer.text(say, rule_set), rows=rows, scenes=scenes)


def book_label(say: Words, page: str) -> str:
    return f"📖 {say(f'book-{page}-title')}"


def unsure(say: Words, nearest: Sequence[Answer]) -> Post:
    rows = [[buttons.QUESTION(answer.title(say), answer.key)] for answer in nearest]
    contents = buttons.MENU(f"📖 {say('menu-rules')}", "rules")
    return post(say, say("answer-unsure"), rows=[*rows, [contents]])


def lesson_post(say: Words, now: lesson.Moment) -> Post:
    keys = [buttons.LESSON(choice.label, choice.code) for row in now.rows for choice in row]
    # Short, so that the board stays in view above it all.
    text = Markup(now.text.replace("\n\n", "\n"))
    robot = buttons.MENU(f"🤖 {say('menu-robot')}", "robot")
    scene = Scene(
        now.stage.position, roll=now.roll, unused=now.stage.dice, arrows=now.steps, marks=now.marks
    )
    return post(say, bold(now.title), text, rows=in_rows(keys, 4) or [[robot]], scenes=[scene])
