"""Text as plain lower-case words, with numbers in digits. Names and orders are both read so."""

import re
import unicodedata
from itertools import groupby

from rapidfuzz.distance import OSA, Levenshtein

from robot_eval.text.numbers import DASHES, HYPHENS, NUMERAL, spelt_in_digits

_NUMBER_WORDS = re.compile(f"{NUMERAL}|hundred|thousand")
_WORD = re.compile(r"(?<![\w)-])-(?=\.?\d)|\d+(?:\.\d+)?|(?<![\w.])\.\d+|[^\W\d_]+|'s|[,.;:!?%/]")
_MEASURE = r"\d*\.\d|\d+(?:,\d+)? ?(?:[ckm]?m\b|mps|(?:centi|milli)?met|ft|feet|inch|deg|rad|[%°])"
_SPELLINGS = [
    (re.compile(pattern), plain)
    for pattern, plain in {
        r"[\u2018\u2019`]": "'",
        r"\b(?:can'?t|cannot)\b": "can not",
        r"\bwon'?t\b": "will not",
        r"\b(do|does|did|is|are|was|were|has|have|had|[cw]ould|should|must|need)n'?t\b": r"\1 not",
        r"n't\b|\bdnt\b": " not",
        r"\b(what|where|how|who|that|there)s\b": r"\1's",
        r"\b(what|where|how|who|whoever|that|there|here|it|he|she|someone)'s\b": r"\1 is",
        r"\blet'?s\b": "please",
        r"\bi'?m\b": "i am",
        r"'re\b": " are",
        r"'ve\b": " have",
        r"'ll\b": " will",
        r"'d\b": " would",
        r"'(?!s\b)": " ",
        f"[{HYPHENS}]": "-",
        r"(?<!-)-+>|=>|\u2192": " to ",
        r"@": " at ",
        r"(?<=\d)[-\u2013](?=\d)": " through ",
        # Before a measure, a dash is a sign however it is spaced, and so is the word for one.
        rf"(?:(?<![-{DASHES}])[-{DASHES}]+|\b(?:minus|negative)) *(?={_MEASURE})": " -",
        rf"\b(by|to|at) *[-{DASHES}]+ *(?=\d)": r"\1 -",
        rf"(?<![\w)\-{DASHES}])[-{DASHES}]+(?=\d)": "-",
        r"\bno\. ?(?=\d)": "number ",
        r"[&+]": " and ",
        rf"\s-+\s|--|[{DASHES}()]": " , ",
        r"\n": " . ",
        r"\b(\d{1,2}):(\d\d)\b": r"\1 oclock",
        r"(?<=\d),(?=\d{1,2} ?[ck]?m)": ".",
        r"\bfourty": "forty",
        # Or the e would be read as the letter of a zone or a rack.
        r"\be[- ](?=stop|brake)": "e",
        r"\b(?:oh|nought)[ -](?=one|two|three|four|five|six|seven|eight|nine|point)": "zero ",
        # Here "one" is a pronoun, and never robot 1.
        r"\b(that|this|other|any|some|each|every|which|quick|last) one\b": r"\1one",
        r"\bno one (?=[a-z])": "nobody ",
        r"\bone (?=of|more)\b": "someone ",
    }.items()
]
_FRACTIONS = [
    (re.compile(pattern), plain)
    for pattern, plain in {
        r"(?<!\.)\b(\d+) point (\d+)(?: (\d))?(?![\d.])": r"\1.\2\3",
        r"\bpoint (\d+)(?: (\d)\b)?(?= (?:[ck]?m\b|mps|met|mile|kilo)| ?$| [,.])": r"0.\1\2",
        r"(?<!\.)\b(\d+) and a half\b": r"\1.5",
        r"\b(?:a )?half (?:of )?(?:a )?(?=met|m\b|mile)": "0.5 ",
        r"\b(?:a )?quarter (?:of )?(?:a )?(?=met|m\b|mile)": "0.25 ",
        r"\ba (?=met(?:re|er) )": "1 ",
        r"- (?=[\d.])": "-",
        r"(?<![\d.])0+(?=\d)": "",
    }.items()
]
_KEY_ROWS = "qwertyuiop asdfghjkl zxcvbnm"


def words_of(text: str) -> list[str]:
    """'Send OKS-07 to rack two!' gives send, oks, 7, to, rack, 2, !"""
    text = unicodedata.normalize("NFKC", text).casefold()
    for pattern, plain in _SPELLINGS:
        text = pattern.sub(plain, text)
    # Runs are converted one by one, or "twenty and one" would become a single robot.
    runs = groupby(_WORD.findall(text), key=lambda word: bool(_NUMBER_WORDS.fullmatch(word)))
    text = " ".join(
        spelt_in_digits(" ".join(run)) if spelt else " ".join(run) for spelt, run in runs
    )
    for pattern, plain in _FRACTIONS:
        text = pattern.sub(plain, text)
    return text.split()


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def is_number(word: str) -> bool:
    return word[-1:].isdecimal()


def is_typo(typed: str, word: str, *, is_name: bool) -> bool:
    """One slip of the fingers. 'picking' is not a typo of 'packing', nor 'charged' of 'charge'."""
    slips = OSA.distance(typed, word)
    if typed[0] != word[0] or slips != 1:
        # A long name is also misspelt, as in "maintainance".
        same_ends = typed[:4] == word[:4] and typed[-3:] == word[-3:]
        return slips == 2 and is_name and len(word) >= 10 and same_ends
    edit, *more = Levenshtein.editops(typed, word)
    if more:  # two letters changed places
        return True
    if edit.tag == "delete":
        doubled = typed[edit.src_pos] == typed[edit.src_pos - 1]
        return len(word) >= 4 and (doubled or (len(word) >= 6 and typed[-1] == word[-1]))
    if typed[-1] != word[-1]:
        unheard = word.endswith("ing") or (word.endswith("e") and len(word) >= 6)
        return unheard and edit.tag == "insert"
    if edit.tag == "insert":
        unheard = word[edit.dest_pos] == word[edit.dest_pos - 1] or word == f"{typed[:-1]}ck"
        return len(word) >= 6 or unheard
    keys = typed[edit.src_pos] + word[edit.dest_pos]
    return len(word) >= 9 or (len(word) >= 6 and (keys in _KEY_ROWS or keys[::-1] in _KEY_ROWS))
