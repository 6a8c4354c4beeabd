"""Decides which answer a text asks for, and whether it is sure."""

from dataclasses import dataclass, field, replace

from texts.catalogue import Language
from texts.glossary import term_asked_about
from texts.questions.answers import ANSWERS, DEFINITIONS, OPENINGS, Answer
from texts.questions.classifier import trained
from texts.questions.features import words_of
from texts.questions.mentions import roll_named, rule_set_named

_NEAREST = 4
_LEAST_SCORE, _LEAST_LEAD = -0.8, 0.25
"""What it takes to be sure."""


@dataclass(frozen=True)
class Reading:
    answer: Answer | None = None
    """Only when it is sure."""
    nearest: list[Answer] = field(default_factory=list)
    """What else may be meant, the likeliest first."""
    language: Language | None = None
    """The question's, if it has words. Persian in Latin letters is Persian."""


def ask(text: str) -> Reading:
    if not (words := words_of(text)):
        return Reading(nearest=[ANSWERS[key] for key in ("how-it-works", "start-game", "help")])
    judged = trained().judge(words)
    sure = judged.score >= _LEAST_SCORE and judged.lead >= _LEAST_LEAD
    answer = ANSWERS.get(judged.keys[0]) if sure else None
    # The glossary knows names that no phrasing has.
    if (term := term_asked_about(text)) and (not answer or DEFINITIONS[term].topic == "terms"):
        answer = DEFINITIONS[term]
    if answer and answer.key in ("openings", "best-move") and (roll := roll_named(text)):
        answer = OPENINGS[roll]
    nearest = [ANSWERS[key] for key in judged.keys if key in ANSWERS and ANSWERS[key] != answer]
    return Reading(
        answer and replace(answer, named_rule_set=rule_set_named(text)),
        nearest[:_NEAREST],
        "en" if judged.writing == "en" else "fa",
    )
