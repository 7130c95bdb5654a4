"""Which words a text denies. The rules follow clauses, so they need no parser."""

import re
from collections.abc import Sequence

# Each pattern reads words joined by single spaces, punctuation included.
_CLAUSE_END = (
    r"[,;:.!?()|]|but|and|so|because|since|as|while|whereas|although|though|yet|which|that is|"
    r"if|when|whenever|instead|rather|only|just|it|they|due|owing|thanks|with|is|are|was|were|"
    # A limit is asserted, though its verb is denied: "must not exceed 1.5 m/s".
    r"than|until|unless|before|except|exceeds?|above|below|beyond|over|under|past|without|within"
)
_WORD = rf"(?:(?!(?:{_CLAUSE_END}) )\S+ )"
_CUE = (
    r"not(?! (?:a number|finite) )|no(?! (?:doubt|matter) )|never|neither|nor|unlikely|"
    r"rather than|instead of|unlike|unrelated to|nothing to do with|rules? out|ruled out|lacks?"
)
_LEAD_IN = (
    r"(?:think|believe) (?:that )?(?:it |the \S+ )?(?:is )?|because |due "
    r"|(?:an? )?(?:problem|issue|fault) with "
)
_ASIDE = rf"\( {_WORD}{{1,4}}\) "
# "not an EKF, an IMU or LiDAR": the commas of such a list do not end the denial.
_REST_OF_LIST = rf"(?:, {_WORD}{{1,3}}){{1,6}}(?:, )?n?or {_WORD}{{1,4}}"
_DISMISSAL = (
    r"(?:is|are|was|were|can|could|has|have|do|does|did|would|seems?|looks?) "
    r"(?:(?:be|been|also|definitely|clearly|probably) )*"
    r"(?:ruled out|excluded|unlikely|unrelated|irrelevant|fine|healthy|nothing to do|"
    r"(?:not|never|no longer) (?:be |been )?(?:used|involved|needed|part|responsible|"
    r"to blame|at fault|likely|it|the case|explain|cause this|"
    r"(?:the|a|an|your) (?:\S+ )?(?:cause|problem|issue|reason|fault|culprit|answer)))"
)
_BACK_REFERENCE = r"(?:[,;.] )?(?:but |however , )?(?:that|this|which) |(?:, )?but it "
_SCOPES = [
    re.compile(rf"(?<!\S){pattern}")
    for pattern in (
        rf"(?:{_CUE}) (?:{_LEAD_IN})?(?P<scope>{_WORD}{{1,12}}(?:{_ASIDE})?(?:{_REST_OF_LIST})?)",
        rf"(?P<scope>{_WORD}{{1,10}}(?:{_ASIDE})?)(?:{_BACK_REFERENCE})?{_DISMISSAL} ",
        # "Would not work without X" asserts X.
        rf"(?:not {_WORD}{{0,8}}without |without (?P<scope>{_WORD}{{1,4}}))",
    )
]


def denied_positions(words: Sequence[str]) -> set[int]:
    text = "".join(word.replace(" ", "_") + " " for word in words)
    denied: set[int] = set()
    for pattern in _SCOPES:
        for match in pattern.finditer(text):
            if match["scope"]:
                first = text.count(" ", 0, match.start("scope"))
                denied.update(range(first, first + match["scope"].count(" ")))
    return denied
