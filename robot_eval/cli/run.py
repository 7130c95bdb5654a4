"""`robot-eval run`, and the first half of it that the launch file calls."""

import dataclasses
import json
from pathlib import Path
from typing import Annotated

import typer

from robot_eval.cli.options import Config, Json, Overrides, say, settings_from
from robot_eval.cli.report import report
from robot_eval.core.errors import ExitStatus


def run(
    config: Config = None,
    suite: Annotated[str | None, typer.Option(help="core, capstone, full, dev or a file.")] = None,
    arms: Annotated[str | None, typer.Option(help="Of base, lora and lora_rag: a,b")] = None,
    runs: Annotated[int | None, typer.Option(help="Draws of each item by each arm.")] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="A new folder.")] = None,
    overrides: Overrides = None,
    as_json: Json = False,
) -> None:
    """Start the graph, evaluate the arms and print the comparison."""
    settings = settings_from(config, overrides, suite=suite, arms=arms, runs=runs, out=out)

    from robot_eval.workflows import staging, starter

    graph = staging.stage(settings, say)
    status = starter.run_graph(graph, say)
    if status != ExitStatus.BAD_INPUT:
        report(Path(graph.folder), as_json)
    raise typer.Exit(status)


def stage(config: Config = None, overrides: Overrides = None) -> None:
    """Check the inputs, create the run folder and print the graph's description."""
    settings = settings_from(config, overrides)

    from robot_eval.workflows import staging

    typer.echo(json.dumps(dataclasses.asdict(staging.stage(settings, say))))
