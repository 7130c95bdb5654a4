"""The documents that an answer is judged by, with the indexes that the metrics need of them."""

from collections.abc import Sequence
from functools import cached_property

from robot_eval.core.answers import Passage
from robot_eval.engines.embedder import Embedder
from robot_eval.knowledge.retrieval import Retriever
from robot_eval.scoring.cheats import CopyFinder
from robot_eval.scoring.evidence import Evidence
from robot_eval.suite.exchanges import Exchange


class Grounds:
    def __init__(
        self,
        passages: Sequence[Passage],
        embedder: Embedder | None = None,
        exchanges: Sequence[Exchange] = (),
    ) -> None:
        """Without an embedder, every passage bears on every question."""
        self._passages = passages
        self._embedder = embedder
        self._exchanges = exchanges

    @classmethod
    def given(cls, context: Sequence[str]) -> "Grounds":
        return cls([Passage(source="context", text=text) for text in context])

    @cached_property
    def copies(self) -> CopyFinder:
        return CopyFinder(self._passages)

    @cached_property
    def evidence(self) -> Evidence:
        retriever = Retriever(self._passages, self._embedder) if self._embedder else None
        return Evidence(self._passages, retriever=retriever, exchanges=self._exchanges)
