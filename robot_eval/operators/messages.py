"""What operators exchange with the operator node."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from robot_eval.core.answers import Frozen, Parse, Passage
from robot_eval.core.dispatch import Stage

ANONYMOUS = "anonymous"

Name = Annotated[str, Field(min_length=1, max_length=200)]
State = Literal["pending", "released", "undelivered", "expired", "none"]


class OperatorRequest(Frozen):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: Name
    operator: Name
    text: str


class OperatorReply(Parse):
    """An answer to a question is the `message` of a `not_a_command`."""

    format: Literal[1] = 1
    # None where the request was too malformed to have them.
    request_id: str | None
    operator: str | None
    state: State = "none"
    # The words that the reply is about: for a yes, those of the order that it confirmed.
    text: str = ""
    # What the model made of those words, where it took them for an order.
    calls: str | None = None
    confirmed: bool = False
    sources: tuple[Passage, ...] = ()
    # A stop has gone out, and a second reply will say what became of the rest of its line.
    more_follows: bool = False


class PartialReply(Frozen):
    """An answer so far."""

    format: Literal[1] = 1
    request_id: str
    operator: str
    text: str


class CommandStatus(Frozen):
    """A step in the life of a released command."""

    format: Literal[1] = 1
    command_id: str
    operator: str
    state: Stage
    message: str
    # A stop may not have taken effect, which every operator must hear.
    alarm: bool = False
