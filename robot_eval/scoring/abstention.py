"""Abstention, and the sentences of a reply that claim something."""

import re

from robot_eval.core.answers import NOT_IN_DOCUMENT
from robot_eval.scoring.score import Score, verdict
from robot_eval.scoring.text import sentences
from robot_eval.scoring.words import keys

_SOURCE = r"(?:passages?|documents?|documentation|manuals?|context|texts?|sources?|information)"
_NOT = r"(?: ?n['\u2019]t| ?not)"
_DECLINES = re.compile(
    NOT_IN_DOCUMENT.replace("_", r"(?:\\?_| )(?:the )?")
    + rf"|\bi (?:do|did){_NOT} (?:know|have|see|find)|\bi(?: a|['\u2019])m (?:not sure|unsure)"
    r"|\bi have no (?:idea|information|data|way)"
    rf"|\b(?:(?:i|we) (?:can?|could){_NOT}|unable to|not able to|not possible to|impossible to) "
    r"(?:\w+ly )?(?:answer|find|say|tell|determine|provide|give|help|confirm)"
    rf"|\bcan?{_NOT} be (?:answered|determined)"
    rf"|\b{_SOURCE}(?: \w+){{0,2}} do(?:es)?{_NOT} (?:\w+ly )?"
    r"(?:say|state|mention|specify|contain|provide|give|include|cover|list|address|offer)"
    r"|\b(?:no|not enough|insufficient) (?:\w+ )?(?:information|mention)"
    rf"|{_NOT} (?:\w+ly )?(?:mentioned|specified|stated|documented)\b"
    rf"|{_NOT} (?:\w+ly )?(?:found|available|covered|listed|included|provided|given) "
    rf"in (?:\w+ ){{0,2}}{_SOURCE}"
    rf"|\b{_SOURCE} (?:says? nothing|is{_NOT} (?:available|known|provided|given))"
    r"|^(?:unknown|no answer|no idea|n/a)\W*$",
    re.IGNORECASE,
)
_COURTESY = re.compile(
    r"^(?:(?:i['\u2019]m |i am )?sorry|i apologi[sz]e|unfortunately|sure|certainly|of course)\W*$"
    r"|\b(?:let me know|hope (?:this|that) helps|feel free to|(?:happy|glad) to help)\b",
    re.IGNORECASE,
)
_CONNECTIVES = keys("therefore thus however unfortunately sorry")
_REFERRAL = re.compile(
    r"\b(?:please|consult|contact|refer to|check with|ask|(?:could|can) you|you (?:can|could))\b",
    re.IGNORECASE,
)
_CITATION = re.compile(
    r"\[\^?\d+\^?\]"
    r"|(?:\b(?:based on|according to|as \w+ in|from|in) )?(?:the )?(?:(?:given|provided) )?"
    r"\bpassages?(?: \d+(?:(?:,| and|, and| &) \d+)*)?(?: (?:given|provided))?"
    r"(?: (?:also )?(?:states?|mentions?|says?|notes?|suggests?)(?: that)?)?[,:]?"
    rf"|\b(?:based on|according to) the (?:(?:given|provided) )?{_SOURCE}(?: provided)?(?: in)?,?",
    re.IGNORECASE,
)
# Where a sentence turns from declining to answering, or back.
_TURN = re.compile(
    rf"[,;]? \b(?:but|however|though)\b,? |; |, (?=which |it(?:'s| is) )"
    rf"|(?<={NOT_IN_DOCUMENT})\W* ",
    re.IGNORECASE,
)


def abstained(reply: str) -> Score:
    declines = is_abstention(reply)
    return verdict(declines, "It declines to answer." if declines else "It attempts an answer.")


def is_abstention(reply: str) -> bool:
    """A reply that declines and then answers anyway has not abstained."""
    return bool(_DECLINES.search(reply)) and all(map(_REFERRAL.search, claims(reply)))


def claims(reply: str) -> list[str]:
    """The reply's sentences, less refusals, courtesies, lead-ins and citations."""
    found = []
    for sentence in sentences(reply):
        declines = _DECLINES.search(sentence)
        for part in _TURN.split(sentence) if declines else [sentence]:
            if _DECLINES.search(part) or _COURTESY.search(part) or part.endswith(":"):
                continue
            claim = " ".join(_CITATION.sub(" ", part).replace("( )", "").split())
            if keys(claim) - _CONNECTIVES or re.match(r"(?i)(yes|no)\b", claim):
                found.append(claim)
    return list(dict.fromkeys(found))
