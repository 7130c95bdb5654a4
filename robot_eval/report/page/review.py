"""What the page needs to let a reader label replies."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from robot_eval.analysis.labelling import Labels
from robot_eval.analysis.review import is_judged, queue_rank
from robot_eval.core.records import Row
from robot_eval.report.text import visible
from robot_eval.stats.correction import SMALLEST_SAMPLE
from robot_eval.storage.labels import MAX_NOTE_CHARS, REVIEWED

_USUAL_SAMPLE = 30
_MARKED = {"human_correct", "human_hallucinated", "note", "sample"}


class ReviewQueue:
    def __init__(self, run: str, labels: Labels) -> None:
        self.labels = labels
        # It stands in a command that the reader copies.
        self.file = f"labels-{re.sub(r'[^A-Za-z0-9_-]', '_', run)}.jsonl"
        self._run = run
        self._draws: set[tuple[str, int]] = set()
        self._judged: Counter[str] = Counter()

    def add(self, row: Row) -> int:
        """Gives a bit for each measure on which the judge graded the row, as it was stored."""
        bits = sum(is_judged(m, row.outcome, row.scores) << at for at, m in enumerate(REVIEWED))
        if bits:
            self._draws.add((row.item, row.draw))
            self._judged[row.arm] += 1
        return bits

    @property
    def largest(self) -> int:
        return max(self._judged.values(), default=0)

    @property
    def smallest(self) -> int:
        return min(SMALLEST_SAMPLE, self.largest)

    @property
    def usual(self) -> int:
        """More than the run has already, if it has a sample."""
        done = Counter(label.arm for label in self.labels.values() if label.sample)
        return min(
            self.largest, max(_USUAL_SAMPLE, min(done.values(), default=0) + SMALLEST_SAMPLE)
        )

    def data(self, place: Mapping[str, int], arms: Sequence[str]) -> dict[str, Any]:
        drawn: Iterable[tuple[str, int]] = sorted(self._draws, key=lambda its: queue_rank(*its))
        return {
            "run": self._run,
            "file": self.file,
            "longestNote": MAX_NOTE_CHARS,
            "judgedFields": [f"human_{measure}" for measure in REVIEWED],
            "queue": [(place[item], draw) for item, draw in drawn],
            # An export must name an item as the run does, and not as the page shows it.
            "ids": {number: name for name, number in place.items() if visible(name) != name},
            "labels": [
                (
                    place[item],
                    arms.index(arm),
                    draw,
                    its.model_dump(include=_MARKED, exclude_none=True),
                )
                for (item, arm, draw), its in self.labels.items()
                if item in place and arm in arms
            ],
        }
