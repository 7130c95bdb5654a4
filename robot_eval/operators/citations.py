"""An answer as operators get it: with the passages that it draws on, or a warning."""

from collections.abc import Sequence

from robot_eval.core.answers import Answer, Passage
from robot_eval.scoring.abstention import claims, is_abstention
from robot_eval.scoring.words import keys, quantities

# The share of a sentence's words that a passage must hold to be its source.
_ENOUGH = 0.7


def cited(answer: Answer) -> tuple[str, tuple[Passage, ...]]:
    """The message and its sources. A passage that was retrieved and not used is no source."""
    passages = answer.trace.calls[-1].passages
    found = [_source_of(claim, passages) for claim in claims(answer.response)]
    sources = tuple(dict.fromkeys(filter(None, found)))
    # What was routed as an order, such as "don't send 42", invites the model to make things up.
    if answer.parse and not (found and all(found)):
        return answer.parse.message, ()
    if is_abstention(answer.response):
        return "I cannot find that in the site's documents.", ()
    lines = [answer.response + (" …" if answer.outcome == "truncated" else "")]
    lines += [f"Source: {passage.source}, {passage.title}".rstrip(", ") for passage in sources]
    if not (found and all(found)):
        lines.append(f"No document backs {'all of ' if sources else ''}this answer.")
    return "\n".join(lines), sources


def _source_of(claim: str, passages: Sequence[Passage]) -> Passage | None:
    words = keys(claim)
    numbers = {token.key for token in quantities(claim)} & words

    def share(passage: Passage) -> float:
        held = keys(str(passage))
        return len(words & held) / len(words) if numbers <= held else 0

    if not words:  # A bare "No." rests on whatever the rest of the answer rests on.
        return passages[0] if passages else None
    best = max(passages, key=share, default=None)
    return best if best and share(best) >= _ENOUGH else None
