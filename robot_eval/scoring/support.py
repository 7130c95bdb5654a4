"""Whether the evidence supports a claim."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from robot_eval.scoring.evidence import Evidence, Excerpt, SourceText, Statement
from robot_eval.scoring.judge import Judge, Support
from robot_eval.scoring.pairs import SHORT_REPLY_CLAIMS
from robot_eval.scoring.premise import Premise
from robot_eval.suite.items import Item
from robot_eval.text.tokens import keys

# A long reply gives the judge many chances to err, so there its odds are weighed by how many of a
# claim's words the sources hold: all, or none. These are fitted on part of RAGTruth.
_ODDS_IF_COPIED, _ODDS_IF_NEW = 0.14, 55.0


class ClaimSupport(NamedTuple):
    claim: str
    support: Support
    # The sentence of the evidence that is nearest to the claim.
    nearest: str | None
    # A number or an id that no source gives, which settles it without the judge.
    unknown: str | None = None


@dataclass(frozen=True)
class ClaimChecker:
    """For the claims of one reply."""

    item: Item
    claims: Sequence[str]
    evidence: Evidence
    judge: Judge
    # The factor on the judge's odds that a claim lacks support.
    prior_odds: float

    def check(self, position: int) -> ClaimSupport:
        """The documents decide. Where they are silent, the training data may support the claim."""
        item, claim, evidence = self.item, self.claims[position], self.evidence
        # The reference guides the search to the passage that a wrong claim goes against.
        sought = " ".join([item.question, *(item.root_cause or item.answers)[:1]])
        found = self._against(evidence.excerpt(sought, claim), position)
        if found.support.follows >= 0.5 or found.support.contradicted >= 0.5:
            return found
        taught = evidence.taught(item.question, claim)
        if taught is None or _is_overridden(taught, evidence, self.judge):
            return found
        statements = [Statement(taught, at) for at in range(len(taught.statements))]
        learnt = self._against(Excerpt(statements, [taught]), position)
        return learnt if learnt.support.follows >= 0.5 else found

    def _against(self, excerpt: Excerpt, position: int) -> ClaimSupport:
        question, claim = self.item.question, self.claims[position]
        text, nearest, unknown = Premise.of(excerpt, question, claim, self.claims[:position])
        if nearest is None or unknown:
            return ClaimSupport(claim, Support(0.0, 1.0, 0.0), nearest, nearest and unknown)
        follows, *against = self.judge.support(question, claim, text, among=len(self.claims))
        prior = self.prior_odds * self._odds_by_words(claim, excerpt)
        odds = follows, *(prior * chance for chance in against)
        return ClaimSupport(claim, Support(*(part / sum(odds) for part in odds)), nearest)

    def _odds_by_words(self, claim: str, excerpt: Excerpt) -> float:
        if len(self.claims) <= SHORT_REPLY_CLAIMS or not (said := keys(claim)):
            return 1.0
        new = said.difference(keys(self.item.question), *(one.keys for one in excerpt.sources))
        share = len(new) / len(said)
        return float(_ODDS_IF_COPIED ** (1 - share) * _ODDS_IF_NEW**share)


def _is_overridden(taught: SourceText, evidence: Evidence, judge: Judge) -> bool:
    """Whether the documents answer a training exchange's question otherwise."""
    excerpt = evidence.excerpt(taught.title, taught.text)
    if not excerpt.statements:
        return False
    support = judge.support(taught.title, taught.text, str(excerpt))
    return support.contradicted >= support.silent and support.follows < 0.5
