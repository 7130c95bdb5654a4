"""The documents that an answer is judged by, with the indexes that the measures need of them."""

from collections.abc import Sequence
from functools import cached_property

from robot_eval.core.answers import Passage
from robot_eval.scoring.copies import CopyFinder
from robot_eval.scoring.evidence import Evidence
from robot_eval.scoring.models import Models
from robot_eval.suite.exchanges import Exchange


class IndexedDocuments:
    def __init__(
        self,
        passages: Sequence[Passage],
        models: Models,
        *,
        exchanges: Sequence[Exchange] = (),
        is_context: bool = False,
    ) -> None:
        """A context was given for one question, so all of it bears on that question."""
        self._passages = passages
        self._models = models
        self._exchanges = exchanges
        self._is_context = is_context

    @property
    def are_missing(self) -> bool:
        """An empty context is not missing: it says that the reply had nothing to stand on."""
        return not (self._is_context or self._passages or self.evidence.is_taught)

    @cached_property
    def copies(self) -> CopyFinder:
        return CopyFinder(self._passages)

    @cached_property
    def evidence(self) -> Evidence:
        return Evidence(
            self._passages,
            self._models.embedder,
            is_searched=not self._is_context,
            exchanges=self._exchanges,
        )
