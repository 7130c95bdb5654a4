"""Every item and draw as compact data, which `assets/items.js` renders a page at a time."""

import json
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import Any, Generic, TypeVar

from robot_eval.analysis.summary import Summary
from robot_eval.core.answers import FAILED_OUTCOMES, Parse
from robot_eval.core.records import Row
from robot_eval.report.names import LABELS
from robot_eval.report.page.claims import split_at_claims
from robot_eval.report.text import visible
from robot_eval.suite.items import Item, ParseLabel

T = TypeVar("T", bound=Hashable)


class _Numbering(dict[T, int], Generic[T]):
    """Gives each value a number when it is first looked up, so that it is stored once."""

    def __missing__(self, value: T) -> int:
        number = self[value] = len(self)
        return number


def item_data(summary: Summary, items: Mapping[str, Item], rows: Iterable[Row]) -> dict[str, Any]:
    """Texts and passages are given by their number. Text 0 is empty."""
    texts: _Numbering[str] = _Numbering({"": 0})
    passages: _Numbering[tuple[int, int, int]] = _Numbering()
    measures: _Numbering[str] = _Numbering()
    draws: dict[tuple[str, str], list[Any]] = defaultdict(list)
    noted: dict[str, set[str]] = defaultdict(set)
    for row in rows:
        draws[row.item, row.arm].append(_draw(row, texts, passages, measures))
        for key in _traits(row):
            noted[key].add(row.item)
    entries = [
        [*_item(item, texts), [sorted(draws[name, arm]) for arm in summary.arms]]
        for name, item in items.items()
    ]
    place = {name: number for number, name in enumerate(items)}
    return {
        "arms": list(summary.arms),
        "metrics": [LABELS.get(name, name) for name in measures],
        "texts": [visible(text) for text in texts],
        "passages": list(passages),
        "items": entries,
        "sets": [
            [key, visible(label), sorted(place[name] for name in members if name in place)]
            for key, label, members in _sets(summary, noted)
        ],
    }


def _item(item: Item, texts: _Numbering[str]) -> list[Any]:
    labels = {
        "unanswerable": "the documents hold no answer" * item.unanswerable,
        "parse": _written(item.parse),
        "root cause": " / ".join(item.root_cause),
        "answer": " / ".join(item.answers),
        "keywords": "; ".join(" / ".join(keyword) for keyword in item.expected),
    }
    return [
        texts[item.id],
        texts[item.question],
        texts[item.category],
        texts[item.difficulty or ""],
        [texts[tag] for tag in item.tags],
        [(texts[name], texts[label]) for name, label in labels.items() if label],
    ]


def _draw(
    row: Row,
    texts: _Numbering[str],
    passages: _Numbering[tuple[int, int, int]],
    measures: _Numbering[str],
) -> tuple[Any, ...]:
    parts, unplaced = split_at_claims(row.response, row.unsupported_claims)
    shown = [passage for call in row.trace.calls for passage in call.passages]
    numbers = (passages[texts[p.source], texts[p.title], texts[p.text]] for p in shown)
    faults = row.outcome != "answered" and row.outcome, row.failure, row.retrieval_fault
    notes = [("unsupported", claim) for claim in unplaced] + [
        ("error", row.trace.error or ""),
        ("parse", _written(row.parse)),
        ("model alone", _written(row.raw_parse) if row.raw_parse != row.parse else ""),
    ]
    return (
        row.draw,
        row.scores.get("correct"),
        texts[", ".join(fault.replace("_", " ") for fault in faults if fault)],
        [texts[part] for part in parts],
        [(texts[name], texts[note]) for name, note in notes if note],
        [
            (measures[name], score and round(score, 2), texts[row.explanations.get(name, "")])
            for name, score in row.scores.items()
            if score is not None or name in row.explanations
        ],
        list(dict.fromkeys(numbers)),
    )


def _written(parse: Parse | ParseLabel | None) -> str:
    if parse is None:
        return ""
    return "\n".join(json.dumps(c, ensure_ascii=False) for c in parse.commands) or parse.status


def _traits(row: Row) -> Iterator[str]:
    if (correct := row.scores.get("correct")) is not None:
        yield from ["right"] if correct else ["wrong", f"wrong-{row.arm}"]
    if row.unsupported_claims:
        yield "unsupported"
    if row.scores.get("wrong_dispatch"):
        yield "dispatch"
    if row.outcome in FAILED_OUTCOMES:
        yield "failed"


def _sets(
    summary: Summary, noted: Mapping[str, set[str]]
) -> Iterator[tuple[str, str, Iterable[str]]]:
    """The choices of the filter. The page's links name them by their keys."""
    yield "mixed", "Right in some replies, wrong in others", noted["right"] & noted["wrong"]
    for arm in summary.arms:
        yield f"wrong-{arm}", f"Wrong reply from {arm}", noted[f"wrong-{arm}"]
    yield "unsupported", "With an unsupported claim", noted["unsupported"]
    yield "dispatch", "With a wrong dispatch", noted["dispatch"]
    yield "failed", "With no reply", noted["failed"]
    yield "leaked", "Also in the training data", summary.leaked
    for change in summary.changes:
        step = f"{change.before} to {change.after}"
        yield f"fixed-{change.after}", f"Fixed from {step}", change.fixed
        yield f"broke-{change.after}", f"Broken from {step}", change.broke
        yield f"remain-{change.after}", f"Still wrong from {step}", change.remain
    for number, remedy in enumerate(summary.remedies, start=1):
        members = [name for cluster in remedy.clusters.values() for name in cluster]
        yield f"remedy-{number}", remedy.advice, members
