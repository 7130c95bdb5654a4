"""The arms of one process, and the weights, indexes and budget that they share."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial

import psutil

from robot_eval.assistant.arm import Arm
from robot_eval.assistant.intent_model import IntentEncoder
from robot_eval.assistant.kinds.registry import open_kinds
from robot_eval.assistant.own_prompt import offered_tools
from robot_eval.assistant.plan import plan_arms
from robot_eval.assistant.prompter import Prompter
from robot_eval.assistant.readers import Reader
from robot_eval.assistant.withholding import may_be_an_order
from robot_eval.calls.budget import Budget
from robot_eval.calls.reply_cache import ReplyCache
from robot_eval.commands.lines import LineReader
from robot_eval.commands.notation.grammar import order_grammar
from robot_eval.commands.site.site import load_site
from robot_eval.core.answers import Passage
from robot_eval.core.arm_settings import ArmSettings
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
        in_notation = settings.takes_orders and not settings.makes_own_calls
        if isinstance(model, LocalModel) and settings.constrain_orders and in_notation:
            grammar = order_grammar(self._site)
            model.grammar(grammar)
        prompter = Prompter(
            model=model,
            site=self._site,
            settings=settings,
            order_grammar=grammar,
            system_prompt=plan.system_prompt,
            tools=offered_tools(settings, plan.tools, self._site),
            states_cap=self._needs_cap(settings),
        )
        reader = Reader(prompter, self._library, lambda: self._embedder)
        # Indexes are built now, so that no first answer waits for one.
        if settings.recipe == "retrieve":
            reader.retriever(self._library.shared)
        has_examples = in_notation and settings.recipe != "none" and not settings.system_prompt
        phrasebook = self._phrasebook if has_examples else None

        def examples(order: str) -> Sequence[Passage]:
            return phrasebook.search(order, settings.top_k) if phrasebook else ()

        return Arm(
            prompter=prompter,
            reader=reader,
            lines=self._lines if settings.takes_orders else None,
            withholds=self._may_be_an_order if settings.withholds_orders else None,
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

    def _needs_cap(self, arm: ArmSettings) -> bool:
        """A limit on tokens or cost can be held only where each reply has a cap."""
        limits = arm.draw_limits, self._settings.run_limits
        is_limited = any(its.tokens is not None or its.cost is not None for its in limits)
        return bool(arm.max_tokens or is_limited or not arm.system_prompt)

    @cached_property
    def _embedder(self) -> Embedder:
        return Embedder(self._settings.embedder, self._store, threads=self._settings.engine.threads)

    @cached_property
    def _lines(self) -> LineReader:
        return LineReader(self._site, self._intent if self._settings.site else None)

    @cached_property
    def _intent(self) -> IntentEncoder:
        return IntentEncoder(self._store)

    @cached_property
    def _may_be_an_order(self) -> Callable[[str], bool]:
        return partial(may_be_an_order, site=self._site, model=self._intent)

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
