"""Suites by name or by file."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from robot_eval.core.errors import InputError
from robot_eval.core.settings import REFERENCE
from robot_eval.core.validation import suggest, validated
from robot_eval.suite.formats import read_entries
from robot_eval.suite.items import Item, anchored_item
from robot_eval.suite.splits import with_splits

SHIPPED_SUITES = {
    "core": ("core",),
    "capstone": ("core", "capstone"),
    "full": ("core", "capstone", "full", "state"),
    "dev": ("dev",),
}


@dataclass(frozen=True)
class Suite:
    items: list[Item]
    # By item id, the file and row, for use in messages.
    places: dict[str, str]
    # The sheets, columns and fields that were not read.
    passed_over: list[str]


def load_suite(suite: str | None) -> list[Item]:
    return read_suite(suite).items


def _named(suite: str | None) -> str:
    if suite is None:
        raise InputError(
            "There is no suite for this material. Set suite to a file of your questions, "
            "or to capstone for the example warehouse's."
        )
    return suite


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Reading makes no cycles, and the search for them grows faster than the suite."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_collector_paused()
def read_suite(suite: str | None) -> Suite:
    items: list[Item] = []
    places: dict[str, str] = {}
    passed_over: list[str] = []
    for path in _files(_named(suite)):
        entries = read_entries(path, tuple(Item.model_fields))
        passed_over += entries.passed_over
        folder = path.absolute().parent
        for where, entry in entries.rows:
            item = validated(Item, anchored_item(entry, folder), where)
            if item.id in places:
                raise InputError(
                    f"{where}: repeats item {item.id!r} of {places[item.id]}. "
                    "Remove one, or give each its own id."
                )
            items.append(item)
            places[item.id] = where
    if not items:
        raise InputError(f"{suite} holds no items. Add one with a question.")
    return Suite(with_splits(items, places.values()), places, passed_over)


def _files(suite: str) -> list[Path]:
    if suite in SHIPPED_SUITES:
        return [REFERENCE / "suites" / f"{part}.yaml" for part in SHIPPED_SUITES[suite]]
    if not Path(suite).suffix:
        raise InputError(f"Unknown suite '{suite}'. {suggest(suite, SHIPPED_SUITES)}")
    return [Path(suite)]
