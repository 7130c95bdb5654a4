"""A summary's figures as tables of text, for the page and for Markdown."""

from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import NamedTuple
from urllib.parse import quote, urlencode

from robot_eval.analysis.ablation import Ablation, AblationCell
from robot_eval.analysis.speed import Speed
from robot_eval.analysis.summary import ArmSummary, Scores, Summary
from robot_eval.analysis.titles import SPEEDS, title_of
from robot_eval.report.names import FAULTS, NOT_MEASURED, fault, figure, measures_of
from robot_eval.report.text import visible
from robot_eval.stats.contrasts import Contrast
from robot_eval.stats.correction import SMALLEST_SAMPLE
from robot_eval.stats.means import Mean
from robot_eval.stats.wording import counted, signed, span, with_interval
from robot_eval.storage.labels import REVIEWED

# A suite may give each item a tag of its own.
MOST_GROUPS = 30
_CONTRAST_COLUMNS = ["points", "Holm's p", "evidence"]
_CONTRAST_NOTE = (
    "A point is one item in a hundred. Holm's p is how often chance alone would give such a "
    "difference, and a difference is clear where it is below 0.05."
)


class Cell(NamedTuple):
    text: str = ""
    # The interval and the denominator.
    notes: tuple[str, ...] = ()
    # Where the page lists the rows behind it.
    link: str = ""


class ReportRow(NamedTuple):
    label: str
    cells: list[Cell]
    group: str = ""
    # What the label means.
    about: str = ""


class ReportTable(NamedTuple):
    title: str
    columns: list[str]
    lines: list[ReportRow]
    note: str = ""


def rows_link(arm: str, measure: str = "", *, only_short: bool = False, **filters: str) -> str:
    """The view of an arm's replies that have this score, or of those that fall short on it."""
    score = "any" if measure and not only_short else ""
    view = {"arm": arm, "measure": measure, "score": score, **filters}
    return "#" + urlencode({name: visible(value) for name, value in view.items() if value})


def figure_link(summary: Summary, arm: str, measure: str, mean: Mean, **filters: str) -> str:
    """A share of bad replies leads to just those."""
    only_short = measure in summary.lower_is_better and bool(mean.mean)
    return rows_link(arm, measure, only_short=only_short, **filters)


def mean_cell(mean: Mean, link: str = "") -> Cell:
    if not mean.items:
        return Cell()
    return Cell(percent(mean), (span(mean), counted(mean.items, "item")), link)


def percent(mean: Mean) -> str:
    """With as many places as its interval has."""
    return with_interval(mean).partition(" ")[0]


def judgement(contrast: Contrast) -> str:
    return "too few to tell" if contrast.note else "clear" if contrast.is_clear else "may be chance"


def overall(summary: Summary) -> ReportTable:
    return _of_arms("Measures", summary, _scores(summary, summary.mean))


def reviewed(summary: Summary) -> ReportTable:
    def cells(arm: str, measure: str) -> list[Cell]:
        if not (its := summary.reviewed.get(arm, {}).get(measure)):
            return [Cell()] * 5
        labelled = rows_link(arm, measure, show="labelled")
        return [
            Cell(f"{its.automatic:.0%}" if its.automatic is not None else ""),
            mean_cell(its, rows_link(arm, measure)),
            Cell(f"{its.labelled:,}", link=labelled),
            Cell(f"{its.sampled:,}"),
            Cell(
                f"{its.agreement:.0%}" if its.agreement is not None else "",
                link=rows_link(arm, measure, show=f"overruled-{arm}"),
            ),
        ]

    labels = (
        "by the judge alone",
        "with the labels",
        "labels",
        "of those, at random",
        "judge agrees",
    )
    lines = [
        ReportRow(label, list(its), title_of(measure))
        for measure in REVIEWED
        for label, *its in zip(labels, *(cells(arm, measure) for arm in summary.arms), strict=True)
    ]
    note = (
        f"A random sample of {SMALLEST_SAMPLE} or more corrects an arm's figure. Other labels only "
        "overrule their own replies. Agreement is on the random sample, where there is one."
    )
    return _of_arms("People's labels", summary, lines, note)


def without_leaked(summary: Summary) -> ReportTable:
    def mean(arm: str, measure: str) -> Mean:
        return summary.arms[arm].without_leaked.get(measure, Mean())

    lines = _scores(summary, mean, show="unleaked") if summary.leaked else []
    note = (
        f"The training data also asks {counted(len(summary.leaked), 'item')} of the suite. "
        "Such an item is leaked: an arm may have learned its answer by heart."
    )
    return _of_arms("Without leaked items", summary, lines, note)


def grouped(summary: Summary, kind: str) -> ReportTable:
    """`kind` is category, difficulty or tag."""
    groups: dict[str, Mapping[str, Scores]] = {
        name: getattr(arm, f"by_{kind}") for name, arm in summary.arms.items()
    }

    def lines_of(group: str) -> list[ReportRow]:
        def mean(arm: str, measure: str) -> Mean:
            return groups[arm][group].get(measure, Mean())

        return _scores(summary, mean, group, **{kind: group})

    first = next(iter(groups.values()))
    lines = [line for group in islice(first, MOST_GROUPS) for line in lines_of(group)]
    more = len(first) - MOST_GROUPS
    return _of_arms(f"By {kind}", summary, lines, f"summary.json has {more:,} more." * (more > 0))


def draws(summary: Summary) -> ReportTable:
    means: dict[str, dict[str, Mean]] = {}
    for name, arm in summary.arms.items():
        if found := arm.consistency:
            its = {f"pass@{k}": mean for k, mean in found.pass_at.items()}
            its |= {f"pass^{k}": mean for k, mean in found.pass_all.items() if k > 1}
            for label, mean in (its | {"flips": found.flip_rate}).items():
                means.setdefault(label, {})[name] = mean

    def cell(label: str, arm: str, mean: Mean) -> Cell:
        return mean_cell(mean, rows_link(arm, "correct", show=f"flips-{arm}" * (label == "flips")))

    lines = [
        ReportRow(label, [cell(label, name, by_arm.get(name, Mean())) for name in summary.arms])
        for label, by_arm in means.items()
    ]
    note = (
        "pass@k is the chance that at least one of k draws is right, and pass^k that all are. "
        "Flips is the chance that of two draws, one is right and one wrong."
    )
    return _of_arms("Draws", summary, lines, note)


def differences(summary: Summary, *, measures: Iterable[str] = ()) -> ReportTable:
    labels = measures_of(summary)
    lines = [
        ReportRow(
            labels[name],
            _contrast(pair.metrics[name], rows_link(pair.after, name, versus=pair.before)),
            f"{pair.before} to {pair.after}",
        )
        for pair in summary.pairs
        for name in measures or labels
        if name in pair.metrics and pair.metrics[name].items
    ]
    note = f"{_CONTRAST_NOTE} It allows for comparing all pairs of arms, and the interval does not."
    return ReportTable("Paired differences", _CONTRAST_COLUMNS, lines, note)


def speed(summary: Summary) -> ReportTable:
    def line(label: str, text_of: Callable[[ArmSummary], str], show: str = "") -> ReportRow:
        texts = {name: text_of(arm) for name, arm in summary.arms.items()}
        links = {name: rows_link(name, show=show) for name in texts if texts[name] != NOT_MEASURED}
        return ReportRow(
            label, [Cell(text, link=links.get(name, "")) for name, text in texts.items()]
        )

    def timed(name: str) -> ReportRow:
        label, form = SPEEDS[name]
        return line(label, lambda arm: figure(getattr(arm, name), form), "timed")

    def on_robot(robot: str) -> ReportRow:
        label, form = SPEEDS["latency_p95_ms"]
        return line(
            f"{label}, on {robot}",
            lambda arm: figure(arm.by_robot.get(robot, Speed()).latency_p95_ms, form),
            "timed",
        )

    shared = [arm.by_robot for arm in summary.arms.values() if len(arm.by_robot) > 1]
    lines = [
        *map(timed, SPEEDS),
        *map(on_robot, dict.fromkeys(robot for its in shared for robot in its)),
        line("timed answers", lambda arm: f"{arm.timed_answers:,}", "timed"),
        line("peak memory", lambda arm: figure(arm.peak_memory_mb, "{:,.0f} MB")),
        line("calls of the model", lambda arm: f"{arm.spending.calls:,}"),
        line("retries", lambda arm: f"{arm.spending.retries or ''}"),
        line("tokens", lambda arm: f"{arm.spending.tokens:,}"),
        line("cost", lambda arm: f"{arm.spending.cost:.4g}" if arm.spending.cost else ""),
    ]
    note = (
        "Times are of some items that were asked again, one at a time. Latency is the wait for the "
        "whole reply, and 1 reply in 20 takes longer than its 95th percentile. A token is a word "
        "or a piece of one. Same answer as batched is the share of timed replies that equal the "
        "scored ones. Peak memory is of the one process that hosts all arms."
    )
    return _of_arms("Speed and cost", summary, lines, note)


def failures(summary: Summary) -> ReportTable:
    counts = {
        name: {**arm.failures, **arm.retrieval_faults, **arm.outcomes}
        for name, arm in summary.arms.items()
    }

    def line(kind: str) -> ReportRow:
        cells = [
            Cell(f"{its[kind]:,}", link=rows_link(arm, fault=kind)) if its.get(kind) else Cell()
            for arm, its in counts.items()
        ]
        title, about = fault(kind)
        return ReportRow(title, cells, about=about)

    kinds = dict.fromkeys([*FAULTS, *(kind for its in counts.values() for kind in its)])
    lines = [line(kind) for kind in kinds if kind != "answered"]
    return _of_arms("How replies failed", summary, lines, "A reply can count in several lines.")


def effects(ablation: Ablation) -> ReportTable:
    lines = [
        ReportRow(f"{effect.factor}: {effect.lowest} to {effect.highest}", _contrast(effect.change))
        for effect in ablation.effects
        if effect.change.items
    ]
    title = f"Effects on {title_of(ablation.measure)}"
    return ReportTable(title, _CONTRAST_COLUMNS, lines, _CONTRAST_NOTE)


def cells(ablation: Ablation, *, is_beside: bool = False) -> ReportTable:
    """`is_beside` is for a page in the sweep's folder, from which each cell's can be reached."""
    label, form = SPEEDS["latency_p50_ms"]

    def line(cell: AblationCell) -> ReportRow:
        page = f"{quote(cell.folder)}/report.html"
        rows = page + rows_link(ablation.arm, ablation.measure)
        return ReportRow(
            levels(cell.levels),
            [
                mean_cell(cell.score, rows * is_beside),
                Cell(figure(cell.latency_p50_ms, form)),
                Cell(cell.folder, link=page * is_beside),
            ],
        )

    columns = [title_of(ablation.measure), label, "folder"]
    return ReportTable("Cells, the best first", columns, list(map(line, ablation.cells)))


def levels(chosen: Mapping[str, str]) -> str:
    return ", ".join(f"{factor}={level}" for factor, level in chosen.items())


def _of_arms(
    title: str, summary: Summary, lines: Iterable[ReportRow], note: str = ""
) -> ReportTable:
    filled = [line for line in lines if any(cell.text for cell in line.cells)]
    return ReportTable(title, list(summary.arms), filled, note)


def _scores(
    summary: Summary, mean_of: Callable[[str, str], Mean], group: str = "", **filters: str
) -> list[ReportRow]:
    def cell(arm: str, measure: str) -> Cell:
        mean = mean_of(arm, measure)
        return mean_cell(mean, figure_link(summary, arm, measure, mean, **filters))

    return [
        ReportRow(label, [cell(arm, name) for arm in summary.arms], group)
        for name, label in measures_of(summary).items()
    ]


def _contrast(contrast: Contrast, link: str = "") -> list[Cell]:
    size = Cell(signed(contrast), (span(contrast), counted(contrast.items, "item")), link)
    p = contrast.p_holm
    shown = "" if contrast.note or p is None else "< 0.001" if p < 0.001 else f"{p:.2g}"
    return [size, Cell(shown), Cell(judgement(contrast))]
