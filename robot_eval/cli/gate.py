"""`robot-eval gate`."""

from pathlib import Path
from typing import Annotated

import typer

from robot_eval.cli.options import Config, Json, LabelFiles, Overrides, settings_from


def gate(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A run's folder.")],
    baseline: Annotated[
        str | None, typer.Option(metavar="DIR[:ARM]", help="The run to be no worse than.")
    ] = None,
    junit: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Default: junit.xml in the run's folder.")
    ] = None,
    markdown: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a summary for a pull request.")
    ] = None,
    labels: LabelFiles = None,
    config: Config = None,
    overrides: Overrides = None,
    as_json: Json = False,
) -> None:
    """Pass (0) or fail (1) a run for CI, or find it incomplete (3) or inconclusive (4)."""
    from robot_eval.analysis import gating
    from robot_eval.core.config import overridden
    from robot_eval.report.gate import gate_text, write_gate_markdown
    from robot_eval.report.junit import write_junit
    from robot_eval.storage.folder import RunFolder

    run = RunFolder(folder)
    if config:
        settings = settings_from(config, overrides)
    else:
        settings = overridden(run.evaluation().config.movable(), overrides or ())
    outcome = gating.gate(folder, baseline, settings, labels or ())
    write_junit(outcome, junit or run.junit)
    if markdown:
        write_gate_markdown(outcome, markdown)
    typer.echo(outcome.model_dump_json() if as_json else gate_text(outcome))
    raise typer.Exit(outcome.status)
