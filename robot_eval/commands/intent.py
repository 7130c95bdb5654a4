"""What the intent model makes of a line: its kind, its actions, and the role of each term.

The model never sees a site's names, only one placeholder for each kind, so it serves every site.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol, get_args

from robot_eval.commands.quantities import SPEED
from robot_eval.commands.site.actions import built_in_actions
from robot_eval.commands.site.site import Site
from robot_eval.commands.terms import Term, terms_of
from robot_eval.core.answers import LineKind

OTHER = "other"
ACTIONS = (*(action.name for action in built_in_actions()), OTHER)
_STOPS_FROM = 0.25
_CONFIRMS_FROM = 0.85
_YES_OR_NO = ("no", "yes")

# The model's outputs and their labels. A change here calls for training it again.
LINE_HEADS: dict[str, tuple[str, ...]] = {
    "kind": get_args(LineKind),
    **dict.fromkeys(ACTIONS, _YES_OR_NO),
    "everyone": _YES_OR_NO,
    # Of a question about the present.
    "topic": ("where", "battery", "doing", "why", "outcome", "who"),
    # Of a selection by state.
    "count": ("one", "all"),
    "state": ("any", "idle", "working", "charging", "stopped", "error", "offline", "low", OTHER),
    "rank": ("none", "lowest", "highest", "nearest"),
}
# One word decides each of these, so they are read from the mean of the words.
POOLED_HEADS = ("topic", "count", "state", "rank")
TERM_HEADS: dict[str, tuple[str, ...]] = {
    "role": ("aside", "target", "except", "source", "destination", "value", "replaced"),
    "refers": ("nothing", "it", "them", "there", "selection"),
    "action": ACTIONS,
}

# Typed words reach the model in lower case, so none can pass for a placeholder.
PLACEHOLDERS = {"robot": "Max", "place": "Kitchen", "zone": "Zone", "speed": "MPH", "number": "42"}

Chances = Mapping[str, Mapping[str, float]]


class IntentModel(Protocol):
    def __call__(self, words: Sequence[str]) -> tuple[Chances, Sequence[Chances]]:
        """The probabilities of each head's labels, for the line and for each word."""


class Tagged(NamedTuple):
    term: Term
    chances: Chances

    def label(self, head: str) -> str:
        return _likeliest(self.chances[head])

    def role(self, *roles: str) -> float:
        return sum(self.chances["role"][role] for role in set(roles))


@dataclass(frozen=True)
class Intent:
    chances: Chances
    terms: Sequence[Tagged]

    def label(self, head: str) -> str:
        return _likeliest(self.chances[head])

    def likeliest_kind(self) -> LineKind:
        """Doubt leans to a stop, and away from a yes."""
        if self.kind("stop") >= _STOPS_FROM:
            return "stop"
        kind: LineKind = max(get_args(LineKind), key=self.kind)
        if kind != "yes":
            return kind
        # A name or a number beside a yes may be a correction.
        if any(term.kind != "word" and term.text != "1" for term, _ in self.terms):
            return "change"
        return kind if self.kind(kind) >= _CONFIRMS_FROM else "remark"

    def kind(self, *kinds: str) -> float:
        return sum(self.chances["kind"][kind] for kind in kinds)

    def has(self, head: str) -> float:
        """The probability that the line has this action, or is for everyone."""
        return self.chances[head]["yes"]

    def in_role(self, role: str, least: float = 0.5) -> list[Term]:
        return [tagged.term for tagged in self.terms if tagged.role(role) >= least]


def read_intent(text: str, site: Site, model: IntentModel) -> Intent:
    terms = terms_of(text, site.lexicon)
    line, by_term = model([as_shown(term) for term in terms])
    return Intent(line, [Tagged(*pair) for pair in zip(terms, by_term, strict=True)])


def as_shown(term: Term) -> str:
    if term.quantity and term.quantity.unit == SPEED:
        return PLACEHOLDERS["speed"]
    # A 1 is more often the "one" of "the idle one" than a robot.
    is_plain = term.kind == "word" or (
        term.kind == "number" and (not term.entity or term.text == "1")
    )
    return term.text if is_plain else PLACEHOLDERS[term.kind]


def _likeliest(chances: Mapping[str, float]) -> str:
    return max(chances, key=chances.__getitem__)
