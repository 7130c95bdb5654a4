"""Hallucination: whether a reply claims something that the evidence does not support."""

from collections.abc import Sequence

from robot_eval.scoring.score import Score
from robot_eval.scoring.support import Finding
from robot_eval.scoring.text import quoted

# The one threshold, for short and long replies alike. scripts/measure_agreement.py refits it.
THRESHOLD = 0.09
# Beyond this many words, more true sentences no longer dilute an invented one.
_MAX_DILUTION = 80
# How much looser than the whole reply any one claim may be.
_LENIENCE = 5


def doubt(findings: Sequence[Finding]) -> float:
    """The share of the reply's words that lack support, or 1 where a claim is plainly false."""
    if any(finding.fault for finding in findings):
        return 1.0
    words = min(sum(finding.words for finding in findings), _MAX_DILUTION)
    overall = sum(finding.unsupported_words for finding in findings) / (words or 1)
    worst = max((f.unsupported_words / f.words for f in findings if f.words > 2), default=0)
    return max(overall, worst / _LENIENCE)


def hallucination(findings: Sequence[Finding]) -> tuple[Score, tuple[str, ...]]:
    """The verdict, and the claims that it rests on, worst first."""
    if doubt(findings) < THRESHOLD:
        return Score(0.0, "Its claims are supported." if findings else "It claims nothing."), ()
    worst, *others = sorted(findings, key=lambda f: (not f.fault, -f.unsupported_words))
    blamed = [worst, *(f for f in others if f.fault or doubt([f]) >= 2 * THRESHOLD)]
    lacking = ", ".join(worst.new_words[:6])
    reason = worst.fault or (
        f"Its nearest source lacks: {lacking}."
        if lacking
        else "It does not follow from the sources."
    )
    score = Score(1.0, f"Unsupported: {quoted(worst.claim)} {reason}")
    return score, tuple(finding.claim for finding in blamed)
