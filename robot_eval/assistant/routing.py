"""Tells a question from an order by the text alone, with one rule for every arm."""

import re

from robot_eval.commands import vocabulary as v
from robot_eval.commands.clauses import Clause, read_clauses
from robot_eval.commands.interpretation import MAX_ORDER_CHARACTERS
from robot_eval.commands.moods import is_imperative
from robot_eval.commands.site import Site
from robot_eval.commands.stops import plain_stop
from robot_eval.core.answers import Task

_ERROR_CODE = re.compile(r"\b[A-Z]{2,}(?:_[A-Z]{2,})+\b")
# What a terse question is about: "max payload", "lidar range".
_TOPIC = re.compile(
    r"\b(?:max|maximum|min|minimum|top(?! up)|rated|rating|limits?|thresholds?|capacity|range|size"
    r"|weight|rate|interval|causes?|meaning|difference|procedure|steps|specs?|ratio|type|vs)\b"
)


def route(text: str, site: Site) -> Task:
    """Doubt leans to an order: one that the model takes for `none` is then answered anyway."""
    if plain_stop(text, site):
        return "order"
    if len(text) > MAX_ORDER_CHARACTERS:
        return "question"
    clauses = read_clauses(text, site.lexicon)
    moods = [clause.mood for clause in clauses]
    # An action that takes questions about anything at all leaves every question to the model.
    open_ended = any(action.enquiry and "target" not in action.fields for action in site.actions)
    if open_ended or any(_orders_robots(clause, site) for clause in clauses):
        return "order"
    # After symptoms, "is R broken?" calls for a diagnosis.
    symptom = _ERROR_CODE.search(text) or moods.count("statement") > 1
    if "enquiry" in moods and "question" not in moods and not symptom:
        return "order"
    asks = "question" in moods or "enquiry" in moods or ("?" in text and moods[-1:] != ["order"])
    terse = len(clauses) == 1 and _is_topic(clauses[0], site)
    return "question" if asks or terse or _ERROR_CODE.search(text) else "order"


def _is_topic(clause: Clause, site: Site) -> bool:
    """A bare noun phrase that names no robot, on a site where every order needs one."""
    if re.search("[RZV]", clause.text) or any("target" not in a.fields for a in site.actions):
        return False
    if re.search(rf"{v.EVERYONE}|{v.PRONOUN}|\b(?:i|you|your|we)\b", clause.text):
        return False
    words = clause.text.split()
    noun_first = len(words) > 2 and words[0] not in site.lexicon.common and words[1] != "the"
    unnamed = not any(cue.names for cue in site.lexicon.cues(clause.text))
    plain = clause.mood == "order" and noun_first and unnamed and not clause.mentions
    return plain or bool(_TOPIC.search(clause.text))


def _orders_robots(clause: Clause, site: Site) -> bool:
    """Unlike 'give the threshold' or 'state the zone', which only say how to answer."""
    aimed = re.search(r"[RPZ]|\bevery(?:thing|one|body)\b", clause.text)
    return clause.mood == "order" and bool(aimed) and is_imperative(clause.text, site.lexicon)
