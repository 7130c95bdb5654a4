"""Every setting, with its default. `config/capstone.yaml` explains each one."""

from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BeforeValidator, Field, NonNegativeInt, PositiveInt, field_validator

from robot_eval.core.validation import UserModel, one_or_several, suggest

REFERENCE = Path(__file__).resolve().parents[1] / "reference"


class ArmKind(NamedTuple):
    adapted: bool
    retrieves: bool


ARM_KINDS = {
    "base": ArmKind(adapted=False, retrieves=False),
    "lora": ArmKind(adapted=True, retrieves=False),
    "lora_rag": ArmKind(adapted=True, retrieves=True),
}

Device = Literal["cpu", "cuda"]
Precision = Literal["int8", "fp16", "bf16", "fp32"]
BagStorage = Literal["sqlite3", "mcap"]


def _split_at_commas(value: Any) -> Any:
    return [part for part in value.split(",") if part.strip()] if isinstance(value, str) else value


Paths = Annotated[tuple[Path, ...], BeforeValidator(one_or_several)]


class EngineSettings(UserModel):
    name: Literal["auto", "onnx", "torch"] = "auto"
    device: Literal["auto", "cpu", "cuda"] = "auto"
    precision: Literal["auto", "int8", "fp16", "bf16", "fp32"] = "auto"
    threads: PositiveInt | None = None
    gpu_memory_mb: PositiveInt | None = None
    kv_cache_mb: PositiveInt = 448
    max_batch: PositiveInt = 32
    context_tokens: PositiveInt = 2048
    reuse_prefixes: bool = True
    look_ahead: bool = True


class Settings(UserModel):
    suite: str = "capstone"
    arms: Annotated[tuple[str, ...], BeforeValidator(_split_at_commas)] = tuple(ARM_KINDS)
    runs: int = Field(1, ge=1, le=1000)
    seed: NonNegativeInt = 0
    out: Path | None = None

    model: str = Field("HuggingFaceTB/SmolLM2-360M-Instruct", min_length=1)
    adapter: Path | None = None
    max_tokens: PositiveInt = 96
    temperature: float = Field(0.0, ge=0)
    top_k: PositiveInt = 3
    embedder: str = "Xenova/all-MiniLM-L6-v2"
    constrain_orders: bool = True
    repairs: int = Field(2, ge=0, le=10)
    min_confidence: float = Field(0.3, ge=0, le=1)

    judge: str | None = None
    judge_model: str | None = None

    arm: str = "lora_rag"
    confirm: bool = True
    confirm_within_s: float = Field(30.0, gt=0)

    site: Path = REFERENCE / "site.yaml"
    documents: Paths = (REFERENCE / "documents",)
    phrasebook: Path | None = REFERENCE / "phrasebook.yaml"
    training_data: Paths = (REFERENCE / "training",)

    engine: EngineSettings = EngineSettings()
    cache: Path | None = None
    latency_items: NonNegativeInt = 12
    timeout_s: float = Field(300.0, gt=0)
    bag_storage: BagStorage = "sqlite3"
    namespace: str = Field("/robot_eval", pattern=r"^/?[A-Za-z]\w*(/[A-Za-z]\w*)*$")
    discovery: Literal["auto", "localhost", "subnet"] = "auto"

    @field_validator("arms")
    @classmethod
    def _known_arms(cls, arms: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(cls._known_arm(arm) for arm in arms or ("",)))

    @field_validator("arm")
    @classmethod
    def _known_arm(cls, arm: str) -> str:
        if arm not in ARM_KINDS:
            raise ValueError(f"unknown arm '{arm}'. {suggest(arm, ARM_KINDS)}")
        return arm

    @field_validator("namespace")
    @classmethod
    def _absolute(cls, namespace: str) -> str:
        return "/" + namespace.lstrip("/")

    @field_validator("judge")
    @classmethod
    def _arm_or_url(cls, judge: str | None) -> str | None:
        if judge is None or judge.startswith(("http://", "https://")):
            return judge
        return cls._known_arm(judge)
