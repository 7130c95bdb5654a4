"""Files and folders that appear whole or not at all."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from robot_eval.core.errors import first_line


@contextmanager
def replacing(path: Path, *, has_other_writers: bool = False) -> Iterator[Path]:
    """Yields a place to make a file or folder, which then takes the place of `path`.

    A lone writer's place is always the same, so it clears what a killed one left there.
    """
    drafts = path.with_name(f".{uuid4().hex if has_other_writers else path.name}.drafts")
    shutil.rmtree(drafts, ignore_errors=True)
    drafts.mkdir()
    # Under its final name, since a bag names its files after its folder.
    draft = drafts / path.name
    try:
        yield draft
        if draft.is_dir():
            shutil.rmtree(path, ignore_errors=True)
        draft.replace(path)
    finally:
        shutil.rmtree(drafts, ignore_errors=True)


@contextmanager
def write_failures_as(kind: type[Exception], place: str, fix: str) -> Iterator[None]:
    """A full or read-only disk becomes a message with the cause and the fix."""
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or first_line(error)
        raise kind(f"Cannot write {place}: {cause}. {fix}") from error
