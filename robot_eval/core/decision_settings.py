"""What `gate` and `ablate` are asked to do. `config/capstone.yaml` explains each setting."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from robot_eval.core.validation import UserModel


class GateSettings(UserModel):
    arm: str | None = None
    floors: dict[str, float] = Field(default_factory=dict)
    ceilings: dict[str, float] = Field(default_factory=dict)
    measure: str = "correct"
    margin: float = Field(0.05, ge=0, lt=1)


def _levels(value: Any) -> Any:
    return [level.strip() for level in value.split(",")] if isinstance(value, str) else value


class AblateSettings(UserModel):
    measure: str = "correct"
    factors: dict[str, Annotated[list[Any], Field(min_length=2), BeforeValidator(_levels)]] = Field(
        default_factory=dict
    )
    train: dict[str, Any] | None = None
