"""The arms of one process, and the weights, indexes and budget that they share."""

from collections.abc import Mapping, Sequence
from functools import cached_property

import psutil

from robot_eval.assistant.arm import Arm
from robot_eval.assistant.intent_model import IntentEncoder
from robot_eval.assistant.kinds.registry import open_kinds
from robot_eval.assistant.plan import plan_arms
from robot_eval.assistant.prompter import Prompter
from robot_eval.assistant.readers import Reader
from robot_eval.calls.budget import Budget
from robot_eval.calls.reply_cache import ReplyCache
from robot_eval.commands.grammar import order_grammar
from robot_eval.commands.lines import LineReader
from robot_eval.commands.site import load_site
from robot_eval.core.answers import Passage
from robot_eval.core.plans import ArmPlan
from robot_eval.core.settings import Settings
from robot_eval.engines.embedder import Embedder
from robot_eval.engines.local import LocalModel
from robot_eval.engines.model import Model
from robot_eval.engines.store import Store
from robot_eval.knowledge.library import Library, collect
from robot_eval.knowledge.phrasebook import load_phrasebook, phrasebook_retriever
from robot_eval.knowledge.retrieval import Retriever


class ArmHost:
    def __init__(self, settings: Settings, plans: Mapping[str, ArmPlan], library: Library) -> None:
        self._settings = settings
        self._plans = plans
        self._library = library
        self._store = Store(settings.cache)
        self._site = load_site(settings.site)
        self.budget = Budget("run_limits", settings.run_limits)
        self._kinds = open_kinds(settings, self._store)
        self._open: dict[str, Model] = {}

    def open(self, name: str) -> Arm:
        settings, plan = self._settings.for_arm(name), self._plans[name]
        model = self._open[name] = self._kinds[plan.model.kind].open(plan.model, settings)
        grammar = None
        if isinstance(model, LocalModel) and settings.constrain_orders and settings.takes_orders:
            grammar = order_grammar(self._site)
            model.grammar(grammar)
        prompter = Prompter(model=model, site=self._site, settings=settings, order_grammar=grammar)
        reader = Reader(prompter, self._library, lambda: self._embedder)
        # Indexes are built now, so that no first answer waits for one.
        if settings.recipe == "retrieve":
            reader.retriever(self._library.shared)
        phrasebook = (
            self._phrasebook if settings.recipe != "none" and settings.takes_orders else None
        )

        def examples(order: str) -> Sequence[Passage]:
            return phrasebook.search(order, settings.top_k) if phrasebook else ()

        return Arm(
            prompter=prompter,
            reader=reader,
            lines=self._lines if settings.takes_orders else None,
            examples=examples,
            run_budget=self.budget,
            cache=self._replies if self._settings.reuse_replies else None,
            model_hash=plan.model_hash,
        )

    def close(self, name: str) -> None:
        self._kinds[self._plans[name].model.kind].close(self._open.pop(name))

    @property
    def processes(self) -> list[psutil.Process]:
        """The child processes whose memory counts as the arms'."""
        return [process for kind in self._kinds.values() for process in kind.processes]

    @cached_property
    def _embedder(self) -> Embedder:
        return Embedder(self._settings.embedder, self._store, threads=self._settings.engine.threads)

    @cached_property
    def _lines(self) -> LineReader:
        return LineReader(self._site, IntentEncoder(self._store) if self._settings.site else None)

    @cached_property
    def _phrasebook(self) -> Retriever:
        return phrasebook_retriever(load_phrasebook(self._settings.phrasebook), self._embedder)

    @cached_property
    def _replies(self) -> ReplyCache:
        return ReplyCache(self._store.root / "replies.sqlite")


def open_alone(settings: Settings, name: str, library: Library | None = None) -> Arm:
    """One arm, outside any graph."""
    store = Store(settings.cache)
    library = library or collect(settings.documents, store)
    return ArmHost(settings, plan_arms(settings.only(name), store), library).open(name)
