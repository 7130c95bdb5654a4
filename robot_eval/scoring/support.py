"""Whether the evidence supports a claim."""

from collections.abc import Sequence
from typing import NamedTuple

from robot_eval.scoring.evidence import Evidence, Excerpt, SourceText, Statement
from robot_eval.scoring.judge import Judge, Support
from robot_eval.scoring.premise import Premise
from robot_eval.suite.items import Item

# The judge is too lenient with real replies. This is fitted on scripts/judge/data/tuning, so that
# each arm's reported rate is nearest to its labelled one.
_UNSUPPORTED_ODDS = 3


class ClaimSupport(NamedTuple):
    claim: str
    support: Support
    # The sentence of the evidence that is nearest to the claim.
    nearest: str | None
    # A number or an id that no source gives, which settles it without the judge.
    unknown: str | None = None


def check_claim(
    item: Item, earlier: Sequence[str], claim: str, evidence: Evidence, judge: Judge
) -> ClaimSupport:
    """The documents decide. Where they are silent, the training data may support the claim."""
    question = item.question
    # The reference only guides the search, to the passage that a wrong claim goes against.
    sought = " ".join([question, *(item.root_cause or item.answers)[:1]])
    excerpt = evidence.excerpt(sought, claim)
    found = _against(excerpt, question, earlier, claim, judge)
    if found.support.follows >= 0.5 or found.support.contradicted >= 0.5:
        return found
    taught = evidence.taught(question, claim)
    if taught is None or _is_overridden(taught, evidence, judge):
        return found
    statements = [Statement(taught, position) for position in range(len(taught.statements))]
    learnt = _against(Excerpt(statements, [taught]), question, earlier, claim, judge)
    return learnt if learnt.support.follows >= 0.5 else found


def _against(
    excerpt: Excerpt, question: str, earlier: Sequence[str], claim: str, judge: Judge
) -> ClaimSupport:
    text, nearest, unknown = Premise.of(excerpt, question, claim, earlier)
    if nearest is None:
        return ClaimSupport(claim, Support(0.0, 1.0, 0.0), None)
    if unknown:
        return ClaimSupport(claim, Support(0.0, 1.0, 0.0), nearest, unknown)
    follows, *against = judge.support(question, claim, text)
    odds = follows, *(_UNSUPPORTED_ODDS * chance for chance in against)
    return ClaimSupport(claim, Support(*(part / sum(odds) for part in odds)), nearest)


def _is_overridden(taught: SourceText, evidence: Evidence, judge: Judge) -> bool:
    """Whether the documents answer a training exchange's question otherwise."""
    excerpt = evidence.excerpt(taught.title, taught.text)
    if not excerpt.statements:
        return False
    support = judge.support(taught.title, taught.text, str(excerpt))
    return support.contradicted >= support.silent and support.follows < 0.5
