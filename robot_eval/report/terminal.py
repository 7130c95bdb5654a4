"""The comparison table, and what stands under it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from textwrap import shorten

from rich import box
from rich.console import Console
from rich.table import Table

from robot_eval.analysis.speed import Speed
from robot_eval.analysis.summary import ArmSummary, Summary
from robot_eval.report.labels import LABELS, PEAKS, SPEEDS, counts, figure, measures_of
from robot_eval.report.text import printable
from robot_eval.stats.means import Mean
from robot_eval.stats.wording import points, span
from robot_eval.storage.folder import RunFolder
from robot_eval.suite.items import Item

_CATEGORY_MEASURES = ("correct", "recall", "relevance", "hallucinated")

Cells = list[str]


def print_summary(summary: Summary, folder: RunFolder) -> None:
    # Without markup, a question or a path is printed as the text that it is.
    console = Console(markup=False, emoji=False, highlight=False)
    console.print()
    console.print(printable(f"Suite {summary.suite}"), style="bold", soft_wrap=True)
    if summary.evidence:
        console.print(printable(summary.evidence.text), soft_wrap=True)
    for description in dict.fromkeys(arm.description for arm in summary.arms.values()):
        names = [name for name, arm in summary.arms.items() if arm.description == description]
        console.print(printable(f"{', '.join(names)}: {description}"), soft_wrap=True)
    if summary.rows:
        console.print(_table(summary))
        for line in _findings(summary, folder.items()):
            console.print(printable(line), soft_wrap=True)
    for warning in summary.warnings:
        console.print(printable(f"Warning: {warning}"), style="yellow", soft_wrap=True)
    console.print(f"\n{summary.verdict.text}", style="bold", soft_wrap=True)
    state = "Complete" if summary.complete else "INCOMPLETE"
    closing = f"{state}: {summary.rows} of {summary.expected_rows} rows. Open {folder.page}"
    console.print(closing, style="bold" if summary.complete else "bold red", soft_wrap=True)


def _table(summary: Summary) -> Table:
    table = Table("mean (items)", box=box.HORIZONTALS)
    for name in summary.arms:
        table.add_column(name, justify="right")
    for section in _sections(summary):
        for cells in section:
            if any(cells[1:]):
                table.add_row(*cells)
        table.add_section()
    return table


def _sections(summary: Summary) -> Iterator[list[Cells]]:
    def row(label: str, means: Iterable[Mean]) -> Cells:
        return [label, *(f"{m.mean:.0%} ({m.items})" if m.items else "" for m in means)]

    arms, labels = list(summary.arms.values()), measures_of(summary)
    overall = [row(label, [arm.scores[name] for arm in arms]) for name, label in labels.items()]
    beside_correct = [["  95% interval", *(span(arm.scores["correct"]) for arm in arms)]]
    if summary.leaked:
        beside_correct += [
            row("  without leaked items", [a.without_leaked["correct"] for a in arms])
        ]
    draws = [_of_draws(arm) for arm in arms]
    for label in dict.fromkeys(label for its in draws for label in its):
        beside_correct.append(row(f"  {label}", [its.get(label, Mean()) for its in draws]))
    overall[1:1] = beside_correct
    yield overall
    yield [
        row(
            f"{category}: {name}" if name == "correct" else f"  {LABELS[name]}",
            [arm.by_category[category][name] for arm in arms],
        )
        for category in arms[0].by_category
        for name in _CATEGORY_MEASURES
        if len(arms[0].by_category) > 1
    ]
    yield [
        row(f"{tag}: correct", [arm.by_tag[tag]["correct"] for arm in arms])
        for tag in arms[0].by_tag
    ]
    yield [
        ["calls", *(f"{arm.spending.calls:,}" for arm in arms)],
        ["retries", *(f"{arm.spending.retries or ''}" for arm in arms)],
        ["tokens", *(f"{arm.spending.tokens:,}" for arm in arms)],
        ["cost", *(f"{arm.spending.cost:.4g}" if arm.spending.cost else "" for arm in arms)],
    ]
    yield [
        *(
            [label, *(figure(getattr(arm, name), form) for arm in arms)]
            for name, (label, form) in SPEEDS.items()
            if name == "latency_p50_ms" or any(arm.timed_answers for arm in arms)
        ),
        *(
            [f"  p95 on {robot}", *(_p95_on(arm, robot) for arm in arms)]
            for robot in dict.fromkeys(r for a in arms if len(a.by_robot) > 1 for r in a.by_robot)
        ),
        ["timed answers", *(str(arm.timed_answers or "") for arm in arms)],
        [
            "peak memory of the arms' process",
            *(figure(a.peak_memory_mb, "{:.0f} MB") for a in arms),
        ],
    ]


def _p95_on(arm: ArmSummary, robot: str) -> str:
    return figure(arm.by_robot.get(robot, Speed()).latency_p95_ms, "{:.0f} ms")


def _of_draws(arm: ArmSummary) -> dict[str, Mean]:
    if not (found := arm.consistency):
        return {}
    k = max(found.pass_at)
    return {f"pass@{k}": found.pass_at[k], f"pass^{k}": found.pass_all[k], "flips": found.flip_rate}


def _findings(summary: Summary, items: Mapping[str, Item]) -> Iterator[str]:
    for name, arm in summary.arms.items():
        yield name
        for label, item in (("best: ", arm.best_item), ("worst:", arm.worst_item)):
            if item:
                yield f"  {label} {item}: {shorten(items[item].question, 60, placeholder='...')}"
        if arm.failures:
            retrieval = (
                f"; retrieval: {counts(arm.retrieval_faults)}" if arm.retrieval_faults else ""
            )
            yield f"  weak rows: {counts(arm.failures)}{retrieval}"
    yield ""
    steps = {(pair.before, pair.after): pair.metrics.get("correct") for pair in summary.pairs}
    for change in summary.changes:
        if not (step := steps[change.before, change.after]) or not step.items:
            continue
        yield (
            f"{change.before} to {change.after}: {points(step)}. {len(change.fixed)} items fixed, "
            f"{len(change.broke)} broken, {len(change.remain)} wrong in both."
        )
    if summary.remedies:
        yield f"What {summary.remedies[0].arm} still needs (the page lists the items):"
    for remedy in summary.remedies:
        yield f"  {sum(map(len, remedy.clusters.values())):>3}  {remedy.advice}"
    overlap = Counter(summary.leaked.values())
    yield f"Items also in the training data: {overlap['exact']} exact, {overlap['near']} near."
    peaks = (
        f"{label} {figure(getattr(summary.peaks, name), form)}"
        for name, (label, form) in PEAKS.items()
    )
    yield f"Peaks: {', '.join(peaks)}."
