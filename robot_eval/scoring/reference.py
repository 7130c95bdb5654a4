"""Whether a reply gives one of the reference answers."""

from robot_eval.scoring.models import Entailment
from robot_eval.scoring.recall import asserts
from robot_eval.scoring.score import Score, verdict
from robot_eval.suite.items import Item


def matches_reference(item: Item, reply: str, entailment: Entailment) -> Score:
    return verdict(asserts(reply, item.answers), f"The reference is {item.answers[0]}.")
