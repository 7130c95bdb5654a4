"""The material that answers were judged by, and what its gaps mean for a run's figures."""

from collections.abc import Collection, Iterator
from pathlib import Path

from robot_eval.core.answers import Frozen
from robot_eval.core.arm_settings import IF_NOT_LIVE, SHIPPED
from robot_eval.core.material import is_of_the_example
from robot_eval.core.settings import Settings
from robot_eval.core.sources import STORED, Source
from robot_eval.stats.wording import listed
from robot_eval.storage.manifest import Manifest
from robot_eval.suite.items import Item

_MOST_NAMED = 5


class EvidenceUsed(Frozen):
    documents: tuple[str, ...] = ()
    training_data: tuple[str, ...] = ()
    site: str | None = None
    phrasebook: str | None = None
    # These are judged by their own documents or context alone.
    items_with_their_own: int = 0
    model_written_items: int = 0

    @classmethod
    def of(
        cls, settings: Settings, *, items_with_their_own: int = 0, model_written_items: int = 0
    ) -> "EvidenceUsed":
        return cls(
            documents=tuple(map(_source_name, settings.documents)),
            training_data=tuple(map(_file_name, settings.training_data)),
            site=settings.site and _file_name(settings.site),
            phrasebook=settings.phrasebook and _file_name(settings.phrasebook),
            items_with_their_own=items_with_their_own,
            model_written_items=model_written_items,
        )

    @property
    def text(self) -> str:
        parts = [
            f"Documents: {_listed(self.documents)}.",
            f"Training data: {_listed(self.training_data)}.",
            f"Site: {self.site or 'none'}.",
            f"Phrasebook: {self.phrasebook or 'none'}.",
        ]
        if self.items_with_their_own:
            parts.append(f"Items with documents of their own: {self.items_with_their_own:,}.")
        if self.model_written_items:
            parts.append(f"Model-written and model-labelled items: {self.model_written_items:,}.")
        return " ".join(parts)


def material_warnings(settings: Settings, items: Collection[Item]) -> Iterator[str]:
    arms = {name: settings.for_arm(name) for name in settings.arms}
    questions = [item for item in items if not item.parse]
    unread = 0 if settings.documents else sum(not item.documents for item in questions)
    readers = [name for name, arm in arms.items() if arm.recipe != "none"]
    if unread and readers:
        yield (
            f"{', '.join(readers)}: {unread} of {len(items)} items have no documents to read, "
            "and are declined. Set documents."
        )
    if not settings.site and (orders := len(items) - len(questions)):
        yield f"{orders} of {len(items)} items are orders, which have no score without a site."
    is_example = any(map(is_of_the_example, settings.training_data))
    adapted = [name for name, arm in arms.items() if arm.adapter == SHIPPED and arm.has_known_model]
    if adapted and questions and not is_example:
        yield (
            f"{', '.join(adapted)}: the shipped adapter learned the example warehouse's facts, "
            "and knows none of yours. Make your own with robot-eval train."
        )


def arm_notes(manifest: Manifest) -> Iterator[str]:
    for name, plan in manifest.arms.items():
        yield from (f"{name}: {note}" for note in plan.notes)
        if count := len(manifest.withheld.get(name, ())):
            items = "item was" if count == 1 else "items were"
            yield f"{name}: {count} order {items} left out, since it may be live. {IF_NOT_LIVE}"


def _file_name(path: Path) -> str:
    """Without its folder, since reports are passed around."""
    return "the example warehouse's" if is_of_the_example(path) else path.name


def _source_name(source: Source) -> str:
    if source.path:
        return _file_name(source.path)
    return source.model_dump(context=STORED).get("url") or source.title or "inline text"


def _listed(names: tuple[str, ...]) -> str:
    return listed(names, _MOST_NAMED) or "none"
