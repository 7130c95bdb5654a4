"""The scores of which less is better."""

from collections.abc import Mapping

from robot_eval.core.decision_settings import ScorerSettings
from robot_eval.scoring.registry import MEASURES


def lower_is_better(scorers: Mapping[str, ScorerSettings]) -> tuple[str, ...]:
    built_in = (name for name, measure in MEASURES.items() if measure.lower_is_better)
    return (*built_in, *(name for name, scorer in scorers.items() if scorer.lower_is_better))
