"""A score, and all the scores of one answer."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from robot_eval.core.answers import Answer

METRICS = (
    "correct",
    "recall",
    "diagnosis",
    "command",
    "command_raw",
    "wrong_dispatch",
    "relevance",
    "hallucinated",
    "abstained",
    "command_valid",
    "command_action",
    "command_fields",
)

Failure = Literal["hallucination", "omission", "wrong_focus", "format"]
RetrievalFault = Literal["miss", "misreading"]


class Score(NamedTuple):
    """A value from 0 to 1, or None where the metric does not apply."""

    value: float | None
    explanation: str = ""


# The item lacks the metric's label, which needs no explanation.
UNLABELLED = Score(None)


def verdict(holds: bool, explanation: str) -> Score:
    return Score(float(holds), explanation)


def why_failed(answer: Answer) -> str:
    return f"No answer: {answer.trace.error or answer.outcome}".removesuffix(".") + "."


@dataclass(frozen=True)
class Scorecard:
    scores: dict[str, float | None]
    explanations: dict[str, str]
    unsupported_claims: tuple[str, ...] = ()
    failure: Failure | None = None
    retrieval_fault: RetrievalFault | None = None
