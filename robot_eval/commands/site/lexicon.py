"""One site's words: the names of its things and the words for its actions, indexed once."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from robot_eval.commands.quantities import UNIT_WORDS
from robot_eval.commands.site.actions import Action
from robot_eval.commands.site.entities import Entity, Kind
from robot_eval.commands.words import is_number, is_typo, words_of

_SHORTEST_ABBREVIATION = 5


class Cue(NamedTuple):
    """A phrase of an order that names actions, or only fits them."""

    offset: int
    names: frozenset[str]
    fits: frozenset[str]


class Lexicon:
    def __init__(self, entities: Sequence[Entity], actions: Sequence[Action]) -> None:
        self._index_actions(actions)
        self._index_names(entities)
        fields = [field for action in actions for field in action.fields.values()]
        self.units = sorted({field.unit for field in fields if field.unit})
        values = [p for field in fields for p in (field.unit, *field.choices, *field.words)]
        self.name_words = {word for words in self.words_by_id.values() for word in words}
        closed = self.name_words | UNIT_WORDS | {w for p in values for w in words_of(p)}
        self._known = closed | self.action_words
        self._spellings = sorted(word for word in closed if word.isalpha())

    def _index_actions(self, actions: Sequence[Action]) -> None:
        self._names: dict[str, set[str]] = defaultdict(set)
        self._fits: dict[str, set[str]] = defaultdict(set)
        for action in actions:
            for phrase in action.words:
                self._names[_plain(phrase)].add(action.name)
            for phrase in (*action.words, *action.hints, action.name):
                self._fits[_plain(phrase)].add(action.name)
        self.phrases = list(self._fits)
        self.action_phrase = phrase_pattern(self._fits)
        self.action_words = {word for phrase in self._fits for word in phrase.split()}

    def _index_names(self, entities: Sequence[Entity]) -> None:
        self.by_name: dict[str, list[Entity]] = defaultdict(list)
        self.by_first_word: dict[str, list[Entity]] = defaultdict(list)
        self.robots_by_number: dict[str, list[Entity]] = defaultdict(list)
        self.words_by_id: dict[str, set[str]] = defaultdict(set)
        # The words that a number or a letter follows: oks, rack, zone.
        self.series: dict[str, Kind] = {}
        self.longest_name = 0
        for entity in entities:
            for spelling in entity.spellings:
                words = _name_words(spelling)
                self.longest_name = max(self.longest_name, len(words))
                self.words_by_id[entity.id].update(words)
                _add(self.by_name[name_key(words)], entity)
                if len(words) < 2:
                    continue
                if is_label(words[-1]):
                    self.series[words[-2]] = entity.kind
                elif entity.kind != "robot":
                    _add(self.by_first_word[words[0]], entity)
            numbers = [w for w in words_of(entity.label) if is_number(w)]
            if entity.kind == "robot" and numbers:
                self.robots_by_number[numbers[-1]].append(entity)

    def refuse_shared_names(self) -> None:
        for key, (first, *others) in self.by_name.items():
            if not key:
                raise ValueError(f"'{first.id}' has a name without letters or digits. Change it.")
            if others:
                both = f"'{first.id}' and '{others[0].id}'"
                name = next(s for s in first.spellings if name_key(_name_words(s)) == key)
                raise ValueError(f"{both} share the name '{name}'. Give each its own.")

    def read(self, text: str) -> list[str]:
        """The text's words, with a mistyped name or unit put right where only one can be meant."""
        words = [w if w in self._known or len(w) < 3 else self._respelt(w) for w in words_of(text)]
        return [self._in_full(word, after) for word, after in pairwise([*words, ""])]

    def _in_full(self, typed: str, after: str) -> str:
        """'maint bay' is the maintenance bay. A shorter start, such as 'main', is often a word."""
        is_candidate = typed not in self._known and len(typed) >= _SHORTEST_ABBREVIATION
        if not (is_candidate and after in self.name_words):
            return typed
        starts = (word for word in self._spellings if word.startswith(typed))
        meant = [word for word in starts if name_key([word, after]) in self.by_name]
        return meant[0] if len(meant) == 1 else typed

    def _respelt(self, typed: str) -> str:
        near = process.extract(typed, self._spellings, scorer=OSA.distance, score_cutoff=2)
        meant = [w for w, _, _ in near if is_typo(typed, w, is_name=w in self.name_words)]
        meant = [word for word in meant if word in self.name_words] or meant
        return meant[0] if len(meant) == 1 else typed

    def cues(self, text: str) -> list[Cue]:
        return [
            Cue(m.start(), frozenset(self._names.get(m[0], ())), frozenset(self._fits[m[0]]))
            for m in re.finditer(self.action_phrase, text)
        ]


def phrase_pattern(phrases: Iterable[str]) -> str:
    """Matches the longest of the phrases in text that `words_of` has read."""
    plain = sorted({_plain(phrase) for phrase in phrases}, key=len, reverse=True)
    return rf"\b(?:{'|'.join(map(re.escape, plain))})\b"


def name_key(words: Sequence[str]) -> str:
    """Spaces do not count, so 'work shop' is the workshop, but 'rack 1 2' is not rack 12."""
    return "".join(f"#{word}" if is_number(word) else word for word in words)


def is_label(word: str) -> bool:
    return word.isdecimal() or (len(word) == 1 and word.isalpha())


def _plain(phrase: str) -> str:
    return " ".join(words_of(phrase))


def _name_words(name: str) -> list[str]:
    words = words_of(name)
    return words[1:] if words[:1] == ["the"] else words


def _add(entities: list[Entity], entity: Entity) -> None:
    if entity not in entities:
        entities.append(entity)
