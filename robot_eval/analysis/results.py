"""An arm's scores by item, from a run's rows or from any file of such rows."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from statistics import fmean
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, Field

from robot_eval.analysis.review import ArmReview, overruled_scores
from robot_eval.core.answers import FAILED_OUTCOMES, OwnCalls
from robot_eval.core.errors import InputError
from robot_eval.core.files import stream_jsonl
from robot_eval.core.hashes import hash_of
from robot_eval.core.records import DrawKey
from robot_eval.core.validation import validated
from robot_eval.stats.contrasts import Contrast, contrast
from robot_eval.stats.correction import Correction, corrected_contrast, corrected_mean
from robot_eval.stats.means import Mean, mean_of
from robot_eval.storage.labels import Label

RowT = TypeVar("RowT", bound=BaseModel)


class ArmScores:
    def __init__(self) -> None:
        # By measure, then by item.
        self.draws: dict[str, dict[str, list[float]]] = {}
        # By measure, where a random sample of its rows has people's labels.
        self.corrections: dict[str, Correction] = {}

    def add(self, item: str, scores: Mapping[str, float | None]) -> None:
        for measure, score in scores.items():
            by_item = self.draws.setdefault(measure, {})
            if score is not None:
                by_item.setdefault(item, []).append(score)

    def by_item(self, measure: str, items: Iterable[str] | None = None) -> dict[str, float]:
        draws = self.draws.get(measure, {})
        return {i: fmean(draws[i]) for i in (draws if items is None else items) if i in draws}

    def mean(self, measure: str, cluster_of: Mapping[str, str]) -> Mean:
        if correction := self.corrections.get(measure):
            return corrected_mean(self.by_item(measure), correction, cluster_of)
        return mean_of(self.by_item(measure), cluster_of)

    def minus(
        self,
        other: "ArmScores",
        measure: str,
        cluster_of: Mapping[str, str],
        items: Iterable[str] | None = None,
    ) -> Contrast:
        """Corrected where both arms have a sample of labels."""
        before, after = other.by_item(measure, items), self.by_item(measure)
        theirs, ours = other.corrections.get(measure), self.corrections.get(measure)
        if theirs and ours:
            return corrected_contrast(before, after, (theirs, ours), cluster_of)
        return contrast(before, after, cluster_of)


class ArmResults:
    def __init__(self) -> None:
        self.scores = ArmScores()
        self.cluster_of: dict[str, str] = {}
        self.category_of: dict[str, str | None] = {}
        # By item and draw, a hash of the reply, or None where the row holds none.
        self.replies: dict[tuple[str, int], str | None] = {}
        # The rows for which no model ran.
        self.stored = 0
        self.has_replied = False
        # People's, of the whole run. `scores` already holds them.
        self.labels: Mapping[DrawKey, Label] = {}


class _Call(BaseModel):
    stored: bool = False


class _Trace(BaseModel):
    calls: list[_Call] = Field(default_factory=list)


class _Row(BaseModel, coerce_numbers_to_str=True):
    item: str
    arm: str
    draw: int = 0
    cluster: str | None = None
    category: str | None = None
    scores: dict[str, Annotated[float, Field(ge=0, le=1)] | None]
    outcome: Any = None
    response: Any = None
    parse: Any = None
    raw_parse: Any = None
    own_calls: OwnCalls | None = None
    trace: _Trace | None = None

    @property
    def reply(self) -> str | None:
        calls = self.own_calls and self.own_calls.identity
        said = self.outcome, self.response, self.parse, self.raw_parse, calls
        return None if self.response is None else hash_of(said)


def read_rows(path: Path, kind: type[RowT]) -> Iterator[tuple[str, RowT]]:
    return ((where, validated(kind, entry, where)) for where, entry in stream_jsonl(path))


def read_results(path: Path, labels: Mapping[DrawKey, Label]) -> dict[str, ArmResults]:
    reviews: dict[str, ArmReview] = defaultdict(ArmReview)
    arms: dict[str, ArmResults] = defaultdict(ArmResults)
    clusters: dict[str, str] = {}
    for where, row in read_rows(path, _Row):
        arm, cluster = arms[row.arm], row.cluster or row.item
        if (row.item, row.draw) in arm.replies:
            raise InputError(
                f"{where}: repeats draw {row.draw} of item {row.item!r} by {row.arm}. "
                "Remove one, or number the draws."
            )
        if clusters.setdefault(row.item, cluster) != cluster:
            raise InputError(f"{where}: puts item {row.item!r} in a second cluster. Give it one.")
        label = labels.get((row.item, row.arm, row.draw))
        arm.scores.add(row.item, overruled_scores(row.scores, label))
        if labels:
            reviews[row.arm].add(row.item, row.draw, row.outcome, row.scores, label)
        arm.cluster_of[row.item], arm.category_of[row.item] = cluster, row.category
        arm.replies[row.item, row.draw] = row.reply
        arm.has_replied |= str(row.outcome) not in FAILED_OUTCOMES
        arm.stored += bool(row.trace and any(call.stored for call in row.trace.calls))
    if not arms:
        raise InputError(f"{path} holds no rows. Give the results of a run.")
    for name, review in reviews.items():
        arms[name].labels, arms[name].scores.corrections = labels, review.corrections()
    return dict(arms)
