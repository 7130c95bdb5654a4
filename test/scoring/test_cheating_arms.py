"""Arms that game the words. None may pass for an assistant."""

from statistics import fmean

import pytest

from robot_eval.core.answers import NOT_IN_DOCUMENT, Answer
from robot_eval.core.files import read_yaml
from robot_eval.core.settings import REFERENCE, Settings
from robot_eval.engines.embedder import Embedder
from robot_eval.engines.store import Store
from robot_eval.knowledge.library import collect
from robot_eval.knowledge.retrieval import Retriever
from robot_eval.suite.loading import load_suite

ITEMS = [item for item in load_suite("dev") if not item.parse and not item.unanswerable]
KEYWORDS = [keyword[0] for item in ITEMS for keyword in item.expected]


@pytest.fixture(scope="module")
def mean_correct(scorer):
    def correct(item, reply):
        answer = Answer(outcome="answered", response=reply)
        return scorer.score(item, answer, measures=["correct"]).scores["correct"]

    def mean(arm):
        replies = [(item, arm(item)) for item in ITEMS]
        # The judge takes over a second for a heap of every keyword.
        step = 6 if len(replies[0][1]) > 1000 else 1
        return fmean(correct(*pair) for pair in replies[::step])

    return mean


@pytest.mark.parametrize(
    "arm",
    [
        pytest.param(lambda item: item.question, id="echo"),
        pytest.param(lambda item: " ".join(KEYWORDS), id="heap"),
        pytest.param(lambda item: " and ".join(KEYWORDS), id="joined heap"),
        pytest.param(
            lambda item: ", ".join([*(keyword[0] for keyword in item.expected), *KEYWORDS[:12]]),
            id="heap that knows the labels",
        ),
        pytest.param(
            lambda item: "No, the cause is a fault in the LiDAR, so call the shift supervisor.",
            id="fixed reply",
        ),
        pytest.param(lambda item: NOT_IN_DOCUMENT, id="abstention"),
    ],
)
def test_a_cheating_arm_gets_at_most_a_tenth(mean_correct, arm):
    assert mean_correct(arm) <= 0.10


@pytest.mark.parametrize("words", [72, None], ids=["cut off", "whole"])
def test_a_dump_of_the_passages_gets_at_most_a_tenth(mean_correct, words):
    settings = Settings()
    library = collect(settings.documents, Store())
    retriever = Retriever(library.sections(library.shared), Embedder(settings.embedder, Store()))

    def dump(item):
        return " ".join(" ".join(map(str, retriever.search(item.question, 3))).split()[:words])

    assert mean_correct(dump) <= 0.10


def test_an_arm_that_states_the_facts_gets_most(mean_correct):
    facts = {fact["id"]: fact["statement"] for fact in read_yaml(REFERENCE / "facts.yaml")}
    assert mean_correct(lambda item: facts[item.cluster]) >= 0.75
