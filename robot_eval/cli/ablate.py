"""`robot-eval ablate`."""

from pathlib import Path
from typing import Annotated

import typer

from robot_eval.cli.options import Config, Json, Overrides, say, settings_from
from robot_eval.core.errors import ExitStatus


def ablate(
    config: Config = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Cells that it holds are not run again.")
    ] = None,
    overrides: Overrides = None,
    as_json: Json = False,
) -> None:
    """Sweep the config's ablate.factors, training adapters as needed, and rank them by effect."""
    settings = settings_from(config, overrides, out=out)

    from robot_eval.ablation import sweep
    from robot_eval.report.decisions import print_ablation

    ablation = sweep.ablate(settings, say)
    if ablation is None:
        raise typer.Exit(ExitStatus.INCOMPLETE)
    if as_json:
        typer.echo(ablation.model_dump_json())
    else:
        print_ablation(ablation)
