"""The scores of which less is better."""

from collections.abc import Mapping

from robot_eval.core.decision_settings import ScorerSettings

_BUILT_IN = ("hallucinated", "wrong_dispatch", "abstained")


def lower_is_better(scorers: Mapping[str, ScorerSettings]) -> tuple[str, ...]:
    return (*_BUILT_IN, *(name for name, scorer in scorers.items() if scorer.lower_is_better))
