"""Why a weak answer is weak, and whether retrieval or reading is to blame."""

from collections.abc import Iterable, Mapping

from robot_eval.core.answers import FAILED_OUTCOMES, FINDING, Answer, Passage
from robot_eval.scoring.commands import is_misrouted, was_parsed
from robot_eval.scoring.recall import mentions
from robot_eval.scoring.score import Failure, RetrievalFault
from robot_eval.scoring.words import keys, quantities
from robot_eval.suite.items import Item

_OFF_TOPIC = 0.5


def failure_of(
    item: Item, answer: Answer, scores: Mapping[str, float | None], *, is_malformed: bool
) -> Failure | None:
    """The first mode that fits an answer that is wrong or that hallucinates."""
    if scores.get("correct") != 0 and not scores.get("hallucinated"):
        return None
    if answer.outcome in FAILED_OUTCOMES or is_malformed:
        return "format"
    if item.parse is not None:
        return _command_failure(item, answer)
    if is_misrouted(item, answer):
        return "wrong_focus"
    if scores.get("hallucinated"):
        return "hallucination"
    if scores.get("abstained"):
        return "omission"
    relevance = scores.get("relevance")
    if item.unanswerable or (relevance is not None and relevance < _OFF_TOPIC):
        return "wrong_focus"
    return "format" if answer.outcome == "truncated" else "omission"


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


def retrieval_fault(item: Item, answer: Answer) -> RetrievalFault | None:
    """For a weak answer: whether the passages that the arm saw held what it needed."""
    calls = [call for call in answer.trace.calls if call.task == "question"]
    if item.parse or not any(call.passages or call.dropped_passages for call in calls):
        return None
    if item.unanswerable:
        return "misreading"
    held = holds_answer(item, (passage for call in calls for passage in call.passages))
    if held is None:
        return None
    return "misreading" if held else "miss"


def holds_answer(item: Item, passages: Iterable[Passage]) -> bool | None:
    """Whether the passages hold what the item needs, or None where its labels cannot tell."""
    if item.parse or item.unanswerable:
        return None
    seen = "\n".join(str(passage) for passage in passages if passage.source != FINDING)
    if item.root_cause:
        return any(keys(cause) <= keys(seen) for cause in item.root_cause)
    if item.answers and (mentions(seen, item.answers) or not quantities(item.question)):
        return mentions(seen, item.answers)
    if facts := [words for words in item.expected if words[0].casefold() not in ("yes", "no")]:
        # An answer to be calculated stands in no passage, but its keywords name the inputs.
        return 2 * sum(mentions(seen, keyword) for keyword in facts) >= len(facts)
    return None
