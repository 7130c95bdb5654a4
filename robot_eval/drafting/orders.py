"""Orders for the site's own robots, places and actions. Code writes them, and no teacher."""

import math
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from typing import Any, Literal

from robot_eval.commands.notation.calls import NONE, WrittenCall, write_calls
from robot_eval.commands.readback import spoken
from robot_eval.commands.refusal import RefusalError
from robot_eval.commands.resolution import resolve
from robot_eval.commands.rules import check_rules, maximum_of
from robot_eval.commands.site.actions import Action, Field, built_in_actions
from robot_eval.commands.site.entities import Entity
from robot_eval.commands.site.site import Site
from robot_eval.core.answers import Parse
from robot_eval.core.files import read_yaml
from robot_eval.core.hashes import hash_of
from robot_eval.suite.leakage import Wordings

Part = Literal["test", "train"]

# Of the numbers that have a limit, so that the site's rules are tested too.
_PAST_THE_LIMIT = 0.15
# A small site has few orders to give, however often one is drawn.
_MOST_DRAWS_PER_ORDER = 10


@dataclass(frozen=True)
class DraftedOrder:
    text: str
    # What a model should write, and what that comes to under the site's rules.
    notation: str
    parse: Parse
    # Shared by the orders of one wording.
    cluster: str


class OrderDrafter:
    def __init__(self, site: Site, seed: int) -> None:
        self._site = site
        self._random = random.Random(seed)
        self._wordings: dict[str, Any] = read_yaml(Path(__file__).with_name("orders.yaml"))

    def for_the_suite(self, wanted: int) -> list[DraftedOrder]:
        """No two are near twins."""
        kept: list[DraftedOrder] = []
        said = Wordings()
        for order in takewhile(lambda _: len(kept) < wanted, self._drawn("test", wanted)):
            if not said.leak(order.text):
                said.add(order.text)
                kept.append(order)
        return kept

    def for_training(self, wanted: int, is_tested: Callable[[str], bool]) -> list[DraftedOrder]:
        kept: dict[str, DraftedOrder] = {}
        for order in takewhile(lambda _: len(kept) < wanted, self._drawn("train", wanted)):
            if not is_tested(order.text):
                kept[order.text] = order
        return list(kept.values())

    def _drawn(self, part: Part, wanted: int) -> Iterator[DraftedOrder]:
        """Each action in turn, and then a remark."""
        actions = self._site.actions
        for _ in range(math.ceil(_MOST_DRAWS_PER_ORDER * wanted / len(actions))):
            if orders := [order for action in actions if (order := self._order(action, part))]:
                yield from orders
                yield from self._remark(part)

    def _order(self, action: Action, part: Part) -> DraftedOrder | None:
        """None where the site lacks what the action needs."""
        values = {name: self._value(field) for name, field in action.fields.items()}
        values = {name: value for name, value in values.items() if value}
        lacking = [name for name, f in action.fields.items() if name not in values and _needed(f)]
        if lacking or len(set(values.values())) < len(values):
            return None
        frame, text = self._worded(action, values, part)
        call = WrittenCall(action.name, {name.lower(): value for name, value in values.items()})
        try:
            orders = resolve(call, self._site)
            for order in orders:
                check_rules(order, self._site)
            parse = Parse(status="ok", commands=tuple(order.command for order in orders))
        except RefusalError as refusal:
            # Any other refusal means that a name or a value did not read as it was meant.
            if (parse := refusal.parse).status != "rejected":
                return None
        return DraftedOrder(text, write_calls([call]), parse, hash_of(action.name, frame)[:10])

    def _worded(self, action: Action, values: dict[str, str], part: Part) -> tuple[str, str]:
        """The frame, and the order. A flag is raised by its word, which then gives way to true."""
        raised = {name: words[0] for name, words in action.flags().items() if name in values}
        if any(action.signature() == known.signature() for known in built_in_actions()):
            frame = self._random.choice(self._wordings["built_in"][action.name][part])
            return frame, ", ".join([*raised.values(), frame.format_map(values)])
        kind = "own" if "target" in action.fields else "own_without_target"
        frame = self._random.choice(self._wordings[kind][part])
        fields = " ".join(
            f"{action.fields[name].lead} {raised.get(name, value)}"
            for name, value in values.items()
            if name != "target"
        )
        verb = self._random.choice([spoken(action.name), *action.words[:1]]).strip()
        text = frame.format(target=values.get("target"), verb=verb, fields=fields)
        return frame, " ".join(text.split())

    def _remark(self, part: Part) -> Iterator[DraftedOrder]:
        frame = self._random.choice(self._wordings["remarks"][part])
        names = {kind: self._name_of(kind) for kind in ("robot", "place")}
        if all(name or f"{{{kind}}}" not in frame for kind, name in names.items()):
            parse = Parse(status="not_a_command")
            yield DraftedOrder(frame.format_map(names), NONE, parse, hash_of(frame)[:10])

    def _value(self, field: Field) -> str:
        """In an operator's words, or empty."""
        if not _needed(field) and self._random.random() < 0.5:
            return ""
        match field.type:
            case "target":
                return self._name_of("robot")
            case "entity":
                return self._name_of(*field.of)
            case "number":
                return f"{self._number(field):g} {field.unit}".strip()
            case "choice":
                return self._random.choice(field.choices).strip()
            case "text":
                return str(self._random.choice(self._wordings["texts"]))
        return "true"

    def _name_of(self, *kinds: str) -> str:
        things: list[Entity] = [one for one in self._site.entities.values() if one.kind in kinds]
        if not things:
            return ""
        thing = self._random.choice(things)
        return self._random.choice([thing.label.replace("_", " "), *thing.aliases])

    def _number(self, field: Field) -> float:
        limit = maximum_of(field, self._site)
        if limit is not None and self._random.random() < _PAST_THE_LIMIT:
            return math.ceil(limit + abs(limit) / 2 + 0.1)
        low = max(field.minimum or 0, 0) if (limit or 1) > 0 else field.minimum or 2 * (limit or 0)
        high = low + 2 if limit is None else limit
        number = self._random.uniform(low + (high - low) / 10, high)
        # A number with no unit counts something.
        return round(number, 1) if field.unit and high - low < 10 else math.ceil(number)


def _needed(field: Field) -> bool:
    return field.type == "target" or not (field.optional or field.type == "flag")
