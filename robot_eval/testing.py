"""A pytest plugin that puts the gate into another package's `colcon test`."""

import os
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any

import pytest

from robot_eval import api
from robot_eval.analysis.gate import Gate
from robot_eval.report.gate import gate_text

__all__ = ["assistant_gate"]


@pytest.fixture
def assistant_gate(request: pytest.FixtureRequest, tmp_path: Path) -> Callable[..., api.Run]:
    """Runs a config and gates the run. Both paths are relative to the test's file."""
    here, numbers = request.path.parent, count(1)

    def check(
        config: str | os.PathLike[str],
        *,
        baseline: str | os.PathLike[str] | None = None,
        strict: bool = False,
        **settings: Any,
    ) -> api.Run:
        """An inconclusive gate skips the test, unless `strict` or past the margin."""
        __tracebackhide__ = True
        out = tmp_path / f"run-{next(numbers)}"
        run = api.run(api.load_config(here / config, **{"out": out, **settings}))
        gate = Gate.model_validate(api.gate(run, baseline=here / baseline if baseline else None))
        account = f"{gate_text(gate)}\nThe run is in {run.folder}."
        past_margin = any(check.past_margin for check in gate.checks)
        if gate.result == "inconclusive" and not (strict or past_margin):
            pytest.skip(account)
        if gate.result != "pass":
            reason = "The estimate is past the margin.\n" * past_margin
            pytest.fail(reason + account, pytrace=False)
        return run

    return check
