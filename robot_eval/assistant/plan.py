"""What the settings come to on this machine: the model's folder, the adapters and the engine."""

from pathlib import Path

from robot_eval.core.errors import InputError
from robot_eval.core.records import ModelPlan
from robot_eval.core.settings import ARM_KINDS, Settings
from robot_eval.engines.adapters import adapter_for
from robot_eval.engines.chat import check_chat_template
from robot_eval.engines.embedder import EMBEDDER_GRAPH
from robot_eval.engines.onnx.export import exported
from robot_eval.engines.selection import choose_engine, onnx_target
from robot_eval.engines.store import Store


def plan_models(settings: Settings, store: Store) -> ModelPlan:
    """Downloads what is missing, and refuses what could not run."""
    model = store.model(settings.model)
    check_chat_template(model)
    adapters: dict[str, Path | None] = {
        arm: adapter_for(settings, model) if ARM_KINDS[arm].adapted else None
        for arm in settings.arms
    }
    engine = choose_engine(settings.engine, model, set(adapters.values()))
    if settings.max_tokens >= engine.context_tokens:
        raise InputError(
            f"max_tokens leaves no room for a prompt in a context of {engine.context_tokens}. "
            "Lower it, or raise engine.context_tokens."
        )
    store.model(settings.embedder, EMBEDDER_GRAPH)
    return ModelPlan(model=model, adapters=adapters, engine=engine)


def export_models(plan: ModelPlan, store: Store) -> None:
    if plan.engine.name == "onnx":
        for adapter in set(plan.adapters.values()):
            exported(plan.model, adapter, onnx_target(plan.engine), store)
