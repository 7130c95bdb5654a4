"""An arm whose model runs in this process. The arms of one model share an engine."""

from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path

from robot_eval.assistant.kinds.kind import Kind, Planned, check_room
from robot_eval.core.arm_settings import ArmSettings, EngineSettings
from robot_eval.core.plans import ENGINE_TRAITS, Agreement, EngineChoice, LocalPlan
from robot_eval.core.settings import Settings
from robot_eval.engines.adapters import adapter_for
from robot_eval.engines.chat import ChatFormat
from robot_eval.engines.chat_files import chat_template, hash_of_chat, with_own_chat
from robot_eval.engines.interface import Engine
from robot_eval.engines.local import LocalModel
from robot_eval.engines.memory import Load, require_room
from robot_eval.engines.model import Model
from robot_eval.engines.registry import engine_module
from robot_eval.engines.selection import candidates, first_to_pass, open_engine
from robot_eval.engines.store import Store, hash_of_model


class LocalKind(Kind[LocalPlan]):
    def __init__(self, settings: Settings, store: Store) -> None:
        super().__init__(settings, store)
        self._chat = cache(ChatFormat)
        self._engines: dict[tuple[Path, EngineChoice, EngineSettings], Engine] = {}
        self._open: list[LocalModel] = []

    def plan(self, name: str, arm: ArmSettings) -> Planned:
        model, adapter = self._weights[name]
        engine, agreement = self._checked[model, arm.engine]
        return Planned(
            LocalPlan(model=model, adapter=adapter, engine=engine, agreement=agreement),
            _describe(arm.model, engine, agreement),
            weights=(
                [folder and hash_of_model(folder) for folder in (model, adapter)],
                hash_of_chat(model, adapter),
            ),
            runner=(
                engine.model_dump(include=set(ENGINE_TRAITS)),
                engine_module(engine.name).REVISION,
            ),
        )

    @staticmethod
    def prepare(plan: LocalPlan, store: Store) -> None:
        engine_module(plan.engine.name).prepare(plan.engine, plan.model, plan.adapter, store)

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
    def _checked(self) -> dict[tuple[Path, EngineSettings], tuple[EngineChoice, Agreement | None]]:
        """The engine for each model and its settings. The quick refusals come first."""
        loads: dict[tuple[Path, EngineSettings], Load] = {}
        for name, arm in self.settings.arms_of("local").items():
            model, adapter = self._weights[name]
            key = model, arm.engine
            load = loads.get(key) or Load(next(self._candidates(*key)), arm.engine, model, ())
            loads[key] = load._replace(adapters={*load.adapters, adapter})
            check_room(arm, load.choice.context_tokens)
        robots = self.settings.fleet.robots
        if robots and self.settings.host not in robots:
            return {key: (load.choice, None) for key, load in loads.items()}
        require_room(loads.values())
        checked = {
            key: first_to_pass(
                self._candidates(*key), load.settings, load.model, load.adapters, self.store
            )
            for key, load in loads.items()
        }
        require_room([load._replace(choice=checked[key][0]) for key, load in loads.items()])
        return dict(checked)

    def _candidates(self, model: Path, settings: EngineSettings) -> Iterator[EngineChoice]:
        """One engine for all the arms of a model, so that they differ only in what is tested."""
        adapters = {its for other, its in self._weights.values() if other == model}
        return candidates(settings, model, adapters)

    @cached_property
    def _weights(self) -> dict[str, tuple[Path, Path | None]]:
        """Each local arm's model and adapter."""
        weights = {}
        for name, arm in self.settings.arms_of("local").items():
            model = self.store.model(arm.model)
            weights[name] = model, adapter_for(arm, model)
            chat_template(*weights[name])
        return weights


def _describe(model: str, engine: EngineChoice, agreement: Agreement | None) -> str:
    parts = [model, str(engine), f"{engine.threads} thread{'s' * (engine.threads > 1)}"]
    if agreement:
        parts.append(f"{agreement.same_token:.0%} agreement with the reference")
        parts += [f"since {failed} failed its check" for failed in agreement.failed_before]
    return ", ".join(parts)
