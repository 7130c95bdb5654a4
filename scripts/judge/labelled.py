"""Files of labelled replies: one question a line, with its references and its `replies`."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from robot_eval.core.answers import Answer
from robot_eval.core.files import read_jsonl
from robot_eval.core.settings import Settings
from robot_eval.engines.store import Store
from robot_eval.knowledge.library import collect
from robot_eval.scoring.score import Scorecard
from robot_eval.scoring.scorer import Scorer
from robot_eval.suite.items import Item, anchored_item


class Labelled(NamedTuple):
    item: Item
    context: list[str] | None
    reply: str
    # Empty for a reply that was written for the set.
    arm: str
    labels: dict[str, int]
    # The sentences that make it hallucinated, where those were marked.
    unsupported: Sequence[str] | None = None


def read_labelled(path: Path, *, every: int = 1) -> Iterator[Labelled]:
    """The replies to every question, or to every Nth."""
    for _, row in islice(read_jsonl(path), 0, None, every):
        replies, context = row.pop("replies"), row.pop("context", None)
        item = Item.model_validate(anchored_item(row, path.absolute().parent))
        for reply in replies:
            text, arm = reply.pop("response"), reply.pop("arm", "")
            marked = reply.pop("unsupported", None)
            yield Labelled(item, context, text, arm, reply, marked)


def scored(rows: Sequence[Labelled], settings: Settings) -> Iterator[Scorecard]:
    """A row without documents or a context is about the example site."""
    store = Store(settings.cache)
    own = {row.item.id: row.item.documents for row in rows}
    library = collect(settings.documents, store, own)
    scorer = Scorer(settings, store, library=library)
    for row in rows:
        answer = Answer(outcome="answered", response=row.reply)
        documents = library.by_item.get(row.item.id, ())
        yield scorer.score(
            row.item, answer, context=row.context, documents=documents, measures=list(row.labels)
        )
