"""An arm whose model is behind a server that speaks OpenAI's chat completions."""

from robot_eval.assistant.kinds.kind import Kind, Planned, check_room
from robot_eval.core.arm_settings import ArmSettings
from robot_eval.core.errors import InputError
from robot_eval.core.plans import ENDPOINT_TRAITS, EndpointPlan
from robot_eval.core.settings import ADAPTED_ARMS
from robot_eval.engines.endpoint.client import Endpoint
from robot_eval.engines.endpoint.key import check_one_server
from robot_eval.engines.endpoint.survey import plan_endpoint


class EndpointKind(Kind[EndpointPlan]):
    def plan(self, name: str, arm: ArmSettings) -> Planned:
        check_one_server(self.settings)
        url = str(arm.endpoint.url)
        if not arm.endpoint.adapter and (arm.adapter or name in ADAPTED_ARMS):
            raise InputError(
                f"{name} has an adapter, and would get the base weights from {url}. "
                "Set endpoint.adapter to the adapter's name on that server, or choose another arm."
            )
        plan = plan_endpoint(url, arm, self.store)
        check_room(arm, plan.context_tokens)
        return Planned(
            plan,
            f"{plan.model} at {plan.url}",
            weights=(plan.model, arm.endpoint.adapter),
            runner=plan.model_dump(include=set(ENDPOINT_TRAITS)),
        )

    def open(self, plan: EndpointPlan, arm: ArmSettings) -> Endpoint:
        return Endpoint(plan, arm.endpoint)
