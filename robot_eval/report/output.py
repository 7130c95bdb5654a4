"""Writing to a file that the user named."""

from collections.abc import Iterable
from pathlib import Path

from robot_eval.core.errors import InputError
from robot_eval.core.files import write_atomically
from robot_eval.core.writing import write_failures_as


def write_chosen(path: Path, lines: Iterable[str]) -> None:
    with write_failures_as(InputError, str(path), "Choose another file."):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, lines)
