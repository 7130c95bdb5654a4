"""Several runs over time, in words and for a terminal."""

from collections.abc import Iterator

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from robot_eval.analysis.history import History, PastRun, RunToRun
from robot_eval.analysis.titles import SPEEDS, title_of
from robot_eval.report.names import MAIN_MEASURES, figure
from robot_eval.report.text import printable
from robot_eval.scoring.registry import MEASURES
from robot_eval.stats.means import Mean
from robot_eval.stats.wording import counted, distance, joined, listed, span


def print_history(history: History, *, every_measure: bool) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    measures = [
        name
        for name in history.measures
        if every_measure or name in MAIN_MEASURES or name not in MEASURES
    ]
    for arm in history.arms:
        console.print(_table(history, arm, measures))
        console.print()
    console.print(
        "Each mean has its number of items in brackets, and its 95% interval below.", style="dim"
    )
    for run in history.runs:
        console.print(printable(f"\n{run.name}, {when(run)}"), style="bold", soft_wrap=True)
        lines = [*setup_changes(run), *(f"{arm} {text}" for arm, text in movements(history, run))]
        for line in lines:
            console.print(printable(f"  {line}"), soft_wrap=True)
    for note in history.notes:
        console.print(printable(note), style="yellow", soft_wrap=True)


def when(run: PastRun) -> str:
    return f"{run.started.day} {run.started:%B %Y, %H:%M %Z}".strip()


def setup_changes(run: PastRun) -> Iterator[str]:
    if not run.complete:
        yield "The run is incomplete, so its figures cover only some items."
    if not run.overlap:
        yield "The first of these runs."
        return
    suite = list(run.overlap.sentences())
    if run.changed or not suite:
        yield f"Changed: {'; '.join(run.changed)}." if run.changed else "The set-up is the same."
    yield from suite


def movements(history: History, run: PastRun) -> Iterator[tuple[str, str]]:
    """Each arm, with the rest of a sentence on how it moved."""
    for arm, its in run.arms.items():
        if step := its.step:
            fixed = f" {counted(len(step.fixed), 'item')} went from wrong to right."
            broke = f" From right to wrong: {listed(step.broke)}."
            yield arm, moved(history, step) + fixed * bool(step.fixed) + broke * bool(step.broke)


def moved(history: History, step: RunToRun) -> str:
    if not any(change.items for change in step.metrics.values()):
        return f"has no item in common with {step.since}."
    clear = []
    for name, change in step.metrics.items():
        if change.is_clear:
            is_better = ((change.diff or 0) < 0) == (name in history.lower_is_better)
            clear.append(
                f"{'better' if is_better else 'worse'} on {title_of(name)} {distance(change)}"
            )
    if not clear:
        return f"shows no clear change since {step.since}."
    doubt = " Other scorers graded that run, so this may be their doing." * (not step.same_scorers)
    return f"is {joined(clear)} since {step.since}.{doubt}"


def _table(history: History, arm: str, measures: list[str]) -> Table:
    runs = [(run.name, run.arms[arm]) for run in history.runs if arm in run.arms]
    shown = [name for name in measures if any(its.scores[name].items for _, its in runs)]
    title, form = SPEEDS["latency_p50_ms"]
    is_timed = any(its.latency_p50_ms is not None for _, its in runs)
    headings = [*map(title_of, shown), *[title] * is_timed]
    columns = (Column(heading, justify="right", overflow="fold") for heading in headings)
    table = Table(Column(arm, overflow="fold"), *columns, box=None, padding=(0, 1, 0, 0))
    for name, its in runs:
        latency = [figure(its.latency_p50_ms, form)] * is_timed
        table.add_row(printable(name), *(_cell(its.scores[m]) for m in shown), *latency)
    return table


def _cell(mean: Mean) -> Text:
    if not mean.items:
        return Text()
    return Text.assemble((f"{mean.mean:.0%}", "bold"), (f" ({mean.items:,})\n{span(mean)}", "dim"))
