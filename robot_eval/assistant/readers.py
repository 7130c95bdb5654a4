"""The recipes: how documents are cut, and how an answer is read from them."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice

from robot_eval.assistant.prompter import Conversation, Prompter, Query
from robot_eval.core.answers import FINDING, NOT_IN_DOCUMENT, Answer, Call, Passage
from robot_eval.engines.embedder import Embedder
from robot_eval.engines.model import Prompt
from robot_eval.knowledge.excerpts import ExcerptRetriever
from robot_eval.knowledge.library import Library
from robot_eval.knowledge.segment import by_paragraph, by_section, by_window

_FAST_TOKENS = 4000
_THOROUGH_TOKENS, _THOROUGH_OVERLAP = 1200, 120
_MERGED_AT_ONCE = 8
# A passage's number and its line end.
_TOKENS_AROUND = 8
# Questions of about one length get the same chunks.
_ROOM_STEP = 128
_SMALLEST_CHUNK = 16
_NOTHING = re.compile(
    r"\W*not[ _\\]+in[ _\\]+(the )?documents?\W*|.*NOT_IN_DOCUMENT.*", re.I | re.S
)

_NOT_FOUND = Answer(outcome="answered", response=NOT_IN_DOCUMENT)


class Reader:
    def __init__(
        self, prompter: Prompter, library: Library, embedder: Callable[[], Embedder]
    ) -> None:
        self._prompter = prompter
        self._settings = prompter.settings
        self._library = library
        self._embedder = embedder
        self._paragraphs = lru_cache(maxsize=4096)(self._cut_by_paragraph)
        self._windows = lru_cache(maxsize=4096)(self._cut_by_window)
        self._count = lru_cache(maxsize=4096)(prompter.model.count)
        self.retriever = lru_cache(maxsize=16)(self._index)

    def read(self, query: Query) -> Conversation:
        prompts = self.first_prompts(query)
        if not prompts:
            return _NOT_FOUND
        calls = yield prompts
        silent = None
        while len(calls) > 1:
            silent = silent or next((call for call in calls if not call.output), None)
            found = findings(calls)
            # A chunk that got no reply may have held the answer.
            if not found:
                return _answer(silent) if silent else _NOT_FOUND
            groups = list(self._to_merge(query, found))
            merges = [self._prompt(query, _as_passages(g)) for g in groups if len(g) > 1]
            unmerged = [group[0] for group in groups if len(group) == 1]
            calls = [*((yield merges) if merges else ()), *unmerged]
        return _answer(calls[0])

    def first_prompts(self, query: Query) -> list[Prompt]:
        """One more than the draw may make is enough to stop it."""
        cap = self._settings.draw_limits.calls
        groups = islice(self._groups(query), None if cap is None else cap + 1)
        return [self._prompt(query, group) for group in groups]

    def _groups(self, query: Query) -> Iterable[Sequence[Passage]]:
        """The passages of each of the first calls."""
        recipe, documents = self._settings.recipe, query.documents or self._library.shared
        if recipe == "none":
            return [[]]
        if recipe == "retrieve":
            found = self.retriever(documents).search(query.text, self._settings.top_k)
            return [found] if found else []
        room = self._room(query)
        if recipe in ("map_reduce", "thorough"):
            return ([chunk] for name in documents for chunk in self._windows(name, room))
        cut = {name: self._paragraphs(name, room) for name in documents}
        if recipe == "auto":
            short = [chunks[0] for chunks in cut.values() if len(chunks) == 1]
            long = [name for name, chunks in cut.items() if len(chunks) > 1]
            windows = ([chunk] for name in long for chunk in self._windows(name, room))
            return chain(self._packed(short, min(room, _FAST_TOKENS)), windows)
        everything = [chunk for chunks in cut.values() for chunk in chunks]
        return [everything] if everything else []

    def _room(self, query: Query) -> int:
        room = self._prompter.room(query.text) - _TOKENS_AROUND
        return max(_SMALLEST_CHUNK, room - room % _ROOM_STEP or room)

    def _cut_by_paragraph(self, document: str, room: int) -> list[Passage]:
        tokens = min(room, self._settings.chunk_tokens or _FAST_TOKENS)
        count = self._prompter.model.count
        return by_paragraph(self._library.documents[document], tokens=tokens, count=count)

    def _cut_by_window(self, document: str, room: int) -> list[Passage]:
        wanted = self._settings.chunk_tokens or _THOROUGH_TOKENS
        overlap = self._settings.overlap_tokens
        if overlap is None:
            overlap = wanted * _THOROUGH_OVERLAP // _THOROUGH_TOKENS
        tokens = min(room, wanted)
        return by_window(
            self._library.documents[document],
            tokens=tokens,
            overlap=min(overlap * tokens // wanted, tokens // 2),
            count=self._prompter.model.count,
        )

    def _index(self, documents: tuple[str, ...]) -> ExcerptRetriever:
        size = self._settings.chunk_tokens
        cut = (
            self._windows(name, size) if size else by_section(self._library.documents[name])
            for name in documents
        )
        return ExcerptRetriever(
            [passage for passages in cut for passage in passages], self._embedder()
        )

    def _packed(self, passages: Iterable[Passage], room: int) -> Iterator[list[Passage]]:
        group: list[Passage] = []
        used = 0
        for passage in passages:
            size = self._count(str(passage)) + _TOKENS_AROUND
            if group and used + size > room:
                yield group
                group, used = [], 0
            group.append(passage)
            used += size
        if group:
            yield group

    def _to_merge(self, query: Query, found: Sequence[Call]) -> Iterator[Sequence[Call]]:
        """At least two at a time, so that every level of the tree is smaller than the last."""
        longest = max(self._count(call.output) for call in found) + _TOKENS_AROUND
        size = max(2, min(_MERGED_AT_ONCE, self._room(query) // longest))
        return (found[start : start + size] for start in range(0, len(found), size))

    def _prompt(self, query: Query, passages: Sequence[Passage]) -> Prompt:
        return self._prompter.prompt("question", query.text, passages, turns=query.turns)


def findings(calls: Iterable[Call]) -> list[Call]:
    """The calls that found something, each finding once."""
    replied = (c for c in calls if c.task == "question" and c.outcome in ("answered", "truncated"))
    found = (call for call in replied if call.output and not _NOTHING.fullmatch(call.output))
    return list({call.output: call for call in found}.values())


def _as_passages(found: Iterable[Call]) -> list[Passage]:
    return [Passage(source=FINDING, text=call.output) for call in found]


def _answer(call: Call) -> Answer:
    return Answer(outcome=call.outcome, response=call.output)
