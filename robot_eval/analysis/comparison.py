"""Two arms, item by item: their differences, and across runs, drift."""

from collections.abc import Collection, Mapping
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from robot_eval.analysis.direction import lower_is_better
from robot_eval.analysis.results import ArmResults
from robot_eval.core.answers import Frozen
from robot_eval.stats.contrasts import Contrast, contrast, with_holm
from robot_eval.stats.draws import flips_between, flips_within
from robot_eval.stats.wording import points
from robot_eval.storage.manifest import Manifest


class Side(NamedTuple):
    label: str
    arm: str
    results: ArmResults
    source: Path
    # None for a bare file of results.
    manifest: Manifest | None = None

    def flips(self) -> dict[str, float] | None:
        """By item, how often its own repeats disagree. None where that is not known."""
        draws = self.results.scores.draws.get("correct", {})
        if within := flips_within(draws):
            return within
        is_greedy = self.manifest and not self.manifest.config.for_arm(self.arm).samples
        return dict.fromkeys(draws, 0.0) if is_greedy else None


class Drift(Frozen):
    drifted: bool
    text: str
    # The chance that a draw from each run disagree on `correct`, and its excess over repeats.
    flip_rate: float
    unexplained_flips: Contrast | None


class Comparison(Frozen):
    a: str
    b: str
    # B minus A. `p_holm` is corrected for all these measures.
    metrics: dict[str, Contrast]
    lower_is_better: tuple[str, ...]
    # The measures on which B is clearly better than A, and clearly worse.
    better: tuple[str, ...]
    worse: tuple[str, ...]
    # The items on which any reply differs, where the rows hold replies.
    changed_items: int | None
    drift: Drift | None = None
    notes: tuple[str, ...] = ()


def compare_sides(
    a: Side, b: Side, items: Collection[str], measures: Collection[str], *, across_runs: bool
) -> Comparison:
    cluster_of = a.results.cluster_of

    def means(side: Side, measure: str) -> dict[str, float]:
        return side.results.scores.by_item(measure, items)

    before, after = a.results.scores, b.results.scores
    family = with_holm([after.minus(before, name, cluster_of, items) for name in measures])
    found = dict(zip(measures, family, strict=True))
    of_a, of_b = (side.manifest.config.scorers if side.manifest else {} for side in (a, b))
    lower = tuple(name for name in lower_is_better(of_a | of_b) if name in found)
    clear = {n: ((c.diff or 0) < 0) == (n in lower) for n, c in found.items() if c.is_clear}
    changed = changed_items(a, b)
    return Comparison(
        a=a.label,
        b=b.label,
        metrics=found,
        lower_is_better=lower,
        better=tuple(name for name, is_better in clear.items() if is_better),
        worse=tuple(name for name, is_better in clear.items() if not is_better),
        changed_items=None if changed is None else len(changed.intersection(items)),
        drift=_drift(a, b, means(a, "correct"), means(b, "correct")) if across_runs else None,
    )


def changed_items(a: Side, b: Side) -> set[str] | None:
    """A draw that only one side has is a change."""
    ours, theirs = a.results.replies, b.results.replies
    if None in ours.values() or None in theirs.values():
        return None
    return {item for (item, _), _ in ours.items() ^ theirs.items()}


def _drift(
    a: Side, b: Side, before: Mapping[str, float], after: Mapping[str, float]
) -> Drift | None:
    between, cluster_of = flips_between(before, after), a.results.cluster_of
    if not between:
        return None
    accuracy, rate = contrast(before, after, cluster_of), fmean(between.values())
    known = [flips for flips in (a.flips(), b.flips()) if flips is not None]
    if len(known) < 2:
        # That one side is greedy says nothing of the other's repeats.
        known = [flips for flips in known if any(flips.values())]
    excess = None
    if known:
        shared = [item for item in between if all(item in flips for flips in known)]
        explained = {item: fmean(flips[item] for flips in known) for item in shared}
        accuracy, excess = with_holm([accuracy, contrast(explained, between, cluster_of)])
    found = [f"accuracy changed by {points(accuracy)}"] if accuracy.is_clear else []
    if excess and excess.is_clear and (excess.diff or 0) > 0:
        found.append(f"{rate:.0%} of answers flipped, and repeats explain {excess.a:.0%}")
    if found:
        text = f"Drift: {'; '.join(found)}."
    elif excess:
        text = f"No drift shown: {rate:.0%} of answers flipped, and repeats explain {excess.a:.0%}."
    else:
        text = (
            f"No change in accuracy shown. {rate:.0%} of answers flipped between right and wrong, "
            "and telling that from chance takes two draws or more."
        )
    return Drift(drifted=bool(found), text=text, flip_rate=rate, unexplained_flips=excess)
