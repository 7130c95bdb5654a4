"""The two small models that judge."""

from functools import lru_cache

import numpy as np

from robot_eval.engines.cross_encoder import CrossEncoder
from robot_eval.engines.store import Store

ENTAILMENT_MODEL = "MoritzLaurer/deberta-v3-xsmall-zeroshot-v1.1-all-33"
RELEVANCE_MODEL = "cross-encoder/ms-marco-MiniLM-L6-v2"


class Entailment:
    def __init__(self, store: Store, *, threads: int | None = None) -> None:
        self._model = CrossEncoder(ENTAILMENT_MODEL, store, threads=threads)
        # Arms and draws often say the same thing.
        self.follows = lru_cache(maxsize=4096)(self._follows)

    def _follows(self, premise: str, claim: str) -> float:
        """The probability that the claim follows from the premise."""
        odds = np.exp(self._model.logits(premise, claim))
        return float(odds[self._model.labels.index("entailment")] / odds.sum())
