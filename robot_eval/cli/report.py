"""`robot-eval report`."""

from pathlib import Path
from typing import Annotated

import typer

from robot_eval.cli.options import Json, LabelFiles, say
from robot_eval.core.errors import ExitStatus, InputError


def report(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A run's or a sweep's folder.")],
    as_json: Json = False,
    ablation: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A sweep to show in the run's page.")
    ] = None,
    labels: LabelFiles = None,
) -> None:
    """Rebuild a run's results, page and exports from its journal, and print the verdict."""
    from robot_eval.analysis.ablation import ABLATION_FILE, read_ablation
    from robot_eval.report.files import take_labels, write_reports
    from robot_eval.report.terminal import print_summary
    from robot_eval.report.text import printable
    from robot_eval.storage.folder import RunFolder

    run = RunFolder(folder)
    if not run.has_manifest and (folder / ABLATION_FILE).is_file():
        if ablation:
            raise InputError(f"{folder} is a sweep itself. Leave out --ablation.")
        if labels:
            raise InputError(f"{folder} is a sweep. Give the labels to the run that they are for.")
        _report_sweep(folder, as_json=as_json)
        return
    if ablation:
        run.evaluation()
        if not (ablation / ABLATION_FILE).is_file():
            raise InputError(f"{ablation} has no {ABLATION_FILE}. Give a finished sweep's folder.")
    for note in take_labels(run, labels) if labels else ():
        say(printable(note))
    summary = write_reports(run, read_ablation(ablation) if ablation else None)
    if summary is None:
        say(f"The session's bag is {run.bag}.")
        return
    if as_json:
        typer.echo(summary.model_dump_json())
    else:
        print_summary(summary, run)
    if not summary.complete:
        raise typer.Exit(ExitStatus.INCOMPLETE)


def _report_sweep(folder: Path, *, as_json: bool) -> None:
    from robot_eval.analysis.ablation import read_ablation
    from robot_eval.report.decisions import print_ablation
    from robot_eval.report.files import write_sweep_reports

    ablation = read_ablation(folder)
    page = write_sweep_reports(folder, ablation)
    if as_json:
        typer.echo(ablation.model_dump_json())
    else:
        print_ablation(ablation)
    say(f"Open {page}")
