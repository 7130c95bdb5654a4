"""Hypothesis strategies for awkward text. `--hypothesis-profile=thorough` searches further."""

from hypothesis import settings
from hypothesis import strategies as st

from robot_eval.core.errors import InputError

# What `str`'s methods, regular expressions and encoders disagree about.
ODD = [
    *"\x00\t\n\r\x0b\x1c\x1f\x85\xa0\u2028\u200b\ufeff\u0301\u0130\u0131\u017f\u212a\xdf",
    *"\xb2\xbd\u0663\uff17\u2167\u2460\u6a5f\U0001f916\U0001d400\u2019\u2014\u2212",
    *"\"'`\\/()[]{}<>|~#%&*+-=_.,;:!?@$^",
    "9" * 25,
]
# For a search among many more cases than most tests have.
many = settings(max_examples=3 * settings().max_examples)


def any_of(*choices):
    return st.sampled_from(choices)


def some(choices, most, least=1):
    return st.lists(st.sampled_from(choices), min_size=least, max_size=most)


def joined(choices, most, least=1, by=""):
    return some(choices, most, least).map(by.join)


def soup(parts, most=10):
    """A parser's own vocabulary in any order. One part in five is an odd character."""
    weighted = [*parts] * max(1, 4 * len(ODD) // len(parts)) + ODD
    spaced = [part + gap for part in weighted for gap in (" ", " ", "")]
    # Left to itself, a list stays far shorter than it may be.
    return st.integers(0, most).flatmap(lambda count: joined(spaced, count, count))


@st.composite
def damaged(draw, text, parts=ODD):
    """Nearly valid text gets further into a parser than noise does."""
    for _ in range(draw(st.integers(1, 3))):
        at, lost = draw(st.integers(0, len(text))), draw(st.integers(0, 3))
        text = text[:at] + draw(st.just("") | st.sampled_from(parts)) + text[at + lost :]
    return text


def recased(text):
    def by_bits(bits):
        return "".join(c.upper() if bits >> at & 1 else c.lower() for at, c in enumerate(text))

    return st.integers(0, 2 ** len(text) - 1).map(by_bits)


def respaced(text):
    first, *others = text.split(" ")
    gaps = some([" ", "  ", "\t"], len(others), len(others))
    return gaps.map(lambda its: first + "".join(map(str.__add__, its, others)))


def unless_refused(read, *arguments, **options):
    """The value, or None after an `InputError` that has something to say."""
    try:
        return read(*arguments, **options)
    except InputError as error:
        message = str(error)
    assert message.strip(), arguments
    return None
