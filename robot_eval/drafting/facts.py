"""The sentences and table rows of the documents that a question could be asked about."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import PurePath

from robot_eval.core.answers import Passage
from robot_eval.core.hashes import hash_of, seed_from
from robot_eval.text.sentences import sentences
from robot_eval.text.tokens import FUNCTION_WORDS, keys, quantities
from robot_eval.text.units import leading_unit

_MIN_WORDS, _MAX_WORDS = 5, 60
_ONE_VALUE = re.compile(r"\d[\d.,]* ?[^\d,;]{0,12}(?: \([^()]*\))?")
_FENCED = re.compile(r"```.*?(?:```|\Z)", re.DOTALL)
_LIST_MARK = re.compile(r"\s*(?:[-*+|]|\d+[.)]) ")
_CELL_EDGE = re.compile(r"(?<!\\)\|")
_NUMBER = re.compile(r"(?<![\w.,/~\u2013-])\d+(?:,\d{3})*(?:\.\d+)?")
# These lists only choose what the teacher is shown. The checks decide what is kept.
_LEANS_ON_ITS_PAGE = re.compile(
    r"^(?:it|its|they|these|those|this|that|then|next|also|however|otherwise|here|we|see|and|or)\b"
    r"|\b(?:shown|figure|the following|as follows|refer to|this (?:guide|page|section))\b"
    r"|\b(?:above|below|here)\W*$|https?://|copyright|trademark",
    re.IGNORECASE,
)
_NAMES_A_CAUSE = re.compile(
    r"\b(?:caus\w+|because|due to|indicates|results? in|leads? to|symptom|meaning that"
    r"|(?:if|when)\b.+\b(?:may|might|can|will|likely) (?:get|fail|not|stop|become|turn|flash))\b",
    re.IGNORECASE,
)
# Harm has many causes, so a warning makes no fair diagnosis.
_WARNS = re.compile(r"\b(?:damage\b|injur|death|danger|shock|hazard|risk)", re.IGNORECASE)


@dataclass(frozen=True)
class Fact:
    passage: Passage
    text: str
    # The answer, where code can tell it: a sentence's only quantity, or a cell.
    span: str = ""
    is_row: bool = False

    @property
    def id(self) -> str:
        return hash_of(self.passage.source, self.passage.title, self.text)[:10]

    @property
    def topic(self) -> str:
        return self.passage.title or PurePath(self.passage.source).stem

    @property
    def names_a_cause(self) -> bool:
        return bool(_NAMES_A_CAUSE.search(self.text)) and not _WARNS.search(str(self))

    def __str__(self) -> str:
        return f"{self.topic}: {self.text}"


def statements_in(passage: Passage) -> list[Fact]:
    """All that it says outside its code."""
    lines = _unwrapped(_FENCED.sub("", passage.text))
    found: list[Fact] = []
    for is_table, run in groupby(lines, key=lambda line: line.lstrip().startswith("|")):
        if is_table:
            found += _rows(passage, [_cells(line) for line in run])
        else:
            found += (Fact(passage, one, _only_quantity(one)) for one in sentences("\n".join(run)))
    return found


def askable(statements: Iterable[Fact], seed: int) -> list[Fact]:
    """Each once, and every section's best before any section's next, so that a suite is broad."""
    distinct = {frozenset(keys(fact.text)): fact for fact in statements if _stands_alone(fact)}
    taken: Counter[tuple[str, str]] = Counter()
    places = {}
    for fact in sorted(
        distinct.values(), key=lambda one: (_vagueness(one), seed_from(seed, one.id))
    ):
        section = fact.passage.source, fact.passage.title
        places[fact] = taken[section] + _vagueness(fact), seed_from(seed, fact.id)
        taken[section] += 1
    return sorted(places, key=places.__getitem__)


def _vagueness(fact: Fact) -> int:
    return 0 if fact.span else 1 if quantities(fact.text) else 3


def _stands_alone(fact: Fact) -> bool:
    words = len(fact.text.split())
    if fact.span:
        is_whole = words > len(fact.span.split())
    else:
        is_whole = words >= _MIN_WORDS and (fact.is_row or fact.text.endswith((".", "!")))
    return is_whole and words <= _MAX_WORDS and not _LEANS_ON_ITS_PAGE.search(fact.text)


def _unwrapped(text: str) -> list[str]:
    """A passage's paragraphs are parted by one line break, as are the lines of a wrapped one."""
    lines: list[str] = []
    for line in filter(str.strip, text.split("\n")):
        last = lines[-1].split()[-1] if lines else "."
        is_open = last.endswith(",") or last in FUNCTION_WORDS
        goes_on = is_open or not (last.endswith((".", ":", "|")) or line.lstrip()[0].isupper())
        if goes_on and not _LIST_MARK.match(line):
            lines[-1] += f" {line.strip()}"
        else:
            lines.append(line)
    return lines


def _only_quantity(text: str) -> str:
    """Not one that names a thing, as in "the 12V plug"."""
    number = _NUMBER.search(text)
    if not number or len(quantities(text)) != 1:
        return ""
    start = len(text) - len(text[number.end() :].lstrip(" "))
    if not (unit := leading_unit(text[start:])):
        return ""
    end = start + unit[1]
    following = re.match(r" ([^\W\d]+)", text[end:])
    return "" if following and following[1] not in FUNCTION_WORDS else text[number.start() : end]


def _cells(line: str) -> list[str]:
    cells = _CELL_EDGE.split(line.strip().removeprefix("|").removesuffix("|"))
    return [cell.strip() if any(map(str.isalnum, cell)) else "" for cell in cells]


def _rows(passage: Passage, table: Sequence[list[str]]) -> Iterator[Fact]:
    head, *rows = table
    if len(head) == 2 and _NUMBER.match(head[1]):
        # A list of properties has no head, and Markdown makes one of its first row.
        head, rows = ["", ""], list(table)
    for row in rows:
        filled = [(name, cell) for name, cell in zip(head, row, strict=False) if cell]
        # A lone letter or digit under no head is a mark in a figure, as is one under "Item #".
        filled = [(n, cell) for n, cell in filled if len(cell) > 2 or (n and "#" not in n)]
        if len(filled) < 2:
            continue
        values = [entry for entry in filled[1:] if _ONE_VALUE.fullmatch(entry[1])]
        # One fact for each value, or a teacher makes the others into conditions.
        for value in values or [("", "")]:
            shown = (entry for entry in filled if entry == value or entry not in values)
            text = ("; " if any(head) else ": ").join(": ".join(filter(None, e)) for e in shown)
            yield Fact(passage, text, span=value[1], is_row=True)
