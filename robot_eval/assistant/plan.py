"""From each arm's settings to its plan: what answers for it here, and its identity."""

from collections.abc import Iterable, Mapping
from typing import Any

from robot_eval import __version__
from robot_eval.assistant.intent_model import export_intent
from robot_eval.assistant.kinds.kind import Planned
from robot_eval.assistant.kinds.registry import open_kinds
from robot_eval.assistant.own_prompt import read_system_prompt, read_tools
from robot_eval.assistant.places import check_places
from robot_eval.commands.site.site import load_site
from robot_eval.core.arm_settings import ArmSettings
from robot_eval.core.errors import InputError
from robot_eval.core.hashes import hash_of
from robot_eval.core.plans import ArmPlan
from robot_eval.core.settings import Settings
from robot_eval.core.sources import Document
from robot_eval.engines.embedder import EMBEDDER_GRAPH
from robot_eval.engines.store import Store


def plan_arms(settings: Settings, store: Store) -> dict[str, ArmPlan]:
    """Downloads what is missing, and refuses what could not run."""
    check_places(settings)
    kinds = open_kinds(settings, store)
    arms = {name: settings.for_arm(name) for name in settings.arms}
    site, plans = load_site(settings.site), {}
    for name, arm in arms.items():
        own = {"system_prompt": read_system_prompt(arm), "tools": read_tools(name, arm, site)}
        plans[name] = _plan(arm, kinds[arm.kind].plan(name, arm), own, settings.embedder)
    if any(arm.recipe != "none" for arm in arms.values()):
        store.model(settings.embedder, EMBEDDER_GRAPH)
    if any(arm.may_be_live or (settings.site and arm.takes_orders) for arm in arms.values()):
        export_intent(store)
    return plans


def check_recipes(settings: Settings, documents: Iterable[Document]) -> None:
    cut = sorted(document.source for document in documents if document.chunks)
    for name in settings.arms:
        if cut and settings.for_arm(name).recipe == "auto":
            raise InputError(
                f"{name}: the auto recipe chooses how to cut each document, and {cut[0]} is "
                "already cut into chunks. Give the whole text, or choose another recipe."
            )


def prepare_plans(
    settings: Settings, plans: Mapping[str, ArmPlan], store: Store
) -> dict[str, ArmPlan]:
    """Does the exports and the engines' checks, and gives the plans as those leave them."""
    prepared = dict(plans)
    for name, kind in open_kinds(settings, store).items():
        own = {arm: plan.model for arm, plan in plans.items() if plan.model.kind == name}
        for arm, planned in kind.prepare(own).items():
            kept = {
                field: getattr(plans[arm], field) for field in ("system_prompt", "tools", "notes")
            }
            prepared[arm] = _plan(settings.for_arm(arm), planned, kept, settings.embedder)
    return prepared


def _plan(arm: ArmSettings, planned: Planned, own: dict[str, Any], embedder: str) -> ArmPlan:
    model_hash = hash_of(arm.kind, planned.weights, planned.runner)
    plan = ArmPlan(
        identity="",
        model_hash=model_hash,
        weights_hash=hash_of(arm.kind, planned.weights),
        description=planned.description,
        model=planned.model,
        **{"notes": planned.notes} | own,
    )
    identity = hash_of(__version__, model_hash, arm.behaviour(embedder), plan.prompt_hash())
    return plan.model_copy(update={"identity": identity})
