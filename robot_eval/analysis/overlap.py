"""The items that two runs have in common, and those that they do not."""

from collections.abc import Iterator, Mapping

from robot_eval.analysis.labelling import content_of
from robot_eval.core.answers import Frozen
from robot_eval.stats.wording import counted, listed
from robot_eval.suite.items import Item


class Overlap(Frozen):
    common: int
    # Item ids. An item is edited where its question or its right answer changed.
    added: tuple[str, ...]
    removed: tuple[str, ...]
    edited: tuple[str, ...]

    def sentences(self, most: int | None = 10) -> Iterator[str]:
        kinds = {"New": self.added, "Removed": self.removed, "Edited": self.edited}
        if any(kinds.values()):
            common = counted(self.common, "item")
            yield f"The suite changed, so the runs are compared on {common} in common."
        for kind, items in kinds.items():
            if items:
                yield f"{kind}, and not compared ({len(items)}): {listed(items, most)}."


def in_common(
    before: Mapping[str, Item], after: Mapping[str, Item], *, by_id: bool = False
) -> tuple[list[str], Overlap]:
    """`by_id` is for a file of results, which does not say what its items ask."""
    same = {
        name: by_id or item == before[name] or content_of(item) == content_of(before[name])
        for name, item in after.items()
        if name in before
    }
    common = [name for name, is_same in same.items() if is_same]
    return common, Overlap(
        common=len(common),
        added=tuple(name for name in after if name not in before),
        removed=tuple(name for name in before if name not in after),
        edited=tuple(name for name, is_same in same.items() if not is_same),
    )
