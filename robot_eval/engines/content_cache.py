"""Results that are slow to make, kept under a hash of all that went into them."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from robot_eval.core.writing import replacing

_SEAL_BYTES = hashlib.sha256().digest_size


class ContentCache:
    """One sealed file per entry, so processes can share it without a lock."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def get(self, key: str) -> bytes | None:
        """None where the entry is absent or damaged."""
        try:
            entry = self._path(key).read_bytes()
        except OSError:
            return None
        seal, value = entry[:_SEAL_BYTES], entry[_SEAL_BYTES:]
        return value if seal == hashlib.sha256(value).digest() else None

    def put(self, key: str, value: bytes) -> None:
        """A cache that is read-only or full costs the next run time, and stops nothing."""
        path = self._path(key)
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(path, has_other_writers=True) as draft:
                draft.write_bytes(hashlib.sha256(value).digest() + value)

    def get_or_make(self, key: str, make: Callable[[], bytes]) -> bytes:
        value = self.get(key)
        if value is None:
            value = make()
            self.put(key, value)
        return value

    def _path(self, key: str) -> Path:
        return self._folder / key[:2] / key[2:]
