"""Users' scorers, `gate` and `ablate`. `config/capstone.yaml` explains each setting."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field, field_validator, model_validator

from robot_eval.core.callables import CallableName
from robot_eval.core.request_body import without_secrets
from robot_eval.core.validation import Names, UserModel, one_or_several

_MOST_FAILED = 0.05


class ScorerSettings(UserModel):
    function: CallableName
    lower_is_better: bool = False

    @model_validator(mode="before")
    @classmethod
    def _short_form(cls, data: Any) -> Any:
        return {"function": data} if isinstance(data, str) else data


def _none_or_several(value: Any) -> Any:
    return () if value is None else value if isinstance(value, str) else one_or_several(value)


def _bounds(value: Any) -> Any:
    """Null takes a bound away, or all of them."""
    if isinstance(value, dict):
        return {name: bound for name, bound in value.items() if bound is not None}
    return {} if value is None else value


Bounds = Annotated[dict[str, float], BeforeValidator(_bounds)]


class GateSettings(UserModel):
    arm: str | None = None
    floors: Bounds = Field(default_factory=dict)
    ceilings: Bounds = Field(default_factory=dict)
    must_pass: Annotated[Names[str], BeforeValidator(_none_or_several)] = ()
    measure: str = "correct"
    margin: float = Field(0.05, ge=0, lt=1)

    @property
    def has_bounds(self) -> bool:
        return bool(self.floors or self.ceilings or self.must_pass)

    @property
    def against_baseline(self) -> str:
        """The name of that check."""
        return f"{self.measure} against the baseline"

    @property
    def most_failed(self) -> float:
        """Not a default of `ceilings`, which other ceilings or a stored run would replace."""
        return self.ceilings.get("failed", _MOST_FAILED)


def _levels(value: Any) -> Any:
    return [level.strip() for level in value.split(",")] if isinstance(value, str) else value


class AblateSettings(UserModel):
    measure: str = "correct"
    factors: dict[str, Annotated[list[Any], Field(min_length=2), BeforeValidator(_levels)]] = Field(
        default_factory=dict
    )
    train: dict[str, Any] | None = None

    @field_validator("factors")
    @classmethod
    def _hold_no_secret(cls, factors: dict[str, list[Any]]) -> dict[str, list[Any]]:
        bodies = {name: its for name, its in factors.items() if name.startswith("endpoint.body")}
        return factors | without_secrets(bodies)
