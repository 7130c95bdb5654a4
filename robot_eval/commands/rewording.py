"""Rewrites a skeleton so that it means what it says: no idioms, and corrections applied."""

import re

from robot_eval.commands import vocabulary as v
from robot_eval.commands.mentions import Mention

# Stands where the operator took back what came before.
WITHDRAWN = "~"

_START = rf"(?:^|(?<=[,.;:!?] )|(?<=and )|(?<=so ))(?:{v.COURTESY} )*"
_END = r"(?=$| [,.;:!?])"
_GROUP = rf"(?:(?:R|Z|and|,|the|in|of|them|last|{v.ROBOT}|{v.EVERYONE}|{v.EXCEPT}|but) )+"

# A replacement keeps every capital of what it matched, in order.
_IDIOMS = [
    (re.compile(pattern), plain)
    for pattern, plain in {
        rf"(?:{v.ROBOT} )+(?=R)|\b(?:base|control) to (?=R)": "",
        # Politeness, which looks like a question, a condition or a negation.
        r"\b(?:i (?:was|am) wondering|i wonder|it would be \w+|i would appreciate it) if "
        r"(?:you|we) (?:could|can|would)|\bdo you think you (?:could|can)"
        r"|\b(?:would|is) it (?:be )?possible (?:to|for)|\b(?:would|do) you mind"
        r"|\b(?:can|could|would|will) (?:you|u)\b(?: be able to)?|\bare you able to"
        r"|(?<!how )(?<!when )(?<!where )\b(?:can|could|may) (?:we|i(?= (?:get|have|see)))\b"
        r"|\bwhy (?:do not (?:you|we)|not)\b|\b(?:is there )?any chance(?: of| you could)?"
        r"|\bhow about\b|\bdo not forget to|\bdo me a favou?r|\bgo ahead and"
        r"|(?<!never )\bmind(?= \w+ing)|\bit is time\b|\bmake sure\b|\bsee to it that you": "please",
        rf"{_START}(?:can|could) (?={v.ANYONE}|an? {v.ROBOT})": "please ",
        rf"{_START}(?:can|could) (?={_GROUP}(?!do |reach |fit |handle |even |really |safely |still ))"
        r"(?=[^.]*[A-Z])": "please ",
        r"\b(?:if|when|whenever|as soon as) (?:you (?:would|could|can|will|please|do not mind"
        rf"|(?:get|have) an? (?:chance|moment|minute|sec|second))|possible|it is (?:not too much|no) trouble)\b": "please",
        r"\bat once\b|\b(?:this|right this) (?:instant|second|minute)|\bfor now\b"
        r"|\bwithout delay|\bno (?:rush|hurry|delay)|\buntil further notice": "now",
        r"\b(?:i|we) (?:would (?:like|love)|could (?:use|do with))\b": "i want",
        r"\bafter that\b": "then",
        # Orders that look like negations.
        rf"\bdo not move(?: (?:another|an|a) \w+)?{_END}": "stop",
        r"\b(?:nobody|nothing|no robots?)( in Z)? (?:should |is to )?moves?\b(?! to| [RP])": r"all\1 stop",
        r"\bno more (?:movement|moving|driving)": "stop",
        r"\b(?:no|not) (?:faster|more|quicker|higher) than(?= [VNR])": "max",
        rf"\b(?:do not let|(?:must|should|do) not) ({_GROUP})?"
        r"(?:exceed|\w+ (?:over|above|past|beyond|(?:any )?faster than))(?= V)": r"limit \1 to",
        # Orders that look like statements.
        r"\b(?:it|this|that) is an emergency|\bwe have an emergency": ", emergency ,",
        r"\b(?:is|are) (?:needed|wanted|required)\b|\b(?:has|have) (?:got )?to\b": "need to",
        r"\b(?:is|are) (?:all )?(?:(?:clear|cleared|free|good|safe|ok|okay) )?to\b": "need to",
        r"\b(?:that|this) is (?:where|the \w+)(?= i | they | we | R)": "",
        r"\bnext stop (for [^.]*?)\bis\b": r"destination \1 to",
        r"\b((?:limit|speed|destination) (?:for|of|in|on) [^.]*?)\bis(?: now)?(?= [VNPZ])": r"\1 to",
        r"\b(whoever|whichever|whatever|which|that|who)(?: \w+)? (?:is|are)"
        r"(?= [io]n (?:the )?Z| free| idle| nearest| closest| available)": r"\1",
        r"\b(stay|pick up) where (?:you|it|they) (?:are|is|was|were|left off)\b": r"\1 where",
        r"\bas you were\b": "resume",
        r"\b(?:drop|forget|never mind|clear|wipe|delete|remove|kill|end|dump|scratch|cancel|(?<!call )off)\b"
        rf"((?: R 's| (?:the|its|their|your|that|this|current|all|every|last))*) "
        rf"(?:{v.JOB}(?! N)|what(?:ever)? (?:you|it|they) (?:are|is) doing)": r"cancel \1 job",
        r"\bis (?:asking for|due(?: for)?)\b": "needs",
        r"\b(?:that|which) (?=needs? )": ", it ",
        r"\bchange that to\b": ", change to",
        r"\b(?:never mind|forget about|do not worry about|ignore) R(?! 's)": "; R is fine ;",
        r"\bR can stay(?: (?:as|where) it is| put)?": "R is fine",
        r"\bis no longer needed|\bno need to wait(?: any \w+)?": "is over ,",
        r"\binstead of\b|\brather than\b": "not",
        # 'top 42 up' is 'top up 42'.
        rf"\b(top|juice|call|pick|drop) ((?:it |{_GROUP}))(up|off)\b": r"\1 \3 \2",
    }.items()
]

_CORRECTION = re.compile(rf"(?: [,.;:!])*(?: (?:{v.CORRECTS}|{v.MAY_CORRECT})(?: [,.;:!])*)+")
_REPLACEMENT = re.compile(rf"(?: (?:{v.PREPOSITION}|the))* ([A-Z])(?! 's| {v.AUXILIARY})")
# "Not to P, make it P" and "R is doing V, make it V" replace nothing.
_UNCORRECTABLE = re.compile(rf"\bnot [^,.;]*$|{v.STATEMENT}[^,.;]*$(?<![RP])")
_LIST_JOINT = re.compile(
    rf"(?<=R) (?:(?:, and|and|plus|/) (?=R)"
    rf"|, (?=R(?! (?:{v.STATEMENT}|can|\w+ed)\b)))|(?<=Z) and (?=Z)"
)


def reworded(skeleton: str, mentions: list[Mention]) -> tuple[str, list[Mention]]:
    """Also joins the robots of a list with '+', so that no clause ends inside one."""
    for pattern, plain in _IDIOMS:
        skeleton = " ".join(pattern.sub(plain, skeleton).split())
    skeleton, mentions = _corrected(skeleton, list(mentions))
    return _LIST_JOINT.sub(" + ", skeleton), mentions


def count_mentions(skeleton: str) -> int:
    return sum(map(str.isupper, skeleton))


def _corrected(skeleton: str, mentions: list[Mention]) -> tuple[str, list[Mention]]:
    """'to P, no wait, P' keeps the second place. A longer correction withdraws all before it."""
    at = 0
    while marker := _CORRECTION.search(skeleton, at):
        before, after = skeleton[: marker.start()], skeleton[marker.end() :]
        new = _REPLACEMENT.match(after)
        sure = re.search(v.CORRECTS, marker[0])
        at = marker.end()
        old = max(map(before.rfind, "PZ" if new[1] in "PZ" else new[1])) if new else -1
        if new and old >= 0 and not _UNCORRECTABLE.search(before):
            mentions[count_mentions(before[:old])] = mentions.pop(count_mentions(before))
            skeleton, at = before[:old] + new[1] + before[old + 1 :] + after[new.end() :], len(before)
        elif marker[0].endswith(" no") and after:
            continue  # a plain negation, as in "no need"
        elif sure or (re.search("actually|sorry", marker[0]) and after and count_mentions(before)):
            skeleton, at = f"{before} {WITHDRAWN}{after}", len(before)
    return skeleton, mentions
