"""Which requests a run makes, and in what order."""

import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, product

from robot_eval.core.hashes import seed_from
from robot_eval.core.records import Purpose, Request
from robot_eval.storage.folder import RunFolder
from robot_eval.storage.manifest import Manifest
from robot_eval.suite.items import Item

# Enough for an arm to keep a batch full.
BATCH_SIZE = 64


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
        self._robots = manifest.robots
        # The robot that must answer for each arm, or None for any.
        placements = self._settings.placements.items()
        self._lane_of = {arm: None if manifest.replay_of else its.robot for arm, its in placements}
        self.lanes = list(dict.fromkeys(self._lane_of.values()))
        self._withheld = {arm: manifest.withheld_from(arm) for arm in self._lane_of}
        self.rows = manifest.expected_rows(len(items))

    @classmethod
    def of(cls, folder: RunFolder) -> "Schedule":
        return cls(folder.manifest(), list(folder.items().values()), folder.library().by_item)

    def requests(self) -> list[Request]:
        return list(chain.from_iterable(self.batches()))

    def batches(self) -> Iterator[list[Request]]:
        """Requests for one arm at a time. Arms take turns, so a partial run still compares them."""
        starts = range(0, len(self._items), BATCH_SIZE)
        turns = product(range(self._settings.runs), starts, self._lane_of)
        for number, (draw, start, arm) in enumerate(turns, start=1):
            items = self._items[start : start + BATCH_SIZE]
            items = [item for item in items if item.id not in self._withheld[arm]]
            if not items:
                continue
            yield [self._request(item, arm, draw, "quality", number, len(items)) for item in items]

    def batches_for(self, robot: str | None) -> Iterator[list[Request]]:
        return (batch for batch in self.batches() if self._lane_of[batch[0].arm] == robot)

    def latency_pass(self) -> list[Request]:
        """Each arm on each robot. The first place rotates, so that heat and caches favour none."""
        lanes = self._lane_of.items()
        timed = [(arm, one) for arm, robot in lanes for one in ([robot] if robot else self._robots)]
        left_out = frozenset[str]().union(*self._withheld.values())
        items = [item for item in self._items if item.id not in left_out]
        del items[self._settings.latency_items :]

        def request(item: Item, place: int, purpose: Purpose) -> Request:
            arm, robot = timed[place % len(timed)]
            return self._request(item, arm, 0, purpose).model_copy(update={"robot": robot})

        places = range(len(timed))
        warmups = [request(item, place, "warmup") for item in items[:1] for place in places]
        return warmups + [
            request(item, turn + place, "latency")
            for turn, item in enumerate(items)
            for place in places
        ]

    def _request(
        self, item: Item, arm: str, draw: int, purpose: Purpose, batch: int = 0, batch_size: int = 1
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
            history=item.history,
            state=item.state,
            wave=batch,
            wave_size=batch_size,
        )
