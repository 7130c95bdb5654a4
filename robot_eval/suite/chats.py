"""One chat, in any of the forms that training tools keep: OpenAI's, ShareGPT or Alpaca."""

import json
from typing import Any, Literal

from pydantic import (
    AliasChoices,
    BaseModel,
    ConfigDict,
    Field,
    NonNegativeFloat,
    field_validator,
    model_validator,
)

from robot_eval.commands.notation.json_calls import calls_in_json, calls_in_text
from robot_eval.core.answers import Passage, Task, ToolCall
from robot_eval.core.errors import InputError
from robot_eval.core.tool_schemas import ToolSchema
from robot_eval.core.validation import one_or_several, validated

_TURNS = ("messages", "conversations", "conversation")
_ROLES = {
    "developer": "system",
    "human": "user",
    **dict.fromkeys(("gpt", "chatgpt", "model", "bot", "function_call"), "assistant"),
    **dict.fromkeys(("observation", "function", "function_response", "ipython"), "tool"),
}
# Hermes and Qwen write a call into the reply's text.
_CALL_TAG = "<tool_call>"


class Turn(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    role: Literal["system", "user", "assistant", "tool"]
    content: str
    tool_calls: tuple[ToolCall, ...] = ()
    # Chat files give 0 to a reply that is there only as context, often because it is wrong.
    weight: NonNegativeFloat | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_any_form(cls, turn: Any) -> Any:
        if not isinstance(turn, dict):
            return turn
        given = str(turn.get("role", turn.get("from"))).lower()
        role = _ROLES.get(given, given)
        content = "" if role == "tool" else _text(turn.get("content", turn.get("value")))
        calls = []
        if role == "assistant":
            for call in [*(turn.get("tool_calls") or ()), turn.get("function_call")]:
                calls += [_call(call)] if call else []
            if given == "function_call" or _CALL_TAG in str(content):
                calls += calls_in_text(content) or [ToolCall(arguments=content)]
        return {"role": role, "content": content, "tool_calls": calls, "weight": turn.get("weight")}


class Chat(BaseModel):
    messages: tuple[Turn, ...] = Field(validation_alias=AliasChoices(*_TURNS))
    tools: tuple[ToolSchema, ...] = ()
    task: Task | None = None
    passages: tuple[Passage, ...] = ()
    actions: tuple[str, ...] = ()
    repeats: int = Field(1, ge=1, le=100)

    @field_validator("tools", mode="before")
    @classmethod
    def _from_json_text(cls, tools: Any) -> Any:
        return json.loads(tools or "[]") if isinstance(tools, str) else tools or []


def is_chat(entry: Any) -> bool:
    return isinstance(entry, dict) and bool(entry.keys() & {*_TURNS, "instruction", "completion"})


def read_chat(entry: Any, where: str) -> Chat:
    if not is_chat(entry):
        raise InputError(
            f"{where}: this is no chat. Give it messages, or conversations as in ShareGPT, "
            "or an instruction and an output as in Alpaca."
        )
    if not entry.keys() & _TURNS:
        entry = entry | {"messages": _turns_of_a_pair(entry, where)}
    return validated(Chat, entry, where)


def _turns_of_a_pair(entry: dict[str, Any], where: str) -> list[Any]:
    """Alpaca's instruction, input and output, or TRL's prompt and completion."""
    prompt, completion = entry.get("prompt"), entry.get("completion")
    if isinstance(prompt, list) and isinstance(completion, list):
        return prompt + completion
    parts = entry.get("instruction", prompt), entry.get("input") or entry.get("context")
    text = "\n".join(str(part).strip() for part in parts if part)
    history = one_or_several(entry.get("history") or [])
    if not all(isinstance(pair, list) and len(pair) == 2 for pair in history):
        raise InputError(f"{where}: history: give a list of [instruction, output] pairs.")
    pairs = [*history, (text, entry.get("output", entry.get("response", completion)))]
    return [
        {"role": role, "content": content}
        for pair in pairs
        for role, content in zip(("user", "assistant"), pair, strict=True)
    ]


def _text(content: Any) -> Any:
    if isinstance(content, list) and all(isinstance(part, dict) for part in content):
        return "\n".join(str(part["text"]) for part in content if part.get("text"))
    return "" if content is None else content


def _call(call: Any) -> ToolCall:
    function = call.get("function", call) if isinstance(call, dict) else None
    found = calls_in_json({"arguments": {}, **function} if isinstance(function, dict) else None)
    return next(found, ToolCall(arguments=json.dumps(call)))
