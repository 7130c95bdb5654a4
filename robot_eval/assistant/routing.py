"""Tells a question from an order by the text alone, with one rule for every arm."""

import re

from robot_eval.commands.clauses import Clause, read_clauses
from robot_eval.commands.interpretation import MAX_ORDER_CHARACTERS
from robot_eval.commands.moods import is_imperative
from robot_eval.commands.site import Site
from robot_eval.core.answers import Task

_ERROR_CODE = re.compile(r"\b[A-Z]{2,}(?:_[A-Z]{2,})+\b")
# What a terse question is about: "max payload", "lidar range".
_TOPIC = re.compile(
    r"\b(?:max|maximum|min|minimum|top|rated|rating|limits?|thresholds?|capacity|range|size|weight"
    r"|rate|interval|causes?|meaning|difference|procedure|steps|specs?|ratio|type|vs|versus)\b"
)


def route(text: str, site: Site) -> Task:
    """Doubt leans to an order: one that the model takes for `none` is then answered anyway."""
    if len(text) > MAX_ORDER_CHARACTERS:
        return "question"
    clauses = read_clauses(text, site.lexicon)
    moods = [clause.mood for clause in clauses]
    if any(_orders_robots(clause, site) for clause in clauses):
        return "order"
    # After a symptom, "what is wrong with R?" and "is R broken?" call for a diagnosis.
    symptom = _ERROR_CODE.search(text) or moods.count("statement") > 1
    if "enquiry" in moods and "question" not in moods and not symptom:
        return "order"
    asks = "question" in moods or "enquiry" in moods or ("?" in text and moods[-1:] != ["order"])
    names_nothing = not any(re.search("[RZV]", clause.text) for clause in clauses)
    terse = names_nothing and _TOPIC.search(text.lower().replace("top up", ""))
    return "question" if asks or _ERROR_CODE.search(text) or terse else "order"


def _orders_robots(clause: Clause, site: Site) -> bool:
    """Unlike 'give the threshold' or 'state the zone', which only say how to answer."""
    aimed = re.search(r"[RPZ]|\bevery(?:thing|one|body)\b", clause.text)
    return clause.mood == "order" and bool(aimed) and is_imperative(clause.text, site.lexicon)
