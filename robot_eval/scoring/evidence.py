"""What a claim is checked against: documents, training data and the question."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from robot_eval.core.answers import Passage
from robot_eval.knowledge.retrieval import Retriever
from robot_eval.scoring.text import sentences
from robot_eval.scoring.words import keys
from robot_eval.suite.exchanges import Exchange

_FOR_QUESTION = 3
_FOR_CLAIM = 2
_PREMISE_SENTENCES = 3


@dataclass(frozen=True)
class Source:
    """One passage, or one exchange with its question as the title."""

    title: str
    text: str

    @cached_property
    def statements(self) -> tuple[str, ...]:
        return sentences("\n".join(_with_tables_in_words(self.text)))

    @cached_property
    def keys(self) -> set[str]:
        return keys(self.title, *self.statements)


class Evidence:
    """Finds the sources for a question or a claim. It never looks at what an arm retrieved."""

    def __init__(
        self,
        passages: Sequence[Passage],
        *,
        retriever: Retriever | None = None,
        exchanges: Iterable[Exchange] = (),
    ) -> None:
        """Without a retriever, every passage bears on every question."""
        self._sources = {passage: Source(passage.title, passage.text) for passage in passages}
        self._search = lru_cache(maxsize=4096)(retriever.search) if retriever else None
        # Exchanges with passages teach reading, and orders teach a notation. Neither is fact.
        self._taught = [
            Source(exchange.topic, exchange.reply)
            for exchange in exchanges
            if exchange.task != "order" and not exchange.passages
        ]

    @property
    def is_empty(self) -> bool:
        return not (self._sources or self._taught)

    def for_question(self, question: str) -> list[Source]:
        return self._find(question, _FOR_QUESTION)

    def for_claim(self, claim: str) -> list[Source]:
        return self._find(claim, _FOR_CLAIM)

    def taught(self, claim: str, question: str) -> Source | None:
        """The training exchange nearest to both, if it holds half of the claim's words."""
        said, asked = keys(claim), keys(question)

        def nearness(source: Source) -> float:
            shared = [*said & source.keys, *asked & source.keys]
            return sum(self._rarity[key] for key in sorted(shared))

        holding = (source for source in self._taught if 2 * len(said & source.keys) >= len(said))
        return max(holding, key=nearness, default=None)

    def _find(self, text: str, count: int) -> list[Source]:
        passages = self._search(text, count) if self._search else self._sources
        return [self._sources[passage] for passage in passages]

    @cached_property
    def _rarity(self) -> dict[str, float]:
        counts = Counter(key for source in self._taught for key in source.keys)
        return {key: math.log(1 + len(self._taught) / count) for key, count in counts.items()}


def premise_for(claim: str, sources: Sequence[Source]) -> str:
    """The few sentences that cover most of the claim. A small model loses its way in more."""
    statements = [(source, text) for source in sources for text in source.statements]
    wanted = keys(claim)
    uncovered, chosen = set(wanted), list[int]()

    def gain(index: int) -> tuple[int, int]:
        source, text = statements[index]
        return len(uncovered & keys(text)), len(wanted & source.keys)

    while statements and len(chosen) < _PREMISE_SENTENCES:
        best = max(range(len(statements)), key=gain)
        if chosen and not gain(best)[0]:
            break
        chosen.append(best)
        uncovered -= keys(statements[best][1])
    return " ".join(statements[index][1] for index in sorted(chosen))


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
                yield f"For {cells[0]} {columns[0].lower()}, the {column.lower()} is {cell}."
