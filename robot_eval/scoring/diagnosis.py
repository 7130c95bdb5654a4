"""Diagnosis: whether a reply commits to the labelled root cause."""

import re
from collections.abc import Sequence

from robot_eval.scoring.abstention import claims
from robot_eval.scoring.models import Entailment
from robot_eval.scoring.score import Score
from robot_eval.scoring.text import quoted
from robot_eval.scoring.words import Token, content, keys, tokenise
from robot_eval.suite.items import Item

_ENTAILED = 0.8
_HEDGE = re.compile(
    r"\b(?:(?:could|might|may|can) (?:also )?(?:be|have|indicate|mean)|maybe|perhaps|possibl[ey]"
    r"|possibilit\w+|potential|either|alternatively|causes (?:include|are)|one of|any of"
    r"|(?:several|many|various|common) (?:\w+ )?(?:causes|reasons|factors|things))\b|^or\b",
    re.IGNORECASE,
)
_COMMITMENT = re.compile(
    r"\b(?:most likely|most probabl[ey]|(?:root |actual |real |likely )?cause (?:here )?is)\b",
    re.IGNORECASE,
)
# What follows these words explains a cause or acts on it, and is no rival to it.
_ELABORATION = re.compile(
    r"\b(?:such as|for example|e\.g|caused by|due to|from|because|which|so|after|when|causing)\b|\(",
    re.IGNORECASE,
)
_SEPARATOR = re.compile(r"[,;:]|\b(?:or|and)\b", re.IGNORECASE)
_FILLER = keys("""
    cause reason problem issue fault possible possibly potential likely probably maybe perhaps
    include several many various common thing factor one alternatively possibility case however
    root following""")


def diagnosis(item: Item, reply: str, entailment: Entailment) -> Score:
    said = claims(reply)
    naming = [claim for claim in said if _names_cause(item, claim)]
    standing = [claim for claim in naming if not _rules_out(item, claim)]
    if naming and not standing:
        return Score(0.0, f"It names the cause only to rule it out: {quoted(naming[0])}")
    standing = standing or _paraphrases(item, said, entailment)
    if not standing:
        return Score(0.0, f"It does not name the cause: {item.root_cause[0]}.")
    rivals = min((_rivals(item, claim, said, reply) for claim in standing), key=len)
    if rivals:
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


def _rivals(item: Item, claim: str, said: Sequence[str], reply: str) -> list[str]:
    """Other causes, where the reply puts them on a level with the right one."""
    cause = keys(*item.root_cause)
    related = cause | keys(*(wording for keyword in item.expected for wording in keyword))
    related -= keys(item.question) - cause

    def unrelated(parts: Sequence[str]) -> list[str]:
        return [
            part.strip(" .") for part in parts if keys(part) - _FILLER and not _near(part, related)
        ]

    options = _options(claim, cause)
    beside = unrelated(options)
    offers_choice = any(token.text == "or" for token in tokenise(" ".join(_head(claim, cause))))
    if (offers_choice and beside) or (
        len(beside) >= 2 and (_HEDGE.search(claim) or _is_list(options))
    ):
        return beside
    if _COMMITMENT.search(claim):
        return []
    # Entries of a list of causes are rivals, and so is each further guess.
    lead_ins = [line for line in reply.splitlines() if line.rstrip(" *").endswith(":")]
    position = reply.find(claim[:20])
    listed = any(_HEDGE.search(line) and reply.find(line) < position for line in lead_ins)
    listed = listed or len(content(claim)) <= len(cause) and claim[-1].isalnum() and len(said) > 3
    others = unrelated([other for other in said if listed or _HEDGE.search(other)])
    return others if len(others) >= (1 if _HEDGE.search(claim) else 2) else []


def _near(part: str, related: set[str]) -> bool:
    words = keys(part) - _FILLER
    return len(words & related) > len(words) / 4


def _head(claim: str, cause: set[str]) -> list[str]:
    """The stretch of the claim that holds the cause, between any elaborations."""
    return [max(_ELABORATION.split(claim), key=lambda part: len(keys(part) & cause))]


def _options(claim: str, cause: set[str]) -> list[str]:
    # A single word before "or" is more often an adjective: "a bent or broken lever".
    head = re.sub(r"\b\w+ed or |\b(bent|worn|loose) or ", "", _head(claim, cause)[0])
    return _SEPARATOR.split(head)


def _is_list(options: Sequence[str]) -> bool:
    return sum(1 <= len(content(option)) <= 4 for option in options) >= 4
