import pytest

from robot_eval.core.answers import Answer
from robot_eval.core.settings import Settings
from robot_eval.engines.store import Store
from robot_eval.scoring.scorer import Scorer
from robot_eval.suite.items import Item


@pytest.fixture(scope="session")
def scorer():
    """The real judges, with the example site as evidence."""
    return Scorer(Settings(), Store())


@pytest.fixture(scope="session")
def card(scorer):
    """Scores a reply to an item that is given by its fields."""

    def score(reply, *, context=None, **fields):
        answer = reply if isinstance(reply, Answer) else Answer(outcome="answered", response=reply)
        return scorer.score(Item(**fields), answer, context=context)

    return score
