"""How reading an order ends when nothing may be dispatched."""

from robot_eval.core.answers import Parse, Status


class RefusalError(Exception):
    """The message is for the operator: a question back, or the reason."""

    def __init__(self, message: str, status: Status = "clarify") -> None:
        super().__init__(message)
        self.parse = Parse(status=status, message=message)
