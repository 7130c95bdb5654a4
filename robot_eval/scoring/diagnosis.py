"""Diagnosis: whether a reply commits to the labelled root cause."""

from collections.abc import Sequence

from robot_eval.scoring.abstention import claims
from robot_eval.scoring.hedging import Rivals
from robot_eval.scoring.models import Entailment
from robot_eval.scoring.score import Score
from robot_eval.scoring.text import quoted
from robot_eval.scoring.words import Token, content, keys, tokenise
from robot_eval.suite.items import Item

_ENTAILED = 0.8


def diagnosis(item: Item, reply: str, entailment: Entailment) -> Score:
    said = claims(reply)
    naming = [claim for claim in said if _names_cause(item, claim)]
    standing = [claim for claim in naming if not _rules_out(item, claim)]
    if naming and not standing:
        return Score(0.0, f"It names the cause only to rule it out: {quoted(naming[0])}")
    standing = standing or _paraphrases(item, said, entailment)
    if not standing:
        return Score(0.0, f"It does not name the cause: {item.root_cause[0]}.")
    finder = Rivals(
        cause=keys(*item.root_cause),
        keywords=keys(*(wording for keyword in item.expected for wording in keyword)),
        asked=keys(item.question),
    )
    if rivals := min((finder.of(claim, said, reply) for claim in standing), key=len):
        return Score(0.0, f"It offers other causes too: {', '.join(map(quoted, rivals[:3]))}.")
    return Score(1.0, f"It commits to the cause: {quoted(standing[0])}")


def _met(wording: str, claim: str) -> list[list[Token]]:
    """For each word of a cause, the places where the claim has it."""
    return [[said for said in tokenise(claim) if word.is_met_by(said)] for word in content(wording)]


def _names_cause(item: Item, claim: str) -> bool:
    return any(all(places := _met(wording, claim)) and places for wording in item.root_cause)


def _rules_out(item: Item, claim: str) -> bool:
    """A cause may itself be a denial, such as "plug not refitted"."""
    for wording in item.root_cause:
        words = zip(content(wording), _met(wording, claim), strict=True)
        if all(any(word.denied or not said.denied for said in places) for word, places in words):
            return False
    return True


def _paraphrases(item: Item, said: Sequence[str], entailment: Entailment) -> list[str]:
    """The claim nearest to the cause, if the cause follows from it."""
    telling = keys(*item.root_cause) - keys(item.question) or keys(*item.root_cause)

    def shared(wording: str, claim: str) -> float:
        asserted = {token.key for token in content(claim) if not token.denied}
        return len(keys(wording) & asserted) / len(keys(wording)) if telling & asserted else 0

    pairs = [(shared(w, claim), w, claim) for claim in said for w in item.root_cause if keys(w)]
    for share, wording, claim in sorted(pairs, key=lambda pair: -pair[0])[:2]:
        if share and entailment.follows(claim, f"There is {wording}.") >= _ENTAILED:
            return [claim]
    return []
