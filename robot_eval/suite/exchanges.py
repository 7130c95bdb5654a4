"""Training data: chat JSONL, read as exchanges of one text and its reply."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from pydantic import BaseModel, Field, NonNegativeFloat

from robot_eval.core.answers import Message, Passage, Task
from robot_eval.core.errors import InputError
from robot_eval.core.files import files_in, read_jsonl
from robot_eval.core.validation import validated


class _Turn(Message):
    # Chat files give 0 to a reply that is there only as context, often because it is wrong.
    weight: NonNegativeFloat | None = None


class _Chat(BaseModel):
    messages: tuple[_Turn, ...]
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
    # The user's turns just before, whose replies were masked.
    earlier: tuple[str, ...] = ()

    @property
    def topic(self) -> str:
        """What the reply is about. A correction answers the question before "That is wrong"."""
        return " ".join((*self.earlier, self.text))


def training_files(paths: Iterable[Path]) -> list[Path]:
    return files_in(paths, (".jsonl",))


def load_exchanges(paths: Iterable[Path]) -> list[Exchange]:
    return [exchange for path in training_files(paths) for exchange in _read(path)]


def _read(path: Path) -> Iterator[Exchange]:
    for where, entry in read_jsonl(path):
        chat = validated(_Chat, entry, where)
        turns = [
            (asked.content.strip(), replied.content.strip(), replied.weight == 0)
            for asked, replied in pairwise(chat.messages)
            if (asked.role, replied.role) == ("user", "assistant")
        ]
        if not turns or not all(is_masked or (text and reply) for text, reply, is_masked in turns):
            raise InputError(f"{where}: give a user message, then the assistant's reply to it.")
        earlier: tuple[str, ...] = ()
        for text, reply, is_masked in turns:
            if not is_masked:
                yield Exchange(
                    text, reply, chat.task, chat.passages, chat.actions, chat.repeats, earlier
                )
            earlier = (*earlier, text) if is_masked else ()
