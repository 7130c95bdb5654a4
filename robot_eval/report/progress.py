"""Progress on stderr: bars in a terminal, and a line now and then in a log."""

import math
import time

import rich.progress
from rich.console import Console

_SECONDS_BETWEEN_LINES = 5


class Progress:
    def __init__(self) -> None:
        self._console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
        self._bars = rich.progress.Progress(
            "{task.description}",
            rich.progress.BarColumn(),
            rich.progress.MofNCompleteColumn(),
            rich.progress.TimeRemainingColumn(elapsed_when_finished=True),
            "{task.fields[note]}",
            console=self._console,
            disable=not self._console.is_terminal,
            refresh_per_second=2,
        )
        self._stages: dict[str, rich.progress.TaskID] = {}
        self._last_line = -math.inf

    def __enter__(self) -> "Progress":
        self._bars.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._bars.live.stop()

    def show(self, stage: str, done: int, total: int, note: str = "") -> None:
        if stage not in self._stages:
            self._stages[stage] = self._bars.add_task(stage, total=total, note=note)
        self._bars.update(self._stages[stage], completed=done, note=note)
        due = time.monotonic() - self._last_line > _SECONDS_BETWEEN_LINES
        if self._bars.disable and (due or done == total):
            self._last_line = time.monotonic()
            self.say(f"{stage} {done}/{total} {note}".strip())

    def say(self, line: str) -> None:
        self._console.print(line)
