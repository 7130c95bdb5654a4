"""Validation of what users type, with one line for the first fault."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    ValidationError,
    model_validator,
)

from robot_eval.core.errors import InputError

ModelT = TypeVar("ModelT", bound=BaseModel)
NameT = TypeVar("NameT", bound=str)


class UserModel(BaseModel):
    """Data that people write by hand: an unknown name is a typo, so it is never ignored."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        coerce_numbers_to_str=True,
        str_strip_whitespace=True,
        allow_inf_nan=False,
    )

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_names(cls, data: Any) -> Any:
        if not isinstance(data, Mapping) or cls.model_config["extra"] != "forbid":
            return data
        known = {field.alias or name: field for name, field in cls.model_fields.items()}
        for name in data:
            if name not in known:
                nested = [
                    f"{section}.{inner}"
                    for section, field in known.items()
                    for inner in getattr(field.annotation, "model_fields", ())
                ]
                raise ValueError(f"unknown name '{name}'. {suggest(str(name), known, nested)}")
        return data


def one_or_several(value: Any) -> Any:
    """Lets a single value stand where a list is expected."""
    return value if isinstance(value, list | tuple) else [value]


def _listed(value: Any) -> Any:
    return [part for part in value.split(",") if part.strip()] if isinstance(value, str) else value


def _fits_a_topic(name: str) -> str:
    if len(name) > 64 or not re.fullmatch(r"[A-Za-z](_?[A-Za-z0-9])*", name):
        raise ValueError(
            f"{name!r:.70} cannot stand in a topic's name. Use a letter, then letters, digits "
            "and single underscores."
        )
    return name


Name = Annotated[str, AfterValidator(_fits_a_topic)]
# A list, or one text with commas. Each counts once.
Names = Annotated[
    tuple[NameT, ...],
    BeforeValidator(_listed),
    AfterValidator(lambda all_: (*dict.fromkeys(all_),)),
]


def merged(values: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """A changed section keeps the names that the change leaves out."""
    result = dict(values)
    for key, change in changes.items():
        is_section = isinstance(change, dict) and isinstance(result.get(key), dict)
        result[key] = merged(result[key], change) if is_section else change
    return result


def suggest(name: str, known: Iterable[str], rarer: Iterable[str] = ()) -> str:
    """A sentence with the nearest name, or with all the known ones where none is near."""
    choices = list(known)
    nearest = get_close_matches(name.lower(), [*choices, *rarer], n=1)
    return f"Did you mean '{nearest[0]}'?" if nearest else f"Choose from: {', '.join(choices)}."


def validated(model: type[ModelT], data: Any, where: str) -> ModelT:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(str(part) for part in fault["loc"])
        if fault["type"] == "value_error":
            cause = fault["msg"].removeprefix("Value error, ")
        elif fault["type"] == "missing":
            cause = "this is required. Add it."
        elif fault["type"] == "model_type":
            cause = f"expected names with values, not {fault['input']!r:.40}."
        else:
            cause = f"{fault['msg'].removeprefix('Input ')}, not {fault['input']!r:.40}."
        raise InputError(": ".join(part for part in (where, place, cause) if part)) from error
