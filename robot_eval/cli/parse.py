"""`robot-eval parse`."""

import typer

from robot_eval.cli.options import Arm, Config, Json, Overrides, Site, settings_from


def parse(
    site: Site = None,
    arm: Arm = None,
    config: Config = None,
    overrides: Overrides = None,
    as_json: Json = False,
) -> None:
    """Parse one utterance per line of stdin, as operators would get it. Dispatches nothing."""
    settings = settings_from(config, overrides, site=site, arm=arm)

    from robot_eval.assistant.host import open_alone
    from robot_eval.core.files import stdin_lines
    from robot_eval.operators.parsing import parse_lines
    from robot_eval.report.text import printable

    for one in parse_lines(stdin_lines(), open_alone(settings, settings.arm)):
        typer.echo(one.model_dump_json() if as_json else printable(f"{one.status}: {one.message}"))
