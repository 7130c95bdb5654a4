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


def leaked_items(items: Iterable[Item], exchanges: Iterable[Exchange]) -> dict[str, Leak]:
    """By item id. Case, spacing and punctuation never hide a leak, nor does the order of words."""
    trained = {_plain(exchange.text) for exchange in exchanges}
    templates = list({_template(text) for text in trained})
    reordered = [_sorted(template) for template in templates]
    leaks: dict[str, Leak] = {}
    for item in items:
        question = _plain(item.question)
        template = _template(question)
        if question in trained:
            leaks[item.id] = "exact"
        elif _has_near(template, templates) or _has_near(_sorted(template), reordered):
            leaks[item.id] = "near"
    return leaks


def _has_near(text: str, choices: list[str]) -> bool:
    return process.extractOne(text, choices, scorer=fuzz.ratio, score_cutoff=_NEAR) is not None


def _plain(text: str) -> str:
    return " ".join(re.findall(r"\d+(?:\.\d+)*|[^\W\d_]+", text.casefold())) or text


def _template(plain: str) -> str:
    """The same sentence about another robot or value is a near leak."""
    return re.sub(r"[\d.]+", "0", plain)


def _sorted(text: str) -> str:
    return " ".join(sorted(text.split()))
