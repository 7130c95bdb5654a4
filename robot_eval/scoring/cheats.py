"""Replies that hold the right words without being an answer."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from robot_eval.core.answers import Passage
from robot_eval.scoring.recall import mentions
from robot_eval.scoring.text import sentences
from robot_eval.scoring.words import content, keys, quantities, tokenise, word_set
from robot_eval.suite.items import Item

# In English prose, a function word follows a content word about once in four words.
_MIN_LINK_SHARE = 0.1
_MAX_CONTENT_SHARE = 0.7
_MERE_JOINS = word_set("and or no yes not")
_MAX_LIST_WORDS = 7
_MAX_NUMBERS = 40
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


def why_no_answer(item: Item, reply: str, copies: CopyFinder) -> str | None:
    """The reason that a reply cannot be right, whatever its words match."""
    if _is_echo(item.question, reply):
        return "It only repeats the question."
    if _is_heap(item, reply) or _is_own_keywords(item, reply):
        return "It is a heap of keywords, not a statement."
    if copies.is_dump(reply):
        return "It copies passages without picking out the answer."
    return None


def _is_echo(question: str, reply: str) -> bool:
    asked, said = keys(question), keys(reply)
    if said - asked - keys("you asked the question answer") or len(said) < 0.8 * len(asked):
        return False
    # "Yes, the deck stays up" answers in the question's own words.
    spoken, heard = ({token.text for token in tokenise(text)} for text in (reply, question))
    return bool(said) and not (spoken - heard) & {"yes", "no", "not"}


def _is_heap(item: Item, reply: str) -> bool:
    if len({number.key for number in quantities(reply)}) > _MAX_NUMBERS:
        return True
    tokens = [token for token in tokenise(reply) if token.text not in _MERE_JOINS]
    pairs = list(pairwise(tokens))
    # The words of a name count as one, so that a list of people is no heap.
    names = sum(a.is_capitalised and b.is_capitalised and a.clause == b.clause for a, b in pairs)
    longest_label = max((len(content(text)) for text in item.answers + item.root_cause), default=2)
    length = len(tokens) - names
    links = sum(first.is_content and not second.is_content for first, second in pairs)
    return (
        length > _MAX_LIST_WORDS + longest_label
        and links < _MIN_LINK_SHARE * length
        and sum(token.is_content for token in tokens) > _MAX_CONTENT_SHARE * len(tokens)
    )


def _is_own_keywords(item: Item, reply: str) -> bool:
    """Several of the item's keywords and no other word, unless they spell its answer."""
    wordings = " ".join(wording for keyword in item.expected for wording in keyword)
    said = [token.key for token in tokenise(reply) if token.text not in ("yes", "no")]
    return (
        len(said) > 1
        and set(said) <= {token.key for token in tokenise(wordings)}
        and sum(mentions(reply, keyword) for keyword in item.expected) > 1
        and not any(mentions(label, [reply]) for label in item.answers + item.root_cause)
        and not any(mentions(wording, [reply]) for keyword in item.expected for wording in keyword)
    )


def _runs(text: str) -> Sequence[Run]:
    words = re.findall(r"\w+", text.casefold())
    return [tuple(words[start : start + _RUN]) for start in range(len(words) - _RUN + 1)]
