"""Entries as other tools write them, turned into ours: other names, SQuAD, Alpaca and ShareGPT."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from pydantic import BaseModel

from robot_eval.core.answers import NOT_IN_DOCUMENT
from robot_eval.core.hashes import hash_of
from robot_eval.core.validation import validated
from robot_eval.suite.chats import is_chat
from robot_eval.suite.exchanges import exchanges_in
from robot_eval.suite.items import MAX_HISTORY
from robot_eval.suite.names import KNOWN_KEYS, fields_named, key_of

# A chat's own keys. Its history is one of turns, and its context a part of the question.
_OF_A_CHAT = {"messages", "conversations", "conversation", "instruction", "input", "output"} | {
    *("prompt", "completion", "context", "history", "task", "passages"),
}
# Files with a `truth` end it with its source, which a right reply need not name.
_CITATION = re.compile(r"(?<=\S) \[[^\[\]]+\.[a-z]{2,4}\]\s*$")


class _Span(BaseModel, coerce_numbers_to_str=True):
    text: str


class _Question(BaseModel, coerce_numbers_to_str=True):
    id: str | None = None
    question: str
    answers: tuple[_Span, ...] = ()
    is_impossible: bool = False


class _Paragraph(BaseModel):
    context: str
    qas: tuple[_Question, ...]


class _Article(BaseModel, coerce_numbers_to_str=True):
    title: str | None = None
    paragraphs: tuple[_Paragraph, ...]


def own_entries(
    entry: Any, where: str, fields: tuple[str, ...], passed_over: dict[str, None]
) -> Iterator[tuple[str, Any]]:
    """Adds what it leaves out to `passed_over`. An unknown name stays, as a likely slip."""
    if not isinstance(entry, dict):
        yield where, entry
    elif "paragraphs" in entry:
        yield from _squad_items(validated(_Article, entry, where), where)
    elif is_chat(entry) and "question" not in entry:
        unread = (name for name in entry if name not in _OF_A_CHAT and name not in fields)
        passed_over.update((f"field {name!r}", None) for name in unread if name != "response")
        yield from _chat_items(entry, where, fields)
    else:
        if isinstance(answers := entry.get("answers"), dict) and "text" in answers:
            entry = _squad_row(entry, fields)
        names = _own_names(tuple(entry), fields)
        passed_over.update((f"field {name!r}", None) for name in entry if name not in names)
        own = {names[name]: value for name, value in entry.items() if name in names}
        if isinstance(entry.get("truth"), str) and names.get("truth") == "answers":
            own["answers"] = _CITATION.sub("", entry["truth"])
        yield where, own


@lru_cache(maxsize=256)
def _own_names(given: tuple[Any, ...], fields: tuple[str, ...]) -> dict[Any, Any]:
    named = fields_named([str(name) for name in given], fields)
    return {
        name: named.get(position, name)
        for position, name in enumerate(given)
        if position in named or key_of(str(name)) not in KNOWN_KEYS
    }


def _squad_items(article: _Article, where: str) -> Iterator[tuple[str, dict[str, Any]]]:
    asked = ((paragraph, one) for paragraph in article.paragraphs for one in paragraph.qas)
    for number, (paragraph, one) in enumerate(asked, start=1):
        answers = [] if one.is_impossible else [span.text for span in one.answers]
        item = {"id": one.id, "question": one.question, "unanswerable": one.is_impossible}
        item |= _on_paragraph(article.title, paragraph.context, answers)
        yield f"{where}, question {number}", item


def _squad_row(row: dict[str, Any], fields: tuple[str, ...]) -> dict[str, Any]:
    """As Hugging Face keeps it, where a question with no answer is an impossible one."""
    answers = row["answers"]["text"]
    labelled = row | {"answers": answers, "unanswerable": not answers}
    if "context" in fields or not isinstance(row.get("context"), str):
        return labelled
    rest = {name: value for name, value in labelled.items() if name not in ("title", "context")}
    return rest | _on_paragraph(row.get("title"), row["context"], answers)


def _on_paragraph(title: Any, paragraph: str, answers: Any) -> dict[str, Any]:
    # Each annotator's answer is listed, and they mostly agree.
    distinct = list(dict.fromkeys(map(str, answers))) if isinstance(answers, list) else answers
    document = {"text": paragraph, "title": title}
    return {"documents": [document], "cluster": hash_of(paragraph)[:12], "answers": distinct}


def _chat_items(
    chat: dict[str, Any], where: str, fields: tuple[str, ...]
) -> Iterator[tuple[str, dict[str, Any]]]:
    """One for each reply, which is the reference in a suite and the response in a file to score."""
    exchanges = exchanges_in(chat, where)
    own = {name: chat[name] for name in fields if name in chat and name not in _OF_A_CHAT}
    has_both = "response" in chat and "output" in chat
    name = str(own.pop("id", None) or hash_of(repr(chat))[:12])
    for turn, exchange in enumerate(exchanges, start=1):
        item: dict[str, Any] = {"question": exchange.text, "cluster": name}
        item["id"] = f"{name}-{turn}" if len(exchanges) > 1 else name
        item["history"] = [earlier.text for earlier in exchanges[: turn - 1]][-MAX_HISTORY:]
        if exchange.passages:
            item["documents"] = [{"chunks": [str(passage) for passage in exchange.passages]}]
        if "response" in fields and not has_both:
            item["response"] = exchange.reply
        elif exchange.task == "order":
            # Only a site can turn calls into a parse, so the order has no label.
            item["category"] = "command"
        elif exchange.reply == NOT_IN_DOCUMENT:
            item["unanswerable"] = True
        else:
            item["answers"] = [exchange.reply]
        yield where, item | own
