"""The arms of one process, and the weights and indexes that they share."""

from functools import cached_property

from robot_eval.assistant.arm import Arm
from robot_eval.assistant.plan import plan_models
from robot_eval.assistant.prompter import Prompter
from robot_eval.commands.grammar import order_grammar
from robot_eval.commands.site import load_site
from robot_eval.core.answers import Task
from robot_eval.core.records import ModelPlan
from robot_eval.core.settings import ARM_KINDS, Settings
from robot_eval.engines.chat import ChatFormat
from robot_eval.engines.embedder import Embedder
from robot_eval.engines.grammar import Grammar
from robot_eval.engines.interface import Engine
from robot_eval.engines.selection import open_engine
from robot_eval.engines.store import Store
from robot_eval.knowledge.documents import load_passages
from robot_eval.knowledge.phrasebook import load_phrasebook, phrasebook_retriever
from robot_eval.knowledge.retrieval import Retriever


class ArmHost:
    def __init__(self, settings: Settings, plan: ModelPlan) -> None:
        self._settings = settings
        self._plan = plan
        self._store = Store(settings.cache)
        self._site = load_site(settings.site)
        self._engine: Engine | None = None
        self._open: set[str] = set()

    def open(self, name: str) -> Arm:
        settings, plan = self._settings, self._plan
        self._engine = self._engine or open_engine(
            plan.engine, settings.engine, plan.model, self._store
        )
        if not self._is_in_use(name):
            self._engine.load(plan.adapters[name])
        self._open.add(name)
        prompter = Prompter(
            chat=self._chat,
            site=self._site,
            settings=settings,
            context_tokens=plan.engine.context_tokens,
            retrievers=self._retrievers if ARM_KINDS[name].retrieves else {},
            order_grammar=self._order_grammar if settings.constrain_orders else None,
        )
        return Arm(engine=self._engine, adapter=plan.adapters[name], prompter=prompter)

    def close(self, name: str) -> None:
        """Frees whatever no other open arm needs."""
        self._open.discard(name)
        if self._engine and not self._is_in_use(name):
            self._engine.unload(self._plan.adapters[name])
        if self._engine and not self._open:
            self._engine.close()
            self._engine = None

    def _is_in_use(self, name: str) -> bool:
        return self._plan.adapters[name] in {self._plan.adapters[arm] for arm in self._open}

    @cached_property
    def _chat(self) -> ChatFormat:
        return ChatFormat(self._plan.model)

    @cached_property
    def _order_grammar(self) -> Grammar:
        return self._chat.grammar(order_grammar(self._site))

    @cached_property
    def _retrievers(self) -> dict[Task, Retriever]:
        settings = self._settings
        embedder = Embedder(settings.embedder, self._store, threads=settings.engine.threads)
        return {
            "question": Retriever(load_passages(settings.documents), embedder),
            "order": phrasebook_retriever(load_phrasebook(settings.phrasebook), embedder),
        }


def open_alone(settings: Settings, name: str, store: Store | None = None) -> Arm:
    """One arm, outside any graph."""
    alone = settings.model_copy(update={"arms": (name,)})
    return ArmHost(alone, plan_models(alone, store or Store(settings.cache))).open(name)
