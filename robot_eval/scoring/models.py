"""The two small judges, and the threads that they may use."""

from functools import lru_cache

import numpy as np

from robot_eval.engines.cross_encoder import CrossEncoder
from robot_eval.engines.store import Store

ENTAILMENT_MODEL = "cross-encoder/nli-deberta-v3-xsmall"
RELEVANCE_MODEL = "cross-encoder/ms-marco-MiniLM-L6-v2"


class Entailment:
    def __init__(self, store: Store, *, threads: int | None = None) -> None:
        self._model = CrossEncoder(ENTAILMENT_MODEL, store, threads=threads)
        # Arms and draws often say the same thing.
        self._judge = lru_cache(maxsize=4096)(self._probabilities)

    def follows(self, premise: str, claim: str) -> float:
        return self._judge(premise, claim)["entailment"]

    def contradicts(self, premise: str, claim: str) -> float:
        return self._judge(premise, claim)["contradiction"]

    def _probabilities(self, premise: str, claim: str) -> dict[str, float]:
        odds = np.exp(self._model.logits(premise, claim))
        return dict(zip(self._model.labels, (odds / odds.sum()).tolist(), strict=True))
