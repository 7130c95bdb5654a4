"""An arm whose model runs in this process. The arms of one model share an engine."""

from functools import cache, cached_property
from pathlib import Path

from robot_eval.assistant.kinds.kind import Kind, Planned, check_room
from robot_eval.core.arm_settings import ArmSettings, EngineSettings
from robot_eval.core.plans import ENGINE_TRAITS, EngineChoice, LocalPlan
from robot_eval.core.settings import Settings
from robot_eval.engines.adapters import adapter_for
from robot_eval.engines.chat import ChatFormat
from robot_eval.engines.chat_files import chat_template, hash_of_chat, with_own_chat
from robot_eval.engines.interface import Engine
from robot_eval.engines.local import LocalModel
from robot_eval.engines.model import Model
from robot_eval.engines.onnx.export import exported
from robot_eval.engines.selection import choose_engine, onnx_target, open_engine
from robot_eval.engines.store import Store, hash_of_model


class LocalKind(Kind[LocalPlan]):
    def __init__(self, settings: Settings, store: Store) -> None:
        super().__init__(settings, store)
        self._chat = cache(ChatFormat)
        self._engines: dict[tuple[Path, EngineChoice, EngineSettings], Engine] = {}
        self._open: list[LocalModel] = []

    def plan(self, name: str, arm: ArmSettings) -> Planned:
        model, adapter = self._weights[name]
        # One engine for all the arms of a model, so that they differ only in what is under test.
        adapters = {its for other, its in self._weights.values() if other == model}
        engine = choose_engine(arm.engine, model, adapters)
        check_room(arm, engine.context_tokens)
        return Planned(
            LocalPlan(model=model, adapter=adapter, engine=engine),
            f"{arm.model}, {engine.name} on {engine.device} in {engine.precision}, "
            f"{engine.threads} thread{'s' * (engine.threads > 1)}",
            weights=(
                [folder and hash_of_model(folder) for folder in (model, adapter)],
                hash_of_chat(model, adapter),
            ),
            runner=engine.model_dump(include=set(ENGINE_TRAITS)),
        )

    @staticmethod
    def prepare(plan: LocalPlan, store: Store) -> None:
        if plan.engine.name == "onnx":
            exported(plan.model, plan.adapter, onnx_target(plan.engine), store)

    def open(self, plan: LocalPlan, arm: ArmSettings) -> LocalModel:
        key = plan.model, plan.engine, arm.engine
        if key not in self._engines:
            self._engines[key] = open_engine(plan.engine, arm.engine, plan.model, self.store)
        engine = self._engines[key]
        if plan.adapter not in self._adapters_on(engine):
            engine.load(plan.adapter)
        model = LocalModel(
            engine=engine,
            adapter=plan.adapter,
            chat=self._chat(plan.model, with_own_chat(plan.adapter)),
            context_tokens=plan.engine.context_tokens,
        )
        self._open.append(model)
        return model

    def close(self, model: Model) -> None:
        """Frees whatever no other open arm needs."""
        assert isinstance(model, LocalModel)
        self._open.remove(model)
        adapters = self._adapters_on(model.engine)
        if model.adapter not in adapters:
            model.engine.unload(model.adapter)
        if not adapters:
            model.engine.close()
            self._engines = {k: e for k, e in self._engines.items() if e is not model.engine}

    def _adapters_on(self, engine: Engine) -> set[Path | None]:
        return {model.adapter for model in self._open if model.engine is engine}

    @cached_property
    def _weights(self) -> dict[str, tuple[Path, Path | None]]:
        """Each local arm's model and adapter."""
        weights = {}
        for name, arm in self.settings.arms_of("local").items():
            model = self.store.model(arm.model)
            weights[name] = model, adapter_for(arm, model)
            chat_template(*weights[name])
        return weights
