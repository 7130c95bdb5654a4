"""The arms, opened as a run opens them, but each apart from the others' failures."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from robot_eval.assistant.host import ArmHost
from robot_eval.assistant.plan import check_recipes, plan_arms
from robot_eval.core.arm_settings import ArmSettings
from robot_eval.core.errors import InputError
from robot_eval.core.plans import ArmPlan, EndpointPlan, LocalPlan, ModelPlan
from robot_eval.core.settings import Settings
from robot_eval.doctor.arm_under_test import ArmUnderTest
from robot_eval.doctor.sample import Sample
from robot_eval.engines.endpoint.survey import plan_endpoint
from robot_eval.engines.store import Store

# No arm of a user's can have this name.
_UNADAPTED = "{} without its adapter"


class ArmLoader:
    def __init__(self, settings: Settings, store: Store, sample: Sample) -> None:
        self.opened: dict[str, ArmUnderTest] = {}
        self._settings = settings
        self._store = store
        self._sample = sample
        self._plans: dict[str, ArmPlan] = {}
        bare = {_UNADAPTED.format(n): _unadapted(settings.for_arm(n)) for n in settings.arms}
        with_bare = settings.model_copy(update={"own_arms": settings.own_arms | bare})
        self._host = ArmHost(with_bare, self._plans, sample.library)

    def plan(self, name: str) -> None:
        """Raises where this arm could not run."""
        alone, library = self._settings.only(name), self._sample.library
        read = {
            document
            for item in self._sample.sized
            for document in library.by_item.get(item.id, library.shared)
        }
        check_recipes(alone, [library.documents[document] for document in read])
        try:
            plan = plan_arms(alone, self._store)[name]
        except InputError as error:
            # A finding names its arm already.
            raise InputError(str(error).removeprefix(f"{name}: ")) from error
        if isinstance(plan.model, LocalPlan):
            # The arms of one model share an engine, so each has a say in the others' plans.
            local = [n for n, other in self._plans.items() if isinstance(other.model, LocalPlan)]
            together = self._settings.model_copy(update={"arms": (*local, name)})
            self._plans.update(plan_arms(together, self._store))
        else:
            self._plans[name] = plan

    @property
    def planned(self) -> list[str]:
        return list(self._plans)

    def open(self, name: str) -> ArmUnderTest:
        arm = self._host.open(name)
        settings = arm.prompter.settings
        self.opened[name] = ArmUnderTest(
            arm=arm,
            plan=self._plans[name],
            settings=settings,
            model=arm.prompter.model,
            budget=arm.run_budget,
            sample=self._sample.without_orders() if settings.withholds_orders else self._sample,
        )
        return self.opened[name]

    @contextmanager
    def without_adapter(self, name: str) -> Iterator[ArmUnderTest]:
        """The arm's base weights, on the same engine or server."""
        tested, bare = self.opened[name], _UNADAPTED.format(name)
        model: ModelPlan = tested.plan.model
        if isinstance(model, EndpointPlan):
            model = plan_endpoint(model.url, _unadapted(tested.settings), self._store)
        else:
            model = model.model_copy(update={"adapter": None})
        self._plans[bare] = tested.plan.model_copy(update={"model": model})
        opened = self._host.open(bare)
        try:
            yield replace(tested, model=opened.prompter.model)
        finally:
            self._host.close(bare)

    def close(self) -> None:
        for name in self.opened:
            self._host.close(name)


def _unadapted(arm: ArmSettings) -> ArmSettings:
    endpoint = arm.endpoint.model_copy(update={"adapter": None})
    return arm.model_copy(update={"adapter": None, "endpoint": endpoint})
