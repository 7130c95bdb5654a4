"""Questions that take a step of arithmetic from a checked fact. Code works out their answers."""

import re
from decimal import Decimal

from robot_eval.core.hashes import seed_from
from robot_eval.text.units import unit_named

_ASKS_FOR_A_VALUE = re.compile(r"What is (the [^,?]+)\?")
_VALUE = re.compile(r"(?P<number>\d+(?:\.\d+)?)(?P<unit> ?\D+)")


def is_a_measure(answer: str) -> bool:
    value = _VALUE.fullmatch(answer)
    return bool(value and Decimal(value["number"]) and unit_named(value["unit"].strip()))


def reasoned(question: str, answer: str) -> tuple[str, str] | None:
    """A comparison or a difference with its answer, where the question asks for one measure."""
    asked, value = _ASKS_FOR_A_VALUE.fullmatch(question), _VALUE.fullmatch(answer)
    if not (asked and value and is_a_measure(answer)):
        return None
    subject, number, unit = asked[1], Decimal(value["number"]), value["unit"]
    lower, higher = (Decimal(f"{number * Decimal(share):.2g}") for share in ("0.6", "1.5"))

    def written(amount: Decimal) -> str:
        return f"{amount.normalize():f}{unit}"

    # A guess gets half of the comparisons right, so they are the smaller part.
    forms = [
        (f"Is {subject} more than {written(lower)}?", "yes"),
        (f"Is {subject} more than {written(higher)}?", "no"),
        *[(f"By how much does {subject} exceed {written(lower)}?", written(number - lower))] * 3,
    ]
    return forms[seed_from(question) % len(forms)]
