"""The items that the checks use. What is tuned on their findings should not be tested on them."""

from typing import NamedTuple

from robot_eval.assistant.prompter import Query
from robot_eval.assistant.withholding import order_items
from robot_eval.core.hashes import seed_from
from robot_eval.core.settings import Settings
from robot_eval.engines.store import Store
from robot_eval.fleet.schedule import shuffled
from robot_eval.knowledge.library import Library, collect
from robot_eval.suite.items import Item
from robot_eval.suite.loading import SHIPPED_SUITES, load_suite
from robot_eval.suite.splits import in_split

_ASKED = 8
_SEARCHED = 60
_SIZED = 200


class Sample(NamedTuple):
    # Put to the models.
    asked: list[Item]
    # Their labels are looked for in the passages.
    searched: list[Item]
    # Only their prompts' lengths are read, so these are the run's own items, of any split.
    sized: list[Item]
    library: Library
    seed: int
    # The ids of those that an arm which may be live must not be sent.
    orders: frozenset[str] = frozenset()

    def without_orders(self) -> "Sample":
        searched = [item for item in self.searched if item.id not in self.orders]
        return self._replace(asked=searched[:_ASKED], searched=searched)

    def query(self, item: Item) -> Query:
        """As in a run's first draw, but never served from the reply cache."""
        documents = self.library.by_item.get(item.id, ())
        return Query(item.question, seed_from(self.seed, item.id, 0), documents=documents)


def draw_sample(settings: Settings, store: Store) -> Sample:
    suite = load_suite(settings.suite)
    sized = shuffled(in_split(suite, settings.split), settings.seed)[:_SIZED]
    pool = load_suite("dev") if settings.suite in SHIPPED_SUITES else suite
    spare = shuffled([item for item in pool if item.split != "test"], settings.seed)
    tested = shuffled([item for item in pool if item.split == "test"], settings.seed)
    searched = spare[:_SEARCHED] + tested[: max(0, _ASKED - len(spare))]
    own = {item.id: item.documents for item in (*searched, *sized)}
    library = collect(settings.documents, store, own)
    is_any_live = any(settings.for_arm(name).may_be_live for name in settings.arms)
    orders = order_items(settings, [*searched, *sized]) if is_any_live else ()
    return Sample(searched[:_ASKED], searched, sized, library, settings.seed, frozenset(orders))
