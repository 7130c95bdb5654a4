"""What can be told of an operator's text without a model."""

import re

from pydantic import BaseModel, ValidationError

from robot_eval.core.answers import Parse
from robot_eval.operators.messages import Name, OperatorReply

MAX_TEXT_CHARACTERS = 2000

_POLITE = r"(?:\W+(?:please|thanks|thank you))?[\s.!]*"
_YES = re.compile(rf"\s*(?:yes|y|yep|yeah|confirm|confirmed){_POLITE}", re.IGNORECASE)
_NO = re.compile(rf"\s*(?:no|n|nope|never ?mind|cancel that|discard){_POLITE}", re.IGNORECASE)


class _Sender(BaseModel, coerce_numbers_to_str=True):
    id: Name | None = None
    operator: Name | None = None


class _Words(BaseModel):
    text: str


def refusal_of(text: str) -> Parse | None:
    if len(text) > MAX_TEXT_CHARACTERS:
        too_long = f"That is too long. Keep it to {MAX_TEXT_CHARACTERS} characters."
        return Parse(status="clarify", message=too_long)
    if not any(map(str.isalnum, text)):
        return Parse(
            status="not_a_command", message="That has no words. Type an order or a question."
        )
    return None


def text_in(data: str) -> str:
    """The words of a malformed request, since a stop among them still counts."""
    try:
        return _Words.model_validate_json(data).text
    except ValidationError:
        return data


def malformed(data: str, error: ValidationError) -> OperatorReply:
    """Addressed to the sender, as far as the message says who that is."""
    fault = error.errors()[0]
    place = "".join(f"{part}: " for part in fault["loc"])
    form = 'Send {"id", "operator", "text"} as JSON.'
    try:
        sender = _Sender.model_validate_json(data)
    except ValidationError:
        sender = _Sender()
    return OperatorReply(
        status="not_a_command",
        message=f"Malformed request ({place}{fault['msg']}). {form}",
        request_id=sender.id,
        operator=sender.operator,
    )


def is_yes(text: str) -> bool:
    """Only a bare yes: "yes, but to rack 3" is a new order."""
    return bool(_YES.fullmatch(text))


def is_no(text: str) -> bool:
    return bool(_NO.fullmatch(text))
