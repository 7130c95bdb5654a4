"""An arm against the gate's floors, ceilings and items that must pass."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from statistics import fmean
from typing import Literal, NamedTuple

from robot_eval.analysis.results import ArmScores
from robot_eval.analysis.speed import Speed
from robot_eval.analysis.titles import title_of, written
from robot_eval.core.answers import Frozen
from robot_eval.core.decision_settings import GateSettings
from robot_eval.core.errors import InputError
from robot_eval.core.validation import suggest
from robot_eval.stats.wording import counted, listed
from robot_eval.suite.items import Item

Result = Literal["pass", "inconclusive", "fail", "incomplete"]

_OTHER_MEASURES = (*Speed.model_fields, "peak_memory_mb", "graph_memory_mb", "failed", "cost")
_MOST_SUGGESTED = 20


class Check(Frozen):
    name: str
    result: Result
    text: str
    # What a failure says of the arm, for the verdict. It completes "it ...".
    breach: str = ""
    # The ids of the items behind a failure.
    items: tuple[str, ...] = ()
    items_needed: int | None = None
    clusters_needed: int | None = None
    # Whether the estimate is worse than the margin allows, however wide its interval is.
    past_margin: bool = False


class Measured(NamedTuple):
    """One arm of a complete run."""

    figures: Mapping[str, float | None]
    scores: ArmScores
    rows: int
    draws: int
    # By item, its rows without a reply.
    failed: Counter[str]
    # By measure, the replies that should have a score and have none.
    unscored: Mapping[str, int]


def check_names(gate: GateSettings, measures: Collection[str], items: Collection[Item]) -> None:
    """A mistyped bound must not pass for want of a measure or an item."""
    if gate.measure not in measures:
        raise InputError(
            f"gate.measure: '{gate.measure}' is no score. {suggest(gate.measure, measures)}"
        )
    groups = list(dict.fromkeys(name for item in items for name in _groups(item)))
    for key, bound in (*gate.floors.items(), *gate.ceilings.items()):
        group, _, name = key.rpartition("/")
        known = list(measures) if group else [*measures, *_OTHER_MEASURES]
        if name not in known:
            raise InputError(f"gate: unknown measure '{name}' in '{key}'. {suggest(name, known)}")
        if group and group not in groups:
            hint = suggest(group, groups[:_MOST_SUGGESTED], groups)
            raise InputError(f"gate: no item has the category or tag '{group}'. {hint}")
        if (name in measures or name in ("failed", "same_as_batched")) and not 0 <= bound <= 1:
            raise InputError(f"gate: {key} is from 0 to 1, not {bound:g}. Write 80% as 0.8.")
    known = [*groups, *(item.id for item in items)]
    for name in sorted(set(gate.must_pass).difference(known)):
        hint = suggest(name, known[:_MOST_SUGGESTED], known)
        raise InputError(f"gate.must_pass: no item has the id, tag or category '{name}'. {hint}")


def bound_checks(
    gate: GateSettings, arm: Measured, items: Collection[Item], lower_is_better: Collection[str]
) -> Iterator[Check]:
    yield _replied(gate, arm)
    ceilings = {name: bound for name, bound in gate.ceilings.items() if name != "failed"}
    for measure in dict.fromkeys(key.rpartition("/")[2] for key in gate.floors | ceilings):
        yield from unscored(gate, measure, arm.unscored.get(measure, 0), arm.rows)
    for kind, bounds in (("floor", gate.floors), ("ceiling", ceilings)):
        for key, bound in bounds.items():
            group, _, measure = key.rpartition("/")
            if not group:
                yield _bound(key, kind, bound, arm.figures.get(key))
                continue
            members = [item.id for item in items if group in _groups(item)]
            scores = arm.scores.by_item(measure, members)
            best = 0 if measure in lower_is_better else 1
            short = [item for item, score in scores.items() if score != best]
            yield from _unanswered(gate, arm, key, members)
            yield _bound(key, kind, bound, fmean(scores.values()) if scores else None, short)
    for name in gate.must_pass:
        members = [item.id for item in items if name == item.id or name in _groups(item)]
        yield _must_pass(name, members, arm.scores.by_item("correct", members))


def unscored(gate: GateSettings, name: str, count: int, rows: int) -> Iterator[Check]:
    """A figure from the few replies that could be scored says nothing of the others."""
    if round(count / rows - gate.most_failed, 9) > 0:
        text = (
            f"{name} could not be scored in {count} of {rows} rows, which is more than "
            f"the ceiling of failed, {gate.most_failed:g}. The rows give the reasons."
        )
        breach = f"has no score for {_titled(name)} in {count} of {rows} rows"
        yield Check(name=f"{name} scored", result="fail", text=text, breach=breach)


def _unanswered(
    gate: GateSettings, arm: Measured, key: str, members: Collection[str]
) -> Iterator[Check]:
    """The few failed rows that a whole suite may have can be most of a small group."""
    scored = arm.scores.draws.get(key.rpartition("/")[2], {})
    count = sum(min(arm.failed[item], arm.draws - len(scored.get(item, ()))) for item in members)
    return unscored(gate, key, count, max(1, arm.draws * len(members)))


def _bound(
    key: str, kind: str, bound: float, value: float | None, short: Iterable[str] = ()
) -> Check:
    name, measure = f"{key} {kind}", key.rpartition("/")[2]
    found = "was not measured" if value is None else f"is {value:.4g}"
    text = f"{key} {found}, and its {kind} is {bound:g}."
    if value is None:
        breach = f"has no figure for {_titled(key)}, which has a {kind}"
        return Check(name=name, result="fail", text=text, breach=breach)
    if round(value - bound, 9) * (1 if kind == "floor" else -1) >= 0:
        return Check(name=name, result="pass", text=text)
    breach = (
        f"breaks the {kind} of {written(measure, bound)} on {_titled(key)}, "
        f"with {written(measure, value)}"
    )
    behind = f" These items fall short: {listed(items)}." if (items := tuple(short)) else ""
    return Check(name=name, result="fail", text=text + behind, breach=breach, items=items)


def _must_pass(name: str, members: Collection[str], correct: Mapping[str, float]) -> Check:
    """An item passes only if every draw of it is right."""
    title = f"{name} must pass"
    wrong = tuple(item for item in members if correct.get(item, 1) < 1)
    unknown = tuple(item for item in members if item not in correct)
    if members and not (wrong or unknown):
        size = f"all its {len(members)} items are" if len(members) > 1 else "it is"
        return Check(name=title, result="pass", text=f"{title}, and {size} right.")
    faults = [f"{counted(len(wrong), 'item')} wrong ({listed(wrong)})"] * bool(wrong)
    faults += [f"no score for {listed(unknown)}"] * bool(unknown)
    found = " and ".join(faults) or "no such item"
    return Check(
        name=title,
        result="fail",
        text=f"{title}, but the run has {found}.",
        breach=f"has {found}, though {title}",
        items=wrong + unknown,
    )


def _replied(gate: GateSettings, arm: Measured) -> Check:
    failed, rows = arm.failed.total(), arm.rows
    text = (
        f"failed is {failed / rows:.4g}, and its ceiling is {gate.most_failed:g}: "
        f"{failed} of {rows} rows have no reply."
    )
    if failed < rows and round(failed / rows - gate.most_failed, 9) <= 0:
        return Check(name="failed ceiling", result="pass", text=text)
    return Check(
        name="failed ceiling",
        result="fail",
        text=text + " An arm that never replied passes no ceiling." * (failed == rows),
        breach=f"has no reply in {failed} of {rows} rows",
        items=tuple(sorted(arm.failed)),
    )


def _groups(item: Item) -> tuple[str, ...]:
    return item.category, *item.tags


def _titled(key: str) -> str:
    group, _, measure = key.rpartition("/")
    return f"{title_of(measure)} in {group}" if group else title_of(measure)
