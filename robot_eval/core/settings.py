"""Every setting, with its default. `config/capstone.yaml` explains each one."""

from itertools import product
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import (
    BeforeValidator,
    Field,
    NonNegativeInt,
    field_serializer,
    field_validator,
    model_validator,
)

from robot_eval.core.arm_settings import (
    NO_PROMPT,
    RECIPES,
    SHIPPED,
    ArmSettings,
    BudgetLimits,
    SharedSettings,
    plain_url,
)
from robot_eval.core.bridge_settings import BridgeName, Nav2Settings, Vda5050Settings
from robot_eval.core.decision_settings import AblateSettings, GateSettings, ScorerSettings
from robot_eval.core.fleet_settings import FleetSettings, Placement, host_name, placed_name
from robot_eval.core.material import EXAMPLE, is_about_the_example
from robot_eval.core.material import REFERENCE as REFERENCE
from robot_eval.core.sources import Sources
from robot_eval.core.validation import Name, Names, merged, one_or_several, suggest, validated

# Each adds one thing to the last.
CAPSTONE_ARMS = ("base", "lora", "lora_rag")
ADAPTED_ARMS = ("lora", "lora_rag")
_BUILT_IN_ARMS = (*CAPSTONE_ARMS, *(recipe for recipe in RECIPES if recipe != "none"))

BagStorage = Literal["sqlite3", "mcap"]


Paths = Annotated[tuple[Path, ...], BeforeValidator(one_or_several)]


class Settings(SharedSettings):
    suite: str | None = None
    split: Literal["train", "dev", "test"] | None = None
    arms: Names[str] = CAPSTONE_ARMS
    own_arms: dict[Name, ArmSettings] = Field(default_factory=dict)
    runs: int = Field(1, ge=1, le=1000)
    seed: NonNegativeInt = 0
    out: Path | None = None
    run_limits: BudgetLimits = BudgetLimits()
    reuse_replies: bool = False

    embedder: str = "Xenova/all-MiniLM-L6-v2"
    judge: str | None = None
    judge_model: str | None = None
    judge_measures: Names[str] = ("relevance",)
    metrics: Names[str] = ()
    scorers: dict[Name, ScorerSettings] = Field(default_factory=dict)

    gate: GateSettings = GateSettings()
    ablate: AblateSettings = AblateSettings()

    arm: str = "lora_rag"
    confirm: bool = True
    confirm_within_s: float = Field(30.0, gt=0)
    bridge: BridgeName | None = None
    vda5050: Vda5050Settings = Vda5050Settings()
    nav2: Nav2Settings = Nav2Settings()

    site: Path | None = None
    documents: Sources = ()
    phrasebook: Path | None = None
    training_data: Paths = ()

    robot: Name | None = None
    fleet: FleetSettings = FleetSettings()

    cache: Path | None = None
    latency_items: NonNegativeInt = 12
    timeout_s: float = Field(300.0, gt=0)
    bag_storage: BagStorage = "sqlite3"
    namespace: str = Field("/robot_eval", pattern=r"^/?[A-Za-z]\w*(/[A-Za-z]\w*)*$")
    discovery: Literal["auto", "localhost", "subnet"] = "auto"

    def for_arm(self, name: str) -> ArmSettings:
        """The shared settings, then what a built-in name stands for, then `own_arms`."""
        name = self.placements[name].arm if name in self.placements else name
        values = self.model_dump(include=set(SharedSettings.model_fields))
        if name == "base":
            values = merged(values, {"adapter": None, "endpoint": {"adapter": None}})
        if name in ADAPTED_ARMS:
            values["adapter"] = self.adapter or SHIPPED
        if name in RECIPES or name == "lora_rag":
            values["recipe"] = name if name in RECIPES else "retrieve"
        own = self.own_arms[name].model_dump(exclude_unset=True) if name in self.own_arms else {}
        if own.get("ros"):
            own["system_prompt"] = own.get("system_prompt") or NO_PROMPT
        arm = validated(ArmSettings, merged(values, own), f"Arm {name}")
        # What the top of a config says for all arms must not send orders to a real robot.
        is_unsaid = arm.may_be_live and not own.get("takes_orders")
        return arm.model_copy(update={"takes_orders": False}) if is_unsaid else arm

    def arms_of(self, kind: str) -> dict[str, ArmSettings]:
        arms = {name: self.for_arm(name) for name in self.arms}
        return {name: arm for name, arm in arms.items() if arm.kind == kind}

    @property
    def host(self) -> str:
        return self.robot or host_name()

    @property
    def placements(self) -> dict[str, Placement]:
        """By the names that rows have for their arm."""
        if self.fleet.mode == "share" or not self.fleet.robots:
            return {arm: Placement(arm, None) for arm in self.arms}
        pairs = product(self.arms, self.fleet.robots)
        return {placed_name(arm, robot): Placement(arm, robot) for arm, robot in pairs}

    def only(self, arm: str) -> "Settings":
        return self.model_copy(update={"arms": (arm,)})

    def movable(self) -> dict[str, Any]:
        """The values that another run can start from, wherever it is."""
        return self.model_dump(mode="json", exclude={"out", "cache", "robot"})

    def material(self) -> dict[str, Any]:
        return self.model_dump(mode="json", include=set(EXAMPLE))

    @property
    def judging_arm(self) -> str | None:
        return None if self.judge and "://" in self.judge else self.judge

    @model_validator(mode="before")
    @classmethod
    def _example_stays_out_of_projects(cls, data: Any) -> Any:
        return (
            {**EXAMPLE, **data} if isinstance(data, dict) and is_about_the_example(data) else data
        )

    @model_validator(mode="before")
    @classmethod
    def _own_arms_run_by_default(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        if data.keys() & {"recipe", "recipes", "function", "ros"}:
            raise ValueError(
                "ros, a recipe or function belongs to an arm. "
                "Write arms: [fast, thorough], or give it under own_arms."
            )
        if isinstance(data.get("arms"), dict):
            raise ValueError("arms is a list of names. Define an arm under own_arms.")
        own = data.get("own_arms")
        return {"arms": list(own), **data} if own and isinstance(own, dict) else data

    @model_validator(mode="after")
    def _arms_are_known(self) -> "Settings":
        known = list(dict.fromkeys([*self.own_arms, *_BUILT_IN_ARMS]))
        for arm in (*(self.arms or [""]), self.arm, self.judging_arm or self.arm):
            if arm not in known:
                raise ValueError(f"unknown arm '{arm}'. {suggest(arm, known)}")
        return self

    @model_validator(mode="after")
    def _judge_is_not_live(self) -> "Settings":
        if self.judging_arm and self.for_arm(self.judging_arm).may_be_live:
            raise ValueError(
                f"the judge is shown orders, and {self.judge} may be live. Choose another judge."
            )
        return self

    @model_validator(mode="after")
    def _one_process_keeps_the_budget(self) -> "Settings":
        if self.fleet.robots and self.run_limits != BudgetLimits():
            raise ValueError("run_limits cannot be held across a fleet. Use draw_limits.")
        return self

    @field_validator("namespace")
    @classmethod
    def _absolute(cls, namespace: str) -> str:
        return "/" + namespace.lstrip("/")

    @field_validator("judge")
    @classmethod
    def _arm_or_url(cls, judge: str | None) -> str | None:
        return plain_url(judge) if judge and "://" in judge else judge

    @field_serializer("own_arms")
    def _only_what_they_change(self, arms: dict[str, ArmSettings]) -> dict[str, dict[str, Any]]:
        return {name: arm.model_dump(mode="json", exclude_unset=True) for name, arm in arms.items()}
