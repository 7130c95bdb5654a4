"""Replies that copy passages, and leave the reader to find the answer."""

import re
from collections.abc import Iterable, Sequence

from robot_eval.core.answers import Passage
from robot_eval.text.sentences import sentences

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


def _runs(text: str) -> Sequence[Run]:
    words = re.findall(r"\w+", text.casefold())
    return [tuple(words[start : start + _RUN]) for start in range(len(words) - _RUN + 1)]
