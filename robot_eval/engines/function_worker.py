"""The process in which a user's functions run. `function_host.py` starts it."""

from multiprocessing.connection import Connection
from typing import Any

from robot_eval.core.callables import call_with, load_callable
from robot_eval.core.errors import InputError, first_line
from robot_eval.core.redaction import hidden
from robot_eval.engines.worker import Returned


def serve(connection: Connection) -> None:
    """Takes a function's name and its arguments. Without arguments, it only imports."""
    while True:
        name, arguments = connection.recv()
        connection.send(_load(name) if arguments is None else _call(name, **arguments))


def _load(name: str) -> Returned:
    try:
        load_callable(name)
    except InputError as error:
        return Returned(fault=str(error))
    return Returned()


def _call(name: str, text: str, **offered: Any) -> Returned:
    try:
        reply = call_with(load_callable(name), text, **offered)
        if not isinstance(reply, str | None):
            raise TypeError(f"the function returned {type(reply).__name__}, not str")
    except BaseException as error:  # sys.exit too costs this call alone.
        return Returned(
            fault=_encodable(f"{type(error).__name__}: {first_line(error)}"),
            is_transient=isinstance(error, ConnectionError | TimeoutError),
        )
    return Returned(_encodable(hidden(reply or "")))


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()
