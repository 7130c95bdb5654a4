"""The intent model: a small encoder with an adapter, the same for every arm and every site."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from robot_eval.commands.intent import LINE_HEADS, POOLED_HEADS, TERM_HEADS, Chances
from robot_eval.engines.cross_encoder import Tagger, export_encoder
from robot_eval.engines.store import Store

BASE_MODEL = "MoritzLaurer/deberta-v3-xsmall-zeroshot-v1.1-all-33"
ADAPTER = Path(__file__).with_name("intent.safetensors")


class IntentEncoder:
    """On one thread of the CPU, since a line is too short to gain from more."""

    def __init__(self, store: Store) -> None:
        self._logits = _opened(store.root)

    def __call__(self, words: Sequence[str]) -> tuple[Chances, Sequence[Chances]]:
        logits = self._logits(tuple(words))
        line, pooled = _chances(logits[0], LINE_HEADS), _chances(logits.mean(0), LINE_HEADS)
        first_of_terms = sum(map(len, LINE_HEADS.values()))
        by_word = [_chances(row[first_of_terms:], TERM_HEADS) for row in logits[1:]]
        return {**line, **{head: pooled[head] for head in POOLED_HEADS}}, by_word


@cache
def _opened(root: Path) -> Callable[[tuple[str, ...]], NDArray[np.float32]]:
    """Once for a process, since opening it takes longer than reading a hundred lines."""
    return lru_cache(maxsize=4096)(Tagger(export_intent(Store(root)), threads=1).logits)


def export_intent(store: Store) -> Path:
    return export_encoder(BASE_MODEL, ADAPTER, "cpu", store)


def _chances(logits: NDArray[np.float32], heads: Mapping[str, Sequence[str]]) -> Chances:
    chances, start = {}, 0
    for head, labels in heads.items():
        own = logits[start : start + len(labels)]
        odds = np.exp(own - own.max())
        chances[head] = dict(zip(labels, (odds / odds.sum()).tolist(), strict=True))
        start += len(labels)
    return chances
