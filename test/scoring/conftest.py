import pytest

from robot_eval.core.answers import Answer
from robot_eval.core.settings import Settings
from robot_eval.engines.store import Store
from robot_eval.scoring.scorer import Scorer
from robot_eval.suite.items import Item


@pytest.fixture(scope="session")
def scorer():
    """The real judge, with the example site as evidence. The other worker has the other core."""
    return Scorer(Settings(engine={"threads": 1}), Store())


@pytest.fixture(scope="session")
def card(scorer):
    """Scores a reply to an item that is given by its fields."""

    def score(reply, *, context=None, measures=(), **fields):
        answer = reply if isinstance(reply, Answer) else Answer(outcome="answered", response=reply)
        return scorer.score(Item(**fields), answer, context=context, measures=measures)

    return score


@pytest.fixture(scope="session")
def measured(card):
    """One measure's value, which spares the judge the others."""
    return lambda name, reply, **fields: card(reply, measures=[name], **fields).scores[name]
