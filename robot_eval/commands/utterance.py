"""What an utterance says, read without the model: who is named, in which role, for what."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from robot_eval.commands import vocabulary as v
from robot_eval.commands.clauses import Clause, read_clauses
from robot_eval.commands.lexicon import Lexicon
from robot_eval.commands.mentions import Mention

# `from` is where a load starts and `origin` where a robot does. `at` only says where something
# is, `among` that a zone stands for its robots, and `by` that a number is a change or a place is
# only passed.
Role = Literal["from", "origin", "to", "at", "among", "by", "except", ""]
# The number of a clause, and an offset in it.
Position = tuple[int, int]

_ARTICLE = re.compile(rf"{v.FILLER}|\+")
_SPARED = re.compile(rf"(?:{v.EXCEPT}|\bbut|\bnot)(?: (?:out|only|those|{v.PREPOSITION})){{0,4}} $")
# The words before a mention that can give it its role.
_ROLE_WORDS = 24
_FROM = re.compile(r"\b(?:from|out of|(?<!drop )off|off of|leave|leaving|exit) $")
_ORIGIN = re.compile(
    rf"(?:\w (?<!with )(?<!using )(?<!for )(?:R \+ )*R|in Z|{v.ROBOT}|{v.EVERYONE}"
    r"|\b(?:go|drive|head)) (?:away )?(?:from|out of) $|\b(?:leave|exit) $"
)
_AMONG = re.compile(rf"(?:{v.ROBOT}|{v.EVERYONE}|\bwhoever) (?:in|on|of) $")
_ELSEWHERE = re.compile(r"\b(?:past|beyond|via|halfway to|clear of|short of) $")
_TO = re.compile(r"\b(?:to|into|onto|towards?|goto) $")
_AT = re.compile(r"\b(?:at|in|on|near|by|beside|outside|inside|around|behind|next to|close to) $")


@dataclass(frozen=True)
class Reference:
    """A mention in its clause."""

    mention: Mention
    clause: Clause
    position: Position
    role: Role

    @property
    def before(self) -> str:
        return self.clause.text[: self.position[1]]

    @property
    def after(self) -> str:
        return self.clause.text[self.position[1] + 2 :]


class Utterance:
    def __init__(self, text: str, lexicon: Lexicon, free_texts: Sequence[str]) -> None:
        self.words = " ".join(lexicon.read(text))
        self.clauses = read_clauses(text, lexicon, free_texts)
        self.references = [
            reference
            for number, clause in enumerate(self.clauses)
            for reference in _references(number, clause, self.clauses[number + 1 :])
        ]

    def find(self, pattern: str, *moods: str) -> list[Position]:
        return [
            (number, found.start())
            for number, clause in enumerate(self.clauses)
            if clause.mood in moods
            for found in re.finditer(pattern, clause.text)
        ]


def _references(number: int, clause: Clause, later: Sequence[Clause]) -> Iterator[Reference]:
    capitals = re.finditer("[A-Z]", clause.text)
    leading: list[str] = []
    start = 0
    for mention, capital in zip(clause.mentions, capitals, strict=True):
        leading += clause.text[start : capital.start()].split()
        start = capital.start()
        _drop_articles(leading)
        before = "".join(f"{word} " for word in leading[-_ROLE_WORDS:])
        after = " , ".join([clause.text[capital.end() :], *(c.text for c in later[:1])])
        yield Reference(mention, clause, (number, capital.start()), _role(mention, before, after))


def _drop_articles(words: list[str]) -> None:
    """From the end, with the earlier members of a list, which share their role with the last."""
    while words and _ARTICLE.fullmatch(words[-1]):
        del words[-2 if words[-1] == "+" else -1 :]


def _role(mention: Mention, before: str, after: str) -> Role:
    is_place = mention.symbol == "P"
    if _SPARED.search(before) and not (mention.symbol in "PZ" and _FROM.search(before)):
        return "except"
    if mention.symbol == "R" and re.match(r" (?:excepted|excluded|aside)\b", after):
        return "except"
    if mention.quantity and (
        before.endswith("by ") or re.match(" (faster|slower|more|less)", after)
    ):
        return "by"
    if mention.symbol == "Z" and (
        _AMONG.search(before) or re.match(rf" (?:{v.ROBOT}|fleet|crew)", after)
    ):
        return "among"
    if mention.symbol in "PZ" and _ELSEWHERE.search(before):
        return "by"
    if _FROM.search(before):
        return "origin" if _ORIGIN.search(before) else "from"
    if _AT.search(before) or (is_place and not _TO.search(before)):
        # The nearest verb tells "pick up at P" from "drop at P".
        verbs = re.findall(rf"({v.COLLECT})|{v.UNLOAD}", before.rpartition("P")[2])
        if verbs and not before.endswith("for "):
            return "from" if verbs[-1] else "to"
        return "at" if _AT.search(before) else ""
    if _TO.search(before):
        fetches = re.match(rf"(?: to| ,)? {v.COLLECT}(?![^P]*\bfrom\b)", after)
        return "from" if fetches else "to"
    return ""
