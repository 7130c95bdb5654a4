"""Scorers that users have written."""

from typing import Any

from robot_eval.core.answers import FINDING, Answer
from robot_eval.core.callables import call_with, load_callable
from robot_eval.core.errors import first_line
from robot_eval.core.redaction import hidden_in_error
from robot_eval.scoring.score import Score
from robot_eval.suite.items import Item

SCORER_FAILED = "The scorer failed"


class OwnScorer:
    def __init__(self, name: str) -> None:
        self._function = load_callable(name)

    def __call__(self, item: Item, answer: Answer) -> Score:
        """A fault in the function costs this score, and no other."""
        seen = (passage for call in answer.trace.calls for passage in call.passages)
        try:
            result = call_with(
                self._function,
                answer.response,
                question=item.question,
                item=item.model_dump(mode="json"),
                parse=answer.parse and answer.parse.model_dump(mode="json"),
                outcome=answer.outcome,
                passages=[str(passage) for passage in seen if passage.source != FINDING],
            )
            return _as_score(result)
        except (Exception, SystemExit) as error:
            return Score(None, f"{SCORER_FAILED} ({type(error).__name__}: {first_line(error)}).")


def _as_score(result: Any) -> Score:
    value, explanation = result if isinstance(result, tuple) else (result, "")
    if value is not None and (isinstance(value, str) or not 0 <= float(value) <= 1):
        raise ValueError(f"it returned {value!r:.40}, not None or a number from 0 to 1")
    text = hidden_in_error(str(explanation)).encode(errors="replace").decode()
    return Score(None if value is None else float(value), text)
