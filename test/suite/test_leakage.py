import pytest

from robot_eval.suite.exchanges import Exchange
from robot_eval.suite.items import Item
from robot_eval.suite.leakage import leaked_items

TRAINED = [
    Exchange("What is the top turning rate of an OKS robot?", "1.0 rad/s."),
    Exchange("Send OKS-07 to rack 1.", "navigate(target=OKS-07, destination=rack 1)"),
]


@pytest.mark.parametrize(
    ("question", "leak"),
    [
        ("what is the TOP turning rate of an OKS  robot", "exact"),
        ("What is the top turning rate of the OKS robot?", "near"),
        ("Of an OKS robot, what is the top turning rate?", "near"),
        ("Send OKS-42 to rack 12.", "near"),
        ("How quickly can a robot spin on the spot?", None),
        ("What is the rated payload of an OKS robot?", None),
    ],
)
def test_an_item_leaks_where_training_asks_it_in_nearly_the_same_words(question, leak):
    leaks = leaked_items([Item(id="item", question=question)], TRAINED)
    assert leaks == ({"item": leak} if leak else {})


def test_nothing_leaks_without_training_data():
    assert leaked_items([Item(question="Why?")], []) == {}
