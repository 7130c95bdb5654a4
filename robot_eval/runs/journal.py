"""Every message of a run, in order of arrival. The folder's other results derive from it."""

import fcntl
import json
import os
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from pydantic_core import from_json

from robot_eval.core.errors import InputError

_BUFFER = 1 << 20


class Entry(NamedTuple):
    stamp_ns: int
    namespace: str
    topic: str
    # A record's JSON text, a number, or the serialised diagnostics in base64.
    data: Any


class Journal:
    """Holds the folder's lock while it is open."""

    def __init__(self, path: Path) -> None:
        self._file = path.open("ab")
        self.appended_at = time.monotonic()
        try:
            fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            self._file.close()
            raise InputError(f"{path.parent} is in use. Wait for its run to end.") from None

    def __enter__(self) -> "Journal":
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()

    def append(self, entry: Entry) -> None:
        """Returns once the entry would survive a power cut."""
        self._file.write(json.dumps(entry._asdict()).encode() + b"\n")
        self._file.flush()
        os.fdatasync(self._file.fileno())
        self.appended_at = time.monotonic()


def read_journal(path: Path, topic: str | None = None) -> Iterator[Entry]:
    """With a topic, only its entries. Lines that do not name it are not even parsed."""
    name = json.dumps(topic).encode() if topic else b""
    with path.open("rb", buffering=_BUFFER) as file:
        for number, line in enumerate(file, start=1):
            # A last line without its end was never acknowledged.
            if not line.endswith(b"\n"):
                return
            if name not in line:
                continue
            try:
                entry = Entry(**_parsed(line))
            except (ValueError, TypeError):
                raise InputError(f"{path}, line {number} is damaged. Remove that line.") from None
            if topic in (None, entry.topic):
                yield entry


def _parsed(line: bytes) -> Any:
    try:
        return from_json(line)
    except ValueError:
        # Slower, but it reads all that it wrote, half a surrogate pair included.
        return json.loads(line)
