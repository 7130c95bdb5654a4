"""Correct: the main verdict on a reply to a question."""

import re

from robot_eval.scoring.abstention import is_abstention
from robot_eval.scoring.diagnosis import diagnosis
from robot_eval.scoring.models import Entailment
from robot_eval.scoring.recall import found_keywords, mentions
from robot_eval.scoring.reference import matches_reference
from robot_eval.scoring.score import UNLABELLED, Score, verdict
from robot_eval.scoring.words import tokenise
from robot_eval.suite.items import Item

_OPPOSITES = {"yes": "no", "no": "yes"}


def correct(item: Item, reply: str, entailment: Entailment) -> Score:
    """Judges a real answer by the first label that the item has."""
    if item.root_cause:
        return diagnosis(item, reply, entailment)
    if item.answers:
        return matches_reference(item, reply, entailment)
    return _by_keywords(item, reply) if item.expected else UNLABELLED


def rightly_abstains(reply: str) -> Score:
    declines = is_abstention(reply)
    action = "declines" if declines else "does not decline"
    return verdict(declines, f"The documents hold no answer, and the reply {action}.")


def _by_keywords(item: Item, reply: str) -> Score:
    found = found_keywords(item, reply)
    tally = f"{len(found)} of {len(item.expected)} keywords"
    if 2 * len(found) < len(item.expected):
        return Score(0.0, f"Only {tally}.")
    is_linked = any(not word.is_content and word.text not in _OPPOSITES for word in tokenise(reply))
    if len(found) > 2 and not is_linked:
        return Score(0.0, f"{tally}, but as a bare list.")
    telling = [keyword for keyword in item.expected if not mentions(item.question, keyword)]
    if telling and not any(keyword in found for keyword in telling):
        return Score(0.0, f"{tally}, but the question gives them all away.")
    wanted = item.expected[0][0].casefold()
    if wanted in _OPPOSITES and re.match(rf"(?i)\W*{_OPPOSITES[wanted]}\s*[,.:;!]", reply):
        return Score(0.0, f"{tally}, but the answer is {wanted}.")
    return Score(1.0, f"{tally}.")
