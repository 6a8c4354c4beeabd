"""Decides which answer a text asks for, and whether it is sure."""

from dataclasses import dataclass, field, replace

from texts.catalogue import Language
from texts.glossary import term_asked_about
from texts.questions.answers import ANSWERS, DEFINITIONS, OFF_SUBJECT, OPENINGS, Answer
from texts.questions.classifier import Classifier, trained
from texts.questions.features import features
from texts.questions.mentions import roll_named, rule_set_named

_NEAREST = 4
_LEAST_SCORE, _LEAST_LEAD = -0.45, 0.15
"""What a topic must score, and by how much it must beat the next, to be sure."""


@dataclass(frozen=True)
class Reading:
    answer: Answer | None = None
    """Only when it is sure."""
    nearest: list[Answer] = field(default_factory=list)
    """What else may be meant, the likeliest first."""
    language: Language | None = None
    """The question's, if it has words. Persian in Latin letters is Persian."""


def ask(text: str, classifier: Classifier | None = None) -> Reading:
    if not (found := features(text)):
        return Reading(nearest=[ANSWERS["help"]])
    scores = (classifier or trained()).scores(found)
    topics = _ranked(scores["topic"])
    score, next_score = (scores["topic"][topic] for topic in topics[:2])
    sure = topics[0] != OFF_SUBJECT and score >= max(_LEAST_SCORE, next_score + _LEAST_LEAD)
    first, *others = ([ANSWERS[k] for k in _ranked(scores[t])] for t in topics if t != OFF_SUBJECT)
    nearest = [first[0], others[0][0], first[1], others[1][0], others[2][0]]
    answer = first[0] if sure else None

    # The glossary knows names that no phrasing has.
    if (term := term_asked_about(text)) and (not answer or DEFINITIONS[term].topic == "terms"):
        answer = DEFINITIONS[term]
    if answer and answer.key in ("openings", "best-move") and (roll := roll_named(text)):
        answer = OPENINGS[roll]
    return Reading(
        answer and replace(answer, named_rule_set=rule_set_named(text)),
        [other for other in nearest if other != answer][:_NEAREST],
        "en" if _ranked(scores["writing"])[0] == "en" else "fa",
    )


def _ranked(scores: dict[str, float]) -> list[str]:
    return sorted(scores, key=lambda label: -scores[label])
