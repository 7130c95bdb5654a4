"""From each arm's settings to its plan: what answers for it here, and its identity."""

from collections.abc import Iterable, Mapping
from pathlib import Path, PurePath

from robot_eval import __version__
from robot_eval.core.arm_settings import ArmSettings
from robot_eval.core.callables import hash_of_callable
from robot_eval.core.errors import InputError
from robot_eval.core.hashes import hash_of
from robot_eval.core.plans import (
    ENDPOINT_TRAITS,
    ENGINE_TRAITS,
    ArmPlan,
    FunctionPlan,
    LocalPlan,
    ModelPlan,
)
from robot_eval.core.settings import ADAPTED_ARMS, Settings
from robot_eval.core.sources import Document
from robot_eval.engines.adapters import adapter_for
from robot_eval.engines.chat_files import chat_template, hash_of_chat
from robot_eval.engines.embedder import EMBEDDER_GRAPH
from robot_eval.engines.endpoint.key import check_one_server
from robot_eval.engines.endpoint.survey import plan_endpoint
from robot_eval.engines.onnx.export import exported
from robot_eval.engines.selection import choose_engine, onnx_target
from robot_eval.engines.store import Store, hash_of_model


def plan_arms(settings: Settings, store: Store) -> dict[str, ArmPlan]:
    """Downloads what is missing, and refuses what could not run."""
    check_one_server(settings)
    arms = {name: settings.for_arm(name) for name in settings.arms}
    local = {name: arm for name, arm in arms.items() if not (arm.function or arm.endpoint.url)}
    models: dict[str, ModelPlan] = {**_local_models(local, store)}
    for name, arm in arms.items():
        if arm.function:
            models[name] = FunctionPlan(function=arm.function)
        elif arm.endpoint.url:
            _check_served_adapter(name, arm)
            models[name] = plan_endpoint(arm.endpoint.url, arm, store)
    if any(arm.recipe != "none" for arm in arms.values()):
        store.model(settings.embedder, EMBEDDER_GRAPH)
    return {name: _plan(arm, models[name], settings.embedder) for name, arm in arms.items()}


def check_recipes(settings: Settings, documents: Iterable[Document]) -> None:
    cut = sorted(document.source for document in documents if document.chunks)
    for name in settings.arms:
        if cut and settings.for_arm(name).recipe == "auto":
            raise InputError(
                f"{name}: the auto recipe chooses how to cut each document, and {cut[0]} is "
                "already cut into chunks. Give the whole text, or choose another recipe."
            )


def export_models(plans: Iterable[ArmPlan], store: Store) -> None:
    for model in {plan.model for plan in plans if isinstance(plan.model, LocalPlan)}:
        if model.engine.name == "onnx":
            exported(model.model, model.adapter, onnx_target(model.engine), store)


def _local_models(arms: Mapping[str, ArmSettings], store: Store) -> dict[str, LocalPlan]:
    weights: dict[str, tuple[Path, Path | None]] = {}
    for name, arm in arms.items():
        model = store.model(arm.model)
        weights[name] = model, adapter_for(arm, model)
        chat_template(*weights[name])
    plans = {}
    for name, (model, adapter) in weights.items():
        # One engine for all the arms of a model, so that they differ only in what is under test.
        adapters = {its for other, its in weights.values() if other == model}
        engine = choose_engine(arms[name].engine, model, adapters)
        plans[name] = LocalPlan(model=model, adapter=adapter, engine=engine)
    return plans


def _check_served_adapter(name: str, arm: ArmSettings) -> None:
    if not arm.endpoint.adapter and (arm.adapter or name in ADAPTED_ARMS):
        raise InputError(
            f"{name} has an adapter, and would get the base weights from {arm.endpoint.url}. "
            "Set endpoint.adapter to the adapter's name on that server, or choose another arm."
        )


def _plan(arm: ArmSettings, model: ModelPlan, embedder: str) -> ArmPlan:
    weights: object
    runner: object = None
    if isinstance(model, FunctionPlan):
        weights, description = hash_of_callable(model.function), PurePath(model.function).name
    elif isinstance(model, LocalPlan):
        engine = model.engine
        _check_room(arm, engine.context_tokens, "engine")
        weights = (
            [folder and hash_of_model(folder) for folder in (model.model, model.adapter)],
            hash_of_chat(model.model, model.adapter),
        )
        runner = engine.model_dump(include=set(ENGINE_TRAITS))
        description = (
            f"{arm.model}, {engine.name} on {engine.device} in {engine.precision}, "
            f"{engine.threads} thread{'s' * (engine.threads > 1)}"
        )
    else:
        _check_room(arm, model.context_tokens, "endpoint")
        weights = model.model, arm.endpoint.adapter
        runner = model.model_dump(include=set(ENDPOINT_TRAITS))
        description = f"{model.model} at {model.url}"
    model_hash = hash_of(model.kind, weights, runner)
    return ArmPlan(
        identity=hash_of(__version__, model_hash, arm.behaviour(embedder)),
        model_hash=model_hash,
        weights_hash=hash_of(model.kind, weights),
        description=description,
        model=model,
    )


def _check_room(arm: ArmSettings, context_tokens: int, section: str) -> None:
    if (arm.max_tokens or 0) >= context_tokens:
        raise InputError(
            f"max_tokens leaves no room for a prompt in a context of {context_tokens}. "
            f"Lower it, or raise {section}.context_tokens."
        )
