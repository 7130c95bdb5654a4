"""Text as whole words and whole quantities, each with its clause and whether it is denied."""

import math
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import filterfalse
from typing import NamedTuple

import Stemmer

from robot_eval.text.negation import denied_positions
from robot_eval.text.numbers import NUMBER, in_digits, value_of, with_plain_signs
from robot_eval.text.units import PLAIN, SECOND, Unit, leading_unit, same_kind, unit_named


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


FUNCTION_WORDS = word_set("""
    a an the this that these those it its they them their he him his she her there here
    i me my we us our you your am is are was were be been being do does did has have had
    can could may might must shall should will would and or but nor so if then than as because
    while when where which who whom whose what why how of to in on at by for from with into onto
    about over under up down out off through between during before after until since per via
    not no yes also too very just only both either each any some such other all more most s ll ve
    re d m""")

_CLAUSE_BREAKS = word_set(", ; : . ! ? ( ) | and but or while whereas so because")
_IRREGULAR = dict(
    pair.split(":")
    for pair in word_set("""
        bent:bend broke:break broken:break burnt:burn lost:lose worn:wear stuck:stick fell:fall
        fallen:fall froze:freeze frozen:freeze sent:send held:hold kept:keep ran:run drove:drive
        driven:drive went:go gone:go took:take taken:take wrote:write written:write made:make
        blown:blow built:build won:win gave:give given:give began:begin begun:begin""")
)
# British spellings, and one ending that the stemmer misses.
_ENDINGS = {"is(?=(?:e[ds]?|ing|ation)$)": "iz", "our(?=s?$)": "or", "mental$": "ment"}
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905
_SCALES = {"thousand": 1e3, "million": 1e6, "billion": 1e9, "trillion": 1e12}
_REWRITES = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in {
        r"(?<![\w*])(\*{1,2})([^*\s][^*\n]*\*?)\1(?!\*)": r"\2",
        r"\b(?:can ?not|ca ?n't)\b": "can not",
        r"\bwo ?n't\b": "will not",
        r" ?n't\b": " not",
        r"(?<!\ba )\b(?-i:([A-Z]))[- ]star\b": r"\1*",
        r"\b(\d+)(?: to |-to-| ?: ?)1\b(?![.,]\d| ?(?:m|%))": r"\1:1",
    }.items()
]
_RAISED_AFTER_TEN = re.compile("(?<=\\b10)(?=[\u00b9\u00b2\u00b3\u2070-\u207b])")
_FOOTNOTE = re.compile("(?<=\\w{3})[\u00b9\u00b2\u00b3\u2070-\u2079]+")
_NEGATIVE_IN_TITLE = re.compile(r"(?:(?<=\w )|(?<=\w [\"'\u201c]))(?:No|Not|Never|Without)\b")
_PUNCTUATION = str.maketrans("\u2018\u2019\u2010\u2011\u207b\u00ba", "''---°")
_TOKEN = re.compile(
    r"(?P<clock>\b[012]?\d:[0-5]\d\b)"
    r"|(?P<literal>\d+(?:\.\d+){2,}|\d+:\d+|\d+0s\b|\b[^\W_]+(?:_[^\W_]+)+|\b[A-Za-z](?:\*|\+\+|#))"
    rf"|(?P<number>{NUMBER})(?:st\b|nd\b|rd\b|th\b)?(?: (?P<scale>{'|'.join(_SCALES)})\b)?"
    r"|(?P<word>[^\W\d_]+|[°%])"
    r"|(?P<mark>[,;:.!?()|\n\u2014])"
)
_BEFORE_VERSION = re.compile(r"(?i)\b(?:v|(?:version|firmware|release|revision) (?:is )?)$")
_UNIT_ALONE = re.compile(r"[°%]|[a-zA-Z]{1,20}(?:/| per )")
_MAX_UNIT_CHARS = 60
_LONG_CHARS = 300
_STEMMER = Stemmer.Stemmer("english")


class Token(NamedTuple):
    text: str
    # A word's stem, or a number's value as text.
    key: str
    value: float | None = None
    unit: Unit | None = None
    # A number that names something, as in OKS-42, measures nothing.
    is_label: bool = False
    is_capitalised: bool = False
    # Version 2.10 is not version 2.1.
    is_version: bool = False
    start: int = 0
    clause: int = 0
    denied: bool = False

    @property
    def is_content(self) -> bool:
        return self.text not in FUNCTION_WORDS

    @property
    def is_quantity(self) -> bool:
        return self.value is not None and not self.is_label

    @property
    def amount(self) -> float:
        """The value in root units."""
        return (self.unit or PLAIN).amount(self.value or 0)

    def is_met_by(self, other: "Token") -> bool:
        """Whether `other` says at least this: 1.50 m/s meets 1.5, m/s and 150 cm/s."""
        if self.value is None:
            return self.key == other.key or (self.unit is not None and self.unit == other.unit)
        if self.is_version or other.is_version:
            return self.text == other.text
        if self.unit is None or other.value is None:
            return self.value == other.value
        if other.unit is None or not same_kind(self.unit, other.unit):
            return False
        if self.unit.dimension != other.unit.dimension:
            return self.value == other.value
        return math.isclose(self.amount, other.amount, rel_tol=1e-6)

    def agrees_with(self, other: "Token") -> bool:
        """The same word or value, where either may have left its unit out."""
        return self.is_met_by(other) or (self.value is not None and other.is_met_by(self))


def tokenise(text: str) -> tuple[Token, ...]:
    """Sentences of the documents come back all through a run. A long reply does not."""
    return (_of_short_text if len(text) < _LONG_CHARS else _of_long_text)(text)


def _tokenised(text: str) -> tuple[Token, ...]:
    plain = normalised(text)
    tokens = list(_scanned(plain))
    # In a title, "Never" keeps its capital, and so denies nothing.
    titles = {title.start() for title in _NEGATIVE_IN_TITLE.finditer(plain)}
    denied = denied_positions([t.text.title() if t.start in titles else t.text for t in tokens])
    placed, clause = [], 0
    for position, token in enumerate(tokens):
        clause += token.text in _CLAUSE_BREAKS
        if token.key:
            placed.append(Token._make((*token[:-2], clause, position in denied)))
    return tuple(placed)


_of_short_text = lru_cache(maxsize=4096)(_tokenised)
_of_long_text = lru_cache(maxsize=128)(_tokenised)


def content(text: str) -> list[Token]:
    """The tokens that carry meaning. The A of "zone A" is a name, not an article."""
    return [
        token
        for position, token in enumerate(tokenise(text))
        if token.is_content or (position and token.is_capitalised and token.text == "a")
    ]


def keys(*texts: str) -> set[str]:
    return {token.key for text in texts for token in content(text)}


def quantities(text: str) -> list[Token]:
    return [token for token in tokenise(text) if token.is_quantity]


def occurrences(phrase: str, text: str) -> Iterator[Sequence[Token]]:
    """Each place where the text has the phrase, in any inflection, hyphenated or not."""
    wanted, tokens = tokenise(phrase), tokenise(text)
    compound = _joined(wanted)
    for start in range(len(tokens) if wanted else 0):
        span = tokens[start : start + len(wanted)]
        if len(span) == len(wanted) and all(map(Token.is_met_by, wanted, span)):
            yield span
        elif len(compound) >= 7 and compound.isalpha():
            spans = (tokens[start : start + length] for length in (1, 2))
            yield from (span for span in spans if _joined(span) == compound)


def in_terms_of(text: str, model: str) -> str:
    """The text with each quantity that `model` also has written as it is there."""
    plain, wanted = normalised(text), quantities(model)
    for number in reversed(quantities(text)):
        same = (w.text for w in wanted if w.unit and number.unit and w.is_met_by(number))
        end = number.start + len(number.text)
        plain = plain[: number.start] + next(same, number.text) + plain[end:]
    return plain


def _joined(tokens: Iterable[Token]) -> str:
    return _stem("".join(token.text for token in tokens))


def normalised(text: str) -> str:
    """The text that tokens point into: no accents or emphasis, and numbers in digits."""
    # Spreadsheets often save UTF-8 that they took for Windows-1252.
    with suppress(UnicodeError):
        text = text.encode("cp1252").decode()
    text = _RAISED_AFTER_TEN.sub("^", text)
    decomposed = unicodedata.normalize("NFKD", _FOOTNOTE.sub("", text).translate(_PUNCTUATION))
    plain = "".join(filterfalse(unicodedata.combining, decomposed))
    for pattern, replacement in _REWRITES:
        plain = pattern.sub(replacement, plain)
    return with_plain_signs(in_digits(plain))


def _scanned(text: str) -> Iterator[Token]:
    position = 0
    while match := _TOKEN.search(text, position):
        token = _token(match)
        # A unit is part of its number's token.
        position = max(match.end(), match.start() + len(token.text) if token.unit else 0)
        yield token._replace(start=match.start())


def _token(match: re.Match[str]) -> Token:
    if match["word"]:
        rest = match.string[match.start() : match.start() + _MAX_UNIT_CHARS]
        found = leading_unit(rest) if _UNIT_ALONE.match(rest) else None
        return _word(rest[: found[1]] if found else match[0])
    text = match[0].casefold()
    if match["mark"]:
        return Token({"\n": ".", "\u2014": ";"}.get(text, text), "")
    if match["clock"]:
        hours, minutes = map(int, text.split(":"))
        return Token(match[0], f"{hours}:{minutes:02}", hours * 3600 + minutes * 60, SECOND)
    if match["literal"]:
        return Token(text, text, is_capitalised=match[0][0].isupper())
    return _number(match)


def _number(match: re.Match[str]) -> Token:
    value = value_of(match["number"]) * _SCALES.get(match["scale"], 1)
    before = match.string[max(0, match.start() - 16) : match.start()]
    after = match.string[match.end() : match.end() + _MAX_UNIT_CHARS]
    gap = after.startswith((" ", "-"))
    is_label = before.removesuffix("-")[-1:].isalpha()
    # In "OKS-42 s" or "E5 a", what follows is no unit.
    found = None if is_label and before[-1] != "x" else leading_unit(after[gap:])
    if found and (minor := _smaller_time(found[0], after[gap + found[1] :])):
        total = value + minor.amount / found[0].factor
        text = match[0] + after[: gap + found[1]] + minor.text
        return Token(text, f"{total:.12g}", total, found[0])
    if found:
        return Token(match[0] + after[: gap + found[1]], f"{value:.12g}", value, found[0])
    is_version = bool(_BEFORE_VERSION.search(before)) and "." in match[0]
    return Token(match[0], f"{value:.12g}", value, is_label=is_label, is_version=is_version)


def _smaller_time(unit: Unit, rest: str) -> Token | None:
    """The 20 seconds of "3 minutes and 20 seconds", with the words that lead to them."""
    count = re.match(r" (?:and )?(\d{1,2}) ", rest) if unit.dimension == SECOND.dimension else None
    found = leading_unit(rest[count.end() :]) if count else None
    if not (count and found and found[0].dimension == unit.dimension):
        return None
    minor = Token(rest[: count.end() + found[1]], count[1], int(count[1]), found[0])
    return minor if minor.amount < unit.factor else None


@lru_cache(maxsize=16384)
def _word(written: str) -> Token:
    text = written.casefold()
    key = str(_ORDINALS.index(text) + 1) if text in _ORDINALS else _stem(text)
    unit = unit_named(written) if len(text) > 1 or not text.isalpha() else None
    return Token(text, key, unit=unit, is_capitalised=written[0].isupper())


@lru_cache(maxsize=16384)
def _stem(word: str) -> str:
    word = _IRREGULAR.get(word, word)
    for ending, replacement in _ENDINGS.items():
        word = re.sub(f"(?<=...){ending}", replacement, word)
    return str(_STEMMER.stemWord(word))
