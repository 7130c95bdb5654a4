"""An arm that is a user's Python function."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import PurePath

import psutil

from robot_eval.assistant.kinds.kind import Kind, Planned
from robot_eval.core.arm_settings import ArmSettings
from robot_eval.core.callables import hash_of_callable
from robot_eval.core.plans import FunctionPlan
from robot_eval.engines.function import FunctionModel
from robot_eval.engines.function_host import FunctionHost


class FunctionKind(Kind[FunctionPlan]):
    def plan(self, name: str, arm: ArmSettings) -> Planned:
        plan = FunctionPlan(function=arm.function)
        return Planned(plan, PurePath(plan.function).name, hash_of_callable(plan.function))

    def open(self, plan: FunctionPlan, arm: ArmSettings) -> FunctionModel:
        return FunctionModel(plan.function, self._host)

    @property
    def processes(self) -> Sequence[psutil.Process]:
        return self._host.processes

    @cached_property
    def _host(self) -> FunctionHost:
        return FunctionHost()
