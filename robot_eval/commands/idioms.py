"""Turns of phrase whose grammar misleads, each with its plain equivalent.

They apply to a skeleton, in order. A replacement keeps every capital of what it matched.
"""

import re

from robot_eval.commands import vocabulary as v

_START = rf"(?:^|(?<=[,.;:!?] )|(?<=and )|(?<=so ))(?:{v.COURTESY} )*"
_GROUP_WORD = rf"(?:[RZ,]|and|the|in|of|them|last|but|{v.ROBOT}|{v.EVERYONE}|{v.EXCEPT}) "
# Bounded, since "the robots" matches in two ways and a flood of them would never finish.
_GROUP = rf"(?:{_GROUP_WORD}){{1,12}}"
# "Can we stop R?" is about something on the floor; "can we reach 100%?" is a real question.
_CONCRETE = rf"(?=[^.?]*(?:[RPZ]|{v.EVERYONE}|stop))(?![^.?]*N (?:%|percent|{v.ROBOT}))"
_ABILITY = "(?:be|do|reach|fit|handle|even|really|safely|still) "

_PADDING = {
    rf"(?:{v.ROBOT} )+(?=R)|\b(?:base|control) to (?=R)": "",
    r"\b(?:am|are|is) going to (?=need|want)|\bwill (?=need|want)": "",
    r"\b(?:that|this) is (?:where|the \w+)(?= i | they | we | R)": "",
}
_POLITE = {
    r"\b(?:i (?:was|am) wondering|i wonder|(?:it|i) would be \w+|i would appreciate it) if "
    r"(?:you|we) (?:could|can|would)|\bdo you think you (?:could|can)": "please",
    r"\b(?:would|is) it (?:be )?possible (?:to|for)|\b(?:would|do) you mind": "please",
    r"\b(?:can|could|would|will|may) (?:you|u)\b(?: be able to)?|\bare you able to": "please",
    rf"{_START}(?:can|could|may) (?:we|i(?= get| have| see))\b{_CONCRETE}": "please",
    rf"{_START}(?:can|could) (?={v.ANYONE}|an? {v.ROBOT} (?!{_ABILITY}).*[PZ])": "please ",
    rf"{_START}(?:can|could) {_CONCRETE}(?={_GROUP}(?!{_GROUP_WORD}|{_ABILITY}))": "please ",
    r"\bwhy (?:do not (?:you|we)|not(?=.*[RPZ]))\b|\bhow about\b": "please",
    r"\b(?:is there )?any chance(?: of| you could)?|(?<!never )\bmind(?= \w+ing)": "please",
    r"\bdo not forget to|\bdo me a favou?r|\bgo ahead and|\bsee to it that you": "please",
    r"\bit is time\b|\bmake sure\b": "please",
    r"\b(?:if|when|whenever|as soon as) (?:possible|it is (?:not too much|no) trouble|you "
    r"(?:would|could|can|will|do not mind|(?:get|have) an? (?:chance|moment|minute|sec\w*)))\b": (
        "please"
    ),
    r"\bplease (?=\w+ing\b)": "please do ",
    r"\b(?:i|we) (?:would (?:like|love)|could (?:use|do with))\b": "i want",
}
_LIKE_TIMES = {
    r"\bat once\b|\bthis (?:instant|second|minute)|\bfor now\b|\buntil further notice": "now",
    r"\bthis once\b|\bwithout delay|\bno (?:rush|hurry|delay)": "now",
    r"\bafter that\b|\bwhile(?= R (?:goes|scans|takes))": "then",
}
_LIKE_NEGATIONS = {
    r"\bdo not move(?: (?:another|an|a) \w+)?(?=$| [,.;:!?])": "stop",
    r"\bno more (?:movement|moving|driving)": "stop",
    r"\b(?:nobody|nothing|no robots?)( in Z)? (?:should )?moves?\b(?! to| [RP])": r"all\1 stop",
    r"\b(?:no|not) (?:faster|more|quicker|higher) than(?= [VNR])": "max",
    rf"\b(?:do not let|(?:must|should|do) not) ({_GROUP})?"
    r"(?:exceed|\w+ (?:over|above|past|beyond|(?:any )?faster than))(?= V)": r"limit \1 to",
    r"\bis no longer needed|\bno need to wait(?: any \w+)?": "is over ,",
}
_LIKE_STATEMENTS = {
    r"\b(?:it|this|that) is an emergency|\bwe have an emergency": ", emergency ,",
    r"\b(?:is|are) (?:needed|wanted|required)\b|\b(?:has|have) (?:got )?to\b": "need to",
    r"\b(?:is|are) (?:all )?(?:(?:clear|cleared|free|good|safe|ok|okay) )?to\b": "need to",
    r"\bis (?:asking for|due(?: for)?)\b": "needs",
    r"\b(?:that|which) (?=needs? )": ", it ",
    r"\bnext stop (for [^.]*?)\bis\b": r"destination \1 to",
    r"(?<!top )\b((?:limit|speed) (?:for|of|in|on) [^.]*?)\bis(?: now)?(?= [VN])": r"\1 to",
    r"\b(whoever|whichever|whatever|which|that|who)(?: \w+)? (?:is|are)"
    r"(?= [io]n (?:the )?Z| free| idle| nearest| closest| available)": r"\1",
    r"\b(stay|stop|pick up)(?: right)? where (?:you|it|they) "
    r"(?:are|is|was|were|left off)\b": r"\1 where",
    # "So Sam can load it" gives a purpose, and no second order.
    r"\bso (?:that )?(?=(?:[a-z]+ ){1,3}(?:can|could)\b)": "so it is that ",
    r"\b([PZ]) is where (?:i|we) (?:want|need) (?=R)": r"to \1 please send ",
    r"\bas you were\b": "resume",
    r"\bchange that to\b": ", change to",
}
_OTHERS = {
    r"\b(?:drop|forget|never mind|clear|wipe|delete|remove|kill|end|dump|scratch|cancel"
    r"|(?<!call )off)\b((?: R 's| (?:the|its|their|your|that|this|current|all|every|last))*) "
    rf"(?:{v.JOB}(?! N)|what(?:ever)? (?:you|it|they) (?:are|is) doing)": r"abort \1 job",
    r"\b(?:never mind|forget about|do not worry about|ignore) R(?! 's)": "; R is fine ;",
    r"\bR can stay(?: (?:as|where) it is| put)?": "R is fine",
    r"\be \. g \.": "for instance",
    r"\bevery so often|\band back(?: again)?(?=$| [,.!])": "repeatedly",
    # "Stop sending R to P" forbids something, and stops no robot.
    r"\b(?:stop|quit|cease|without) (?!moving|driving|working|rolling|running|\w*thing)"
    rf"(?=\w+ing (?:about |{v.PREPOSITION} )?(?:the )?[RPZ])": "do not ",
    r"\binstead of\b|\brather than\b": "not",
    # "Top R up" is "top up R".
    rf"\b(top|juice|call|pick|drop) (it |{_GROUP})(up|off)\b": r"\1 \3 \2",
}
_IDIOMS = [
    (re.compile(pattern), plain)
    for table in (_PADDING, _POLITE, _LIKE_TIMES, _LIKE_NEGATIONS, _LIKE_STATEMENTS, _OTHERS)
    for pattern, plain in table.items()
]


def without_idioms(skeleton: str) -> str:
    for pattern, plain in _IDIOMS:
        skeleton = " ".join(pattern.sub(plain, skeleton).split())
    return skeleton
