"""Decides which answer a text asks for, and whether it is sure."""

import math
from dataclasses import dataclass, field, replace

from texts.catalogue import Language
from texts.glossary import Term, find_term, term_asked_about
from texts.questions.answer import Answer
from texts.questions.answers import (
    ANSWERS,
    DEFINITIONS,
    OFF_SUBJECT,
    OPENINGS,
    TABLE_TALK,
    Definition,
    Opening,
    topic_of,
)
from texts.questions.features import is_filler
from texts.questions.lexicon import Sentence
from texts.questions.matcher import Candidate, trained
from texts.questions.mentions import roll_named, rule_set_named
from texts.questions.talk import is_question
from texts.questions.words import words_of

_NEAREST = 4
_LEAST_MERIT, _LEAST_LEAD, _LEAD_COUNTS = -0.15, 0.1, 0.5
"""What it takes to be sure."""
_MOST_UNCOVERED, _MOST_UNCOVERED_BY_A_TERM = 0.85, 0.45
"""A word that no answer has weighs 1, and so is never passed over."""
_LEAST_WHEN_OVERHEARD, _MOST_LIKE_TALK = -0.2, -0.6
_AROUND_A_TERM = frozenset({"meaning", "backgammon", "say", "name", "me", "you"})


@dataclass(frozen=True)
class Reading:
    answer: Answer | None = None
    """Only when it is sure."""
    nearest: list[Answer] = field(default_factory=list)
    """What else may be meant, the likeliest first."""
    language: Language | None = None
    """The question's, if it has words. Persian in Latin letters is Persian."""
    surely_asked: bool = False
    """Whether it is surely a question about the game, and not talk between players. Where the bot
    was not spoken to, it answers only then."""
    is_small_talk: bool = True
    """Whether it is more like talk between people, or another subject, than any of the answers."""


def ask(text: str) -> Reading:
    matcher = trained()
    sentence = matcher.lexicon.read(text)
    if not sentence.words:
        return Reading(nearest=[ANSWERS[key] for key in ("how-it-works", "start-game", "help")])
    ranked = matcher.rank(sentence)
    answer = _chosen(ranked)
    if (roll := roll_named(words_of(text))) and _wants_an_opening(ranked[0].key, answer, sentence):
        answer = OPENINGS[roll]
    elif (term := _term_asked_about(text, sentence)) and _wants_definition(answer, term, sentence):
        answer = DEFINITIONS[term]
    nearest = [ANSWERS[c.key] for c in ranked if c.key in ANSWERS and ANSWERS[c.key] != answer]
    if answer:
        answer = replace(answer, named_rule_set=rule_set_named(sentence.meanings))
    talk = next((c for c in ranked if c.key == TABLE_TALK), None)
    is_plain = ranked[0].merit >= _LEAST_WHEN_OVERHEARD or isinstance(answer, Definition | Opening)
    surely_asked = bool(
        answer
        and answer.topic != "greeting"
        and is_plain
        and not (talk and talk.score > _MOST_LIKE_TALK)
        and is_question(text)
    )
    language: Language = "en" if sentence.writing == "en" else "fa"
    is_small_talk = topic_of(ranked[0].key) in (OFF_SUBJECT, "greeting")
    return Reading(answer, nearest[:_NEAREST], language, surely_asked, is_small_talk)


def _chosen(ranked: list[Candidate]) -> Answer | None:
    """The best, if it covers the question and no answer of another topic comes close."""
    best = ranked[0]
    rivals = (other.merit for other in ranked if topic_of(other.key) != topic_of(best.key))
    lead = best.merit - max(rivals, default=-math.inf)
    answer = ANSWERS.get(best.key)
    most = _MOST_UNCOVERED_BY_A_TERM if isinstance(answer, Definition) else _MOST_UNCOVERED
    is_sure = best.merit + _LEAD_COUNTS * lead >= _LEAST_MERIT and lead >= _LEAST_LEAD
    return answer if is_sure and best.uncovered <= most else None


def _wants_an_opening(likeliest: str, answer: Answer | None, sentence: Sentence) -> bool:
    if answer and answer.key in ("best-move", "openings"):
        return True
    return likeliest == "openings" and all(
        word.meanings or word.phrases or word.stem.isdigit() for word in sentence.words
    )


def _term_asked_about(text: str, sentence: Sentence) -> Term | None:
    """The term of a question that is about one term and nothing else."""
    if term := term_asked_about(text):
        return term
    words = [word for word in sentence.words if not is_filler(word)]
    subject = [word for word in words if _AROUND_A_TERM.isdisjoint(word.meanings | word.phrases)]
    if not subject or "meaning" not in sentence.meanings:
        return None
    named = frozenset.intersection(*(word.meanings | word.phrases for word in subject))
    return next((term for term, answer in DEFINITIONS.items() if answer.key in named), None)


def _wants_definition(likeliest: Answer | None, term: Term, sentence: Sentence) -> bool:
    if not likeliest or isinstance(likeliest, Definition):
        return True
    # "What is backgammon?" is about the game, not about the triple win.
    if likeliest.key == "how-it-works" and term.key in ("backgammon", "nard"):
        return False
    if likeliest.about_now:
        return False
    return "meaning" in sentence.meanings or bool(
        find_term(" ".join(w.spelling for w in sentence.words))
    )
