"""Which requests a run makes, and in what order."""

import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from robot_eval.core.hashes import seed_from
from robot_eval.core.records import Purpose, Request
from robot_eval.runs.manifest import Manifest
from robot_eval.suite.items import Item

# Enough for an arm to keep a batch full.
WAVE = 64


def shuffled(items: Sequence[Item], seed: int) -> list[Item]:
    """A seeded order in which every stretch has about the suite's mix of categories."""
    rng = random.Random(seed)
    categories: dict[str, list[Item]] = defaultdict(list)
    for item in rng.sample(items, len(items)):
        categories[item.category].append(item)
    places = {
        item.id: (rank + 0.5) / len(members)
        for members in categories.values()
        for rank, item in enumerate(members)
    }
    return sorted(items, key=lambda item: places[item.id])


class Schedule:
    def __init__(
        self, manifest: Manifest, items: Sequence[Item], documents: Mapping[str, tuple[str, ...]]
    ) -> None:
        self._documents = documents
        self._run = manifest.run
        self._settings = manifest.config
        self._items = shuffled(items, self._settings.seed)
        self.rows = len(items) * len(self._settings.arms) * self._settings.runs

    def waves(self) -> Iterator[list[Request]]:
        """Requests for one arm at a time. Arms take turns, so a partial run still compares them."""
        starts = range(0, len(self._items), WAVE)
        turns = product(range(self._settings.runs), starts, self._settings.arms)
        for number, (draw, start, arm) in enumerate(turns, start=1):
            items = self._items[start : start + WAVE]
            yield [self._request(item, arm, draw, "quality", number, len(items)) for item in items]

    def latency_pass(self) -> list[Request]:
        """The arm that goes first rotates, so that heat and caches favour none."""
        arms = self._settings.arms
        items = self._items[: self._settings.latency_items]
        warmups = [self._request(item, arm, 0, "warmup") for item in items[:1] for arm in arms]
        return warmups + [
            self._request(item, arms[(turn + place) % len(arms)], 0, "latency")
            for turn, item in enumerate(items)
            for place in range(len(arms))
        ]

    def _request(
        self, item: Item, arm: str, draw: int, purpose: Purpose, wave: int = 0, wave_size: int = 1
    ) -> Request:
        return Request(
            run=self._run,
            item=item.id,
            arm=arm,
            draw=draw,
            purpose=purpose,
            text=item.question,
            seed=seed_from(self._settings.seed, item.id, draw),
            documents=self._documents.get(item.id, ()),
            wave=wave,
            wave_size=wave_size,
        )
