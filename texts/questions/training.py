"""Learns the classifier's weights: `python -m texts.questions.training`. Needs scikit-learn."""

import gzip
import math
from collections import Counter
from collections.abc import Sequence

import numpy as np
from msgspec import msgpack
from sklearn.feature_extraction import DictVectorizer
from sklearn.preprocessing import normalize
from sklearn.svm import LinearSVC

from texts.questions import corpus
from texts.questions.classifier import STEPS, WEIGHTS, Classifier
from texts.questions.corpus import Phrasing
from texts.questions.features import EMPHASIS, WORD, features, words_of


def train(phrasings: Sequence[Phrasing]) -> Classifier:
    phrasings = [*phrasings, *corpus.padded(phrasings)]
    seen = [sorted(features(words_of(phrasing.text))) for phrasing in phrasings]
    counts = Counter(feature for found in seen for feature in found)

    def importance(sign: str, count: int) -> float:
        return round(EMPHASIS[sign] * (1 + math.log(len(seen) / count)), 2)

    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform({f: importance(f[0], counts[f]) for f in fs} for fs in seen)
    # Of what occurs only once, whole words are worth their room.
    kept = {n: f for n, f in enumerate(vectorizer.feature_names_) if counts[f] > 1 or f[0] == WORD}
    matrix = normalize(matrix)[:, list(kept)]
    models = {
        kind: LinearSVC(C=1.5, tol=0.01, random_state=0).fit(
            matrix, [getattr(p, kind) for p in phrasings]
        )
        for kind in ("topic", "key", "writing")
    }
    weights = np.vstack([model.coef_ for model in models.values()]).T
    rows = np.clip(np.round(weights * STEPS), -127, 127).astype(np.int8)
    return Classifier(
        [(kind, str(label)) for kind, model in models.items() for label in model.classes_],
        [round(float(value), 3) for model in models.values() for value in model.intercept_],
        {
            feature: (importance(feature[0], counts[feature]), row.tobytes())
            for feature, row in zip(kept.values(), rows, strict=True)
        },
        {sign: importance(sign, 1) for sign in EMPHASIS},
        corpus.digest(),
    )


if __name__ == "__main__":
    classifier = train([*corpus.written(), *corpus.from_titles()])
    WEIGHTS.write_bytes(gzip.compress(msgpack.encode(classifier), mtime=0))
