"""What a site's robots can be told to do: actions with typed fields."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

import pydantic
from pydantic import BeforeValidator, StringConstraints, model_validator

from robot_eval.commands.site.entities import Kind
from robot_eval.core.files import read_yaml
from robot_eval.core.validation import UserModel, one_or_several, suggest

ALL_BUILT_IN = "built_in"

_OPTIONS = {
    "target": {"default"},
    "entity": {"of"},
    "number": {"unit", "minimum", "maximum"},
    "choice": {"choices"},
    "text": set(),
    "flag": {"words"},
}


def _split_at_commas(value: Any) -> Any:
    return value.split(",") if isinstance(value, str) else value


Name = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_-]*$")]
Phrase = Annotated[str, StringConstraints(pattern=r"[^\W_]")]
Phrases = Annotated[tuple[Phrase, ...], BeforeValidator(_split_at_commas)]


class Field(UserModel):
    type: Literal["target", "entity", "number", "choice", "text", "flag"]
    optional: bool = False
    # The word before the value in a read-back. The guard also holds `from` and `to` to the order.
    lead: str = ""
    default: Literal["all", "any"] | None = None
    of: Annotated[tuple[Kind, ...], BeforeValidator(one_or_several)] = ("place", "zone")
    unit: str = ""
    minimum: float | None = None
    maximum: float | None = None
    choices: Phrases = ()
    words: Phrases = ()

    @model_validator(mode="after")
    def _options_fit_the_type(self) -> "Field":
        for option in sorted(self.model_fields_set - {"type", "optional", "lead"}):
            foreign = option not in _OPTIONS[self.type]
            if foreign and getattr(self, option) != Field.model_fields[option].default:
                raise ValueError(f"a field of type {self.type} has no '{option}'. Remove it.")
        if self.type == "choice" and not self.choices:
            raise ValueError("a choice needs 'choices'. List them.")
        return self


class Action(UserModel):
    name: Name
    fields: dict[Name, Field] = pydantic.Field(default_factory=dict)
    confirm: bool = True
    words: Phrases = ()
    hints: Phrases = ()
    # Besides an order, a question about the present or a statement may call for the action.
    enquiry: bool = False
    statement: bool = False

    @model_validator(mode="before")
    @classmethod
    def _urgent_by_name(cls, data: Any) -> Any:
        is_urgent = isinstance(data, dict) and data.get("name") in ("stop", "status")
        return {"confirm": False, **data} if is_urgent else data

    @model_validator(mode="after")
    def _fields_fit_the_notation(self) -> "Action":
        names = [name.lower() for name in self.fields]
        for name in names:
            if name in ("action", "except") or names.count(name) > 1:
                raise ValueError(f"the field name '{name}' is taken. Choose another.")
        for name, field in self.fields.items():
            if (field.type == "target") != (name == "target"):
                raise ValueError("the name 'target' and the type target go together. Use both.")
        return self

    def signature(self) -> str:
        return f"{self.name}({', '.join(self.fields)})"

    def flags(self) -> dict[str, tuple[str, ...]]:
        """Each flag, with the words that set it."""
        flags = {name: field for name, field in self.fields.items() if field.type == "flag"}
        return {name: field.words or (name,) for name, field in flags.items()}


@cache
def built_in_actions() -> tuple[Action, ...]:
    declared = read_yaml(Path(__file__).with_name("actions.yaml"))
    return tuple(Action.model_validate(action) for action in declared)


def with_built_ins(entries: Any) -> list[Any]:
    """Replaces each bare name in a site's list with the built-in actions that it stands for."""
    known = {action.name: [action] for action in built_in_actions()}
    known[ALL_BUILT_IN] = list(built_in_actions())
    actions: list[Any] = []
    for entry in one_or_several(entries):
        if isinstance(entry, str) and entry not in known:
            raise ValueError(f"'{entry}' is not a built-in action. {suggest(entry, known)}")
        actions += known[entry] if isinstance(entry, str) else [entry]
    return actions
