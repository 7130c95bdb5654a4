"""Every message of a run, in order of arrival. The folder's other results derive from it."""

import fcntl
import json
import mmap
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

    def __init__(self, path: Path, *, wait_s: float = 0.0) -> None:
        self._file = path.open("a+b", buffering=0)
        self._unwritten = bytearray()
        self.appended_at = time.monotonic()
        while not self._locks():
            if time.monotonic() >= self.appended_at + wait_s:
                self._file.close()
                raise InputError(f"{path.parent} is in use. Wait for its run to end.")
            time.sleep(0.1)

    def __enter__(self) -> "Journal":
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()

    def append(self, entry: Entry) -> None:
        self.add(entry)
        self.sync()

    def add(self, entry: Entry) -> None:
        self._unwritten += json.dumps(entry._asdict()).encode() + b"\n"
        self.appended_at = time.monotonic()

    def sync(self) -> None:
        """Returns once all that was added would survive a power cut."""
        while self._unwritten:
            del self._unwritten[: self._file.write(self._unwritten)]
        os.fdatasync(self._file.fileno())

    def drop_torn_end(self) -> None:
        """A line without its end was never acknowledged, and would spoil the next one."""
        if os.fstat(self._file.fileno()).st_size:
            with mmap.mmap(self._file.fileno(), 0, access=mmap.ACCESS_READ) as content:
                whole = content.rfind(b"\n") + 1
            self._file.truncate(whole)

    def _locks(self) -> bool:
        try:
            fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        return True


def read_journal(path: Path, *topics: str) -> Iterator[Entry]:
    """With topics, only their entries. Lines that name none of them are not even parsed."""
    names = [json.dumps(topic).encode() for topic in topics]
    with path.open("rb", buffering=_BUFFER) as file:
        for number, line in enumerate(file, start=1):
            # A last line without its end was never acknowledged.
            if not line.endswith(b"\n"):
                return
            if names and not any(name in line for name in names):
                continue
            try:
                entry = Entry(**_parsed(line))
            except (ValueError, TypeError, RecursionError):
                raise InputError(f"{path}, line {number} is damaged. Remove that line.") from None
            if not topics or entry.topic in topics:
                yield entry


def _parsed(line: bytes) -> Any:
    try:
        return from_json(line)
    except ValueError:
        # Slower, but it reads all that it wrote, half a surrogate pair included.
        return json.loads(line)
