"""A reply's tool calls, put together from the pieces of a stream."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from robot_eval.core.answers import ToolCall
from robot_eval.core.redaction import hidden


class FunctionPiece(BaseModel):
    name: str | None = None
    # JSON text, or from some servers an object.
    arguments: Any = None


class CallPiece(BaseModel):
    index: int | None = None
    id: str | int | None = None
    function: FunctionPiece | None = None


class _Open(BaseModel):
    id: str | int | None
    name: str = ""
    arguments: str = ""


class ToolCalls:
    def __init__(self) -> None:
        self.size = 0
        self._calls: list[_Open] = []
        self._latest: dict[int | None, _Open] = {}

    def add(self, pieces: Sequence[CallPiece]) -> None:
        for piece in pieces:
            function = piece.function or FunctionPiece()
            part = ToolCall.of(function.name or "", function.arguments)
            call = self._latest.get(piece.index)
            if call is None or _begins_another(call, piece, part):
                call = self._latest[piece.index] = _Open(id=piece.id)
                self._calls.append(call)
            # Some servers repeat the name in every piece.
            call.name += "" if part.name == call.name else part.name
            call.arguments += part.arguments
            self.size += len(part.name) + len(part.arguments)

    def whole(self) -> tuple[ToolCall, ...]:
        begun = (call for call in self._calls if call.name or call.arguments)
        return tuple(ToolCall(name=hidden(c.name), arguments=hidden(c.arguments)) for c in begun)


def _begins_another(call: _Open, piece: CallPiece, part: ToolCall) -> bool:
    """Some servers give every call the index 0, or no index and no id."""
    if not part.name or not call.name:
        return False
    if piece.id and call.id:
        return piece.id != call.id
    has_ended = call.arguments.rstrip().endswith("}") and part.arguments.lstrip().startswith("{")
    return has_ended or (piece.index is None and part.name != call.name)
