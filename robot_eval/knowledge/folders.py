"""Which files of a folder are documents."""

import logging
import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from robot_eval.core.errors import InputError
from robot_eval.knowledge.formats import BY_SUFFIX, FORMAT_NAMES
from robot_eval.knowledge.limits import (
    MAX_DOCUMENTS,
    MAX_FOLDER_DEPTH,
    MAX_FOLDER_ENTRIES,
    refuse_past,
)

_HIDDEN_OR_LOCK = (".", "~$")
# Their owner probably expects these to be read, unlike pictures and style sheets.
_OTHER_DOCUMENTS = frozenset(
    {".adoc", ".doc", ".epub", ".mht", ".mhtml", ".odt", ".pptx", ".rtf", ".tex"}
    | {".csv", ".ods", ".xls", ".xlsx"}
)
# A site generator's templates and packages, and its built copy of the same pages.
_NOT_SOURCES = frozenset({"_build", "_site", "_layouts", "_templates", "_static", "node_modules"})
_NARROW = "Name the folder that holds the documents."


def documents_in(folder: Path) -> list[Path]:
    """In the order of their paths, whatever the order on disk."""
    found, unread = [], []
    for number, path in enumerate(_walk(folder, depth=0, seen=set()), start=1):
        refuse_past(MAX_FOLDER_ENTRIES, number, folder, "files and folders", _NARROW)
        suffix = path.suffix.lower()
        # A link that leads nowhere is kept, so that reading it says so.
        if suffix in BY_SUFFIX and (path.is_file() or not path.exists()):
            found.append(path)
            refuse_past(MAX_DOCUMENTS, len(found), folder, "documents", _NARROW)
        elif suffix in _OTHER_DOCUMENTS:
            unread.append(path)
    if not found:
        raise InputError(
            f"{folder} holds no {FORMAT_NAMES} file. Check the path, or save the documents as one."
        )
    if unread:
        warn_passed_over(unread, f"To include one, save it as {FORMAT_NAMES}.")
    return found


def warn_passed_over(files: list[Path], advice: str) -> None:
    others = f" and {len(files) - 1} more" if len(files) > 1 else ""
    _warn_once(f"Passing over {files[0]}{others}. {advice}")


def _walk(folder: Path, *, depth: int, seen: set[Path]) -> Iterator[Path]:
    """Follows links, and enters each folder once."""
    refuse_past(MAX_FOLDER_DEPTH, depth, folder, "nested folders", _NARROW)
    seen.add(folder.resolve())
    with os.scandir(folder) as entries:
        listing = sorted((entry.name, entry.is_dir()) for entry in entries)
    for name, is_folder in listing:
        if not name.startswith(_HIDDEN_OR_LOCK) and not _belongs_to_a_generator(folder, name):
            path = folder / name
            yield path
            if is_folder and path.resolve() not in seen:
                yield from _walk(path, depth=depth + 1, seen=seen)


def _belongs_to_a_generator(folder: Path, name: str) -> bool:
    return (
        name in _NOT_SOURCES
        or (folder.name == "_includes" and name.endswith(".html"))
        or (name in ("site", "overrides") and (folder / "mkdocs.yml").is_file())
    )


@cache
def _warn_once(message: str) -> None:
    logging.getLogger(__name__).warning(message)
