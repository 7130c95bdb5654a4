"""Training data: chat JSONL, read as exchanges of one text and its reply."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from pydantic import BaseModel, Field

from robot_eval.core.answers import Message, Passage, Task
from robot_eval.core.errors import InputError
from robot_eval.core.files import files_in, read_jsonl
from robot_eval.core.validation import validated


class _Chat(BaseModel):
    messages: tuple[Message, ...]
    task: Task | None = None
    passages: tuple[Passage, ...] = ()
    actions: tuple[str, ...] = ()
    repeats: int = Field(1, ge=1, le=100)


@dataclass(frozen=True)
class Exchange:
    text: str
    reply: str
    # None leaves the choice to the router that serves.
    task: Task | None = None
    # What a retrieval arm would have found for the text.
    passages: tuple[Passage, ...] = ()
    # The signatures on offer, where the exchange comes from another site than the configured one.
    actions: tuple[str, ...] = ()
    # How often an epoch shows it. A fact needs more showings than a skill.
    repeats: int = 1


def training_files(paths: Iterable[Path]) -> list[Path]:
    return files_in(paths, (".jsonl",))


def load_exchanges(paths: Iterable[Path]) -> list[Exchange]:
    return [exchange for path in training_files(paths) for exchange in _read(path)]


def _read(path: Path) -> Iterator[Exchange]:
    for where, entry in read_jsonl(path):
        chat = validated(_Chat, entry, where)
        turns = [
            (asked.content.strip(), replied.content.strip())
            for asked, replied in pairwise(chat.messages)
            if (asked.role, replied.role) == ("user", "assistant")
        ]
        if not turns or not all(text and reply for text, reply in turns):
            raise InputError(f"{where}: give a user message, then the assistant's reply to it.")
        for text, reply in turns:
            yield Exchange(text, reply, chat.task, chat.passages, chat.actions, chat.repeats)
