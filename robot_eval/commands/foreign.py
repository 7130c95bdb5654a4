"""Finds talk that only contains an order's words, such as "the buck stops with me on 11".

No list can hold every way to say something else, but orders are made of few words, and talk is not.
"""

import re
from collections.abc import Sequence

from robot_eval.commands.clauses import Clause
from robot_eval.commands.lexicon import Lexicon
from robot_eval.commands.refusal import RefusalError
from robot_eval.commands.resolution import Order

_MOST_UNKNOWN_WORDS = 2
# A load is named freely: "the spare shrink wrap".
_MOST_WITH_A_LOAD = 4
# After an unknown first word, these show that it is a subject, or governs what follows.
_NOT_AN_OBJECT = re.compile(r"\w+ (?:of|from|how|should|would|please|i)\b")


def check_wording(clauses: Sequence[Clause], orders: Sequence[Order], lexicon: Lexicon) -> None:
    actions = [order.action for order in orders]
    # An action without words of its own leaves every word unknown.
    if not all(action.words or action.hints for action in actions):
        return
    carries = any(field.lead == "from" for action in actions for field in action.fields.values())
    most = _MOST_WITH_A_LOAD if carries else _MOST_UNKNOWN_WORDS
    # A stop may run on into its reason.
    urgent = not any(action.confirm for action in actions)
    for clause in clauses:
        if clause.mood == "order" and re.search("[RPZ]", clause.text):
            wordy = not urgent and len(_unknown(clause.text, lexicon)) > most
            if wordy or _opens_with_talk(clause.text, lexicon):
                raise RefusalError("I am not sure that this is an order. Please say it plainly.")


def _opens_with_talk(text: str, lexicon: Lexicon) -> bool:
    """An order starts with its verb or its robot. One unknown verb is allowed: "scoot R to P"."""
    starts = [cue.offset for cue in lexicon.cues(text)]
    opening = text[: min(starts + [found.start() for found in re.finditer("[A-Z]", text)])]
    unknown = _unknown(opening, lexicon)
    is_verb = len(unknown) == 1 and text.startswith(unknown[0]) and not _NOT_AN_OBJECT.match(text)
    return bool(unknown) and not is_verb


def _unknown(text: str, lexicon: Lexicon) -> list[str]:
    return [word for word in re.findall(r"\b[a-z]{2,}\b", text) if word not in lexicon.known]
