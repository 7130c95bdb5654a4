"""Hallucination: whether a reply claims something that the evidence does not support."""

from collections.abc import Sequence
from dataclasses import dataclass

from robot_eval.scoring.abstention import claims
from robot_eval.scoring.arithmetic import is_derived
from robot_eval.scoring.attachment import better_fit, mentions, mentions_in
from robot_eval.scoring.evidence import Evidence, Source, premise_for
from robot_eval.scoring.models import Entailment
from robot_eval.scoring.score import Score
from robot_eval.scoring.text import quoted
from robot_eval.scoring.words import Token, content, keys, quantities

_MAX_CLAIMS = 30
THRESHOLD = 0.5


@dataclass(frozen=True)
class Finding:
    claim: str
    words: int
    new_words: tuple[str, ...]
    entailed: float
    fault: str | None


def hallucination(findings: Sequence[Finding]) -> tuple[Score, tuple[str, ...]]:
    bad = [
        f for f in findings if f.fault or (f.entailed < 0.1 and len(f.new_words) > 0.4 * f.words)
    ]
    if not bad:
        return Score(0.0, "Every claim is supported."), ()
    return Score(1.0, f"Unsupported: {quoted(bad[0].claim)}"), tuple(f.claim for f in bad)


def check_claims(
    question: str, reply: str, evidence: Evidence, entailment: Entailment
) -> list[Finding]:
    findings = []
    given = quantities(question)
    for claim in claims(reply)[:_MAX_CLAIMS]:
        sources = list(dict.fromkeys(evidence.for_question(question) + evidence.for_claim(claim)))
        known = keys(question).union(*(source.keys for source in sources))
        new = tuple(dict.fromkeys(t.text for t in content(claim) if t.key not in known))
        entailed = entailment.follows(premise_for(claim, sources), claim)
        fault = _number_fault(claim, question, sources, given)
        findings.append(Finding(claim, len(keys(claim)), new, entailed, fault))
    return findings


def _number_fault(
    claim: str, question: str, sources: Sequence[Source], given: Sequence[Token]
) -> str | None:
    documented = mentions_in(sources)
    for claimed in mentions(claim, keys(question)):
        number = claimed.number
        if any(map(number.agrees_with, given)):
            continue
        if is_derived(number, given, [mention.number for mention in documented]):
            continue
        if rival := better_fit(claimed, documented):
            return f"The sources say {quoted(rival.statement)}"
        if number.unit and not any(number.agrees_with(m.number) for m in documented):
            return f"No source gives {number.text}."
    return None
