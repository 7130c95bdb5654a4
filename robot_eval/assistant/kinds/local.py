"""An arm whose model runs in this process. The arms of one model share an engine."""

from collections.abc import Mapping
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
from robot_eval.engines.memory import Load
from robot_eval.engines.model import Model
from robot_eval.engines.registry import engine_module
from robot_eval.engines.selection import candidates, check_all, open_engine
from robot_eval.engines.store import Store, hash_of_model


class LocalKind(Kind[LocalPlan]):
    def __init__(self, settings: Settings, store: Store) -> None:
        super().__init__(settings, store)
        self._chat = cache(ChatFormat)
        self._engines: dict[tuple[Path, EngineChoice, EngineSettings], Engine] = {}
        self._open: list[LocalModel] = []
        self._notes: dict[str, tuple[str, ...]] = {}

    def plan(self, name: str, arm: ArmSettings) -> Planned:
        model, adapter = self._weights[name]
        # One engine for all the arms of a model, so that they differ only in what is under test.
        adapters = {its for other, its in self._weights.values() if other == model}
        engine = next(candidates(arm.engine, model, adapters))
        check_room(arm, engine.context_tokens)
        planned = _planned(arm, LocalPlan(model=model, adapter=adapter, engine=engine))
        return planned._replace(notes=self._notes[name])

    def prepare(self, plans: Mapping[str, LocalPlan]) -> dict[str, Planned]:
        """Exports the models and checks their engines, after which `auto` may mean another."""
        arms = {name: self.settings.for_arm(name) for name in plans}
        keys = {name: (plan.engine, arms[name].engine, plan.model) for name, plan in plans.items()}
        loads = [
            Load(*key, {plans[name].adapter for name in plans if keys[name] == key})
            for key in dict.fromkeys(keys.values())
        ]
        checked = dict(zip((load[:3] for load in loads), check_all(loads, self.store), strict=True))
        planned = {}
        for name, plan in plans.items():
            engine, agreement = checked[keys[name]]
            found = plan.model_copy(update={"engine": engine, "agreement": agreement})
            planned[name] = _planned(arms[name], found)
        return planned

    def open(self, plan: LocalPlan, arm: ArmSettings) -> LocalModel:
        choice = plan.engine
        if not plan.agreement:
            # A session checks only now, so that its stops work meanwhile.
            [(choice, _)] = check_all(
                [Load(choice, arm.engine, plan.model, [plan.adapter])], self.store
            )
        key = plan.model, choice, arm.engine
        if key not in self._engines:
            self._engines[key] = open_engine(choice, arm.engine, plan.model, self.store)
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
            fitted = adapter_for(arm, model, self.store)
            weights[name] = model, fitted.folder if fitted else None
            self._notes[name] = (fitted.note,) if fitted and fitted.note else ()
            chat_template(*weights[name])
        return weights


def _planned(arm: ArmSettings, plan: LocalPlan) -> Planned:
    engine, agreement = plan.engine, plan.agreement
    parts = [arm.model, str(engine), f"{engine.threads} thread{'s' * (engine.threads > 1)}"]
    if agreement:
        parts.append(f"{agreement.same_token:.0%} agreement with the reference")
        parts += [f"since {failed} failed its check" for failed in agreement.failed_before]
    return Planned(
        plan,
        ", ".join(parts),
        weights=(
            [folder and hash_of_model(folder) for folder in (plan.model, plan.adapter)],
            hash_of_chat(plan.model, plan.adapter),
        ),
        runner=(engine.model_dump(include=set(ENGINE_TRAITS)), engine_module(engine.name).REVISION),
    )
