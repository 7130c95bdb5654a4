"""What an arm makes of a text. These types know nothing of ROS or of runs."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

NOT_IN_DOCUMENT = "NOT_IN_DOCUMENT"

Outcome = Literal["answered", "truncated", "empty", "timeout", "budget_stop", "error"]
FAILED_OUTCOMES: frozenset[Outcome] = frozenset({"empty", "timeout", "budget_stop", "error"})

Status = Literal["ok", "clarify", "rejected", "not_a_command"]
Task = Literal["question", "order"]
Finish = Literal["stop", "length"]

# An action with its fields. A plain mapping, since each site can declare its own actions.
Command = dict[str, Any]


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class Parse(Frozen):
    """The meaning of an utterance. Only `ok` carries commands."""

    status: Status
    message: str = ""
    commands: tuple[Command, ...] = ()


class Passage(Frozen):
    source: str
    title: str = ""
    text: str

    def __str__(self) -> str:
        return f"{self.title}: {self.text}" if self.title else self.text


class Message(Frozen):
    role: Literal["system", "user", "assistant"]
    content: str


class Call(Frozen):
    """One call of the model. Its times are latency only when it ran alone."""

    task: Task
    messages: tuple[Message, ...]
    passages: tuple[Passage, ...] = ()
    dropped_passages: int = 0
    output: str
    finish: Finish
    confidence: float | None = None
    prompt_tokens: int
    output_tokens: int
    first_token_ms: float
    decode_ms: float

    @property
    def outcome(self) -> Outcome:
        if not self.output:
            return "empty"
        return "answered" if self.finish == "stop" else "truncated"


class Trace(Frozen):
    calls: tuple[Call, ...] = ()
    error: str | None = None


class Answer(Frozen):
    """An arm's reply. For a command, `response` is the read-back of what was parsed."""

    outcome: Outcome
    response: str = ""
    # As operators get it, and from the model alone. None where the text was taken as a question.
    parse: Parse | None = None
    raw_parse: Parse | None = None
    trace: Trace = Trace()
