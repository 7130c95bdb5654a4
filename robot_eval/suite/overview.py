"""What a suite holds, for its author to hold against what they meant."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from robot_eval.suite.items import Item
from robot_eval.suite.loading import Suite

_MAX_LISTED = 12
# `check` runs no model, and a miss or a false alarm here changes no score.
_SAYS_THERE_IS_NO_ANSWER = re.compile(
    r"(?:unanswerable|unknown|no answer|no information|i do(?: not|n.t) know"
    r"|(?:it is |this is )?not (?:specified|stated|mentioned|documented|covered|given|found)"
    r"|can(?:no|.)t be answered)\W*"
    r"|(?=.{0,60}$)(?=.*(?:\bnot?\b|cannot|n.t\b)).*"
    r"(?:\b(?:in|by|from) (?:\w+ ){0,2}(?:manuals?|doc(?:s|uments?|umentation)|context|text)\W*"
    r"|(?:manuals?|doc(?:s|uments?|umentation)) do(?:es)?(?: not|n.t) \w+.*)",
    re.IGNORECASE,
)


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


def suite_warnings(suite: Suite) -> Iterator[str]:
    """What its author may not have meant."""
    if suite.passed_over:
        yield passing_over(suite.passed_over)
    yield from declining_answers(suite.items, suite.places.values())


def passing_over(unread: list[str]) -> str:
    return f"Passing over {', '.join(unread)}."


def declining_answers(items: Iterable[Item], places: Iterable[str]) -> Iterator[str]:
    """One message for the labels that say that there is no answer, if there are any."""
    found = [
        (where, label)
        for item, where in zip(items, places, strict=True)
        for label in (*item.answers, *item.root_cause, *(k[0] for k in item.expected))[:1]
        if not item.unanswerable and _SAYS_THERE_IS_NO_ANSWER.fullmatch(label.replace("_", " "))
    ]
    if found:
        others = f", like {len(found) - 1} more," if len(found) > 1 else ""
        yield (
            f"{found[0][0]}: {found[0][1]!r}{others} is taken for a fact that a reply must state. "
            "If the right reply is to decline, remove it and set unanswerable to true."
        )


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
