"""What a site's robots can be told to do: actions with typed fields."""

from functools import cache
from pathlib import Path
from typing import Literal

from robot_eval.core.files import read_yaml
from robot_eval.core.validation import UserModel


class Field(UserModel):
    type: Literal["target", "entity", "number", "choice", "text", "flag"]
    lead: str = ""
    any: bool = False
    default: str | None = None
    unit: str = ""


class Action(UserModel):
    name: str
    fields: dict[str, Field] = {}
    confirm: bool = True

    def signature(self) -> str:
        return f"{self.name}({', '.join(self.fields)})"


@cache
def built_in_actions() -> tuple[Action, ...]:
    declared = read_yaml(Path(__file__).with_name("actions.yaml"))
    return tuple(Action.model_validate(action) for action in declared)
