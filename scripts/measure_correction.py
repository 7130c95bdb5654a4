"""Prints how often intervals that labels correct hold the truth, and how wide they are."""

import argparse
import itertools
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from robot_eval.stats.correction import corrected_contrast, corrected_mean, correction_of
from robot_eval.stats.means import mean_of

# Clusters' sizes, which repeat until the items are used up, and the correlation within them.
DESIGNS = {"none": ((1,), 0.0), "equal": ((5,), 0.5), "unequal": ((1, 2, 1, 4, 2, 15, 1, 8), 0.2)}
# The share of an arm's replies that people would call right: first A's, then B's.
RATES = ((0.4, 0.6), (0.9, 0.75))
# Of the judge's errors, the share that call a wrong reply right: first for A, then for B.
FAVOURS_B = (0.1, 0.9)


class Case(NamedTuple):
    items: int
    labels: int
    # The share of each arm's replies that the judge gets wrong.
    errors: float
    rates: tuple[float, float]
    design: str
    flattery: tuple[float, float] = FAVOURS_B
    # Of the judge's errors on B outside the sample, the share that a reader finds and labels.
    chosen: float = 0.0


class Outcome(NamedTuple):
    # The coverage of A's mean, of B's and of their difference.
    a: float
    b: float
    difference: float
    # Of B's interval, as a share of the width from its labels alone.
    width: float


def simulate(case: Case, trials: int, seed: int = 0) -> Outcome:
    """All trials are drawn at once. Each then goes through the code that reports use."""
    rng = np.random.default_rng([seed, *repr(case).encode()])
    shape, icc = DESIGNS[case.design]
    sizes = zip(range(case.items), itertools.cycle(shape))
    members = np.array([cluster for cluster, size in sizes for _ in range(size)][: case.items])
    size = trials, 2, case.items

    def uniform() -> np.ndarray:
        """An item shares its cluster's number by a chance that gives the design's correlation."""
        shared = rng.random((trials, 2, members[-1] + 1))[..., members]
        return np.where(rng.random(size) < icc**0.5, shared, rng.random(size))

    rates, flattery = (np.array(pair)[:, None] for pair in (case.rates, case.flattery))
    hardness = uniform()
    # Half of the items are equally hard for both arms.
    hardness = np.where(rng.random((trials, 1, case.items)) < 0.5, hardness[:, :1], hardness)
    truth = hardness < rates
    flattered = np.minimum(case.errors * flattery, 1 - rates)
    chance = np.where(truth, (case.errors - flattered) / rates, flattered / (1 - rates))
    judged = truth ^ (uniform() < chance)
    # The queue draws the same items for both arms.
    sampled = rng.random((trials, 1, case.items)).argsort() < case.labels
    found = (judged != truth) & (rng.random(size) < np.array([[0], [case.chosen]]))
    labels = np.where(sampled | found, truth, np.nan)
    overruled = np.where(np.isnan(labels), judged, labels)

    names = [str(item) for item in range(case.items)]
    cluster_of = dict(zip(names, map(str, members), strict=True))
    every, gap = np.ones(case.items, bool), case.rates[1] - case.rates[0]
    covered, widths = np.zeros(3), np.zeros(2)
    for trial, [sample] in enumerate(sampled):
        a, b = (dict(zip(names, arm.tolist(), strict=True)) for arm in overruled[trial])
        of_a, of_b = (
            correction_of(names, 1.0 * scores, its, judged=every, sampled=sample)
            for scores, its in zip(judged[trial], labels[trial], strict=True)
        )
        estimates = (
            corrected_mean(a, of_a, cluster_of),
            corrected_mean(b, of_b, cluster_of),
            corrected_contrast(a, b, (of_a, of_b), cluster_of),
        )
        truths = zip(estimates, (*case.rates, gap), strict=True)
        covered += [one.low <= true <= one.high for one, true in truths]
        alone = mean_of({names[at]: b[names[at]] for at in np.flatnonzero(sample)}, cluster_of)
        widths += [one.high - one.low for one in (estimates[1], alone)]
    return Outcome(*covered / trials, widths[0] / widths[1])


def coverage_cases() -> Iterator[Case]:
    for labels, errors, rates in itertools.product((20, 50, 100), (0.05, 0.15, 0.25), RATES):
        yield from (Case(300, labels, errors, rates, design) for design in ("equal", "unequal"))
    for errors in (0.05, 0.15, 0.25):
        yield Case(60, 20, errors, RATES[0], "equal")
        yield Case(1000, 20, errors, RATES[0], "none")
        yield Case(300, 50, errors, RATES[0], "equal", chosen=0.7)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    results = {case: simulate(case, args.trials, args.seed) for case in coverage_cases()}
    for labels in (20, 50, 100):
        group = {case: found for case, found in results.items() if case.labels == labels}
        for kind, of in (("mean", lambda f: min(f.a, f.b)), ("difference", lambda f: f.difference)):
            coverage, worst = min((of(found), case) for case, found in group.items())
            print(f"{labels} labels, {kind}: at least {coverage:.1%}. Worst: {worst}")
    for rate, design in itertools.product((0.5, 0.7, 0.8, 0.9), DESIGNS):
        case = Case(300, 50, 0.05, (0.5, rate), design, flattery=(0.5, 1 - rate))
        width = simulate(case, args.trials // 4, args.seed).width
        print(f"{rate:.0%} right, clusters {design}: {width:.2f} of the labels' own width")


if __name__ == "__main__":
    main()
