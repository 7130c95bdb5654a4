"""The scorer's two models, each loaded on first use."""

from functools import cached_property

from robot_eval.core.settings import Settings
from robot_eval.engines.embedder import Embedder
from robot_eval.engines.store import Store
from robot_eval.scoring.judge import Judge


class Models:
    def __init__(self, settings: Settings, store: Store) -> None:
        self._settings = settings
        self._store = store

    @cached_property
    def judge(self) -> Judge:
        return Judge(self._store, self._settings.engine)

    @cached_property
    def embedder(self) -> Embedder:
        return Embedder(self._settings.embedder, self._store, threads=self._settings.engine.threads)
