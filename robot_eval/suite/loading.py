"""Suites by name or by file."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from robot_eval.core.errors import InputError
from robot_eval.core.files import read_jsonl, read_yaml
from robot_eval.core.settings import REFERENCE
from robot_eval.core.validation import suggest, validated
from robot_eval.suite.items import Item

SHIPPED_SUITES = {
    "core": ("core",),
    "capstone": ("core", "capstone"),
    "full": ("core", "capstone", "full"),
    "dev": ("dev",),
}


def load_suite(suite: str) -> list[Item]:
    items: dict[str, Item] = {}
    for path in _files(suite):
        for where, entry in read_entries(path):
            item = validated(Item, entry, where)
            if item.id in items:
                raise InputError(f"{where}: repeats item '{item.id}'. Give each its own id.")
            items[item.id] = item
    if not items:
        raise InputError(f"{suite} holds no items. Add one with a question.")
    return list(items.values())


def read_entries(path: Path) -> Iterator[tuple[str, Any]]:
    """The file's entries before validation, each with its place for use in messages."""
    suffix = path.suffix.lower()
    if suffix == ".jsonl":
        yield from read_jsonl(path)
    elif suffix in (".yaml", ".yml"):
        entries = read_yaml(path) or []
        if not isinstance(entries, list):
            raise InputError(f"{path} is not a list. Start each item with '- question:'.")
        yield from ((f"{path}, item {n}", entry) for n, entry in enumerate(entries, start=1))
    else:
        raise InputError(f"{path} is not a known format. Save it as .yaml or .jsonl.")


def _files(suite: str) -> list[Path]:
    if suite in SHIPPED_SUITES:
        return [REFERENCE / "suites" / f"{part}.yaml" for part in SHIPPED_SUITES[suite]]
    if not Path(suite).suffix:
        raise InputError(f"Unknown suite '{suite}'. {suggest(suite, SHIPPED_SUITES)}")
    return [Path(suite)]
