"""The names that people and other tools give to an item's fields."""

import re
from collections.abc import Sequence

# Starts the heading of a column, or the name of a sheet, that is to be passed over.
SKIP = "#"

# Of two names for one field the earlier wins, so "Reference" beside "Answer" may cite a page.
_OTHER_NAMES = {
    "question": ("user_input", "query", "instruction", "prompt", "input"),
    "response": ("actual_output", "actual_answer", "generated_answer", "prediction", "output"),
    "context": ("contexts", "retrieved_contexts", "retrieved_context", "retrieval_context"),
    "answers": (
        *("expected_answer", "expected_answers", "expected_output", "expected_response"),
        *("reference_answer", "reference_answers", "correct_answer", "gold_answer"),
        *("ground_truth", "ground_truths", "ground_truth_answer", "truth", "ideal", "answer"),
        *("reference", "references", "target", "output"),
    ),
}


def key_of(name: str) -> str:
    """Case, spaces and punctuation do not matter."""
    return re.sub(rf"[^\w{SKIP}]|_", "", name.casefold())


KNOWN_KEYS = frozenset(key_of(name) for own, more in _OTHER_NAMES.items() for name in (own, *more))


def fields_named(names: Sequence[str], fields: Sequence[str]) -> dict[int, str]:
    """The field that is read from each position."""
    free = {key_of(name): position for position, name in reversed(list(enumerate(names)))}
    found = {field: free.pop(key_of(field)) for field in fields if key_of(field) in free}
    if "response" in fields and "response" not in found and _answer_is_a_response([*free], found):
        found["response"] = free.pop("answer")
    for field, others in _OTHER_NAMES.items():
        given = [key for key in map(key_of, others) if key in free]
        if given and field in fields and field not in found:
            found[field] = free.pop(given[0])
    return {position: field for field, position in found.items()}


def _answer_is_a_response(keys: Sequence[str], found: dict[str, int]) -> bool:
    """As in Ragas's files, where it stands beside a ground truth or the passages."""

    def has(field: str) -> bool:
        return field in found or bool(set(map(key_of, _OTHER_NAMES[field])) & {*keys} - {"answer"})

    return "answer" in keys and not has("response") and (has("answers") or has("context"))
