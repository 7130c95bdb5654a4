"""Why a weak answer is weak, and whether retrieval or reading is to blame."""

from collections.abc import Mapping

from robot_eval.core.answers import FAILED_OUTCOMES, Answer
from robot_eval.scoring.case import Case
from robot_eval.scoring.commands import is_misrouted, was_parsed
from robot_eval.scoring.score import Failure, RetrievalFault, Score
from robot_eval.suite.items import Item


def failure_of(case: Case, known: Mapping[str, Score]) -> Failure | None:
    """The first mode that fits an answer that is wrong or that hallucinates."""
    item, answer = case.item, case.answer
    scores = {name: score.value for name, score in known.items()}
    if scores.get("correct", scores.get("command")) != 0 and not scores.get("hallucinated"):
        return None
    if is_misrouted(item, answer) and answer.outcome not in FAILED_OUTCOMES:
        return "wrong_focus"
    if case.no_reply or case.malformed:
        return "format"
    if item.parse is not None:
        return _command_failure(item, answer)
    if scores.get("hallucinated"):
        return "hallucination"
    if scores.get("abstained"):
        return "omission"
    if item.unanswerable or scores.get("relevance") == 0:
        return "wrong_focus"
    return "format" if answer.outcome == "truncated" else "omission"


def retrieval_fault(case: Case) -> RetrievalFault | None:
    """For a weak answer: whether the passages that the arm saw held what it needed."""
    if case.answer.outcome in FAILED_OUTCOMES:
        return None
    held = case.score("answer_retrieved").value
    if held is None:
        return None
    return "misreading" if held else "miss"


def _command_failure(item: Item, answer: Answer) -> Failure:
    if not (answer.parse and item.parse and was_parsed(answer)):
        return "wrong_focus"
    if answer.outcome == "truncated":
        return "format"
    given, wanted = answer.parse.commands, item.parse.commands
    if len(given) < len(wanted):
        return "omission"
    # A command where none was given is invented. Otherwise the order was misread.
    return "hallucination" if len(given) > len(wanted) else "wrong_focus"
