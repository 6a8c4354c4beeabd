"""Scores a text's features for every topic and every answer, by weights learnt ahead of time."""

import gzip
import math
from collections.abc import Collection
from functools import cache
from operator import mul
from pathlib import Path

from msgspec import Struct, msgpack

WEIGHTS = Path(__file__).with_name("weights.msgpack.gz")
STEPS = 24
"""A weight is stored as one signed byte, in this many steps to the unit."""


class Classifier(Struct, frozen=True):
    """A linear model. Its labels are topics, answers' keys and languages, each behind its kind."""

    labels: list[tuple[str, str]]
    intercepts: list[float]
    features: dict[str, tuple[float, bytes]]
    """Each feature's importance, and its weight for every label."""
    unseen: dict[str, float]
    """The importance of a feature that it has no weights for, by its sign."""
    source: str
    """The digest of what it was learnt from."""

    def scores(self, features: Collection[str]) -> dict[str, dict[str, float]]:
        """By kind and label. Above 0 speaks for a label, and -1 is a plain no."""
        known = [self.features[feature] for feature in features if feature in self.features]
        importances = [importance for importance, _ in known]
        # What it has never seen dilutes the rest, so that one familiar word decides nothing.
        unseen = [self.unseen[feature[0]] for feature in features if feature not in self.features]
        length = STEPS * math.hypot(*importances, *unseen)
        columns = zip(*(memoryview(weights).cast("b") for _, weights in known), strict=True)
        sums = [sum(map(mul, importances, column)) / length for column in columns]
        scores: dict[str, dict[str, float]] = {}
        for n, (kind, label) in enumerate(self.labels):
            scores.setdefault(kind, {})[label] = self.intercepts[n] + (sums[n] if known else 0)
        return scores


@cache
def trained() -> Classifier:
    return msgpack.decode(gzip.decompress(WEIGHTS.read_bytes()), type=Classifier)
