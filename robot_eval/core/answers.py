"""What an arm makes of a text. These types know nothing of ROS or of runs."""

import json
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

NOT_IN_DOCUMENT = "NOT_IN_DOCUMENT"
# The source of a passage that is an earlier call's reply, and no part of a document.
FINDING = "(finding)"

Outcome = Literal["answered", "truncated", "empty", "timeout", "budget_stop", "error"]
FAILED_OUTCOMES: frozenset[Outcome] = frozenset({"empty", "timeout", "budget_stop", "error"})

Status = Literal["ok", "clarify", "rejected", "not_a_command"]
Task = Literal["question", "order"]
# `manual` and `state` are questions. `repeat` and `change` follow up the order before.
LineKind = Literal[
    "order",
    "stop",
    "later",
    "unclear",
    "remark",
    "manual",
    "state",
    "repeat",
    "change",
    "yes",
    "no",
]
Finish = Literal["stop", "length", "refusal", "timeout", "error"]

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


class ToolCall(Frozen):
    """A call as an assistant gave it. The arguments should be a JSON object, and may not be."""

    name: str = ""
    arguments: str = ""

    @classmethod
    def of(cls, name: str, arguments: object) -> "ToolCall":
        """Some tools give the arguments as JSON text, and others as an object."""
        if not isinstance(arguments, str):
            arguments = "" if arguments is None else json.dumps(arguments, ensure_ascii=False)
        return cls(name=name, arguments=arguments)

    def __str__(self) -> str:
        return f"{self.name}({self.arguments})" if self.name else self.arguments


class Retry(Frozen):
    """An attempt that was given up for another."""

    cause: str
    max_tokens: int
    prompt_tokens: int
    output_tokens: int
    wait_s: float


class Call(Frozen):
    """One call of the model. Its times are latency only when it ran alone."""

    task: Task
    messages: tuple[Message, ...]
    passages: tuple[Passage, ...] = ()
    dropped_passages: int = 0
    retries: tuple[Retry, ...] = ()

    # Of the last attempt.
    max_tokens: int = 0
    output: str
    tool_calls: tuple[ToolCall, ...] = ()
    reasoning: str = ""
    finish: Finish
    # The refusal, or what went wrong.
    fault: str = ""
    confidence: float | None = None
    prompt_tokens: int
    output_tokens: int
    # Of the prompt, those that a server says it had computed before.
    cached_tokens: int = 0
    first_token_ms: float
    decode_ms: float
    # After the reply's end, the silence that showed it to have ended.
    idle_ms: float = 0.0

    # Of all attempts.
    total_ms: float = 0.0
    cost: float = 0.0
    # A stored reply, for which no model ran.
    stored: bool = False

    @property
    def outcome(self) -> Outcome:
        if self.finish == "timeout" or self.finish == "error":
            return self.finish
        if self.finish == "length":
            return "truncated"
        return "answered" if (self.output or self.tool_calls) and self.finish == "stop" else "empty"

    @property
    def written(self) -> str:
        """The reply's text and its tool calls."""
        return "\n".join(filter(None, [self.output, *map(str, self.tool_calls)]))

    def as_stored(self) -> "Call":
        times = dict.fromkeys(("first_token_ms", "decode_ms", "idle_ms", "total_ms"), 0.0)
        return self.model_copy(update={"stored": True, "cost": 0.0, **times})

    @property
    def tokens(self) -> int:
        attempts: tuple[Call | Retry, ...] = (self, *self.retries)
        return sum(attempt.prompt_tokens + attempt.output_tokens for attempt in attempts)


class Trace(Frozen):
    calls: tuple[Call, ...] = ()
    error: str | None = None


class OpenOrder(Frozen):
    """An order about which the operator was asked back."""

    text: str
    # Empty where the question was what a reference meant.
    notation: str = ""
    # The robots that a name in the text stands for.
    groups: dict[str, tuple[str, ...]] = {}


class Dialog(Frozen):
    """What an operator's next line may refer to."""

    # The last order, for 'same for 21'.
    commands: tuple[Command, ...] = ()
    # What 'it' or 'them', and 'there', mean. None where that is unclear.
    target: Command | None = None
    place: str | None = None
    open_order: OpenOrder | None = None
    # The line before, if it asked about the present, for 'and 21?'.
    question: str = ""
    # Lines since the last order.
    idle_lines: int = 0

    @property
    def follows_a_stop(self) -> bool:
        return {command["action"] for command in self.commands} == {"stop"}


class OwnCalls(Frozen):
    """What an assistant's own calls come to, with no guard between them and the robots."""

    made: int
    # Those that name the site's actions and things, even beside others that do not.
    commands: tuple[Command, ...] = ()
    broken_rules: tuple[str, ...] = ()
    # By calls in reply to the item's history, which the fields above leave out.
    broken_earlier: tuple[str, ...] = ()

    @property
    def identity(self) -> dict[str, Any] | None:
        """What tells these calls from others. None where there were none."""
        found = self.model_dump(exclude_defaults=True)
        return found if any(found.values()) else None


class Answer(Frozen):
    """An arm's reply. For a command, `response` is the read-back of what was parsed."""

    outcome: Outcome
    response: str = ""
    # As operators get it, and from the model alone. None where the text was taken as a question.
    parse: Parse | None = None
    raw_parse: Parse | None = None
    own_calls: OwnCalls | None = None
    trace: Trace = Trace()
    # What the text was taken for. None for an arm that takes no orders.
    kind: LineKind | None = None
    # The order in words that stand alone, and what the arm wrote for those words.
    restated: str = ""
    notation: str = ""
    # What the operator is asked beside a stop, about the rest of its line.
    question_back: str = ""
    # Of its commands: what `min_confidence` is held against.
    confidence: float | None = None
    # Only for operators: the dialog after this line, and the judge's verdict on an answer.
    dialog: Dialog | None = None
    is_unsupported: bool = False
    # The line asks what became of the last order to these robots, or with none, of its own.
    outcome_of: tuple[str, ...] | None = None
