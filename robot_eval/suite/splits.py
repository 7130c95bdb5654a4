"""Which split an item is in. Items on one fact stay together, or tuning would leak into tests."""

from collections.abc import Iterable, Sequence

from robot_eval.core.errors import InputError
from robot_eval.core.hashes import seed_from
from robot_eval.suite.items import Item, Split

_FIFTHS: tuple[Split, ...] = ("train", "dev", "test", "test", "test")


def with_splits(items: Sequence[Item], places: Iterable[str]) -> list[Item]:
    """Each item with the split that its cluster names, or else one by a hash of the cluster."""
    named: dict[str, tuple[Split, str]] = {}
    for item, where in zip(items, places, strict=True):
        if item.split:
            split, first = named.setdefault(item.cluster, (item.split, where))
            if split != item.split:
                raise InputError(
                    f"{where}: puts cluster {item.cluster!r} in {item.split}, but {first} "
                    f"puts it in {split}. Give a cluster one split."
                )

    def split_of(cluster: str) -> Split:
        return named[cluster][0] if cluster in named else _FIFTHS[seed_from(cluster) % len(_FIFTHS)]

    return [
        item if item.split else item.model_copy(update={"split": split_of(item.cluster)})
        for item in items
    ]


def in_split(items: Sequence[Item], split: Split | None) -> list[Item]:
    """The items of this split, in their order, or all of them for None."""
    assigned = with_splits(items, (f"item {item.id!r}" for item in items))
    chosen = [item for item in assigned if split in (None, item.split)]
    if split and not chosen:
        raise InputError(f"The suite has no item in the {split} split. Choose another split.")
    return chosen
