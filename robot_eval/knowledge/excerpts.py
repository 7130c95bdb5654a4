"""The passages for a question, with the weaker ones cut down to their best sentence."""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from robot_eval.core.answers import Passage
from robot_eval.engines.embedder import Embedder
from robot_eval.knowledge.limits import MAX_PASSAGES, refuse_past
from robot_eval.knowledge.retrieval import Index
from robot_eval.text.sentences import sentences

# In standard scores. Passages this near to the best one may well hold the answer.
_KEPT_WHOLE_WITHIN = 2.0


class ExcerptRetriever:
    """A shorter prompt misleads a small model less, and its first token comes sooner."""

    def __init__(self, passages: Sequence[Passage], embedder: Embedder) -> None:
        refuse_past(MAX_PASSAGES, len(passages), "The collection to search", "passages")
        self._passages = passages
        self._embedder = embedder
        self._sentences = [sentences(passage.text) or (passage.text,) for passage in passages]
        self._starts = [0, *accumulate(map(len, self._sentences))]
        self._by_passage = Index([str(passage) for passage in passages], embedder)
        self._by_sentence = Index(
            [
                str(passage.model_copy(update={"text": sentence}))
                for passage, its in zip(passages, self._sentences, strict=True)
                for sentence in its
            ],
            embedder,
        )

    def search(self, query: str, top_k: int) -> list[Passage]:
        """Best first. A passage ranks by its whole text and by its best sentence alike."""
        if not self._passages:
            return []
        vector = self._embedder.embed([query])[0]
        by_sentence = self._by_sentence.scores(query, vector)
        best_sentences = np.maximum.reduceat(by_sentence, self._starts[:-1])
        scores = (self._by_passage.scores(query, vector) + best_sentences) / 2

        def excerpt(index: int) -> Passage:
            passage = self._passages[index]
            # A table's row means nothing without its heads.
            if scores[index] >= scores.max() - _KEPT_WHOLE_WITHIN or "|\n|" in passage.text:
                return passage
            best = by_sentence[self._starts[index] : self._starts[index + 1]].argmax()
            return passage.model_copy(update={"text": self._sentences[index][best]})

        return [excerpt(index) for index in np.argsort(-scores, kind="stable")[:top_k]]
