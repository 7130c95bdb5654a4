"""`robot-eval report`."""

from pathlib import Path
from typing import Annotated

import typer

from robot_eval.cli.options import Json, say
from robot_eval.core.errors import ExitStatus


def report(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A run's folder.")],
    as_json: Json = False,
) -> None:
    """Rebuild a run's results and summary from its journal, and print the comparison."""
    from robot_eval.report.terminal import print_summary
    from robot_eval.runs.folder import RunFolder
    from robot_eval.workflows.reporting import write_reports

    run = RunFolder(folder)
    summary = write_reports(run)
    if summary is None:
        say(f"The session's bag is {run.bag}.")
        return
    if as_json:
        typer.echo(summary.model_dump_json())
    else:
        print_summary(summary, run)
    if not summary.complete:
        raise typer.Exit(ExitStatus.INCOMPLETE)
