"""The settings in which arms can differ. `config/capstone.yaml` explains each one."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

from pydantic import (
    AfterValidator,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    field_validator,
    model_validator,
)

from robot_eval.core.callables import CallableName
from robot_eval.core.request_body import RequestBody
from robot_eval.core.ros_settings import RosSettings
from robot_eval.core.validation import UserModel, suggest

Device = Literal["cpu", "cuda"]
# Each is the module engines/NAME_engine.py. `auto` tries them in this order.
EngineName = Literal["onnx", "torch"]
Precision = Literal["int4", "int8", "fp16", "bf16", "fp32"]
Recipe = Literal["none", "retrieve", "stuff", "map_reduce", "fast", "thorough", "auto"]
RECIPES: tuple[Recipe, ...] = get_args(Recipe)

KEY_VARIABLE = "ROBOT_EVAL_API_KEY"
JUDGE_KEY_VARIABLE = "ROBOT_EVAL_JUDGE_KEY"
# As an adapter, the one that comes with the package.
SHIPPED = Path("shipped")
# As a system prompt, none at all.
IF_NOT_LIVE = "If it cannot move a robot, set takes_orders: true in its entry of own_arms."
NO_PROMPT = Path("none")
REPLY_TOKENS = 96
# For an arm with its own prompt or form of orders, this only ends a reply that runs away.
OWN_REPLY_TOKENS = 4096
REASONING_TOKENS = 24_000


def plain_url(url: str) -> str:
    """A URL is printed and stored, so it may hold no secret. Nor may this message repeat one."""
    if not re.fullmatch(r"https?://[^\s/@?#]+(/[^\s?#]*)?", url):
        raise ValueError(
            "give a URL such as http://localhost:8080/v1, with no login or query. "
            f"A key goes in ${KEY_VARIABLE}."
        )
    return url.rstrip("/").removesuffix("/chat/completions")


class EngineSettings(UserModel):
    name: Literal["auto", EngineName] = "auto"
    device: Literal["auto", "cpu", "cuda"] = "auto"
    precision: Literal["auto", Precision] = "auto"
    threads: PositiveInt | None = None
    gpu_memory_mb: PositiveInt | None = None
    kv_cache_mb: PositiveInt = 448
    max_batch: PositiveInt = 32
    context_tokens: PositiveInt = 2048
    reuse_prefixes: bool = True
    look_ahead: bool = True


class EndpointSettings(UserModel):
    url: Annotated[str, AfterValidator(plain_url)] | None = None
    key_variable: str | None = KEY_VARIABLE
    adapter: str | None = None
    answers_as: str | None = None
    reasoning: bool = False
    concurrency: int = Field(4, ge=1, le=256)
    context_tokens: PositiveInt | None = None
    cap_field: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    body: RequestBody = Field(default_factory=dict)

    @field_validator("key_variable")
    @classmethod
    def _is_no_key(cls, name: str | None) -> str | None:
        if name is not None and not re.fullmatch(r"[A-Z_][A-Z0-9_]*", name):
            raise ValueError("give the name of an environment variable, in capitals, not the key.")
        return name


class CallPolicy(UserModel):
    deadline_s: PositiveFloat = 300.0
    attempt_s: PositiveFloat | None = None
    retries: int = Field(3, ge=0, le=20)


class Price(UserModel):
    """Per million tokens."""

    input: NonNegativeFloat = 0.0
    output: NonNegativeFloat = 0.0

    def of(self, prompt_tokens: int, output_tokens: int) -> float:
        return (self.input * prompt_tokens + self.output * output_tokens) / 1e6


class BudgetLimits(UserModel):
    calls: NonNegativeInt | None = None
    tokens: NonNegativeInt | None = None
    cost: NonNegativeFloat | None = None
    seconds: PositiveFloat | None = None


class DrawLimits(BudgetLimits):
    calls: NonNegativeInt | None = 256


class ToolAction(UserModel):
    """The site's action that one of the user's tools stands for."""

    action: str
    # The action's field for each argument of another name. None leaves the argument out.
    fields: dict[str, str | None] = Field(default_factory=dict)
    # Values that the tool implies.
    fixed: dict[str, Any] = Field(default_factory=dict)

    @model_validator(mode="before")
    @classmethod
    def _from_a_name(cls, data: Any) -> Any:
        return {"action": data} if isinstance(data, str) else data


class SharedSettings(UserModel):
    """Set for all arms at the top of a config, and changed for one under `own_arms`."""

    model: str = Field("HuggingFaceTB/SmolLM2-360M-Instruct", min_length=1)
    adapter: Path | None = None
    system_prompt: Path | None = None
    max_tokens: PositiveInt | None = None
    temperature: NonNegativeFloat = 0.0
    top_k: PositiveInt = 3
    chunk_tokens: int | None = Field(None, ge=16)
    overlap_tokens: NonNegativeInt | None = None

    takes_orders: bool = True
    orders: Literal["notation", "json", "tools"] = "notation"
    tools: Path | None = None
    # None stands for a tool that gives no order.
    tool_actions: dict[str, ToolAction | None] = Field(default_factory=dict)
    constrain_orders: bool = True
    repairs: int = Field(2, ge=0, le=10)
    min_confidence: float = Field(0.5, ge=0, le=1)

    engine: EngineSettings = EngineSettings()
    endpoint: EndpointSettings = EndpointSettings()
    calls: CallPolicy = CallPolicy()
    price: Price = Price()
    draw_limits: DrawLimits = DrawLimits()

    @property
    def may_be_live(self) -> bool:
        """Whether it may be an assistant that acts on what it is sent."""
        return self.system_prompt == NO_PROMPT

    @property
    def reply_tokens(self) -> int:
        is_ours = not self.system_prompt and self.orders == "notation"
        usual = REPLY_TOKENS if is_ours else OWN_REPLY_TOKENS
        reasons = self.endpoint.url and self.endpoint.reasoning
        return self.max_tokens or (REASONING_TOKENS if reasons else usual)

    @model_validator(mode="after")
    def _chunks_advance(self) -> "SharedSettings":
        if self.chunk_tokens and 2 * (self.overlap_tokens or 0) > self.chunk_tokens:
            raise ValueError("overlap_tokens is more than half of chunk_tokens. Lower it.")
        return self


class ArmSettings(SharedSettings):
    recipe: Recipe = "none"
    function: CallableName | None = None
    ros: RosSettings | None = None

    @property
    def may_be_live(self) -> bool:
        return bool(self.ros) or super().may_be_live

    @property
    def withholds_orders(self) -> bool:
        return self.may_be_live and not self.takes_orders

    @property
    def makes_own_calls(self) -> bool:
        """Whether its orders come its own way, and are scored with no guard."""
        return self.may_be_live or self.orders != "notation"

    @property
    def keeps_own_dialog(self) -> bool:
        """Whether it gets every line as it was typed, with no reference resolved for it."""
        return self.makes_own_calls and bool(self.system_prompt)

    @property
    def kind(self) -> str:
        """What answers for it: a key of `assistant.kinds.registry.KINDS`."""
        chosen = {"ros": self.ros, "function": self.function, "endpoint": self.endpoint.url}
        return next((kind for kind, setting in chosen.items() if setting), "local")

    @property
    def context_setting(self) -> str:
        return f"{'endpoint' if self.kind == 'endpoint' else 'engine'}.context_tokens"

    @property
    def has_known_model(self) -> bool:
        """Whether `model`, `adapter` and `temperature` say what answers."""
        return self.kind in ("local", "endpoint")

    def behaviour(self, embedder: str) -> dict[str, Any]:
        """The settings that decide its answers, apart from those that a model's hash stands for."""
        resolved = {"max_tokens": self.reply_tokens, "embedder": self.recipe != "none" and embedder}
        # The plan holds what the files say, wherever they lie.
        resolved |= {"system_prompt": bool(self.system_prompt), "tools": bool(self.tools)}
        of_the_model = {"model", "adapter", "function", "ros", "engine", "endpoint"}
        return self.model_dump(mode="json", exclude=of_the_model) | resolved

    @property
    def samples(self) -> bool:
        """Whether its draws can differ. What is no model of ours may sample by itself."""
        return bool(self.temperature) or not self.has_known_model

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> "ArmSettings":
        if self.ros and self.function:
            raise ValueError("an arm is a ROS node or a function. Remove ros or function.")
        return self

    @field_validator("recipe", mode="before")
    @classmethod
    def _known_recipe(cls, recipe: Any) -> Any:
        if isinstance(recipe, list):
            raise ValueError("an arm has one recipe. For one arm each, list them under arms.")
        if recipe not in RECIPES:
            raise ValueError(f"unknown recipe '{recipe}'. {suggest(str(recipe), RECIPES)}")
        return recipe
