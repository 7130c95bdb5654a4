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
from text_to_num import alpha2digit  # type: ignore[import-untyped, unused-ignore]

from robot_eval.scoring.negation import denied_positions
from robot_eval.scoring.units import PLAIN, SECOND, UNIT_PATTERN, Unit, same_kind, unit_named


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
_NUMERAL = (
    r"(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|"
    r"(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty)"
)
_SPELT_NUMBER = re.compile(
    rf"\b{_NUMERAL}(?:[ -](?:(?:point )?{_NUMERAL}|(?:hundred|thousand)(?: and {_NUMERAL})?))*\b",
    re.IGNORECASE,
)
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
_FOOTNOTE = re.compile("(?<=\\w{3})[\u00b9\u00b2\u00b3\u2070-\u2079]+")
_NEGATIVE_IN_TITLE = re.compile(r"(?:(?<=\w )|(?<=\w [\"'\u201c]))(?:No|Not|Never|Without)\b")
_PUNCTUATION = str.maketrans("\u2018\u2019\u2010\u2011\u2212\u00ba", "''---°")
_TOKEN = re.compile(
    r"(?P<clock>\b[012]?\d:[0-5]\d\b)"
    r"|(?P<literal>\d+(?:\.\d+){2,}|\d+:\d+|\d+0s\b|\b[^\W_]+(?:_[^\W_]+)+|\b[A-Za-z](?:\*|\+\+|#))"
    r"|(?P<number>(?:(?<![^\s(])-)?(?:[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?(?!\d)"
    r"|\d{1,30}(?:[.,]\d{1,30})?|(?<!\S)\.\d{1,30}))"
    rf"(?:st\b|nd\b|rd\b|th\b)?(?: (?P<scale>{'|'.join(_SCALES)})\b)?"
    rf"(?:[ -]?(?P<unit>{UNIT_PATTERN}))?"
    rf"|(?P<word>(?<![^\W_])(?=[a-zA-Z]+(?:/| per )|[°%]){UNIT_PATTERN}|[^\W\d_]+)"
    r"|(?P<mark>[,;:.!?()|\n\u2014])"
)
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
        """The value in base units."""
        return (self.value or 0) * (self.unit or PLAIN).factor

    def is_met_by(self, other: "Token") -> bool:
        """Whether `other` says at least this: 1.50 m/s meets 1.5, m/s and 150 cm/s."""
        if self.value is None:
            return self.key == other.key or (self.unit is not None and self.unit == other.unit)
        if self.unit is None or other.value is None:
            return self.value == other.value
        if other.unit is None or not same_kind(self.unit, other.unit):
            return False
        return math.isclose(self.amount, other.amount, rel_tol=1e-6)

    def agrees_with(self, other: "Token") -> bool:
        """The same word or value, where either may have left its unit out."""
        return self.is_met_by(other) or (self.value is not None and other.is_met_by(self))


def tokenise(text: str) -> tuple[Token, ...]:
    """Sentences of the documents come back all through a run. A long reply does not."""
    return (_of_short_text if len(text) < _LONG_CHARS else _of_long_text)(text)


def _tokenised(text: str) -> tuple[Token, ...]:
    plain = _normalised(text)
    matches = list(_TOKEN.finditer(plain))
    tokens = [_token(match) for match in matches]
    # In a title, "Never" keeps its capital, and so denies nothing.
    titles = {title.start() for title in _NEGATIVE_IN_TITLE.finditer(plain)}
    denied = denied_positions(
        [m[0] if m.start() in titles else t.text for m, t in zip(matches, tokens, strict=True)]
    )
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


def _joined(tokens: Iterable[Token]) -> str:
    return _stem("".join(token.text for token in tokens))


def _normalised(text: str) -> str:
    # Spreadsheets often save UTF-8 that they took for Windows-1252.
    with suppress(UnicodeError):
        text = text.encode("cp1252").decode()
    decomposed = unicodedata.normalize("NFKD", _FOOTNOTE.sub("", text).translate(_PUNCTUATION))
    plain = "".join(filterfalse(unicodedata.combining, decomposed))
    for pattern, replacement in _REWRITES:
        plain = pattern.sub(replacement, plain)
    return _SPELT_NUMBER.sub(lambda words: alpha2digit(words[0].lower(), "en", 0), plain)


def _token(match: re.Match[str]) -> Token:
    if match["word"]:
        return _word(match[0])
    text = match[0].casefold()
    if match["mark"]:
        return Token({"\n": ".", "\u2014": ";"}.get(text, text), "")
    if match["clock"]:
        hours, minutes = map(int, text.split(":"))
        return Token(match[0], f"{hours}:{minutes:02}", hours * 3600 + minutes * 60, SECOND)
    if match["literal"]:
        return Token(text, text, is_capitalised=match[0][0].isupper())
    digits = re.sub(r"(?<=\d)(?<!^0),(?=\d{3}(?!\d))", "", match["number"]).replace(",", ".")
    value = float(digits) * _SCALES.get(match["scale"], 1)
    unit = _unit(match["unit"]) if match["unit"] else None
    before = match.string[max(0, match.start() - 2) : match.start()]
    is_label = unit is None and before.removesuffix("-")[-1:].isalpha()
    return Token(match[0], f"{value:.12g}", value, unit, is_label)


@lru_cache(maxsize=16384)
def _word(written: str) -> Token:
    text = written.casefold()
    key = str(_ORDINALS.index(text) + 1) if text in _ORDINALS else _stem(text)
    unit = _unit(written) if len(text) > 1 or not text.isalpha() else None
    return Token(text, key, unit=unit, is_capitalised=written[0].isupper())


_unit = lru_cache(maxsize=16384)(unit_named)


@lru_cache(maxsize=16384)
def _stem(word: str) -> str:
    word = _IRREGULAR.get(word, word)
    for ending, replacement in _ENDINGS.items():
        word = re.sub(f"(?<=...){ending}", replacement, word)
    return str(_STEMMER.stemWord(word))
