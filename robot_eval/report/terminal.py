"""A run on one screen: the verdict, the main measures and the warnings. The page has the rest."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from robot_eval.analysis.summary import Summary
from robot_eval.analysis.titles import SPEEDS
from robot_eval.report.names import MAIN_MEASURES, figure, measures_of
from robot_eval.report.text import printable
from robot_eval.scoring.registry import MEASURES
from robot_eval.stats.means import Mean
from robot_eval.stats.wording import counted, span
from robot_eval.storage.folder import RunFolder

# Of a screen's lines, one is for the prompt. A log gets every warning.
_PROMPT_LINES = 1
_WIDTH_WITH_INTERVAL = 17


def print_summary(summary: Summary, folder: RunFolder) -> None:
    # Without markup, a question or a path is printed as the text that it is.
    console = Console(markup=False, emoji=False, highlight=False)
    verdict = summary.verdict
    opening = Text(printable("\n".join([verdict.opening, *verdict.details()])))
    opening.stylize("bold", 0, len(verdict.headline))
    resuming = f"Finish it with --resume {folder.path}, or resume:= in a launch."
    state = "Complete" if summary.complete else "INCOMPLETE"
    rows = f"{summary.rows} of {summary.expected_rows} rows"
    if summary.rows == summary.expected_rows and not summary.complete:
        rows += ", but the run ended before its timing or its verdict"
    closing = Text(
        printable(f"{state}: {rows}. Open {folder.page}"),
        style="bold" if summary.complete else "bold red",
    )
    evidence = (
        f"Suite {Path(summary.suite).name}. {summary.evidence.text if summary.evidence else ''}"
    )
    body = [opening, Text(), _table(summary, console.width), Text()] if summary.rows else [opening]
    advice = [] if summary.complete else [Text(printable(resuming))]
    ending = [Text(printable(evidence), style="dim"), *advice, closing]
    warnings = [Text(printable(f"Warning: {text}"), style="yellow") for text in summary.warnings]
    if console.is_terminal:
        room = console.height - _PROMPT_LINES - _height(console, [*body, *ending])
        warnings = _fitting(console, warnings, room)
    for part in (*body, *warnings, *ending):
        # A path must stay whole to be opened, and a log is searched by its lines.
        is_unbroken = isinstance(part, Text) and (part is closing or not console.is_terminal)
        console.print(part, soft_wrap=is_unbroken)


def _fitting(console: Console, warnings: list[Text], room: int) -> list[Text]:
    if not warnings or _height(console, warnings) <= room:
        return warnings
    shown = 0
    while _height(console, warnings[: shown + 1]) < room:
        shown += 1
    rest = counted(len(warnings) - shown, "more warning" if shown else "warning")
    return [*warnings[:shown], Text(f"The page has {rest}.", style="yellow")]


def _height(console: Console, parts: Iterable[Text | Table]) -> int:
    return sum(len(console.render_lines(part)) for part in parts)


def _table(summary: Summary, width: int) -> Table:
    rows = {
        f"{label} ({_sizes(means)})": means
        for label, means in _measures(summary)
        if any(mean.items for mean in means)
    }
    needed = max(map(len, rows), default=0) + _WIDTH_WITH_INTERVAL * len(summary.arms)
    with_intervals = needed <= width
    columns = (Column(arm, justify="right", overflow="fold") for arm in summary.arms)
    heading = "mean, 95% interval" if with_intervals else "mean"
    table = Table(f"{heading} (items)", *columns, box=None, pad_edge=False)
    for label, means in rows.items():
        table.add_row(label, *(_cell(mean, with_interval=with_intervals) for mean in means))
    title, form = SPEEDS["latency_p50_ms"]
    table.add_row(title, *(figure(arm.latency_p50_ms, form) for arm in summary.arms.values()))
    return table


def _measures(summary: Summary) -> Iterator[tuple[str, list[Mean]]]:
    for name, label in measures_of(summary).items():
        if name in MAIN_MEASURES or name not in MEASURES:
            yield label, [summary.mean(arm, name) for arm in summary.arms]


def _sizes(means: Sequence[Mean]) -> str:
    fewest, most = min(mean.items for mean in means), max(mean.items for mean in means)
    return f"{most:,}" if fewest == most else f"{fewest:,}-{most:,}"


def _cell(mean: Mean, *, with_interval: bool) -> Text:
    if not mean.items:
        return Text()
    interval = f" {span(mean):>9}" * with_interval
    return Text.assemble((f"{mean.mean:.0%}", "bold"), (interval, "dim"))
