"""An item: one question or command, with whatever labels it has."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, model_validator

from robot_eval.core.answers import Command, Parse, Status
from robot_eval.core.hashes import hash_of
from robot_eval.core.validation import UserModel, one_or_several

MAX_QUESTION_CHARS = 20_000


Text = Annotated[str, Field(min_length=1)]
Texts = Annotated[tuple[Text, ...], BeforeValidator(one_or_several)]


class ParseLabel(UserModel):
    status: Status = "ok"
    message: str = ""
    commands: tuple[Command, ...] = ()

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
    split: Literal["train", "dev", "test"] | None = None

    # Each keyword, like the root cause, is a tuple of alternative wordings.
    expected: Annotated[tuple[Texts, ...], BeforeValidator(one_or_several)] = ()
    answers: Texts = ()
    root_cause: Texts = ()
    parse: ParseLabel | None = None
    unanswerable: bool = False

    @model_validator(mode="before")
    @classmethod
    def _fill_blanks(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        given = {name: value for name, value in data.items() if value not in (None, "")}
        given.setdefault("id", hash_of(str(given.get("question")))[:12])
        return {"cluster": given["id"], **given}
