"""Whether a reply stands by a cause, or offers it as one guess among others.

The judge takes many a list of guesses for a commitment, so these rules can overrule it.
"""

import re
from collections.abc import Sequence

from robot_eval.scoring.pairs import claims
from robot_eval.suite.items import Item
from robot_eval.text.tokens import content, keys

_HEDGE = re.compile(
    r"\b(?:(?:could|might|may|can) (?:also )?(?:be|have|indicate|mean)|maybe|perhaps|possibl[ey]"
    r"|possibilit\w+|potential|either|alternatively|causes (?:include|are)|one of|any of"
    r"|(?:several|many|various|common) (?:\w+ )?(?:causes|reasons|factors|things))\b|^or\b",
    re.IGNORECASE,
)
_COMMITMENT = re.compile(r"\b(?:most likely|most probabl[ey]|cause (?:here )?is)\b", re.IGNORECASE)
# What follows these words explains a cause or acts on it, and is no rival to it.
_ELABORATION = re.compile(
    r"(?<!\bor )\b(?:such as|like|for example|e\.g|caused by|due to|from|because|which|so|after"
    r"|when|causing)\b|\(",
    re.IGNORECASE,
)
_SEPARATOR = re.compile(r"[,;:]|\b(?:or|and)\b", re.IGNORECASE)
# In "a bent or broken lever", the first word is no cause of its own.
_ADJECTIVE_OR = re.compile(r"(?:(?<=\ba )\w+|(?<=\ban )\w+|\b\w+ed) or (?!an? |the )")
_FILLER = """
    cause reason problem issue fault possible possibly potential likely probably maybe perhaps
    include several many various common thing factor one alternatively possibility case however
    root following something due"""
_MAX_ENTRY_WORDS = 4


def other_causes(item: Item, reply: str) -> list[str]:
    said = [claim for claim in claims(reply) if not claim.endswith(":")]
    naming = [claim for claim in said if any(keys(c) <= keys(claim) for c in item.root_cause)]
    rivals = _Rivals(
        cause=keys(*item.root_cause),
        keywords=keys(*(wording for keyword in item.expected for wording in keyword)),
        asked=keys(item.question),
    )
    return min((rivals.of(claim, said, reply) for claim in naming), key=len, default=[])


class _Rivals:
    """Finds the other causes that a reply puts on a level with the right one."""

    def __init__(self, *, cause: set[str], keywords: set[str], asked: set[str]) -> None:
        self._cause = cause
        self._related = cause | (keywords - asked)
        self._neutral = keys(_FILLER) | (asked - cause)

    def of(self, claim: str, said: Sequence[str], reply: str) -> list[str]:
        """`claim` names the cause, and `said` are all the reply's claims."""
        return self._in_sentence(claim) or self._in_other_sentences(claim, said, reply)

    def _in_sentence(self, claim: str) -> list[str]:
        stretch = _ADJECTIVE_OR.sub("", self._around_cause(claim))
        options = _SEPARATOR.split(stretch)
        rivals = self._unrelated(options)
        is_choice = re.search(r"\bor\b", stretch)
        is_list = _HEDGE.search(claim) or sum(map(_is_entry, options)) >= 4
        return rivals if is_choice or (is_list and len(rivals) >= 2) else []

    def _in_other_sentences(self, claim: str, said: Sequence[str], reply: str) -> list[str]:
        if _COMMITMENT.search(claim):
            return []
        before = reply.partition(claim[:20])[0].splitlines()
        is_announced = any(
            line.rstrip(" *").endswith(":") and _HEDGE.search(line) for line in before
        )
        is_listed = is_announced or (len(said) > 2 and all(map(_is_bare_entry, said)))
        rivals = self._unrelated([other for other in said if is_listed or _HEDGE.search(other)])
        return rivals if len(rivals) >= (1 if _HEDGE.search(claim) else 2) else []

    def _around_cause(self, claim: str) -> str:
        """The stretch of the claim that names the cause, between any elaborations."""
        parts = _ELABORATION.split(claim)
        start = max(range(len(parts)), key=lambda index: len(keys(parts[index]) & self._cause))
        stretch = parts[start]
        # A cause may run across such a word: "NaN data from the sensorbar".
        for part in parts[start + 1 :]:
            opening = keys(_SEPARATOR.split(part)[0])
            if _SEPARATOR.search(stretch) or not opening or opening - self._cause:
                break
            stretch += part
        return stretch

    def _unrelated(self, parts: Sequence[str]) -> list[str]:
        telling = ((part, keys(part) - self._neutral) for part in parts)
        return [
            part.strip(" .")
            for part, words in telling
            if 3 * len(words & self._related) < len(words)
        ]


def _is_entry(text: str) -> bool:
    return 1 <= len(content(text)) <= _MAX_ENTRY_WORDS


def _is_bare_entry(text: str) -> bool:
    return _is_entry(text) and not text.endswith(".")
