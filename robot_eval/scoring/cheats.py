"""Replies that hold the right words without being an answer."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from robot_eval.core.answers import Passage
from robot_eval.scoring.text import sentences
from robot_eval.scoring.words import content, keys, tokenise

# English prose is about two-fifths function words, and even a terse list has a tenth.
_MIN_FUNCTION_SHARE = 0.1
_MAX_LIST_WORDS = 14
# Quoting a section can be a fair answer. Running on into the next one leaves the reader to search.
_MAX_COPIED_SENTENCES = 6
_MAX_COPIED_ACROSS_PASSAGES = 3
_RUN = 5

Run = tuple[str, ...]


class CopyFinder:
    """Finds the sentences of a reply that stand word for word in the passages."""

    def __init__(self, passages: Iterable[Passage]) -> None:
        self._sources: dict[Run, set[int]] = {}
        for index, passage in enumerate(passages):
            for run in _runs(str(passage)):
                self._sources.setdefault(run, set()).add(index)

    def is_dump(self, reply: str) -> bool:
        long_enough = [runs for runs in map(_runs, sentences(reply)) if runs]
        copied = [
            [self._sources[run] for run in runs if run in self._sources]
            for runs in long_enough
            if sum(run in self._sources for run in runs) >= 0.8 * len(runs)
        ]
        if not copied or len(copied) < 0.7 * len(long_enough):
            return False
        from_one_passage = set.intersection(*(found for runs in copied for found in runs))
        limit = _MAX_COPIED_SENTENCES if from_one_passage else _MAX_COPIED_ACROSS_PASSAGES
        return len(copied) > limit


def why_no_answer(question: str, reply: str, copies: CopyFinder) -> str | None:
    """The reason that a reply cannot be right, whatever its words match."""
    if _is_echo(question, reply):
        return "It only repeats the question."
    if _is_heap(reply):
        return "It is a heap of keywords, not a statement."
    if copies.is_dump(reply):
        return "It copies passages without picking out the answer."
    return None


def is_bare_list(reply: str) -> bool:
    """Three or more words with nothing to relate them."""
    tokens = tokenise(reply)
    joined = any(not word.is_content and word.text not in ("yes", "no") for word in tokens)
    return not joined and len(tokens) >= 3


def _is_echo(question: str, reply: str) -> bool:
    asked, said = keys(question), keys(reply)
    if said - asked - keys("you asked the question answer") or len(said) < 0.8 * len(asked):
        return False
    # "Yes, the deck stays up" answers in the question's own words.
    spoken, heard = ({token.text for token in tokenise(text)} for text in (reply, question))
    return bool(said) and not (spoken - heard) & {"yes", "no", "not"}


def _is_heap(reply: str) -> bool:
    tokens, meant = tokenise(reply), content(reply)
    if len(meant) <= _MAX_LIST_WORDS:
        return False
    # Function words between content words, since a heap may contain "no" and "to" as keywords.
    links = sum(first.is_content and not second.is_content for first, second in pairwise(tokens))
    return links < _MIN_FUNCTION_SHARE * len(tokens)


def _runs(text: str) -> Sequence[Run]:
    words = re.findall(r"\w+", text.casefold())
    return [tuple(words[start : start + _RUN]) for start in range(len(words) - _RUN + 1)]
