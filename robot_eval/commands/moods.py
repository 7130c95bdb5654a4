"""Whether one clause orders something, or only asks, reports, forbids or supposes."""

import re
from typing import Literal

from robot_eval.commands import vocabulary as v
from robot_eval.commands.lexicon import Lexicon

# An enquiry asks how robots are right now; a question asks anything else.
Mood = Literal["order", "enquiry", "question", "statement", "hearsay", "negation", "condition"]

_OBJECT = (
    rf"(?:[RZPT]|the|an?|it|its|them|me|us|your|now|what\w*|{v.EVERYONE}|{v.ROBOT}|{v.ANYONE})\b"
)
_ASKS = re.compile(
    rf"(?:{v.PREPOSITION} )?{v.QUESTION_WORD}|{v.EXPLAIN}|R (?:where|what|how)\b"
    rf"|do (?:i|we|you|they|{v.ROBOT}|R)\b"
    rf"|(?!had){v.AUXILIARY} (?:{_OBJECT}|[VN]|(?:i|we|you|there|that|this|they)\b)"
    r"|have (?:you|we|they)\b"
)
_ASKS_INDIRECTLY = re.compile(
    r"(?:(?:tell|show|let) (?:me|us)(?: know)?|do you know|i (?:want|need) to know|find out"
    rf"|check|see|any idea) (?={v.QUESTION_WORD}|if\b)(?:if|whether)?"
)
_CONDITIONAL = re.compile(rf"(?!when (?:do\b|{v.AUXILIARY}))(?:only |just )?{v.CONDITION}")
_REPORTS = re.compile(
    rf"(?<!\w that )(?<!\w which ){v.STATEMENT}|\bwhy\b"
    rf"|^(?!bring|swing)\w\w+(?<!th)ing (?:R|Z|the|{v.EVERYONE})"
    r"|^would \w+ing|^there goes|[PZ] done$"
    r"|^R 's (?:\w+ing|been|just|already|on|at|in|off)\b"
    r"|^(?:i|we|they|he|she) (?!need|want|should|must|require|really|still|please)"
    # These verbs look the same in the past: "Sam put R on charge".
    rf"|^(?:the )?[a-z]+ (?:[a-z]+ )?(?<!to )(?<!you )(?<!please )(?:put|set|hit|cut) {_OBJECT}"
    r"|R (?!(?:needs|wants|requires|goes|scans|takes|status|thanks|cheers|pls|towards|minus"
    r"|besides|plus|across|this|its|as)\b)[a-z]+s\b"
)
_PARTICIPLE = re.compile(
    rf"{v.PARTICIPLE}|\b(?!(?:need|speed|proceed|exceed|red)\b)\w+ed\b|R (?!bring|swing)\w+ing\b"
)
# "I want it scanned" and "get R moving" are orders in spite of their participles.
_WISH = re.compile(r"\b(?:get|have|want|wants|need|needs|needed|be|keep|leave|leaving|please)\b")


def mood_of(clause: str, lexicon: Lexicon, asked: bool = False) -> Mood:
    """`asked` says that a question mark follows the clause."""
    if re.search(v.HEARSAY, clause):
        return "hearsay"
    if _CONDITIONAL.match(clause):
        return "condition"
    indirect = _ASKS_INDIRECTLY.match(clause)
    if (
        asked
        and is_imperative(clause, lexicon)
        and not (indirect or re.match("where|how|update|report", clause))
    ):
        return "question"
    if indirect or asked or _ASKS.match(clause):
        return "enquiry" if _enquires(clause[indirect.end() if indirect else 0 :]) else "question"
    if re.search(v.NEGATION, clause):
        denies_a_fact = re.search(r"\b(?:is|are|was|were|has|have) not?\b(?!.*\bto\b)", clause)
        return "statement" if denies_a_fact else "negation"
    if is_imperative(clause, lexicon):
        return "order"
    participle = _PARTICIPLE.search(clause)
    unwished = participle and not _WISH.search(clause[: participle.end()])
    return "statement" if unwished or _REPORTS.search(clause) else "order"


def is_imperative(clause: str, lexicon: Lexicon) -> bool:
    """Starts with a verb and its object, so whatever follows only adds detail."""
    return bool(re.match(rf"(?:R (?:\+ R )*)?{verb_and_object(lexicon)}", clause))


def verb_and_object(lexicon: Lexicon) -> str:
    verb = rf"(?:{lexicon.action_phrase}|tell|ask|let|give)"
    return rf"(?!{v.PARTICIPLE}){verb}(?<![^e]ed)(?<!\w\w\wing) {_OBJECT}"


def _enquires(question: str) -> bool:
    if re.search(rf"{v.KNOWLEDGE}|{v.EXPLAIN}", question):
        return False
    if _PARTICIPLE.search(question) and not re.search(r"\b(?:is|are|has|have)\b", question):
        return False
    about_robots = re.search(rf"Z|{v.EVERYONE}|(?:robot|bot|unit)s\b", question)
    return bool(
        re.search(r"[RT]|^ ?(?:where|how|what) (?:is|are) (?:it|you|your|its|they)\b", question)
        or re.search(r"^(?:where|how|what) (?:it|they) ", question)
        or (about_robots and re.search(v.PRESENT, question))
        or re.search(rf"^(?:where|how) (?:is|are) (?:the )?(?:{v.EVERYONE}|Z$)", question)
        or re.search(rf"^(?:who|(?:which|what|how many) {v.ROBOT}) (?:\w+ )?in Z$", question)
    )
