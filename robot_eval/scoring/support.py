"""How well the evidence supports each claim of a reply."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations

from robot_eval.scoring.abstention import claims
from robot_eval.scoring.arithmetic import operands
from robot_eval.scoring.attachment import better_fit, mentions, mentions_in
from robot_eval.scoring.claim_numbers import check_numbers, unknown_identifier
from robot_eval.scoring.evidence import Evidence, Source, premise_for
from robot_eval.scoring.models import Entailment
from robot_eval.scoring.recall import is_yes_or_no
from robot_eval.scoring.text import quoted, sentences
from robot_eval.scoring.words import Token, content, keys, tokenise, word_set

# Claims past this one still have their words and numbers checked, but not by the model.
_MAX_JUDGED_CLAIMS = 24
# A word from another passage than the claim's own may be fair synthesis, or a mix-up.
_BORROWED = 0.5
# A word from the question alone may be given, or only asked about.
_ASKED = 0.25
# A claim can be false in the sources' own words, so every claim weighs a little.
_REARRANGED = 0.25
_SAME_SUBJECT = 0.6
_NOT_ENTAILED = 0.1
_TERSE_WORDS = 3
# Words that hold an answer together and say nothing about the world.
_DISCOURSE = keys("""
    therefore thus hence however additionally furthermore moreover finally overall ultimately
    alternatively specifically actually really well yeah oh answer question note information
    according mention provide include involve example various several typically usually generally
    often around approximately roughly likely probably due mean cause reason root use called known
    still instead rather exactly total""")
_FIRST_PERSON = word_set("i me my")
_YES_OR_NO = re.compile(r"^(?:yes|no)\s*(?:[,.:;!\u2014]\s*|$)", re.IGNORECASE)
_BACK_REFERENCE = re.compile(
    r"(?:it|they|this|that|these|because)\b"
    r"|the (?:\w+ ){0,2}(?:cause|fault|problem|reason|issue|answer) (?:here )?(?:is|was|are)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Finding:
    claim: str
    words: int
    new_words: tuple[str, ...]
    # The new words, discounted by how surely the claim follows from the evidence all the same.
    unsupported_words: float
    # Why the claim is false, where a rule can tell.
    fault: str | None
    is_misattached: bool


class ClaimChecker:
    """Reads one reply in order, since a claim may build on the question and on earlier claims."""

    def __init__(self, question: str, evidence: Evidence, entailment: Entailment) -> None:
        self._question = question
        self._evidence = evidence
        self._entailment = entailment
        self._topical = _about_codes(question, evidence.for_question(question))
        self._given = operands(question)

    def check(self, reply: str) -> list[Finding]:
        findings = []
        for position, sentence in enumerate(claims(reply)):
            claim = _YES_OR_NO.sub("", sentence)
            sources = self._sources(claim)
            judged = position < _MAX_JUDGED_CLAIMS
            finding = self._against(sentence, sources, judged=judged)
            is_doubtful = finding.fault or finding.unsupported_words >= _BORROWED
            if (
                judged
                and is_doubtful
                and not finding.is_misattached
                and (taught := self._taught(claim))
            ):
                finding = self._against(sentence, [taught, *sources], judged=True)
            if not finding.fault:
                self._given += operands(claim)
            findings.append(finding)
        return findings

    def _sources(self, claim: str) -> list[Source]:
        found = self._evidence.for_claim(claim)
        if _leans_on_question(claim):
            found = [source for source in found if self._is_topical(source)]
        self._topical = list(dict.fromkeys(self._topical + found))
        return _about_codes(claim, self._topical)

    def _taught(self, claim: str) -> Source | None:
        """The training exchange behind a claim, unless the documents override it."""
        taught = self._evidence.taught(claim, self._question)
        if taught is None or (_leans_on_question(claim) and not self._is_topical(taught)):
            return None
        return None if self._is_superseded(taught) else taught

    def _is_topical(self, source: Source) -> bool:
        """Whether the source shares nearly as much with the question as the best one does."""
        asked = keys(self._question)
        if codes := _codes(asked):
            return bool(codes & source.keys)
        best = max((len(asked & other.keys) for other in self._topical), default=0)
        return len(asked & source.keys) >= _SAME_SUBJECT * best

    def _against(self, sentence: str, sources: Sequence[Source], *, judged: bool) -> Finding:
        claim = _YES_OR_NO.sub("", sentence)
        claimed = list(mentions(claim, keys(self._question), leans=_leans_on_question(claim)))
        numbers = check_numbers(claimed, sources, [*self._given, *_ratios(claim)])
        fault = numbers.fault or unknown_identifier(claim, self._question, sources)
        new = self._new_words(claim, sources, numbers.right)
        premise = f"{premise_for(claim, sources)} {self._told(claim)}".strip()
        reversed_in = _reversal(claim, premise)
        # The model cannot judge a bare value, and need not judge a quotation.
        is_value = len(content(claim)) <= _TERSE_WORDS and bool(claimed)
        is_settled = is_value or claim.rstrip(".") in premise or not judged
        weight = sum(new.values()) + (0 if is_settled else _REARRANGED)
        entailed = 0.0
        if (weight or reversed_in) and premise and judged and not fault:
            entailed = self._entailment.follows(premise, claim)
            if reversed_in and entailed < _NOT_ENTAILED:
                fault = f"The sources say the opposite: {quoted(reversed_in)}"
        if numbers.is_calculated:
            # The model cannot calculate, so its doubt says little.
            entailed = max(entailed, 0.5)
        unsupported = weight * (1 - entailed)
        return Finding(
            sentence, len(keys(claim)), tuple(new), unsupported, fault, numbers.is_misattached
        )

    def _new_words(
        self, claim: str, sources: Sequence[Source], right: Sequence[Token]
    ) -> dict[str, float]:
        """The words that the claim's nearest source lacks, each with its weight."""
        said = {token.key: token.text for token in content(claim)}
        own = max((source.keys & said.keys() for source in sources), key=len, default=set())
        elsewhere = {key for key in said if any(key in source.keys for source in sources)}
        asked = keys(self._question)
        known = own | (asked & elsewhere) | _DISCOURSE | {number.key for number in right}
        new = {
            text: _ASKED if key in asked else _BORROWED if key in elsewhere else 1.0
            for key, text in said.items()
            if key not in known
        }
        # No document can vouch for the speaker's own experience.
        return new | {token.text: 1.0 for token in tokenise(claim) if token.text in _FIRST_PERSON}

    def _told(self, claim: str) -> str:
        """What the question states, as far as the claim draws on it."""
        told = (s for s in sentences(self._question) if s.endswith(".") and not is_yes_or_no(s))
        return " ".join(s for s in told if len(keys(s) & keys(claim)) >= 2)

    def _is_superseded(self, taught: Source) -> bool:
        """Whether the documents speak of the same thing as a training exchange, and differ."""
        sources = self._evidence.for_question(f"{taught.title} {taught.text}")
        documented = mentions_in(sources)
        if any(better_fit(mention, documented) for mention in mentions_in([taught])):
            return True
        said = keys(taught.text)
        statements = (statement for source in sources for statement in source.statements)
        nearest = max(statements, key=lambda text: len(keys(text) & said), default="")
        if not nearest or len(keys(nearest) & said) < _SAME_SUBJECT * min(
            len(said), len(keys(nearest))
        ):
            return False
        # If either follows from the other, one is merely the more detailed.
        pairs = permutations((nearest, taught.text))
        return all(self._entailment.follows(*pair) < _NOT_ENTAILED for pair in pairs)


def _leans_on_question(claim: str) -> bool:
    """A claim such as "It is 50 Hz" is about the question, whatever else runs at 50 Hz."""
    return bool(_BACK_REFERENCE.match(claim)) or len(content(claim)) <= _TERSE_WORDS


def _ratios(claim: str) -> list[Token]:
    return [number for number in operands(claim) if number.key.endswith(":1")]


def _codes(words: set[str]) -> set[str]:
    return {word for word in words if "_" in word}


def _about_codes(text: str, sources: Sequence[Source]) -> list[Source]:
    """What a passage says of one error code is no evidence about another."""
    codes = _codes(keys(text))
    return [s for s in sources if not (codes and _codes(s.keys)) or codes & s.keys]


def _reversal(claim: str, premise: str) -> str | None:
    """The sentence of the premise that asserts what the claim denies, or the other way round."""
    for statement in sentences(premise):
        if _denies(claim, statement, premise) or _denies(statement, claim, claim):
            return statement
    return None


def _denies(denial: str, assertion: str, surroundings: str) -> bool:
    asserted = {token.key for token in content(assertion) if not token.denied}
    asserted -= {token.key for token in content(surroundings) if token.denied}
    tokens = content(denial)
    for clause in {token.clause for token in tokens if token.denied}:
        words = [token for token in tokens if token.clause == clause]
        denied = {token.key for token in words if token.denied}
        if denied <= asserted and sum(token.key in asserted for token in words) >= 3:
            return True
    return False
