"""Ranks the answers for a question's words, by weights that were learnt ahead of time."""

import gzip
import math
from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import cache, cached_property
from operator import mul
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct, msgpack
from rapidfuzz import process
from rapidfuzz.distance import OSA

from texts.questions.answers import topic_of
from texts.questions.features import WORD, features, meanings

WEIGHTS = Path(__file__).with_name("weights.msgpack.gz")
STEPS = 24
"""A weight is stored as one signed byte, in this many steps to the unit."""

_SHORTEST_RESPELT = 4


class Judgement(NamedTuple):
    keys: list[str]
    """Of all the answers and of `OFF_SUBJECT`, the likeliest first."""
    score: float
    """The first one's: about 2 for a plain yes, and -2 for a plain no."""
    lead: float
    """The first one's over the best of any other topic."""
    writing: str


class Classifier(Struct, frozen=True, dict=True):
    """Three linear models on the same features: for the topic, the key and the writing."""

    labels: list[tuple[str, str]]
    """Each with its model."""
    intercepts: list[float]
    features: dict[str, tuple[float, bytes]]
    """Each feature's importance, and its weight for every label."""
    unseen: dict[str, float]
    """The importance of a feature that has no weights, by its sign."""
    source: str
    """The digest of what it was learnt from."""

    def judge(self, words: list[str]) -> Judgement:
        scores = self._scores(features([self._respelt(word) for word in words]))
        totals = {key: own + scores["topic"][topic_of(key)] for key, own in scores["key"].items()}
        best, *_ = keys = _ranked(totals)
        rival = next(key for key in keys if topic_of(key) != topic_of(best))
        lead = totals[best] - totals[rival]
        return Judgement(keys, totals[best], lead, _ranked(scores["writing"])[0])

    def _respelt(self, word: str) -> str:
        """A word that it does not know, as the commonest one that is a single slip away."""
        if len(word) < _SHORTEST_RESPELT or WORD + word in self.features:
            return word
        alike = self._words_by_initial.get(word[0], [])
        found = process.extractOne(word, alike, scorer=OSA.distance, score_cutoff=1)
        return found[0] if found and not meanings([word]) else word

    @cached_property
    def _words_by_initial(self) -> dict[str, list[str]]:
        """The commonest first. A slip is seldom in the first letter."""
        known = [feature for feature in self.features if feature[0] == WORD]
        words = defaultdict(list)
        for feature in sorted(known, key=lambda feature: self.features[feature][0]):
            words[feature[1]].append(feature[1:])
        return words

    def _scores(self, found: Collection[str]) -> dict[str, dict[str, float]]:
        known = [self.features[feature] for feature in found if feature in self.features]
        importances = [importance for importance, _ in known]
        # What it has never seen dilutes the rest, so that one familiar word decides nothing.
        unseen = [self.unseen[feature[0]] for feature in found if feature not in self.features]
        length = STEPS * math.hypot(*importances, *unseen)
        weights = memoryview(b"".join(row for _, row in known)).cast("b")
        scores: dict[str, dict[str, float]] = defaultdict(dict)
        for n, (model, label) in enumerate(self.labels):
            total = sum(map(mul, importances, weights[n :: len(self.labels)]))
            scores[model][label] = self.intercepts[n] + total / length
        return scores


def _ranked(scores: Mapping[str, float]) -> list[str]:
    return sorted(scores, key=lambda label: -scores[label])


@cache
def trained() -> Classifier:
    return msgpack.decode(gzip.decompress(WEIGHTS.read_bytes()), type=Classifier)
