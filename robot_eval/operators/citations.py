"""An answer as operators get it: with the passages that it draws on, or a warning."""

from collections.abc import Sequence

from robot_eval.core.answers import FINDING, NOT_IN_DOCUMENT, Answer, Passage
from robot_eval.scoring.pairs import claims
from robot_eval.text.tokens import keys, quantities

# Fewer words than this, a passage may share with a sentence by chance.
_TELLING_WORDS = 2
_MOST_LACKING = 0.3
_NOT_FOUND = "I cannot find that in the site's documents."


def cited(answer: Answer) -> tuple[str, tuple[Passage, ...]]:
    """The message and its sources. A passage that was retrieved and not used is no source."""
    if answer.is_unsupported:
        return answer.parse.message if answer.parse else _NOT_FOUND, ()
    shown = (p for call in answer.trace.calls if call.task == "question" for p in call.passages)
    passages = [passage for passage in shown if passage.source != FINDING]
    # A bare "No." has no words to look for.
    found = [_support(claim, passages) for claim in claims(answer.response) if keys(claim)]
    sources = tuple(dict.fromkeys(passage for used, _ in found for passage in used))
    is_backed = bool(found) and all(backed for _, backed in found)
    # What was routed as an order, such as "don't send 42", invites the model to make things up.
    if answer.parse and not is_backed:
        return answer.parse.message, ()
    if NOT_IN_DOCUMENT in answer.response and not found:
        return _NOT_FOUND, ()
    lines = [answer.response + (" …" if answer.outcome == "truncated" else "")]
    lines += [f"Source: {passage.source}, {passage.title}".rstrip(", ") for passage in sources]
    if not is_backed:
        lines.append(f"No document backs {'all of ' if sources else ''}this answer.")
    return "\n".join(lines), sources


def _support(claim: str, passages: Sequence[Passage]) -> tuple[list[Passage], bool]:
    """The passages that a claim draws on, and whether they hold its numbers and most words."""
    words = keys(claim)
    numbers = words & {number.key for number in quantities(claim)}
    lacking, used = set(words), []
    for passage in sorted(passages, key=lambda passage: -len(words & keys(str(passage)))):
        gain = lacking & keys(str(passage))
        if len(gain) >= min(_TELLING_WORDS, len(words)) or gain & numbers:
            used.append(passage)
            lacking -= gain
    return used, len(lacking) <= _MOST_LACKING * len(words) and not lacking & numbers
