"""The process in which a user's functions run. `function_host.py` starts it."""

import os
import signal
import time
from multiprocessing.connection import Connection
from threading import Thread
from typing import Any, NamedTuple

from robot_eval.core.callables import call_with, load_callable
from robot_eval.core.errors import InputError, first_line
from robot_eval.core.redaction import hidden

_POLL_S = 0.2
_GRACE_S = 2.0


class Returned(NamedTuple):
    text: str = ""
    fault: str = ""
    is_transient: bool = False


def serve(descriptor: int, parent: int) -> None:
    """Takes a function's name and its arguments. Without arguments, it only imports."""
    Thread(target=_follow, args=[parent], daemon=True).start()
    os.set_inheritable(descriptor, False)
    with Connection(descriptor) as connection:
        try:
            while True:
                name, arguments = connection.recv()
                connection.send(_load(name) if arguments is None else _call(name, **arguments))
        except (EOFError, ConnectionError):
            return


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


def _follow(parent: int) -> None:
    """Ends this process and its children after its parent, even in the middle of a call."""
    while os.getppid() == parent:
        time.sleep(_POLL_S)
    time.sleep(_GRACE_S)
    os.killpg(0, signal.SIGKILL)
