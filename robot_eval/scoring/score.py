"""A score, and all the scores of one answer."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from robot_eval.core.answers import Answer

# A verdict that the judge gives less than this chance is marked as doubtful.
SURE = 0.8

Failure = Literal["hallucination", "omission", "wrong_focus", "format"]
RetrievalFault = Literal["miss", "misreading"]


class Score(NamedTuple):
    """A value from 0 to 1, or None where the measure does not apply."""

    value: float | None
    explanation: str = ""
    # The sentences of the reply that it counts against.
    claims: tuple[str, ...] = ()


# The item lacks the measure's label, which needs no explanation.
UNLABELLED = Score(None)
NOT_ENGLISH = Score(None, "The reply is not in English, which is all that the judge reads.")


def verdict(holds: bool, explanation: str) -> Score:
    return Score(float(holds), explanation)


def judged(chance: float, explanation: str) -> Score:
    """1 where the judge finds that the likelier."""
    sure = max(chance, 1 - chance)
    doubt = f" This is doubtful: the judge gives it a probability of {sure:.2f}." * (sure < SURE)
    return verdict(chance >= 0.5, explanation + doubt)


def why_failed(answer: Answer) -> str:
    return f"No answer: {answer.trace.error or answer.outcome}".removesuffix(".") + "."


@dataclass(frozen=True)
class Scorecard:
    scores: dict[str, float | None]
    explanations: dict[str, str]
    unsupported_claims: tuple[str, ...] = ()
    failure: Failure | None = None
    retrieval_fault: RetrievalFault | None = None
