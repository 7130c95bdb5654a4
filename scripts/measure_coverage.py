"""Prints how often the 95% intervals hold the truth in seeded simulation, and how wide they are."""

import argparse
import itertools
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from robot_eval.stats.contrasts import contrast
from robot_eval.stats.means import mean_of

ITEMS = (10, 60, 300)
RATES = (0.5, 0.7, 0.8, 0.9, 0.95, 0.97)
DISCORDANCES = (0.03, 0.1, 0.3)
# Of the items on which the arms disagree, the share that B gets right.
LEANS = (0.5, 0.8, 1.0)
# Clusters' sizes, which repeat until the items are used up.
SHAPES = {"none": (1,), "equal": (5,), "large": (20,), "unequal": (1, 2, 1, 4, 2, 15, 1, 8)}
ICCS = (0.05, 0.2, 0.5)


class Cell(NamedTuple):
    kind: str
    items: int
    shape: str
    icc: float
    # The chance of each value that an item can have.
    chances: dict[int, float]


def cells() -> Iterator[Cell]:
    designs = [("none", 0.0), *itertools.product(list(SHAPES)[1:], ICCS)]
    for items, (shape, icc) in itertools.product(ITEMS, designs):
        for rate in RATES:
            yield Cell("mean", items, shape, icc, {1: rate, 0: 1 - rate})
        for share, lean in itertools.product(DISCORDANCES, LEANS):
            chances = {1: share * lean, -1: share * (1 - lean), 0: 1 - share}
            yield Cell("difference", items, shape, icc, chances)


def simulate(cell: Cell, trials: int, seed: int = 0) -> tuple[float, float]:
    """The coverage, and the mean width as a multiple of that of the normal interval."""
    rng = np.random.default_rng([seed, *repr(cell).encode()])
    sizes = zip(range(cell.items), itertools.cycle(SHAPES[cell.shape]))
    members = np.array([cluster for cluster, size in sizes for _ in range(size)][: cell.items])
    names = [str(item) for item in range(cell.items)]
    cluster_of = dict(zip(names, map(str, members), strict=True))
    values, chances = np.array([pair for pair in cell.chances.items() if pair[1]]).T
    truth = values @ chances
    covered, width, normal_width = 0, 0.0, 0.0
    for _ in range(trials):
        # Each cluster has chances of its own, from the Dirichlet distribution with this ICC.
        own = rng.dirichlet(chances * (1 / (cell.icc or 1e-9) - 1), members[-1] + 1)
        sample = values[(rng.random((cell.items, 1)) > own.cumsum(1)[members, :-1]).sum(1)]
        a, b = (dict(zip(names, 1.0 * (sample == side), strict=True)) for side in (-1, 1))
        found = mean_of(b, cluster_of) if cell.kind == "mean" else contrast(a, b, cluster_of)
        covered += found.low <= truth <= found.high
        width += found.high - found.low
        normal_width += 2 * 1.96 * sample.std() / cell.items**0.5
    return covered / trials, width / normal_width


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    results = [(cell, *simulate(cell, args.trials, args.seed)) for cell in cells()]
    for kind, items, alone in itertools.product(("mean", "difference"), ITEMS, (True, False)):
        group = [
            r for r in results if r[0][:2] == (kind, items) and (r[0].shape == "none") == alone
        ]
        worst, coverage, _ = min(group, key=lambda result: result[1])
        widest = f", at most {max(r[2] for r in group):.2f}x as wide" if alone else ""
        print(
            f"{kind}, {items} items, {'independent' if alone else 'clustered'}: "
            f"at least {coverage:.1%} in {len(group)} cases{widest}. Worst: {worst[2:]}"
        )


if __name__ == "__main__":
    main()
