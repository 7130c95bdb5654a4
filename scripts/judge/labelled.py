"""Files of labelled replies: one question a line, with its references and its `replies`."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from robot_eval.core.files import read_jsonl
from robot_eval.suite.items import Item, anchored_item


class Labelled(NamedTuple):
    item: Item
    context: list[str] | None
    reply: str
    # Empty for a reply that was written for the set.
    arm: str
    labels: dict[str, int]


def read_labelled(path: Path) -> Iterator[Labelled]:
    for _, row in read_jsonl(path):
        replies, context = row.pop("replies"), row.pop("context", None)
        item = Item.model_validate(anchored_item(row, path.absolute().parent))
        for reply in replies:
            yield Labelled(item, context, reply.pop("response"), reply.pop("arm", ""), reply)
