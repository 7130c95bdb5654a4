"""`report.md`: the verdict and the tables, for a pull request."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from robot_eval.analysis.ablation import Ablation
from robot_eval.analysis.summary import Summary
from robot_eval.core.files import write_atomically
from robot_eval.report import tables
from robot_eval.report.tables import Cell, ReportTable
from robot_eval.report.text import visible
from robot_eval.stats.wording import counted

# An underscore inside a word is no markup, and arms' names are full of them.
_MARKUP = re.compile(r"[\\`*\[\]<>|~&#$!]|(?<![^\W_])_|_(?![^\W_])")
# GitHub finds links, mentions, references and emoji after it has undone the escapes.
_LINKING = re.compile(r"(?:(?<=[#:])|(?<=@)(?<!pass@))(?=\S)|(?<=www)(?=\.)", re.IGNORECASE)
_WORD_JOINER = "&#8288;"


def write_markdown(path: Path, summary: Summary, ablation: Ablation | None = None) -> None:
    write_atomically(path, _lines(summary, ablation))


def escaped(text: str) -> str:
    """On one line, with nothing that would format, link or notify."""
    line = " ".join(visible(text).split())
    return _LINKING.sub(_WORD_JOINER, _MARKUP.sub(r"\\\g<0>", line))


def _lines(summary: Summary, ablation: Ablation | None) -> Iterator[str]:
    yield f"## robot_eval: suite {escaped(Path(summary.suite).name)}\n"
    yield f"**{escaped(summary.verdict.opening)}**\n"
    yield from (f"{escaped(sentence)}\n" for sentence in summary.verdict.details())
    state = "Complete" if summary.complete else "**Incomplete**"
    yield f"{state}: {summary.rows:,} of {summary.expected_rows:,} rows."
    yield "In brackets are the 95% interval and the number of items."
    if summary.evidence:
        yield f"\n{escaped(summary.evidence.text)}"
    for warning in summary.warnings:
        yield f"\n> **Warning:** {escaped(warning)}"
    for table in (
        tables.overall(summary),
        tables.reviewed(summary),
        tables.without_leaked(summary),
        tables.draws(summary),
        tables.differences(summary, measures=["correct"]),
        tables.grouped(summary, "category"),
        tables.speed(summary),
    ):
        yield from _table(table)
    if summary.remedies:
        yield f"\n### What {escaped(summary.remedies[0].arm)} still needs\n"
    for remedy in summary.remedies:
        size = counted(sum(map(len, remedy.clusters.values())), "item")
        yield f"- {escaped(remedy.advice)} ({size})"
    if ablation:
        yield f"\n### Ablation of {escaped(ablation.arm)}\n"
        yield escaped(" ".join([ablation.text, *ablation.notes]))
        yield from _table(tables.effects(ablation))
        yield from _table(tables.cells(ablation))


def _table(table: ReportTable) -> Iterator[str]:
    if not table.lines:
        return
    yield f"\n### {escaped(table.title)}\n"
    yield _row(["", *table.columns])
    yield f"| --- |{' ---: |' * len(table.columns)}"
    for line in table.lines:
        label = f"{line.group}: {line.label}" if line.group else line.label
        yield _row([label, *map(_written, line.cells)])
    if table.note:
        yield f"\n{escaped(table.note)}"


def _row(texts: Iterable[str]) -> str:
    return f"| {' | '.join(map(escaped, texts))} |"


def _written(cell: Cell) -> str:
    return f"{cell.text} ({'; '.join(cell.notes)})" if cell.notes else cell.text
