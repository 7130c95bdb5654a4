"""Where the marks of a chart of quality against cost stand."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from robot_eval.analysis.summary import ArmSummary
from robot_eval.report.names import figure
from robot_eval.stats.means import Mean

# Arms differ in shape first, so that colour is never needed.
SHAPES = (
    "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0Z",
    "M-4.5-4.5h9v9h-9Z",
    "M0-6 6 5H-6Z",
    "M0-6.5 6.5 0 0 6.5-6.5 0Z",
    "M0 6 6-5H-6Z",
    "M-2-6h4v4h4v4H2v4h-4V2h-4v-4h4Z",
    "M-5.5-5.5h11L1.5 0l4 5.5h-11l4-5.5Z",
    "M-5-6 6 0-5 6Z",
)
_COSTS = {
    "latency_p50_ms": ("Latency", "median, in ms", "{:.0f} ms"),
    "peak_memory_mb": ("Memory", "peak of the process, in MB", "{:.0f} MB"),
    "joules_per_answer": ("Energy", "per answer, in J", "{:.1f} J"),
}
# The height of a label, in percent of the plot.
_LINE = 8.0


class Point(NamedTuple):
    """Places are in percent of the plot, from its top left."""

    arm: str
    quality: Mean
    cost: str
    x: float
    label_y: float


class Chart(NamedTuple):
    title: str
    axis: str
    ticks: list[tuple[float, str]]
    points: list[Point]
    unmeasured: list[str]


def cost_charts(arms: Mapping[str, ArmSummary], means: Mapping[str, Mean]) -> list[Chart]:
    return [_chart(arms, means, cost) for cost in _COSTS]


def ticks_to(highest: float) -> list[float]:
    """Round numbers from 0, of which the last is `highest` or more."""
    highest = highest or 1
    power = 10.0 ** math.floor(math.log10(highest / 4))
    step = next(power * factor for factor in (1, 2, 5, 10, 20) if 4 * power * factor >= highest)
    return [step * number for number in range(math.ceil(highest / step) + 1)]


def _chart(arms: Mapping[str, ArmSummary], means: Mapping[str, Mean], name: str) -> Chart:
    title, axis, form = _COSTS[name]
    costs = {arm: cost for arm, its in arms.items() if (cost := getattr(its, name)) is not None}
    ticks = ticks_to(max(costs.values(), default=0))
    points: list[Point] = []
    for arm in sorted(costs, key=lambda arm: -(means[arm].mean or 0)):
        if (quality := means[arm]).mean is not None:
            x = 100 * costs[arm] / ticks[-1]
            taken = [point.label_y + _LINE for point in points]
            label_y = max([100 * (1 - quality.mean), *taken])
            points.append(Point(arm, quality, figure(costs[arm], form), x, label_y))
    # Labels that were pushed below the axis push those above them back up.
    for place, point in enumerate(points):
        lowest = 100 - _LINE * (len(points) - place - 0.5)
        points[place] = point._replace(label_y=min(point.label_y, lowest))
    marks = [(100 * tick / ticks[-1], f"{tick:,g}") for tick in ticks]
    return Chart(title, axis, marks, points, [arm for arm in arms if arm not in costs])
