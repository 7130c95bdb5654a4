"""`robot-eval parse`."""

from pathlib import Path
from typing import Annotated

import typer

from robot_eval.cli.options import Arm, Config, Json, Overrides, Site, settings_from


def parse(
    site: Site = None,
    arm: Arm = None,
    dialog: Annotated[
        bool, typer.Option("--dialog", help="The lines are one operator's turns, in order.")
    ] = False,
    state: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A fleet state to read the lines against.")
    ] = None,
    config: Config = None,
    overrides: Overrides = None,
    as_json: Json = False,
) -> None:
    """Parse one utterance per line of stdin, as operators would get it. Dispatches nothing."""
    settings = settings_from(config, overrides, site=site, arm=arm)

    from robot_eval.assistant.host import open_alone
    from robot_eval.core.files import read_yaml, stdin_lines
    from robot_eval.core.fleet_state import FleetState
    from robot_eval.core.validation import validated
    from robot_eval.operators.parsing import parse_dialog, parse_lines
    from robot_eval.report.text import printable

    fleet = validated(FleetState, read_yaml(state), str(state)) if state else None
    read = parse_dialog if dialog else parse_lines
    for one in read(stdin_lines(), open_alone(settings, settings.arm), fleet):
        typer.echo(one.model_dump_json() if as_json else printable(f"{one.status}: {one.message}"))
