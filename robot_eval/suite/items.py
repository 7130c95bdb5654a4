"""An item: one question or command, with whatever labels it has."""

import unicodedata
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from robot_eval.core.answers import Command, Parse, Status
from robot_eval.core.fleet_state import FleetState
from robot_eval.core.hashes import hash_of
from robot_eval.core.sources import Sources, anchored_sources
from robot_eval.core.validation import UserModel, one_or_several

MAX_QUESTION_CHARS = 20_000
MAX_HISTORY = 50
# The tag of a drafted item, which reports point out.
MODEL_WRITTEN = "model_written"

Split = Literal["train", "dev", "test"]
# Spreadsheets capitalise what is typed, and these values have a meaning of their own.
_FIXED_VALUES = {
    "split": get_args(Split),
    "category": ("knowledge", "diagnosis", "command", "reasoning"),
}

_FLAGS = ("emergency", "all", "any")
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


def _truth_as_word(value: Any) -> Any:
    return str(value).lower() if isinstance(value, bool) else value


def _ticked(value: Any) -> Any:
    return True if value in ("x", "X", "\u2713", "\u2714") else value


Text = Annotated[str, Field(min_length=1), BeforeValidator(_truth_as_word)]
Texts = Annotated[tuple[Text, ...], BeforeValidator(one_or_several)]
Keyword = Annotated[tuple[Text, ...], Field(min_length=1), BeforeValidator(one_or_several)]


def _with_flags(fields: dict[str, Any]) -> dict[str, Any]:
    """A bare `yes` is kept as text, which would never equal the flag in a parse."""

    def read(name: str, value: Any) -> Any:
        if isinstance(value, dict):
            return _with_flags(value)
        return _TRUTHS.get(str(value).lower(), value) if name in _FLAGS else value

    return {name: read(name, value) for name, value in fields.items()}


def _command_label(command: Command) -> Command:
    if not any(name.lower() == "action" and value for name, value in command.items()):
        raise ValueError("a command needs an action. Add it.")
    return _with_flags(command)


class ParseLabel(UserModel):
    status: Status = "ok"
    message: str = ""
    commands: tuple[Annotated[Command, AfterValidator(_command_label)], ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _expand_short_forms(cls, data: Any) -> Any:
        """A status, a command or a list of commands may stand alone."""
        if isinstance(data, str):
            return {"status": "_".join(data.lower().split())}
        if isinstance(data, list) or (isinstance(data, dict) and "action" in data):
            return {"commands": one_or_several(data)}
        return data

    @model_validator(mode="after")
    def _only_ok_carries_commands(self) -> "ParseLabel":
        if (self.status == "ok") != bool(self.commands):
            raise ValueError("status 'ok' needs commands, and no other status takes any.")
        return self

    def as_parse(self) -> Parse:
        return Parse(status=self.status, message=self.message, commands=self.commands)


class Item(UserModel):
    id: str
    question: Text = Field(max_length=MAX_QUESTION_CHARS)
    category: str = "general"
    difficulty: str | None = None
    tags: Texts = ()
    cluster: str
    split: Split | None = None
    documents: Sources = ()
    # Where the item comes from, for whoever reviews it. No arm or measure reads it.
    source_passage: str | None = None
    # The operator's earlier lines, oldest first.
    history: Annotated[Texts, Field(max_length=MAX_HISTORY)] = ()
    # What the robots are doing when the line is typed.
    state: FleetState | None = None

    # Each keyword, like the root cause, is a tuple of alternative wordings.
    expected: Annotated[tuple[Keyword, ...], BeforeValidator(one_or_several)] = ()
    answers: Texts = ()
    root_cause: Texts = ()
    parse: ParseLabel | None = None
    unanswerable: Annotated[bool, BeforeValidator(_ticked)] = False

    @property
    def labels(self) -> list[str]:
        """The names of the labels that the item has."""
        names = ("unanswerable", "parse", "root_cause", "answers", "expected")
        return [name for name in names if getattr(self, name)]

    @model_validator(mode="before")
    @classmethod
    def _fill_blanks(cls, data: Any) -> Any:
        return with_identity(data) if isinstance(data, dict) else data


def with_identity(entry: dict[str, Any]) -> dict[str, Any]:
    """The entry without its blank fields, and with an id and a cluster."""
    given = {}
    for name, value in entry.items():
        if isinstance(value, str):
            value = value.strip()
            if name in _FIXED_VALUES:
                plain = unicodedata.normalize("NFKC", value).lower().removesuffix(".")
                value = plain if plain in _FIXED_VALUES[name] else value
        if value not in (None, ""):
            given[name] = value
    if "id" not in given:
        # One question may be put to several documents, histories or states.
        documents = map(_origin, one_or_several(given.get("documents", [])))
        history = map(str, one_or_several(given.get("history", [])))
        state = [str(given["state"])] if "state" in given else []
        given["id"] = hash_of(str(given.get("question")), *documents, *history, *state)[:12]
    return {"cluster": given["id"], **given}


def anchored_item(entry: Any, folder: Path) -> Any:
    """The entry with its documents' paths starting at `folder`."""
    if not isinstance(entry, dict) or not entry.get("documents"):
        return entry
    # The id is settled first, so that it does not depend on the folder.
    entry = with_identity(entry)
    return entry | {"documents": anchored_sources(entry.get("documents", []), folder)}


def _origin(source: Any) -> str:
    if isinstance(source, dict):
        source = next((value for name, value in source.items() if name != "title"), "")
    return str(source).strip()
