"""Keeps secrets out of all that is shown or stored.

Secrets live in the environment alone, so every process of a run knows the same ones.
"""

import html
import io
import json
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from functools import lru_cache
from typing import Any, TextIO
from urllib.parse import quote

from robot_eval.core.hashes import hash_of

HIDDEN = "[key]"
_WORDS = "key|token|secret|password|passwd|passphrase|credentials?|authorization|auth"
SECRET_NAME = re.compile(f"(?:{_WORDS})$", re.IGNORECASE)

# Local servers take placeholders such as "EMPTY", which are ordinary words in a reply.
_SHORTEST = 8
# A secret that is known only by its name may be a word, or start with one.
_LONGER_THAN_A_WORD = 16
_OWN_KEY = re.compile(r"ROBOT_EVAL_\w+_KEY")
# What a library's error quotes of a request: a URL's login or query, a header, a named field.
_CREDENTIAL = re.compile(
    r"(?<=://)[^\s/@]{1,200}(?=@)"
    rf"|(?P<name>bearer |basic |(?:{_WORDS})\\?['\"]?\s?[:=]\s?\\?['\"]?)"
    r"(?=[\w.~+/%-]{0,200}\d)[\w.~+/%=-]{8,}",
    re.IGNORECASE,
)


def kept_secret(value: str, *, is_key: bool = False) -> str:
    """Has this process and its children hide the value. Gives the variable that holds it."""
    variable = f"ROBOT_EVAL_{hash_of(value)[:8].upper()}_{'KEY' if is_key else 'SECRET'}"
    os.environ[variable] = value
    return variable


def hidden(text: str) -> str:
    named = tuple((name, os.environ[name]) for name in os.environ if SECRET_NAME.search(name))
    quoted = _quotations(named)
    return quoted.sub(HIDDEN, text) if quoted else text


def hidden_in_error(text: str) -> str:
    """Also hides what only looks like a secret. In a reply, that could change a score."""
    return _CREDENTIAL.sub(lambda found: (found["name"] or "") + HIDDEN, hidden(text))


@contextmanager
def hidden_output() -> Iterator[None]:
    """What a user's code prints goes to stderr, where it cannot spoil `--json`."""
    lines = _HiddenLines(sys.stderr)
    try:
        with redirect_stdout(lines), redirect_stderr(lines):
            yield
    finally:
        lines.end_line()


class _HiddenLines(io.TextIOBase):
    """Whole lines, since a secret may be written in pieces."""

    encoding = "utf-8"

    def __init__(self, target: TextIO) -> None:
        self._target = target
        self._begun = ""

    def write(self, text: str) -> int:
        lines, end, self._begun = (self._begun + text).rpartition("\n")
        if end:
            print(hidden_in_error(lines), file=self._target, flush=True)
        return len(text)

    def fileno(self) -> int:
        return self._target.fileno()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._target, name)

    def end_line(self) -> None:
        if self._begun:
            self.write("\n")


@lru_cache(maxsize=1)
def _quotations(named: tuple[tuple[str, str], ...]) -> re.Pattern[str] | None:
    """Also as URLs, HTML and JSON escape it, and its start alone: a reply can end anywhere."""
    starts: set[str] = set()
    for name, value in named:
        secret = value.strip().removeprefix("Bearer ")
        shortest = _SHORTEST if _OWN_KEY.fullmatch(name) else _LONGER_THAN_A_WORD
        is_word = secret.isalpha() and len(secret) < shortest
        if len(secret) < _SHORTEST or is_word:
            continue
        escaped = quote(secret, safe="", errors="replace"), html.escape(secret)
        for form in (secret, *escaped, json.dumps(secret)[1:-1], secret.replace("/", "\\/")):
            starts.update([form], (form[:end] for end in range(shortest, min(len(form), 256))))
    longest_first = sorted(starts, key=len, reverse=True)
    return re.compile("|".join(map(re.escape, longest_first))) if starts else None
