"""Replies kept for a later run that asks the very same of the same model."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from robot_eval.core.answers import Call
from robot_eval.core.errors import InputError


class ReplyCache:
    def __init__(self, path: Path) -> None:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._database = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
            self._database.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                "CREATE TABLE IF NOT EXISTS replies (key TEXT PRIMARY KEY, call TEXT)"
            )
        except (OSError, sqlite3.Error) as error:
            raise InputError(
                f"Cannot use {path} ({error}). Delete it, or set reuse_replies=false."
            ) from error

    def get(self, key: str) -> Call | None:
        # A damaged entry is a miss.
        with suppress(sqlite3.Error, ValueError):
            for (stored,) in self._database.execute(
                "SELECT call FROM replies WHERE key = ?", [key]
            ):
                return Call.model_validate_json(stored)
        return None

    def put(self, key: str, call: Call) -> None:
        # How far a cap was raised depends on the budget, which is no part of the key.
        was_raised = any(retry.max_tokens != call.max_tokens for retry in call.retries)
        is_cut_as_asked = call.outcome == "truncated" and call.output and not was_raised
        if call.outcome == "answered" or is_cut_as_asked:
            reply = call.model_copy(update={"messages": (), "passages": (), "retries": ()})
            # A full disk costs the next run its saving, and this one nothing.
            with suppress(sqlite3.Error):
                entry = [key, reply.model_dump_json()]
                self._database.execute("INSERT OR REPLACE INTO replies VALUES (?, ?)", entry)
