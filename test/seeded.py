"""Property tests on seeded input. `PROPERTY_SCALE=50 pytest test/properties` searches further."""

import inspect
import os
from functools import wraps
from random import Random

import pytest

from robot_eval.core.errors import InputError

_SCALE = int(os.environ.get("PROPERTY_SCALE", "1"))
# What `str`'s methods, regular expressions and encoders disagree about.
ODD = [
    *"\x00\t\n\r\x0b\x1c\x1f\x85\xa0\u2028\u200b\ufeff\u0301\u0130\u0131\u017f\u212a\xdf",
    *"\xb2\xbd\u0663\uff17\u2167\u2460\u6a5f\U0001f916\U0001d400\u2019\u2014\u2212",
    *"\"'`\\/()[]{}<>|~#%&*+-=_.,;:!?@$^",
    "9" * 25,
]


def seeds(count):
    """Runs a test once for each seed. Its first argument is the generator; the rest, fixtures."""

    def decorate(test):
        @wraps(test)
        def for_each_seed(**fixtures):
            for seed in range(count * _SCALE):
                try:
                    test(Random(seed), **fixtures)
                except (Exception, pytest.fail.Exception) as error:
                    raise AssertionError(f"seed {seed}: {error!r:.600}") from error

        _, *others = inspect.signature(test).parameters.values()
        for_each_seed.__signature__ = inspect.Signature(others)
        return for_each_seed

    return decorate


def some(rng, choices, most, least=1):
    return rng.choices(choices, k=rng.randint(least, most))


def soup(rng, parts, most=10):
    """A parser's own vocabulary in any order, with odd characters in between."""
    return "".join(
        rng.choice(ODD if rng.random() < 0.2 else parts) + rng.choice(["", " ", " "])
        for _ in range(rng.randint(0, most))
    )


def damaged(rng, text, parts=ODD):
    """Nearly valid text gets further into a parser than noise does."""
    for _ in range(rng.randint(1, 3)):
        at = rng.randint(0, len(text))
        text = text[:at] + rng.choice(["", rng.choice(parts)]) + text[at + rng.randint(0, 3) :]
    return text


def recased(rng, text):
    return "".join(rng.choice([letter.lower(), letter.upper()]) for letter in text)


def respaced(rng, text):
    return "".join(rng.choice([" ", "  ", "\t"]) if char == " " else char for char in text)


def unless_refused(read, *arguments):
    """The value, or None after an `InputError` that has something to say."""
    try:
        return read(*arguments)
    except InputError as error:
        message = str(error)
    assert message.strip(), arguments
    return None
