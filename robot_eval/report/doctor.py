"""What `doctor` has found, and its table."""

from typing import Literal

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from robot_eval.core.answers import Frozen
from robot_eval.report.text import printable

Level = Literal["ok", "warning", "fault"]

_COLOURS: dict[Level, str] = {"ok": "green", "warning": "yellow", "fault": "bold red"}


class Finding(Frozen):
    check: str
    # Empty for a finding about the machine.
    arms: tuple[str, ...]
    level: Level
    measured: str
    fix: str


class Checkup(Frozen):
    findings: list[Finding]
    # The items that were put to the arms, and how many of them are in the test split.
    sample: list[str]
    test_items: int

    def count(self, level: Level) -> int:
        return sum(finding.level == level for finding in self.findings)


def print_checkup(checkup: Checkup) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    table = Table(
        Column(no_wrap=True),
        Column(no_wrap=True),
        Column(overflow="fold"),
        box=None,
        show_header=False,
        pad_edge=False,
    )
    for finding in checkup.findings:
        about = f"{', '.join(finding.arms)}: " if finding.arms else ""
        fix = f"\nFix: {finding.fix}" if finding.fix else ""
        level = Text(finding.level, _COLOURS[finding.level])
        table.add_row(level, finding.check, Text(printable(f"{about}{finding.measured}{fix}")))
    console.print(table)
    console.print(
        f"\nFaults: {checkup.count('fault')}. Warnings: {checkup.count('warning')}. "
        f"Items sampled: {len(checkup.sample)}, with {checkup.test_items} from the test split."
    )
