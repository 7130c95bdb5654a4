"""What operators, and whatever moves the robots, exchange with the operator node."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from robot_eval.core.answers import Command, Frozen, Parse, Passage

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


class Dispatch(Frozen):
    format: Literal[1] = 1
    id: str
    # Seconds since 1970.
    stamp: float
    operator: str
    command: Command


class FleetReport(Frozen):
    """What a bridge has to say about a command, such as the status that it asked for."""

    command_id: str
    operator: str
    message: str
