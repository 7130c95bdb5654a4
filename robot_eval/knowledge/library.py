"""Every document of a run, read once: the suite's, and each item's own."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from pydantic import Field

from robot_eval.core.answers import Frozen, Passage
from robot_eval.core.sources import Document, Source, ids_of
from robot_eval.engines.store import Store
from robot_eval.knowledge.segment import by_section


class Library(Frozen):
    """`shared` and `by_item` hold ids."""

    documents: dict[str, Document] = Field(default_factory=dict)
    shared: tuple[str, ...] = ()
    by_item: dict[str, tuple[str, ...]] = Field(default_factory=dict)

    def sections(self, ids: Iterable[str]) -> list[Passage]:
        return [passage for name in ids for passage in by_section(self.documents[name])]


def collect(
    shared: Sequence[Source], store: Store, by_item: Mapping[str, Sequence[Source]] | None = None
) -> Library:
    # Nodes only read a library, and are spared the readers of every format.
    from robot_eval.knowledge.ingest import ingest

    documents: dict[str, Document] = {}

    @cache
    def read(sources: tuple[Source, ...]) -> tuple[str, ...]:
        found = ingest(sources, store)
        documents.update(zip(ids_of(found), found, strict=True))
        return tuple(dict.fromkeys(ids_of(found)))

    own = {item: read(tuple(sources)) for item, sources in (by_item or {}).items() if sources}
    shared_ids = read(tuple(shared))
    return Library(documents=documents, shared=shared_ids, by_item=own)
