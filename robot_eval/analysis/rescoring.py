"""Stored responses under today's scorers, so that a baseline survives an upgrade."""

from collections.abc import Sequence

from robot_eval.analysis.comparison import Side
from robot_eval.analysis.results import ArmScores, read_rows
from robot_eval.analysis.review import ArmReview, overruled_scores
from robot_eval.assistant.judge import open_judge
from robot_eval.core.records import Row
from robot_eval.core.settings import Settings
from robot_eval.engines.store import Store
from robot_eval.scoring.scorer import Scorer, scorer_hash
from robot_eval.storage.folder import RunFolder


def rescore(sides: Sequence[Side], settings: Settings) -> list[Side]:
    """Replaces the scores of the sides that other scorers made, in memory, and gives those."""
    # The run may come from a machine whose cache was elsewhere.
    if settings.cache and not settings.cache.is_dir():
        settings = settings.model_copy(update={"cache": None})
    current = scorer_hash(settings)
    stale = [s for s in sides if s.manifest and s.manifest.hashes.get("scorers") != current]
    judge = open_judge(settings)
    for side in stale:
        folder = RunFolder(side.source)
        items, library = folder.items(), folder.library()
        scorer = Scorer(
            settings, Store(settings.cache), library=library, measures=settings.metrics, judge=judge
        )
        scores = side.results.scores = ArmScores()
        review = ArmReview()
        for _, row in read_rows(folder.results, Row):
            if row.arm == side.arm:
                documents = library.by_item.get(row.item, ())
                card = scorer.score(items[row.item], row, documents=documents)
                label = side.results.labels.get(row.key)
                scores.add(row.item, overruled_scores(card.scores, label))
                review.add(row.item, row.draw, row.outcome, card.scores, label)
        scores.corrections = review.corrections()
    return stale
