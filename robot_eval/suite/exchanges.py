"""Training data: chats, read as exchanges of one text and its reply."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from robot_eval.commands.notation.calls import write_calls
from robot_eval.commands.notation.json_calls import MalformedCallError, arguments_of, as_written
from robot_eval.core.answers import Passage, Task
from robot_eval.core.errors import InputError
from robot_eval.core.files import files_in, read_text
from robot_eval.suite.chats import Turn, is_chat, read_chat
from robot_eval.suite.listings import json_rows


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
    """A folder's .json files may be settings, so of them only those that hold chats count."""
    named = list(paths)
    files = files_in(named, (".jsonl", ".json"))
    return [f for f in files if f in named or f.suffix.lower() == ".jsonl" or _holds_chats(f)]


def load_exchanges(paths: Iterable[Path]) -> list[Exchange]:
    rows = (row for path in training_files(paths) for row in json_rows(read_text(path), path))
    return [exchange for where, entry in rows for exchange in exchanges_in(entry, where)]


def exchanges_in(entry: Any, where: str) -> list[Exchange]:
    """Those of one chat. A reply with tool calls is an order, and is written in the notation."""
    chat = read_chat(entry, where)
    rounds = list(_rounds(chat.messages))
    unfit = InputError(f"{where}: give a user message, then the assistant's reply to it.")
    if not rounds:
        raise unfit
    exchanges: list[Exchange] = []
    earlier: tuple[str, ...] = ()
    for text, replies in rounds:
        if not (kept := [reply for reply in replies if reply.weight != 0]):
            earlier = (*earlier, text)
            continue
        reply, task, actions = kept[0].content, chat.task, chat.actions
        if any(turn.tool_calls for turn in replies):
            # What it says after a tool's result cannot be known from the order alone.
            if not (reply := _notation(kept, where)):
                continue
            task, actions = "order", actions or tuple(tool.signature for tool in chat.tools)
        if not (text and reply):
            raise unfit
        exchanges.append(Exchange(text, reply, task, chat.passages, actions, chat.repeats, earlier))
        earlier = ()
    return exchanges


def _holds_chats(file: Path) -> bool:
    text = read_text(file)
    if text.lstrip().startswith("["):
        return any(is_chat(entry) for _, entry in json_rows(text, file))
    with suppress(InputError):
        return any(is_chat(entry) for _, entry in json_rows(text, file))
    return False


def _rounds(turns: Sequence[Turn]) -> Iterator[tuple[str, list[Turn]]]:
    """Each user's text that has a reply, with the assistant's turns up to the user's next."""
    starts = [at for at, turn in enumerate(turns) if turn.role == "user"]
    for start, end in zip(starts, [*starts[1:], len(turns)], strict=False):
        if replies := [turn for turn in turns[start:end] if turn.role == "assistant"]:
            yield turns[start].content, replies


def _notation(replies: Sequence[Turn], where: str) -> str:
    calls = [call for reply in replies for call in reply.tool_calls]
    try:
        return write_calls([as_written(call.name, arguments_of(call)) for call in calls])
    except MalformedCallError as error:
        raise InputError(f"{where}: {error} Give it a name and JSON arguments.") from error
