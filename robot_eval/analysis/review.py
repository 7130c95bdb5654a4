"""What people's labels make of an arm's scores."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import takewhile
from statistics import fmean
from typing import NamedTuple

import numpy as np

from robot_eval.core.answers import FAILED_OUTCOMES
from robot_eval.core.hashes import hash_of
from robot_eval.core.records import Row
from robot_eval.stats.correction import Correction, correction_of
from robot_eval.stats.means import Mean
from robot_eval.storage.labels import REVIEWED, Label

RowScores = Mapping[str, float | None]

# Where a row has one of these, its `correct` is that same grade.
_SAME_AS_CORRECT = ("diagnosis", "command")
# The kind of failure of a reply that only a person found wrong.
OVERRULED = "overruled"


class Reviewed(Mean):
    """A measure with people's labels taken in."""

    labelled: int
    # Of those, the random sample that corrects the mean. 0 where labels only overrule their rows.
    sampled: int
    # The judge's with the labels: with the sample, or else with all. None where it scored none.
    agreement: float | None
    # The judge's own mean.
    automatic: float | None


class _Graded(NamedTuple):
    item: str
    draw: int
    # The judge's, and a person's.
    score: float | None
    mark: float | None
    is_judged: bool
    sample: str | None


def queue_rank(item: str, draw: int) -> str:
    """The queue's order. It is the same for every arm and run, so that labels pair and carry."""
    return hash_of("review", item, draw)


def is_judged(measure: str, outcome: object, scores: RowScores) -> bool:
    """Code settles orders and rows without a reply, so the judge cannot err on those."""
    is_closed = str(outcome) in FAILED_OUTCOMES or scores.get("command") is not None
    return not is_closed and scores.get(measure) is not None


def overruled_scores(scores: RowScores, label: Label | None) -> RowScores:
    if not label:
        return scores
    marks = label.marks
    if "correct" in marks:
        same = [name for name in _SAME_AS_CORRECT if scores.get(name) is not None]
        marks |= dict.fromkeys(same, marks["correct"])
    return {**scores, **marks}


def overruled(row: Row, label: Label | None) -> Row:
    """A copy of the row as the label has it."""
    if not label or (scores := overruled_scores(row.scores, label)) == row.scores:
        return row
    failure = OVERRULED if row.failure in (None, "hallucination") else row.failure
    if scores.get("hallucinated"):
        failure = "hallucination"
    is_weak = scores.get("correct") == 0 or scores.get("hallucinated")
    changed = [name for name, score in scores.items() if score != row.scores.get(name)]
    explanations = dict.fromkeys(changed, "A person overruled the judge.")
    for name in filter(row.explanations.get, changed):
        explanations[name] += f" It had said: {row.explanations[name]}"
    return row.model_copy(
        update={
            "scores": scores,
            "explanations": row.explanations | explanations,
            "unsupported_claims": row.unsupported_claims if scores.get("hallucinated") else (),
            "failure": failure if is_weak else None,
            "retrieval_fault": row.retrieval_fault if is_weak else None,
        }
    )


class ArmReview:
    """The judge's scores of one arm, beside the labels on them."""

    def __init__(self) -> None:
        self._rows: dict[str, list[_Graded]] = {measure: [] for measure in REVIEWED}

    def add(
        self, item: str, draw: int, outcome: object, scores: RowScores, label: Label | None
    ) -> None:
        marks, sample = (label.marks, label.sample) if label else ({}, None)
        for measure, rows in self._rows.items():
            score, mark = scores.get(measure), marks.get(measure)
            if score is not None or mark is not None:
                judged = is_judged(measure, outcome, scores)
                rows.append(_Graded(item, draw, score, mark, judged, sample))

    def corrections(self) -> dict[str, Correction]:
        found = {measure: self._correction(measure) for measure in self.labelled_measures()}
        return {measure: its for measure, its in found.items() if its}

    def labelled_measures(self) -> list[str]:
        return [name for name, rows in self._rows.items() if any(r.mark is not None for r in rows)]

    def reviewed(self, measure: str, mean: Mean, correction: Correction | None) -> Reviewed:
        rows = self._rows[measure]
        labelled = [row for row in rows if row.mark is not None]
        is_partial = correction and correction.sampled < correction.judged
        checked = self._sample(measure) if is_partial else labelled
        agreed = [(row.score >= 0.5) == row.mark for row in checked if row.score is not None]
        by_item = defaultdict(list)
        for row in rows:
            if row.score is not None:
                by_item[row.item].append(row.score)
        return Reviewed(
            **mean.model_dump(),
            labelled=len(labelled),
            sampled=correction.sampled if correction else 0,
            agreement=fmean(agreed) if agreed else None,
            automatic=fmean(map(fmean, by_item.values())) if by_item else None,
        )

    def _sample(self, measure: str) -> set[_Graded]:
        judged = [row for row in self._rows[measure] if row.is_judged]
        if all(row.mark is not None for row in judged):
            return set(judged)
        # Behind a gap in the queue, something other than chance decided which rows have labels.
        queue = sorted(judged, key=lambda row: queue_rank(row.item, row.draw))
        drawn = [*takewhile(lambda row: row.sample, queue)]
        drawn += (row for row in judged if row.sample == "random")
        return {row for row in drawn if row.mark is not None}

    def _correction(self, measure: str) -> Correction | None:
        rows, sample = self._rows[measure], self._sample(measure)
        return correction_of(
            [row.item for row in rows],
            np.array([row.score for row in rows], float),
            np.array([row.mark for row in rows], float),
            judged=np.array([row.is_judged for row in rows]),
            sampled=np.array([row in sample for row in rows]),
        )
