"""The page of several runs over time."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from robot_eval.analysis.history import History, PastRun
from robot_eval.analysis.titles import SPEEDS, title_of
from robot_eval.report import history as words
from robot_eval.report.names import about, figure
from robot_eval.report.output import write_chosen
from robot_eval.report.page.charts import ticks_to
from robot_eval.report.page.template import rendered
from robot_eval.report.tables import Cell, ReportRow, ReportTable, mean_cell, rows_link
from robot_eval.stats.wording import with_interval
from robot_eval.storage.folder import RunFolder

# Of a run's width on the axis, the share over which its arms stand side by side.
_SPREAD = 0.36
_MOST_TICKS = 12


class Dot(NamedTuple):
    """Places are in percent of the plot, from its top left."""

    x: float
    y: float
    top: float
    bottom: float
    text: str
    link: str


class Trend(NamedTuple):
    title: str
    about: str
    ticks: list[tuple[float, str]]
    dots: dict[str, list[Dot]]


def write_history_page(path: Path, history: History) -> None:
    def link(run: PastRun, fragment: str = "") -> str:
        page = RunFolder(run.folder).page
        relative = os.path.relpath(page.resolve(), path.resolve().parent)
        return quote(os.fsencode(relative)) + fragment if page.is_file() else ""

    def table(measure: str) -> ReportTable:
        def cell(run: PastRun, arm: str) -> Cell:
            if arm not in run.arms:
                return Cell()
            return mean_cell(run.arms[arm].scores[measure], link(run, rows_link(arm, measure)))

        lines = [ReportRow(r.name, [cell(r, arm) for arm in history.arms]) for r in history.runs]
        return ReportTable(title_of(measure), history.arms, lines)

    def trend(measure: str) -> Trend:
        dots: dict[str, list[Dot]] = {arm: [] for arm in history.arms}
        for x, run, arm in _places(history):
            if (mean := run.arms[arm].scores[measure]).items:
                y, top, bottom = (
                    100 - 100 * (its or 0) for its in (mean.mean, mean.high, mean.low)
                )
                text = f"{arm} in {run.name}: {with_interval(mean)}"
                dots[arm].append(Dot(x, y, top, bottom, text, link(run, rows_link(arm, measure))))
        ticks = [(100.0 - share, f"{share}%") for share in (0, 50, 100)]
        return Trend(title_of(measure), about(measure, history.lower_is_better), ticks, dots)

    count = len(history.runs)
    every = -(-count // _MOST_TICKS)
    html = rendered(
        "history.html",
        history=history,
        arms=history.arms,
        words=words,
        link=link,
        trends=[*map(trend, history.measures), *_latency(history)],
        figures=list(map(table, history.measures)),
        run_ticks=[(100 * (at + 0.5) / count, at + 1) for at in range(0, count, every)],
    )
    write_chosen(path, [html])


def _places(history: History) -> Iterator[tuple[float, PastRun, str]]:
    for at, run in enumerate(history.runs):
        for arm in run.arms:
            aside = _SPREAD * ((history.arms.index(arm) + 0.5) / len(history.arms) - 0.5)
            yield 100 * (at + 0.5 + aside) / len(history.runs), run, arm


def _latency(history: History) -> Iterator[Trend]:
    times = [(x, run, arm, run.arms[arm].latency_p50_ms) for x, run, arm in _places(history)]
    if timed := [(x, run, arm, ms) for x, run, arm, ms in times if ms is not None]:
        title, form = SPEEDS["latency_p50_ms"]
        ticks = ticks_to(max(ms for *_, ms in timed))
        dots: dict[str, list[Dot]] = {arm: [] for arm in history.arms}
        for x, run, arm, ms in timed:
            y = 100 - 100 * ms / ticks[-1]
            dots[arm].append(Dot(x, y, y, y, f"{arm} in {run.name}: {figure(ms, form)}", ""))
        marks = [(100 - 100 * tick / ticks[-1], f"{tick / 1000:g} s") for tick in ticks]
        yield Trend(title, "The time to a whole reply. Lower is better.", marks, dots)
