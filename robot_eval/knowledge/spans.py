"""Cutting text into spans that fit, where only asking tells whether one does."""

import re
from collections.abc import Callable, Iterator, Sequence

from robot_eval.core.errors import InputError
from robot_eval.knowledge.outline import trimmed

Span = tuple[int, int]
Fits = Callable[[int, int], bool]

# From the cut that does least harm to the one that does most.
_CUTS = (
    re.compile(r"\n(?=\n|[ \t]*(?:\||[-*+] |\d+[.)] ))"),  # rows and list items
    re.compile(r"(?<!^\d)[.!?][\"')\]]*\s|[\u3002\uff01\uff1f]", re.MULTILINE),  # sentences
    re.compile(r"\n"),
    re.compile(r"\s+"),
)


def pieces(text: str, span: Span, fits: Fits, level: int = 0) -> Iterator[Span]:
    """The span if it fits, or else its sentences, their words or their characters."""
    if fits(*span):
        yield span
        return
    for finer, cut in enumerate(_CUTS[level:], start=level + 1):
        if cut.search(text, span[0], span[1] - 1):
            for part in _parts(text, span, cut):
                yield from pieces(text, part, fits, finer)
            return
    yield from _runs_of_characters(span, fits)


def packed(spans: Sequence[Span], fits: Fits) -> Iterator[Span]:
    """Neighbours joined for as long as they fit. Each span must fit alone."""
    first, taken = 0, 1

    def fit_together(number: int) -> bool:
        return number == 1 or fits(spans[first][0], spans[first + number - 1][1])

    while first < len(spans):
        taken = largest(fit_together, most=len(spans) - first, guess=taken)
        yield spans[first][0], spans[first + taken - 1][1]
        first += taken


def largest(holds: Callable[[int], bool], *, most: int, guess: int) -> int:
    """The largest number up to `most` that holds, to within 1%, or 0.

    The search starts at the guess, so its cost follows the answer's size and not the text's. Only
    a number that was tried is returned: a shorter text can have more tokens than a longer one.
    """
    good, bad = 0, most + 1
    probe, step = min(max(guess, 1), most), guess // 32 + 1
    while bad - good > 1 and (bad > most or bad - good > good // 100):
        if holds(probe):
            good, probe = probe, min(probe + step, most)
        else:
            bad, probe = probe, probe - step
        if not good < probe < bad:
            probe = (good + bad) // 2
        step *= 2
    return good


def too_tight() -> InputError:
    return InputError("A chunk has no room for even one character. Allow more tokens for each.")


def _parts(text: str, span: Span, cut: re.Pattern[str]) -> Iterator[Span]:
    start = span[0]
    for end in [*(found.end() for found in cut.finditer(text, *span)), span[1]]:
        part = trimmed(text, start, end)
        if part[0] < part[1]:
            yield part
        start = end


def _runs_of_characters(span: Span, fits: Fits) -> Iterator[Span]:
    start, length = span[0], 1

    def fits_from_start(number: int) -> bool:
        return fits(start, start + number)

    while start < span[1]:
        if not (length := largest(fits_from_start, most=span[1] - start, guess=length)):
            raise too_tight()
        yield start, start + length
        start += length
