"""Labelled lines as the intent model sees them, with other fillings and slips each time."""

import random
import re
from collections.abc import Iterator
from typing import NamedTuple

from robot_eval.commands.intent import ACTIONS, LINE_HEADS, PLACEHOLDERS, as_shown
from robot_eval.commands.site.site import Site, load_site
from robot_eval.commands.terms import terms_of
from robot_eval.core.settings import REFERENCE
from robot_eval.suite.exchanges import load_exchanges
from scripts.intent.lines import MARK, REFERENCES, SLOT, LabelledLine, labelled_lines
from scripts.training_data.orders import Row, vocabulary

_ROLES = {"speed_mps": "value", "old": "replaced"}
_ORDERS = ("order", "stop")
_QUESTION_SHARE = 0.15
_NO_SITE = Site()
# A stand-in for a slot while the text around it is cut into words.
_HOLE = re.compile(r"qx([a-z])([a-j])xq")

Labels = dict[str, str]


class Example(NamedTuple):
    words: list[str]
    # By head. A head that is left out is not trained on this example.
    line: Labels
    by_word: list[Labels]


def examples(rng: random.Random) -> Iterator[Example]:
    data = vocabulary()
    for line in labelled_lines():
        # Selections are few, and have the most labels to learn.
        for _ in range(2 if any(call.fields.get("target") == ["s"] for call in line.calls) else 1):
            yield _example(line, Row(data, rng))
    site = load_site(REFERENCE / "site.yaml")
    asked = {e.text for e in load_exchanges([REFERENCE / "training"]) if e.task == "question"}
    for question in sorted(asked):
        if rng.random() < _QUESTION_SHARE:
            words = [as_shown(term) for term in terms_of(question, site.lexicon)]
            yield Example(words, {"kind": "manual"}, [{"refers": "nothing"} for _ in words])


def _example(line: LabelledLine, row: Row) -> Example:
    uses: dict[str, Labels] = {}
    for call in reversed(line.calls):
        for field, names in call.fields.items():
            action = {"action": call.action} if call.action else {}
            uses |= {name: {"role": _ROLES.get(field, field), **action} for name in names}
    has_meaning = bool(line.calls)
    has_commas = row.chance(0.7)
    words, by_word = [], []
    for tags, part in _parts(line.text):
        refers = tags if tags in REFERENCES else "selection" if tags else "nothing"
        use = uses.get("s" if refers == "selection" else refers)
        for slot, shown in _words(part, row):
            if shown in ",.:;" and not has_commas:
                continue
            words.append(shown)
            labels = (use or uses.get(slot, {"role": "aside"})) if has_meaning else {}
            by_word.append(labels | {"refers": refers})
    return Example(words, _line_labels(line, uses), by_word)


def _line_labels(line: LabelledLine, uses: dict[str, Labels]) -> Labels:
    labels = {"kind": line.kind}
    if line.calls:
        labels["everyone"] = "yes" if "all" in uses else "no"
    if line.topic:
        labels["topic"] = line.topic
    if line.topic == "who":
        labels |= {"state": "any", "rank": "none"}
    if line.kind in (*_ORDERS, "state"):
        done = {call.action or "status" for call in line.calls}
        labels |= {action: "yes" if action in done else "no" for action in ACTIONS}
    for mark in MARK.finditer(line.text):
        if mark[1] not in REFERENCES:
            tags = mark[1].replace(" ", "").split(",")
            for head in ("count", "state", "rank"):
                known = LINE_HEADS[head]
                labels[head] = next((tag for tag in tags if tag in known), known[0])
    return labels


def _parts(text: str) -> Iterator[tuple[str, str]]:
    """Each stretch of the text, with the tags of the mark that it is in."""
    first, *rest = MARK.split(text)
    yield "", first
    for tags, inside, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        yield tags, inside
        yield "", after


def _words(text: str, row: Row) -> Iterator[tuple[str, str]]:
    """Each word as it is shown, with the slot that it fills."""
    holed = SLOT.sub(lambda m: f" qx{m[1][0]}{'abcdefghij'[int(m[1][1])]}xq ", row.typo(text, 0.12))
    before = ""
    for term in terms_of(holed, _NO_SITE.lexicon):
        if hole := _HOLE.fullmatch(term.text):
            slot = f"{hole[1]}{'abcdefghij'.index(hole[2])}"
            if hole[1] in "pz" and before != "the" and row.chance(0.25):
                yield "", "the"
            yield from ((slot, word) for word in _filling(hole[1], row))
        # On some site, any small number is a robot's.
        elif term.text.isdecimal() and 1 < int(term.text) < 100 and row.chance(0.3):
            yield "", PLACEHOLDERS["number"]
        else:
            yield "", as_shown(term)
        before = term.text


def _filling(kind: str, row: Row) -> list[str]:
    if kind == "v":
        bare = row.rng.choice(["0.2", "0.5", ".5", "0.8", "1", "1", "1.0", "1.2", "1.5", "2", "42"])
        return [PLACEHOLDERS["speed"] if row.chance(0.65) else bare]
    # A name that the site lacks still has its role.
    if row.chance(0.07):
        return [term.text for term in terms_of(row.value(kind)[1], _NO_SITE.lexicon)]
    if kind == "r" and row.chance(0.02):
        return ["1"]
    if kind == "r":
        return [PLACEHOLDERS["number" if row.chance(0.55) else "robot"]]
    # A zone may stand wherever a place does, but not the other way round.
    return [PLACEHOLDERS["zone" if kind == "z" or row.chance(0.04) else "place"]]
