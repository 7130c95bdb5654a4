"""`robot-eval history`."""

from pathlib import Path
from typing import Annotated

import typer

from robot_eval.cli.options import Json, Metrics, names_in, say


def history(
    folders: Annotated[
        list[Path], typer.Argument(metavar="DIR...", help="Runs' folders, or a folder of them.")
    ],
    arms: Annotated[str | None, typer.Option(metavar="A,B", help="Only these arms.")] = None,
    metrics: Metrics = None,
    page: Annotated[
        Path | None, typer.Option("--page", "--out", metavar="FILE", help="Also write a page.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Show the measures of several runs over time, and what changed between them."""
    from robot_eval.analysis.history import history as history_of
    from robot_eval.report.history import print_history
    from robot_eval.report.page.history import write_history_page

    found = history_of(folders, names_in(arms), names_in(metrics))
    if page:
        write_history_page(page, found)
    if as_json:
        typer.echo(found.model_dump_json())
        return
    print_history(found, every_measure=bool(metrics))
    say(f"\nOpen {page}" if page else "\nFor a page with charts, add --page history.html")
