"""Relevance: how far a reply answers the question that was asked, rightly or not."""

import math
import re
from collections.abc import Sequence

from robot_eval.engines.cross_encoder import CrossEncoder
from robot_eval.scoring.evidence import Source
from robot_eval.scoring.score import Score
from robot_eval.scoring.words import keys, quantities

# The ranker's logits run from about -11 to 11, and a terse answer lies well below zero.
_MIDPOINT = -3.0
_SPREAD = 2.5
# The ranker sees nothing in a reply such as "1.5 m/s", though it is the kind of answer asked for.
_RIGHT_KIND = 0.7
_TERSE_WORDS = 2
_ASKS_FOR_NUMBER = re.compile(
    r"\bhow (?:many|much|long|fast|far|heavy|high|low|often|old|tight|hot|wide|big)\b|^when\b"
    r"|\b(?:what|which)\b.*\b(?:speed|rate|time|year|limit|ratio|angle|size|threshold)\b",
    re.IGNORECASE,
)


def relevance(question: str, reply: str, sources: Sequence[Source], ranker: CrossEncoder) -> Score:
    """`sources` are the passages that the scorer found for the question, best first."""
    added = keys(reply) - keys(question)
    logit = float(ranker.logits(question, reply)[0])
    grades = [Score(1 / (1 + math.exp((_MIDPOINT - logit) / _SPREAD)), "Graded by the ranker.")]
    if len(added) <= _TERSE_WORDS and quantities(reply) and _ASKS_FOR_NUMBER.search(question):
        grades.append(Score(_RIGHT_KIND, "It gives a number, as the question asks."))
    # A diagnosis names a cause, which may share no word with the symptoms.
    if sources and added:
        share = len(added & sources[0].keys) / len(added)
        grades.append(Score(_RIGHT_KIND * share, "It draws on the passage about this question."))
    return max(grades, key=lambda grade: grade.value or 0)
