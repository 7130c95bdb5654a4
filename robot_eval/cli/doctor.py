"""`robot-eval doctor`."""

import sys
from contextlib import redirect_stdout
from typing import Annotated

import typer

from robot_eval.cli.options import Config, Json, Overrides, say, settings_from
from robot_eval.core.errors import ExitStatus


def doctor(
    config: Config = None,
    arms: Annotated[str | None, typer.Option(help="Arms or recipes: base,lora,thorough")] = None,
    overrides: Overrides = None,
    as_json: Json = False,
) -> None:
    """Find faults of the set-up that would pass for a weak model, each with its fix."""
    settings = settings_from(config, overrides, arms=arms)

    from robot_eval.doctor.checkup import check_up
    from robot_eval.report.doctor import print_checkup

    # A print in a user's function must not spoil `--json`.
    with redirect_stdout(sys.stderr):
        checkup = check_up(settings, say)
    if as_json:
        typer.echo(checkup.model_dump_json())
    else:
        print_checkup(checkup)
    if checkup.count("fault"):
        raise typer.Exit(ExitStatus.CHECK_FAILED)
