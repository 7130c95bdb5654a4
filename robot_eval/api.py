"""The public Python API. Every other module, apart from `robot_eval.testing`, is private.

Results are plain data, the same as `--json` prints and the run folder's files hold.
"""

import logging
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from threading import Event
from typing import Any

from robot_eval.analysis import comparing, gating
from robot_eval.analysis.summarising import summarise
from robot_eval.core.config import as_override, load_settings
from robot_eval.core.errors import ExitStatus, InputError
from robot_eval.core.files import stream_jsonl
from robot_eval.core.settings import Settings
from robot_eval.storage.folder import RunFolder

__all__ = ["Config", "InputError", "Run", "compare", "gate", "load_config", "read_run", "run"]

_Path = str | os.PathLike[str]
_say = logging.getLogger("robot_eval").info


class Config:
    """Validated settings, from `load_config`."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def as_dict(self) -> dict[str, Any]:
        return self._settings.model_dump(mode="json")


@dataclass(frozen=True)
class Run:
    folder: Path
    summary: dict[str, Any]

    def rows(self) -> Iterator[dict[str, Any]]:
        return (row for _, row in stream_jsonl(RunFolder(self.folder).results))

    def __fspath__(self) -> str:
        return str(self.folder)


def load_config(file: _Path | None = None, /, **settings: Any) -> Config:
    """A file, or the defaults, with settings on top as `--set` would put them."""
    overrides = [as_override(name, value) for name, value in settings.items()]
    return Config(load_settings(None if file is None else os.fspath(file), overrides))


def run(config: Config) -> Run:
    """Starts the graph and waits for its end. `summary["complete"]` says whether it finished."""
    from robot_eval.graph.staging import stage
    from robot_eval.graph.starter import run_graph
    from robot_eval.report.files import write_reports

    graph = stage(config._settings, _say)
    if run_graph(graph, _say, Event()) == ExitStatus.BAD_INPUT:
        raise InputError("A node refused its input. Its message is on stderr.")
    write_reports(RunFolder(Path(graph.folder)))
    return read_run(graph.folder)


def read_run(folder: _Path) -> Run:
    """Writes nothing, and loads no model."""
    found = RunFolder(Path(folder).absolute())
    found.evaluation()
    return Run(found.path, summarise(found).model_dump(mode="json"))


def compare(
    source: _Path,
    a: str,
    b: str,
    *,
    only: str | Sequence[str] = (),
    changed: bool = False,
    allow_stored: bool = False,
) -> dict[str, Any]:
    """As `robot-eval compare --json`. `source` can be a `Run`."""
    conditions = [only] if isinstance(only, str) else only
    found = comparing.compare(
        Path(source), a, b, only=conditions, changed=changed, allow_stored=allow_stored
    )
    return found.model_dump(mode="json")


def gate(folder: _Path, *, baseline: _Path | None = None) -> dict[str, Any]:
    """As `robot-eval gate --json`, with the bounds in the run's own config. Writes nothing."""
    found = gating.gate(Path(folder), None if baseline is None else os.fspath(baseline))
    return found.model_dump(mode="json")
