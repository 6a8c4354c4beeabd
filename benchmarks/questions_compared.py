"""Ways of finding a question's topic, by cross-validation on the phrasings.

Needs the extra `training`.
"""

import random
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import cache, partial

import bm25s

from texts.questions import corpus
from texts.questions.answers import topic_of
from texts.questions.corpus import Phrasing
from texts.questions.features import features, words_of
from texts.questions.training import train

FOLDS = 5
Finder = Callable[[str], str]
"""From a question to the key of the likeliest answer."""


@cache
def _features(signs: str, text: str) -> list[str]:
    return [feature for feature in sorted(features(words_of(text))) if feature[0] in signs]


def _bm25(
    signs: str, document: Callable[[Phrasing], Hashable], known: Sequence[Phrasing]
) -> Finder:
    documents: dict[tuple[str, Hashable], list[str]] = defaultdict(list)
    for phrasing in known:
        documents[phrasing.key, document(phrasing)] += _features(signs, phrasing.text)
    index, keys = bm25s.BM25(), [key for key, _ in documents]
    index.index(list(documents.values()), show_progress=False)
    return lambda text: keys[index.get_scores(_features(signs, text) or [""]).argmax()]


def _classifier(known: Sequence[Phrasing]) -> Finder:
    classifier = train(known)
    return lambda text: classifier.judge(words_of(text)).keys[0]


WAYS: dict[str, Callable[[Sequence[Phrasing]], Finder]] = {
    "BM25, words, a document an answer": partial(_bm25, "w", lambda p: p.key),
    "BM25, n-grams, a document a phrasing": partial(_bm25, "wc", lambda p: p.text),
    "BM25, n-grams, a document an answer": partial(_bm25, "wc", lambda p: p.key),
    "BM25, all features, a document an answer": partial(_bm25, "wcsSbmp", lambda p: p.key),
    "the classifier, all features": _classifier,
}


def main() -> None:
    phrasings = list(corpus.written())
    random.Random(1).shuffle(phrasings)
    print(f"{len(phrasings)} phrasings{'right topic':>39}{'right answer':>14}")
    for name, way in WAYS.items():
        topics = answers = 0
        for fold in range(FOLDS):
            find = way([p for n, p in enumerate(phrasings) if n % FOLDS != fold])
            for phrasing in phrasings[fold::FOLDS]:
                key = find(phrasing.text)
                topics += topic_of(key) == phrasing.topic
                answers += key == phrasing.key
        print(f"{name:42}{topics / len(phrasings):11.1%}{answers / len(phrasings):14.1%}")


if __name__ == "__main__":
    main()
