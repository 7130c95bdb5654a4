"""Content hashes, for cache keys, manifests and seeds."""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path


def hash_of(*values: object) -> str:
    """A hash of anything that JSON can hold."""
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:32]


def hash_of_files(paths: Iterable[Path]) -> str:
    """A hash of the files' bytes in the given order, whatever their names and places."""
    digest = hashlib.sha256()
    for path in paths:
        with path.open("rb") as file:
            while block := file.read(1 << 20):
                digest.update(block)
    return digest.hexdigest()[:32]


def seed_from(*values: object) -> int:
    return int(hash_of(*values)[:8], 16)
