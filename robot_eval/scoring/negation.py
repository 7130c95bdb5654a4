"""Which words a text denies. The rules follow clauses, so they need no parser."""

import re
from collections.abc import Sequence

# Each pattern reads words joined by single spaces, punctuation included.
_CLAUSE_END = (
    r"[,;:.!?()|]|but|and|so|because|since|as|while|whereas|although|though|yet|which|that is|"
    r"if|when|whenever|instead|rather|only|just|it|they|"
    # A limit is asserted, though its verb is denied: "must not exceed 1.5 m/s".
    r"than|until|unless|before|except|exceeds?|above|below|beyond|over|under|past|without|within"
)
_WORD = rf"(?!(?:{_CLAUSE_END}) )\S+ "
_CUE = (
    r"not(?! (?:a number|finite) )|no(?! (?:doubt|matter) )|never|neither|nor|"
    r"rather than|instead of|unlike|unrelated to|nothing to do with|rules? out|ruled out|lacks?"
)
_DISMISSAL = (
    r"(?:is|are|was|were|can|could|has|have|do|does|did|would|seems?|looks?) "
    r"(?:(?:be|been|also|definitely|clearly|probably) )*"
    r"(?:ruled out|excluded|unlikely|unrelated|irrelevant|fine|healthy|wrong|nothing to do|"
    r"(?:not|never|no longer) (?:be |been )?(?:used|involved|needed|present|part|responsible|"
    r"to blame|at fault|likely|it|the case|explain|cause this|"
    r"(?:the|a|an|your) (?:\S+ )?(?:cause|problem|issue|reason|fault|culprit|answer)))"
)
_SCOPES = [
    # "does not use an EKF, an IMU or LiDAR": the commas of such a list do not end the denial.
    re.compile(
        rf"(?<!\S)(?:{_CUE}) (?:(?:think|believe) (?:that )?it |because )?"
        rf"(?P<scope>(?:{_WORD}){{1,12}}(?:(?:, (?:{_WORD}){{1,3}}){{1,6}}(?:, )?n?or (?:{_WORD}){{1,4}})?)"
    ),
    re.compile(rf"(?<!\S)(?P<scope>(?:{_WORD}){{1,10}}){_DISMISSAL} "),
    re.compile(rf"(?<!\S)without (?P<scope>(?:{_WORD}){{1,4}})"),
]


def denied_positions(words: Sequence[str]) -> set[int]:
    text = "".join(word.replace(" ", "_") + " " for word in words)
    denied: set[int] = set()
    for pattern in _SCOPES:
        for match in pattern.finditer(text):
            start, end = match.span("scope")
            denied.update(range(text.count(" ", 0, start), text.count(" ", 0, end)))
    return denied
