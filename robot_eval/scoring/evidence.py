"""What a claim is checked against: the few sentences of the documents that bear on it."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby
from typing import NamedTuple

from robot_eval.core.answers import Passage
from robot_eval.engines.embedder import Embedder
from robot_eval.knowledge.retrieval import Retriever
from robot_eval.suite.exchanges import Exchange
from robot_eval.text.sentences import sentences
from robot_eval.text.tokens import keys

# The judge's time grows with the length of an excerpt, and its accuracy falls.
EXCERPT_WORDS = 80

_FOR_QUESTION = 3
_FOR_CLAIM = 2
_MAX_CANDIDATES = 40
# Beside a sentence's likeness in meaning to the claim and the question, which is up to 1 for each.
_NEW_OF_CLAIM = 1.0
_NEW_OF_QUESTION = 0.7
_BESIDE_CHOSEN = 0.2


@dataclass(frozen=True)
class SourceText:
    """One passage, or one training exchange with its question as the title."""

    title: str
    text: str

    @cached_property
    def statements(self) -> tuple[str, ...]:
        return sentences("\n".join(_with_tables_in_words(self.text)))

    @cached_property
    def keys(self) -> set[str]:
        return keys(self.title, *self.statements)

    def __str__(self) -> str:
        return f"{self.title}: {self.text}".removeprefix(": ")

    @property
    def heading(self) -> str:
        return self.title.rpartition(": ")[2]


class Statement(NamedTuple):
    source: SourceText
    position: int

    @property
    def text(self) -> str:
        return self.source.statements[self.position]

    @property
    def titled(self) -> str:
        return f"{self.source.heading}: {self.text}".removeprefix(": ")


class Excerpt(NamedTuple):
    # The nearest to the claim first.
    statements: Sequence[Statement]
    # All that was searched, in which a number may stand that the excerpt leaves out.
    sources: Sequence[SourceText]

    def __str__(self) -> str:
        """In the documents' order, each run of sentences under its heading."""
        ordered = sorted(self.statements, key=lambda s: (self.sources.index(s.source), s.position))
        return " ".join(
            f"{source.heading}: {' '.join(_ended(s.text) for s in run)}".removeprefix(": ")
            for source, run in groupby(ordered, key=lambda statement: statement.source)
        )


class Evidence:
    def __init__(
        self,
        passages: Sequence[Passage],
        embedder: Embedder,
        *,
        is_searched: bool = True,
        exchanges: Iterable[Exchange] = (),
    ) -> None:
        """Unless it `is_searched`, every passage bears on every question."""
        self._sources = {passage: SourceText(passage.title, passage.text) for passage in passages}
        retriever = Retriever(passages, embedder) if is_searched else None
        self._search = lru_cache(maxsize=4096)(retriever.search) if retriever else None
        self._vector = lru_cache(maxsize=4096)(lambda text: embedder.embed([text])[0])
        # Exchanges with passages teach reading, and orders teach a notation. Neither is fact.
        self._taught = [
            SourceText(exchange.topic, exchange.reply)
            for exchange in exchanges
            if exchange.task != "order" and not exchange.passages
        ]

    @property
    def is_taught(self) -> bool:
        return bool(self._taught)

    def sources(self, question: str, claim: str) -> list[SourceText]:
        if self._search is None:
            return list(dict.fromkeys(self._sources.values()))
        found = [*self._search(question, _FOR_QUESTION), *self._search(claim, _FOR_CLAIM)]
        return list(dict.fromkeys(self._sources[passage] for passage in found))

    def excerpt(self, question: str, claim: str, words: int = EXCERPT_WORDS) -> Excerpt:
        """Takes one sentence after another, each for what it adds about the claim or question."""
        sources = self.sources(question, claim)
        every = [Statement(s, position) for s in sources for position in range(len(s.statements))]
        rarity = _rarity(keys(statement.titled) for statement in every)
        said, asked = (keys(text) & rarity.keys() for text in (claim, question))
        wanted = dict.fromkeys(said | asked, 0.0)
        for own, weight in ((said, _NEW_OF_CLAIM), (asked, _NEW_OF_QUESTION)):
            total = math.fsum(rarity[key] for key in own)
            for key in own:
                wanted[key] += weight * rarity[key] / total

        def news(statement: Statement) -> float:
            return math.fsum(wanted.get(key, 0) for key in keys(statement.titled))

        aim = self._vector(claim) + self._vector(question)
        likeness = {
            statement: float(self._vector(statement.titled) @ aim)
            for statement in sorted(every, key=news, reverse=True)[:_MAX_CANDIDATES]
        }
        chosen: list[Statement] = []

        def merit(statement: Statement) -> float:
            beside = (statement._replace(position=statement.position + step) for step in (-1, 1))
            is_beside = any(neighbour in chosen for neighbour in beside)
            return likeness[statement] + news(statement) + _BESIDE_CHOSEN * is_beside

        while likeness and words > 0:
            best = max(likeness, key=merit)
            chosen.append(best)
            del likeness[best]
            words -= len(best.text.split())
            wanted = {key: weight for key, weight in wanted.items() if key not in keys(best.titled)}
        return Excerpt(chosen, sources)

    def taught(self, question: str, claim: str) -> SourceText | None:
        """The training exchange nearest to both, if it holds half of the claim's words."""
        said, asked = keys(claim), keys(question)

        def nearness(source: SourceText) -> float:
            shared = [*said & source.keys, *asked & source.keys]
            return math.fsum(self._taught_rarity[key] for key in shared)

        holding = (source for source in self._taught if 2 * len(said & source.keys) >= len(said))
        return max(holding, key=nearness, default=None)

    @cached_property
    def _taught_rarity(self) -> dict[str, float]:
        return _rarity(source.keys for source in self._taught)


def _rarity(texts: Iterable[set[str]]) -> dict[str, float]:
    every = list(texts)
    counts = Counter(key for text in every for key in text)
    return {key: math.log(1 + len(every) / count) for key, count in counts.items()}


def _ended(sentence: str) -> str:
    return f"{sentence}." if sentence[-1].isalnum() else sentence


def _with_tables_in_words(text: str) -> Iterator[str]:
    """Each cell becomes a sentence with its row and its column, which say what it means."""
    columns: list[str] = []
    for line in text.splitlines():
        cells = [cell.strip() for cell in line.strip().strip("|").split("|")]
        if not line.lstrip().startswith("|"):
            columns = []
            yield line
        elif not columns:
            columns = cells
        elif not re.fullmatch(r"[-:| ]+", line):
            for column, cell in zip(columns[1:], cells[1:], strict=False):
                yield f"{cells[0]}, {column}: {cell.rstrip('.')}."
