"""What operators really said, as suite items and training rows for a person to review."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import starmap
from pathlib import Path
from textwrap import shorten
from typing import Any

import yaml
from pydantic import ValidationError

from robot_eval.core import topics
from robot_eval.core.errors import InputError
from robot_eval.core.files import write_atomically
from robot_eval.operators.intake import is_no, is_yes, refusal_of
from robot_eval.operators.messages import OperatorReply, OperatorRequest
from robot_eval.storage.bag import read_strings
from robot_eval.storage.folder import RunFolder
from robot_eval.storage.journal import read_journal

ITEMS, TRAINING = "items.yaml", "training.jsonl"
_HEADER = (
    "# Harvested from operators, to review. The assistant wrote each parse: `confirmed` means that",
    "# an operator said yes to its read-back. Label the other items, or remove them.",
)
_TOPICS = (topics.OPERATOR_REQUEST, topics.OPERATOR_TEXT, topics.OPERATOR_REPLY)


@dataclass
class HarvestedLine:
    text: str
    # The reply that says most about whether the assistant was right.
    reply: OperatorReply | None = None

    @property
    def fate(self) -> str:
        reply = self.reply
        if reply is None:
            return "unanswered"
        if reply.status != "ok":
            return reply.status
        if reply.confirmed:
            return "confirmed"
        return "discarded" if reply.state == "none" else "unconfirmed"


def harvest(source: Path, out: Path) -> tuple[int, int]:
    """Writes the two files, and returns how many items and training rows they hold."""
    for name in (ITEMS, TRAINING):
        if (out / name).exists():
            raise InputError(f"{out / name} exists, and may hold your review. Choose another out.")
    utterances = _utterances(_messages(source))
    if not utterances:
        raise InputError(f"{source} holds no operator's words. Record the operator/ topics.")
    rows = [_training_row(one) for one in utterances if one.fate == "confirmed"]
    rows = [row for row in rows if row]
    try:
        out.mkdir(parents=True, exist_ok=True)
        write_atomically(out / ITEMS, [*_HEADER, *map(_item, utterances)])
        write_atomically(out / TRAINING, (json.dumps(row, ensure_ascii=False) for row in rows))
    except OSError as error:
        raise InputError(f"Cannot write in {out}: {error.strerror}. Choose another out.") from error
    return len(utterances), len(rows)


def _messages(source: Path) -> Iterator[tuple[str, str]]:
    journal = RunFolder(source).journal
    # A session that is still running, or was killed, has its journal but no bag yet.
    if journal.is_file():
        return ((entry.topic, entry.data) for entry in read_journal(journal))
    return read_strings(source, _TOPICS)


def _utterances(messages: Iterable[tuple[str, str]]) -> list[HarvestedLine]:
    """A line that leans on the dialog or on state is kept as it was restated, or not at all."""
    said = [one for one in starmap(_read, messages) if one is not None]
    answered = {(one.operator, one.request_id) for one in said if isinstance(one, OperatorReply)}
    found: dict[str, HarvestedLine] = {}
    for one in said:
        text, reply = one.text, one if isinstance(one, OperatorReply) else None
        if isinstance(one, OperatorRequest) and (one.operator, one.id) in answered:
            continue
        is_read_back = reply and reply.commands and ":" in text and text in reply.message
        if not (is_read_back or refusal_of(text) or is_yes(text) or is_no(text)):
            line = found.setdefault(" ".join(text.casefold().split()), HarvestedLine(text.strip()))
            judged = line.fate in ("confirmed", "discarded")
            is_verdict = reply and reply.commands and (reply.confirmed or reply.state == "none")
            if reply and (is_verdict or not line.reply or (reply.commands and not judged)):
                line.reply = reply
    return list(found.values())


def _read(topic: str, data: str) -> OperatorRequest | OperatorReply | HarvestedLine | None:
    with suppress(ValidationError):  # A malformed message holds no utterance.
        if topic == topics.OPERATOR_REPLY:
            return OperatorReply.model_validate_json(data)
        if topic == topics.OPERATOR_REQUEST:
            return OperatorRequest.model_validate_json(data)
    return HarvestedLine(data) if topic == topics.OPERATOR_TEXT else None


def _item(utterance: HarvestedLine) -> str:
    reply = utterance.reply
    item: dict[str, Any] = {"question": utterance.text, "tags": ["harvested", utterance.fate]}
    if reply and (reply.commands or reply.calls):
        item["category"] = "command"
    if reply and reply.commands and utterance.fate != "discarded":
        item["parse"] = {"status": "ok", "commands": list(reply.commands)}
    said = "".join(filter(str.isprintable, shorten(reply.message, 300))) if reply else ""
    entry = yaml.safe_dump([item], allow_unicode=True, sort_keys=False, default_flow_style=None)
    return f"\n{entry}  # Reply: {said or 'none'}"


def _training_row(utterance: HarvestedLine) -> dict[str, Any] | None:
    if not (utterance.reply and utterance.reply.calls):
        return None
    turns = {"user": utterance.text, "assistant": utterance.reply.calls}
    return {"task": "order", "messages": [{"role": r, "content": c} for r, c in turns.items()]}
