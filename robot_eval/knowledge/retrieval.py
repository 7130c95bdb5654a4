"""Search by words and by meaning at once."""

from collections.abc import Sequence

import bm25s
import numpy as np
import Stemmer
from numpy.typing import NDArray

from robot_eval.core.answers import Passage
from robot_eval.engines.embedder import Embedder
from robot_eval.knowledge.limits import MAX_PASSAGES, refuse_past


class Retriever:
    def __init__(
        self, passages: Sequence[Passage], embedder: Embedder, *, keys: Sequence[str] | None = None
    ) -> None:
        """`keys` are the texts to search, where those are not the passages themselves."""
        refuse_past(MAX_PASSAGES, len(passages), "The collection to search", "passages")
        self._passages = passages
        self._embedder = embedder
        self._index = Index(list(map(str, passages)) if keys is None else keys, embedder)

    def search(self, query: str, top_k: int) -> list[Passage]:
        """The best passages, best first."""
        if not self._passages:
            return []
        scores = self._index.scores(query, self._embedder.embed([query])[0])
        return [self._passages[index] for index in np.argsort(-scores, kind="stable")[:top_k]]


class Index:
    """BM25 finds error codes and part names; embeddings find paraphrases."""

    def __init__(self, texts: Sequence[str], embedder: Embedder) -> None:
        self._stemmer = Stemmer.Stemmer("english")
        self._vectors = embedder.embed_cached(texts)
        self._bm25 = bm25s.BM25()
        terms = self._terms(texts)
        self._has_terms = any(terms)
        if self._has_terms:
            self._bm25.index(terms, show_progress=False)

    def scores(self, query: str, vector: NDArray[np.float32]) -> NDArray[np.float32]:
        """For each text, the sum of its two standard scores."""
        fused = _standardised(self._vectors @ vector)
        if self._has_terms and (terms := self._terms([query])[0]):
            fused += _standardised(self._bm25.get_scores(terms))
        return fused

    def _terms(self, texts: Sequence[str]) -> list[list[str]]:
        terms: list[list[str]] = bm25s.tokenize(
            list(texts), stemmer=self._stemmer, return_ids=False, show_progress=False
        )
        return terms


def _standardised(scores: NDArray[np.float32]) -> NDArray[np.float32]:
    """Unlike ranks, standard scores let one clear match, such as an error code, win outright."""
    return np.asarray((scores - scores.mean()) / (scores.std() or 1))
