"""How lists, alternatives, parses and documents are written in one cell."""

import re
from pathlib import Path
from typing import Any

from robot_eval.core.errors import InputError
from robot_eval.core.files import parse_json, parse_yaml
from robot_eval.core.sources import anchored_sources

_LISTS = ("expected", "tags", "answers", "root_cause", "documents", "context", "history")
# Not "[1] The lift ..." or "[E42] timeout", which are text.
_BRACKETED = re.compile(r"""\[\s*["'{\[].*|\[[^\]]*\]""", re.DOTALL)
_BETWEEN_ENTRIES = re.compile(r"[;\n]")
# Not the comma of 1,500 or 1,5.
_COMMA = re.compile(r"(?<!\d),|,(?!\d)")

# What people type for "nothing here". In a question or a response, it is the text.
_PLACEHOLDERS = ("-", "--", "\u2013", "\u2014", "n/a")
_FREE_TEXT = ("question", "response")
_COMMA_AFTER_FILE = re.compile(r"(\.(?:mdx?|rst|txt|pdf|docx|html?)), +", re.IGNORECASE)


def cell_value(field: str, text: str, folder: Path, where: str) -> Any:
    if field not in _FREE_TEXT and text.lower() in _PLACEHOLDERS:
        return None
    # Many sheets have such a column for the state of a row's review.
    if field == "state" and not text.startswith("{"):
        return None
    if field in ("parse", "state") or (field in _LISTS and _BRACKETED.fullmatch(text)):
        return _structured(text, f"{where}: {field}")
    match field:
        case "expected":
            return [_alternatives(keyword) for keyword in _entries(text)]
        case "tags":
            return _entries(text)
        case "history":
            return _stripped(text.splitlines())
        case "answers" | "root_cause":
            return _alternatives(text)
        case "documents":
            return _documents(text, folder)
    return text


def _structured(text: str, where: str) -> Any:
    # YAML reads nearly all JSON, but not an escaped emoji.
    try:
        return parse_json(text, where)
    except InputError:
        return parse_yaml(text, where)


def _entries(text: str) -> list[str]:
    separator = _BETWEEN_ENTRIES if _BETWEEN_ENTRIES.search(text) else _COMMA
    return _stripped(separator.split(text))


def _alternatives(text: str) -> list[str]:
    return _stripped(text.split("|")) or [text]


def _documents(text: str, folder: Path) -> list[str]:
    """Paths and URLs are a list. Anything else is the text of one document."""
    entries = _stripped(_BETWEEN_ENTRIES.split(_COMMA_AFTER_FILE.sub(r"\1;", text)))
    is_text = any("text" in source for source in anchored_sources(entries, folder))
    return [text] if is_text else entries


def _stripped(parts: list[str]) -> list[str]:
    return [part.strip() for part in parts if part.strip()]
