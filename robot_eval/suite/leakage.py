"""Test items that the training data also asks."""

import re
from collections.abc import Iterable
from typing import Literal

from rapidfuzz import fuzz, process

from robot_eval.suite.exchanges import Exchange
from robot_eval.suite.items import Item

Leak = Literal["exact", "near"]

# Out of 100: about one word changed in a sentence of eight.
_NEAR = 88


class Wordings:
    """Case, spacing and punctuation never hide a repeat, nor does the order of words."""

    def __init__(self, texts: Iterable[str] = ()) -> None:
        self._exact: set[str] = set()
        self._templates: list[str] = []
        self._reordered: list[str] = []
        for text in texts:
            self.add(text)

    def add(self, text: str) -> None:
        if (plain := _plain(text)) not in self._exact:
            self._exact.add(plain)
            self._templates.append(_template(plain))
            self._reordered.append(_sorted(self._templates[-1]))

    def leak(self, text: str) -> Leak | None:
        """How closely the text repeats one of these."""
        if (plain := _plain(text)) in self._exact:
            return "exact"
        template = _template(plain)
        is_near = _has_near(template, self._templates)
        return "near" if is_near or _has_near(_sorted(template), self._reordered) else None


def leaked_items(items: Iterable[Item], exchanges: Iterable[Exchange]) -> dict[str, Leak]:
    """By item id."""
    trained = Wordings(exchange.text for exchange in exchanges)
    return {item.id: leak for item in items if (leak := trained.leak(item.question))}


def _has_near(text: str, choices: list[str]) -> bool:
    return process.extractOne(text, choices, scorer=fuzz.ratio, score_cutoff=_NEAR) is not None


def _plain(text: str) -> str:
    return " ".join(re.findall(r"\d+(?:\.\d+)*|[^\W\d_]+", text.casefold())) or text


def _template(plain: str) -> str:
    """The same sentence about another robot or value is a near leak."""
    return re.sub(r"[\d.]+", "0", plain)


def _sorted(text: str) -> str:
    return " ".join(sorted(text.split()))
