"""Where a document comes from, and what it is once it has been read."""

import os
import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, SerializationInfo, model_serializer, model_validator

from robot_eval.core.answers import Frozen
from robot_eval.core.errors import InputError
from robot_eval.core.files import expanded
from robot_eval.core.hashes import hash_of
from robot_eval.core.validation import UserModel, one_or_several

_ENDS_IN_SUFFIX = r".{1,250}\.[A-Za-z][A-Za-z0-9]{1,7}"
# The context of a dump that goes into a run's folder, which people pass around.
STORED = "stored"

_SECRETS = re.compile(r"(?<=://)[^/?#]*@|[?#].*")
_URL = re.compile(rf"https?://(\S+|{_ENDS_IN_SUFFIX})", re.IGNORECASE)
# One word, or one line that starts or ends as paths do. So a mistyped path is no document.
# A Chinese or Japanese sentence has no spaces, but is told by its punctuation.
_PATH = re.compile(
    rf"[^\s\u3002\uff01\uff0c\uff1f]+|{_ENDS_IN_SUFFIX}|(\.\.?|~)/.{{1,250}}|.{{1,250}}/"
)


class Source(UserModel):
    """One of a file or folder, a URL, the text itself, or chunks that are already cut."""

    path: Path | None = None
    url: str | None = None
    text: str | None = None
    chunks: tuple[str, ...] | None = None
    title: str | None = None

    @model_validator(mode="after")
    def _has_one_origin(self) -> "Source":
        if sum(given is not None for given in (self.path, self.url, self.text, self.chunks)) != 1:
            raise ValueError("give exactly one of path, url, text and chunks.")
        return self

    @model_serializer(mode="wrap")
    def _without_blanks(self, serialise: Any, info: SerializationInfo) -> dict[str, Any]:
        given = {name: value for name, value in serialise(self).items() if value is not None}
        if self.url and info.context == STORED:
            given["url"] = _SECRETS.sub("", self.url)
        return given


def anchored_sources(value: Any, folder: Path) -> Any:
    """Says of each bare string whether it is a URL, a path or text. Paths start at `folder`."""

    def anchored(entry: Any) -> Any:
        if isinstance(entry, Path):
            entry = {"path": str(entry)}
        elif isinstance(entry, str):
            entry = {_kind(entry.strip(), folder): entry.strip()}
        if isinstance(entry, dict) and isinstance(entry.get("path"), str):
            return entry | {"path": str(folder / expanded(entry["path"]))}
        return entry

    return [anchored(entry) for entry in one_or_several(value)]


def configured_sources(value: Any, folder: Path) -> Any:
    """In a config a bare string is never text, so that a mistyped path cannot become a manual."""

    def located(entry: Any) -> Any:
        if not isinstance(entry, str) or _URL.fullmatch(name := entry.strip()):
            return entry
        # pathlib's own raises where the name is too long for a file.
        if name and os.path.exists(folder / expanded(name)):  # noqa: PTH110
            return {"path": name}
        raise InputError(
            f"documents: {_SECRETS.sub('', name)!r:.200} is no URL, and no file or folder in "
            f"{folder}. Check the path, or give a document's text as {{text: ...}}."
        )

    return anchored_sources([located(entry) for entry in one_or_several(value)], folder)


def _kind(entry: str, folder: Path) -> str:
    if _URL.fullmatch(entry):
        return "url"
    is_short = 0 < len(entry.encode(errors="replace")) < 255 and entry.isprintable()
    return "path" if _PATH.fullmatch(entry) or (is_short and (folder / entry).exists()) else "text"


Sources = Annotated[
    tuple[Source, ...], BeforeValidator(lambda value: anchored_sources(value, Path()))
]


class Document(Frozen):
    """Markdown, or else chunks that their owner has cut."""

    source: str
    title: str = ""
    text: str = ""
    chunks: tuple[str, ...] = ()

    @cached_property
    def id(self) -> str:
        return hash_of(self.source, self.title, self.text, self.chunks)


def ids_of(documents: Sequence[Document]) -> tuple[str, ...]:
    return tuple(document.id for document in documents)
