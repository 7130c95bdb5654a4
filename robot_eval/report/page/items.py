"""Every item and draw as compact data, which `assets/explorer.js` renders a page at a time."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import Any, Generic, TypeVar

from robot_eval.analysis.labelling import content_of, fingerprint
from robot_eval.analysis.review import overruled
from robot_eval.analysis.summary import Summary
from robot_eval.analysis.titles import title_of
from robot_eval.core import topics
from robot_eval.core.answers import FAILED_OUTCOMES, FINDING, NOT_IN_DOCUMENT, Parse
from robot_eval.core.records import DrawKey, Row, Timing
from robot_eval.report.names import about, fault, spaced
from robot_eval.report.page.claims import split_at_claims
from robot_eval.report.page.review import ReviewQueue
from robot_eval.report.text import visible
from robot_eval.storage.folder import RunFolder
from robot_eval.storage.journal import read_journal
from robot_eval.suite.items import Item, ParseLabel

T = TypeVar("T", bound=Hashable)

_STATUSES = {
    "clarify": "asks back",
    "rejected": "refuses",
    "not_a_command": "takes it for no order",
}


class _Numbering(dict[T, int], Generic[T]):
    """Gives each value a number when it is first looked up, so that it is stored once."""

    def __missing__(self, value: T) -> int:
        number = self[value] = len(self)
        return number


class _Shared:
    """What many rows have in common. Text 0 is empty."""

    def __init__(self) -> None:
        self.texts: _Numbering[str] = _Numbering({"": 0})
        self.passages: _Numbering[tuple[int, int, int]] = _Numbering()
        self.measures: _Numbering[str] = _Numbering()
        self.faults: _Numbering[str] = _Numbering()


def item_data(summary: Summary, folder: RunFolder, review: ReviewQueue) -> dict[str, Any]:
    """The rows are as people's labels have them."""
    items, shared, times = folder.items(), _Shared(), _times(folder)
    contents = {name: content_of(item) for name, item in items.items()}
    draws: dict[tuple[str, str], list[Any]] = defaultdict(list)
    noted: dict[str, set[str]] = defaultdict(set)
    for stored in folder.rows():
        row = overruled(stored, label := review.labels.get(stored.key))
        head = row.draw, fingerprint(contents[row.item], row), review.add(stored)
        draws[row.item, row.arm].append((*head, *_draw(row, shared, times.get(row.key, ()))))
        marked = ["labelled"] * bool(label) + [f"overruled-{row.arm}"] * (row is not stored)
        for key in (*_traits(row), *marked):
            noted[key].add(row.item)
    noted["timed"] = {item for item, _, _ in times}
    noted["unleaked"] = items.keys() - summary.leaked.keys() if summary.leaked else set()
    entries = [
        [*_item(item, shared.texts), [sorted(draws[name, arm]) for arm in summary.arms]]
        for name, item in items.items()
    ]
    place, lower = {name: number for number, name in enumerate(items)}, summary.lower_is_better
    finding = shared.texts[FINDING]
    return {
        "arms": list(summary.arms),
        "measures": [(m, title_of(m), m in lower, about(m, lower)) for m in shared.measures],
        "faults": [(kind, *fault(kind), kind in FAILED_OUTCOMES) for kind in shared.faults],
        "texts": [visible(text) for text in shared.texts],
        "passages": list(shared.passages),
        # The passages that an arm wrote itself, which are no evidence.
        "findings": [number for its, number in shared.passages.items() if its[0] == finding],
        "declining": NOT_IN_DOCUMENT,
        "items": entries,
        "sets": [
            [key, visible(label), sorted(place[name] for name in members if name in place)]
            for key, label, members in _sets(summary, noted)
        ],
        **review.data(place, list(summary.arms)),
    }


def _times(folder: RunFolder) -> dict[DrawKey, list[str]]:
    times = defaultdict(list)
    for entry in read_journal(folder.journal, topics.TIMINGS):
        its = Timing.model_validate_json(entry.data)
        times[its.key].append(f"{its.total_ms:,.0f} ms, first token at {its.ttft_ms:,.0f} ms")
    return times


def _item(item: Item, texts: _Numbering[str]) -> list[Any]:
    labels = {
        "said before": "\n".join(item.history),
        "unanswerable": "the documents hold no answer" * item.unanswerable,
        "right reading": _written(item.parse),
        "root cause": " / ".join(item.root_cause),
        "answer": " / ".join(item.answers),
        "keywords": "; ".join(" / ".join(keyword) for keyword in item.expected),
        "source": item.source_passage or "",
    }
    return [
        texts[item.id],
        texts[item.question],
        texts[item.category],
        texts[item.difficulty or ""],
        [texts[tag] for tag in item.tags],
        [(texts[name], texts[label]) for name, label in labels.items() if label],
    ]


def _draw(row: Row, shared: _Shared, times: Iterable[str]) -> tuple[Any, ...]:
    texts, passages, measures = shared.texts, shared.passages, shared.measures
    parts, unplaced = split_at_claims(row.response, row.unsupported_claims)
    shown = [passage for call in row.trace.calls for passage in call.passages]
    numbers = (passages[texts[p.source], texts[p.title], texts[p.text]] for p in shown)
    faults = row.outcome != "answered" and row.outcome, row.failure, row.retrieval_fault
    notes = [("unsupported", claim) for claim in unplaced] + [
        ("error", row.trace.error or ""),
        ("timed alone", "\n".join(times)),
        ("read as", _written(row.parse)),
        ("tool calls", "\n".join(str(c) for call in row.trace.calls for c in call.tool_calls)),
        ("model alone", _written(row.raw_parse) if row.raw_parse != row.parse else ""),
    ]
    return (
        [shared.faults[kind] for kind in faults if kind],
        [texts[part] for part in parts],
        [(texts[name], texts[note]) for name, note in notes if note],
        [
            (measures[name], score and _rounded(score), texts[row.explanations.get(name, "")])
            for name, score in row.scores.items()
            if score is not None or name in row.explanations
        ],
        list(dict.fromkeys(numbers)),
    )


def _written(parse: Parse | ParseLabel | None) -> str:
    if parse is None:
        return ""
    return "\n".join(map(_in_words, parse.commands)) or _STATUSES[parse.status]


def _in_words(value: Any, name: str = "") -> str:
    """A command or a part of one, such as 'stop, zone zone_b, emergency'."""
    if isinstance(value, dict):
        parts = sorted(value.items(), key=lambda part: part[0] != "action")
        return ", ".join(filter(None, (_in_words(its, str(key)) for key, its in parts)))
    if isinstance(value, bool):
        return spaced(name) * value
    if name == "action":
        return spaced(str(value))
    text = " and ".join(map(str, value)) if isinstance(value, list) else str(value)
    return f"{spaced(name)} {text}"


def _rounded(score: float) -> float:
    """Never to 0 or 1, which the filters tell from all other scores."""
    return 1 if score == 1 else min(0.99, max(0.01, round(score, 2)))


def _traits(row: Row) -> Iterator[str]:
    if (correct := row.scores.get("correct")) is not None:
        yield from ["right", f"right-{row.arm}"] if correct else ["wrong", f"wrong-{row.arm}"]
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
    for arm in summary.arms:
        both = noted[f"right-{arm}"] & noted[f"wrong-{arm}"]
        yield f"flips-{arm}", f"Right in some draws of {arm}, wrong in others", both
    yield "labelled", "Labelled by a person", noted["labelled"]
    for arm in summary.arms:
        yield (
            f"overruled-{arm}",
            f"A person overruled the judge on {arm}",
            noted[f"overruled-{arm}"],
        )
    yield "timed", "Timed alone", noted["timed"]
    yield "unsupported", "With an unsupported claim", noted["unsupported"]
    yield "dispatch", "With a wrong dispatch", noted["dispatch"]
    yield "failed", "With no reply", noted["failed"]
    yield "leaked", "Also in the training data", summary.leaked
    yield "unleaked", "Not in the training data", noted["unleaked"]
    for change in summary.changes:
        step = f"{change.before} to {change.after}"
        yield f"fixed-{change.after}", f"Fixed from {step}", change.fixed
        yield f"broke-{change.after}", f"Broken from {step}", change.broke
        yield f"remain-{change.after}", f"Still wrong from {step}", change.remain
    for number, remedy in enumerate(summary.remedies, start=1):
        members = [name for cluster in remedy.clusters.values() for name in cluster]
        yield f"remedy-{number}", remedy.advice, members
