"""What a suite holds, for its author to hold against what they meant."""

import os
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from robot_eval.suite.loading import Suite

_MAX_LISTED = 12


def overview(suite: Suite) -> dict[str, str]:
    items = suite.items
    unlabelled = [suite.places[item.id] for item in items if not item.labels]
    with_documents = sum(bool(item.documents) for item in items)
    lines = {
        "items": str(len(items)),
        "clusters": str(len({item.cluster for item in items})),
        "categories": _counted(item.category for item in items),
        "splits": _counted(str(item.split) for item in items),
        "labels": _counted(label for item in items for label in item.labels),
        "unlabelled": f"{len(unlabelled)}, first at {unlabelled[0]}" if unlabelled else "",
        "with documents": str(with_documents or ""),
        "passed over": _listed(suite.passed_over),
    }
    return {name: line for name, line in lines.items() if line}


def missing_documents(suite: Suite) -> list[str]:
    """A message for each path that does not exist, at the first item that names it."""
    places: dict[Path, str] = {}
    for item in suite.items:
        for source in item.documents:
            if source.path:
                places.setdefault(source.path, suite.places[item.id])
    return [
        f"{where}: documents: {str(path)!r} does not exist. Paths start at the suite's folder."
        for path, where in places.items()
        # Path.exists raises for a name that is too long.
        if not os.path.exists(path)  # noqa: PTH110
    ]


def _counted(names: Iterable[str]) -> str:
    return _listed([f"{name} {count}" for name, count in Counter(names).most_common()])


def _listed(entries: list[str]) -> str:
    more = len(entries) - _MAX_LISTED
    return ", ".join(entries[:_MAX_LISTED]) + (f" and {more} more" if more > 0 else "")
