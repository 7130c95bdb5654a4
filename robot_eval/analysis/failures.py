"""What each step from one arm to the next fixed and broke, and what would mend the rest."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from robot_eval.core.answers import Frozen
from robot_eval.core.settings import CAPSTONE_ARMS
from robot_eval.suite.items import Item


class DrawFault(NamedTuple):
    """What was wrong with one draw."""

    kind: str | None
    retrieval: str | None


class Change(Frozen):
    """Item ids. An item counts as right when most of its draws are."""

    before: str
    after: str
    fixed: tuple[str, ...]
    broke: tuple[str, ...]
    remain: tuple[str, ...]


class Remedy(Frozen):
    arm: str
    advice: str
    # The ids of the wrong items, by cluster: one cluster is one fact to teach or to write down.
    clusters: dict[str, list[str]]


def ladder(arms: Sequence[str]) -> list[str]:
    """The capstone's arms, of which each adds one thing to the last, and then the others."""
    return [*(a for a in CAPSTONE_ARMS if a in arms), *(a for a in arms if a not in CAPSTONE_ARMS)]


def changes(correct: Mapping[str, Mapping[str, float]]) -> list[Change]:
    """`correct` holds each arm's mean for each item."""
    steps = pairwise(ladder(list(correct)))
    return [change_between((a, correct[a]), (b, correct[b])) for a, b in steps]


def change_between(
    first: tuple[str, Mapping[str, float]], second: tuple[str, Mapping[str, float]]
) -> Change:
    """Each is an arm's name, and its mean of `correct` for each item."""
    (before, then), (after, now) = first, second
    moves: dict[tuple[bool, bool], list[str]] = defaultdict(list)
    for item in sorted(then.keys() & now.keys()):
        moves[then[item] > 0.5, now[item] > 0.5].append(item)
    return Change(
        before=before,
        after=after,
        fixed=tuple(moves[False, True]),
        broke=tuple(moves[True, False]),
        remain=tuple(moves[False, False]),
    )


def remedies(
    arm: str,
    correct: Mapping[str, float],
    faults: Mapping[str, Counter[DrawFault]],
    items: Mapping[str, Item],
) -> list[Remedy]:
    """The arm's wrong items, grouped by what would address them, the largest group first."""
    groups: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for name in sorted(name for name, share in correct.items() if share <= 0.5):
        fault = max(faults[name], key=faults[name].__getitem__, default=DrawFault(None, None))
        groups[_advice(items[name], fault)][items[name].cluster].append(name)
    found = [Remedy(arm=arm, advice=advice, clusters=group) for advice, group in groups.items()]
    return sorted(found, key=lambda remedy: -sum(map(len, remedy.clusters.values())))


def _advice(item: Item, fault: DrawFault) -> str:
    if item.parse:
        return "Training data or phrasebook: orders in these wordings"
    if item.unanswerable:
        return "Training data: questions that the passages leave open, answered NOT_IN_DOCUMENT"
    if fault.kind == "format":
        return "Settings or training data: replies that were empty, cut off or taken as orders"
    if fault.retrieval == "miss":
        return "Documents: state these facts in one section, in the words that people ask with"
    if fault.retrieval == "misreading":
        return f"Training data: {item.category} questions answered from passages"
    return "Training data: questions and answers on these facts"
