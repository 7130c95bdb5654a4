"""What an arm's settings come to on this machine, with every `auto` decided."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from robot_eval.core.answers import Frozen
from robot_eval.core.arm_settings import Device, EngineName, Precision
from robot_eval.core.hashes import hash_of
from robot_eval.core.request_body import RequestBody
from robot_eval.core.ros_settings import RosSettings
from robot_eval.core.tool_schemas import ToolSchema

# The fields of an engine, and of an endpoint, that can change a reply.
ENGINE_TRAITS = ("name", "device", "precision", "context_tokens")
ENDPOINT_TRAITS = ("kind", "url", "model", "context_tokens", "body", "timed_body")


class EngineChoice(Frozen):
    name: EngineName
    device: Device
    precision: Precision
    threads: int
    context_tokens: int

    def __str__(self) -> str:
        return f"{self.name} on {self.device} in {self.precision}"


class Agreement(Frozen):
    """Of an engine with the fp32 reference, on the next token at each of `tokens` places."""

    # The mean Kullback-Leibler divergence, in nats.
    divergence: float
    # The share of places where both find the same token most likely.
    same_token: float
    tokens: int
    # The candidates that `auto` passed over.
    failed_before: tuple[str, ...] = ()


class _ModelPlan(Frozen):
    def traits(self) -> dict[str, Any]:
        """What can change a reply from one machine or day to the next, by its setting's name."""
        return {}


class LocalPlan(_ModelPlan):
    kind: Literal["local"] = "local"
    model: Path
    adapter: Path | None
    engine: EngineChoice
    # None where the arm runs on other machines only.
    agreement: Agreement | None = None

    def traits(self) -> dict[str, Any]:
        return {f"engine.{name}": getattr(self.engine, name) for name in ENGINE_TRAITS}


class EndpointPlan(_ModelPlan):
    kind: Literal["endpoint"] = "endpoint"
    url: str
    model: str
    context_tokens: int
    concurrency: int
    # Sent with every request. It holds what keeps one arm's adapter from another's.
    body: RequestBody
    # Added for the latency pass, whose prompts the server has seen before.
    timed_body: dict[str, Any] = Field(default_factory=dict)
    # The other names under which the server's replies may give this model.
    aliases: tuple[str, ...] = ()
    # False where `context_tokens` is only assumed.
    knows_context: bool = True
    # Its chat template ends the prompt inside reasoning.
    opens_reasoning: bool = False

    def traits(self) -> dict[str, Any]:
        return {"endpoint": self.model_dump(include=set(ENDPOINT_TRAITS))}


class FunctionPlan(_ModelPlan):
    kind: Literal["function"] = "function"
    function: str


class RosPlan(_ModelPlan):
    kind: Literal["ros"] = "ros"
    ros: RosSettings
    # Whether the node may still owe a reply to a text from before a resume.
    is_overdue: bool = False


ModelPlan = Annotated[
    LocalPlan | EndpointPlan | FunctionPlan | RosPlan, Field(discriminator="kind")
]


class ArmPlan(Frozen):
    # A hash of all that decides the arm's answers, apart from the site and its documents.
    identity: str
    # A hash of what turns a prompt into a reply: the engine, the weights and the adapter.
    model_hash: str
    # Of the weights and the adapter alone, which is the same on any hardware.
    weights_hash: str
    description: str
    model: ModelPlan
    # What the files of `system_prompt` and `tools` held when the arm was planned.
    system_prompt: str = ""
    tools: tuple[ToolSchema, ...] = ()
    # What the user should know of how it runs.
    notes: tuple[str, ...] = ()

    def prompt_hash(self) -> str | None:
        if not (self.system_prompt or self.tools):
            return None
        return hash_of(self.system_prompt, [tool.offered() for tool in self.tools])
