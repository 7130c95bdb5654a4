"""Operator utterances paired with the calls they mean, drawn from the phrasings in orders.yaml."""

from __future__ import annotations

import random
import re
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from typing import Any

import yaml

SLOT = re.compile(r"\{([a-z]+\d?)\}")
SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
Phrasing = tuple[str, str]  # what is said, and the reply; both may hold slots


@dataclass(frozen=True)
class Order:
    """One training row. `extra_actions` are the signatures that its site declares."""

    text: str
    reply: str
    extra_actions: tuple[str, ...] = ()


def _phrasings(table: dict[str, str]) -> list[Phrasing]:
    return [(line, reply) for reply, lines in table.items() for line in lines.splitlines()]


def _spell(number: int, gap: str) -> str:
    if number < 20:
        return SMALL.split()[number]
    tens, ones = divmod(number, 10)
    return TENS.split()[tens - 2] + (gap + SMALL.split()[ones] if ones else "")


def _as_written(value: str, text: str) -> str:
    """The value in the case that the text gives it; fails where the text lacks it."""
    found = re.search(rf"(?<!\w){re.escape(value)}(?!\w)", text, re.IGNORECASE)
    if found is None:
        raise ValueError(f"{value!r} is not in {text!r}")
    return found[0]


class Row:
    """Draws one row on one site, never giving two slots the same robot or place."""

    def __init__(self, data: dict[str, Any], rng: random.Random, site: Any = None) -> None:
        self.data, self.rng = data, rng
        sites = data["sites"]
        self.site = site or (sites[0] if self.chance(0.25) else rng.choice(sites[1:]))
        listed = "numbers" in self.site and self.chance(0.9)  # unknown robots are copied too
        numbers = self.site["numbers"] if listed else range(1, rng.choice([13, 30, 100]))
        self.numbers = cycle(rng.sample(numbers, len(numbers)))
        self.pools = {
            key: cycle(rng.sample(self.site[key], len(self.site[key])))
            for key in ("robots", "zones", "places")
        }

    def chance(self, share: float) -> bool:
        return self.rng.random() < share

    def choose(self, template: str) -> str:
        return re.sub(r"<([^<>]*)>", lambda m: self.rng.choice(m[1].split("|")), template)

    def typo(self, text: str, share: float) -> str:
        """Swap, drop or double a letter of one long word outside the slots."""
        words = list(re.finditer(r"(?<![{\w])[a-z]{5,}", text))
        if not words or not self.chance(share):
            return text
        word = self.rng.choice(words)
        at = self.rng.randrange(word.start() + 1, word.end() - 1)
        a, b = text[at], text[at + 1]
        return text[:at] + self.rng.choice([b + a, b, a + a + b]) + text[at + 2 :]

    def robot(self) -> tuple[str, str]:
        pattern = next(self.pools["robots"])
        if "{" not in pattern:
            return "", pattern
        number = next(self.numbers)
        full, prefix = pattern.format(number), pattern.split("{")[0].rstrip("-_ ")
        spelt = _spell(number, self.rng.choice("- "))
        if self.chance(0.62):
            loose = [f"{prefix} {number}", f"{prefix.lower()} {number}", f"{prefix}{number}"]
            return "", self.rng.choice([full] * 6 + loose + [f"{prefix} {spelt}"])
        lead = self.choose("<||||robot |robot |bot |unit |number |robot number >")
        return lead, spelt if self.chance(0.3) else str(number)

    def value(self, kind: str) -> tuple[str, str]:
        """The words that the reply drops, and the words that it copies."""
        if kind in ("r", "q"):
            return self.robot()
        if kind == "n":
            number = next(self.numbers)
            return "", _spell(number, "-") if self.chance(0.3) else str(number)
        if kind == "v":
            return "", self.choose(self.rng.choice(self.data["speeds"]))
        if kind in self.data["words"]:
            word = self.rng.choice(self.data["words"][kind])
            named = kind in ("person", "trolley", "door") and word.startswith("the ")
            return ("the ", word[4:]) if named else ("", word)
        zone = kind == "z" or (kind == "d" and self.chance(0.17))
        name = next(self.pools["zones" if zone else "places"])
        lead = "the " if name.startswith("the ") and self.chance(0.85) else ""
        return lead, self.typo(name.removeprefix("the "), 0.05)

    def fill(self, said: str, reply: str, tag: str = "") -> tuple[str, str, dict[str, str]]:
        """The text, the reply with its slots renamed by `tag`, and the value of each slot."""
        said = self.typo(self.choose(said), 0.09)
        if self.chance(0.25):  # a comma between two slots stays: "rack 2 7" can't be read
            said = re.sub(r"(?<!\})[,:]|[,:](?! \{)|\?", "", said)
        for macro, options in self.data["targets"].items():
            _, meant, forms = self.rng.choices(options, [option[0] for option in options])[0]
            said = said.replace(f"{{{macro}}}", self.choose(self.rng.choice(forms)))
            reply = reply.replace(f"{{{macro}}}", meant)
        slots = {s: self.value(s.rstrip("0123456789")) for s in dict.fromkeys(SLOT.findall(said))}
        text = SLOT.sub(lambda m: "".join(slots[m[1]]), said).replace("the the ", "the ")
        text = re.sub(r"\bin (?=(level|floor|deck) )", "on ", text)
        values = {tag + slot: value for slot, (_, value) in slots.items()}
        return text, reply.replace("{", "{" + tag), values

    def trim(self, said: str, reply: str, aside: bool) -> str:
        """Add the chatter that comes with real speech."""
        plain = "?" not in said
        if aside and self.chance(0.13):
            extra = self.rng.choice(self.data["asides"])
            return f"{said}, {extra}" if plain and self.chance(0.35) else f"{extra}, {said}"
        if self.chance(0.12):
            return f"{self.rng.choice(self.data['openers'])}{said}"
        if plain and self.chance(0.17) and not re.search(r"message=|text=", reply):
            urgent = reply not in ("none", "unclear") and self.chance(0.6)
            return f"{said}{self.rng.choice(self.data['urgers' if urgent else 'closers'])}"
        return said

    def order(self, parts: list[Phrasing], actions: tuple[str, ...], aside: bool) -> Order:
        if len(parts) == 1:
            parts = [(self.trim(*parts[0], aside), parts[0][1])]
        filled = [self.fill(*part, tag) for tag, part in zip("ab", parts, strict=False)]
        text = self.rng.choice(self.data["joiners"]).join(part[0] for part in filled)
        if text[-1].isalnum() and self.chance(0.25):
            text += self.rng.choice("...!")
        styles = [text, text[0].upper() + text[1:], text.lower(), text.upper()]
        text = self.rng.choices(styles, [33, 42, 20, 5])[0]
        values = {slot: value for part in filled for slot, value in part[2].items()}
        reply = "\n".join(part[1] for part in filled)
        return Order(text, SLOT.sub(lambda m: _as_written(values[m[1]], text), reply), actions)


def _draw(kind: str, data: dict[str, Any], rng: random.Random) -> Order:
    row, declared = Row(data, rng), rng.choice(data["extras"])
    actions: tuple[str, ...] = ()
    if kind in ("none", "unclear"):
        options = _phrasings({kind: data[kind]})
    elif kind == "joined":
        # Short orders to named robots only: two of them can't contradict or blur into each other.
        short = [p for p in _phrasings(data["single"]) if "={t}" in p[1] or "={o}" in p[1]]
        short = [p for p in short if not re.search("[,?:]", p[0]) and "except" not in p[1]]
        first, second = rng.sample(short, 2)
        named = [(s.replace("{t}", "{o}"), r.replace("{t}", "{o}")) for s, r in (first, second)]
        return row.order(named, (), aside=False)
    elif kind == "standard_among_extras":
        options, actions = _phrasings({**data["single"], "none": data["none"]}), tuple(declared)
    elif kind in ("extra", "undeclared"):
        options = [p for table in declared.values() for p in _phrasings(table)]
        actions = tuple(declared)
        if kind == "undeclared":
            options, actions = [(said, "unclear") for said, _ in options], ()
    else:
        options = _phrasings(data[kind])
    said, reply = rng.choice(options)
    # An aside could be taken for a field that the order leaves out.
    aside = kind in ("none", "unclear") or (kind in ("single", "double") and "={" in reply)
    return row.order([(said, reply)], actions, aside)


def vocabulary() -> Any:
    return yaml.safe_load(Path(__file__).with_name("orders.yaml").read_text(encoding="utf-8"))


def generate(count: int, seed: int) -> list[Order]:
    """`count` rows with unique texts; the same seed gives the same rows."""
    data = vocabulary()
    rng = random.Random(seed)
    orders: dict[str, Order] = {}
    for kind in rng.choices(list(data["shares"]), list(data["shares"].values()), k=count):
        order = _draw(kind, data, rng)
        while order.text in orders:
            order = _draw(kind, data, rng)
        orders[order.text] = order
    return list(orders.values())
